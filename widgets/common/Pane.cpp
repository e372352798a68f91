#include "widgets/common/Pane.h"

#include <QStackedLayout>

namespace headroom {

Pane::Pane(Selection& selection, const QString& accessibleName)
    : m_selection(selection), m_pages(new QStackedLayout(this))
{
    setAccessibleName(accessibleName);
    makeBox<QHBoxLayout>(m_controls, 0, 2);
    m_why->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(m_why);
    connect(&selection, &Selection::analysisChanged, this, &Pane::forget);
    connect(&selection, &Selection::changed, this, [this] {
        if (isVisible())
            follow();
    });
}

void Pane::addControl(QWidget* control)
{
    m_controls->layout()->addWidget(control);
}

void Pane::setBody(QWidget* body)
{
    m_pages->setCurrentIndex(m_pages->addWidget(body));
}

void Pane::explainEmpty(const QString& why)
{
    m_why->setText(why);
    m_pages->setCurrentIndex(why.isEmpty() ? 1 : 0);
}

void Pane::showEvent(QShowEvent* /*event*/)
{
    follow();
}

} // namespace headroom
