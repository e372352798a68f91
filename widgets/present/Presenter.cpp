#include "widgets/present/Presenter.h"

#include <QShortcut>

namespace headroom {

Presenter::Presenter()
{
    setRole(this, "card");
    auto* top = makeBox<QHBoxLayout>(nullptr, 0, 18);
    top->addWidget(m_title, 1);
    const auto addLink = [&](const QString& text, const QString& name, std::function<void()> act) {
        QToolButton* link = makeLink(text, this, std::move(act));
        link->setAccessibleName(name);
        link->setFocusPolicy(Qt::NoFocus);
        top->addWidget(link);
    };
    addLink(tr("Drop"), tr("Drop this scene"), [this] { emit dropRequested(); });
    addLink(QStringLiteral("←"), tr("Previous scene"), [this] { step(-1); });
    addLink(QStringLiteral("→"), tr("Next scene"), [this] { step(1); });
    addLink(QStringLiteral("Esc"), tr("Leave the presentation"), [this] { emit leaveRequested(); });
    auto* box = makeBox<QVBoxLayout>(this, 0, 0);
    box->setContentsMargins(18, 6, 18, 12);
    box->addLayout(top);
    box->addWidget(m_point);

    // These work only while this bar is visible. Page keys are what a presentation remote sends.
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_Space})
        new QShortcut(key, this, this, [this] { step(1); });
    (new QShortcut(Qt::Key_Delete, this, this, &Presenter::dropRequested))->setAutoRepeat(false);
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_PageUp})
        new QShortcut(key, this, this, [this] { step(-1); });
}

void Presenter::start(QList<Scene> story, qsizetype position)
{
    m_story = std::move(story);
    m_position = std::clamp<qsizetype>(position, 0, m_story.size() - 1);
    showScene();
}

void Presenter::step(int direction)
{
    m_position = std::clamp<qsizetype>(m_position + direction, 0, m_story.size() - 1);
    showScene();
}

void Presenter::showScene()
{
    m_title->setText(QString::number(m_position + 1) + u" / " + QString::number(m_story.size()) + u"   " +
                     scene().title.text());
    m_point->setText(scene().point.text());
    emit sceneChanged();
}

} // namespace headroom
