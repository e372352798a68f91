#include "app/NoticeBar.h"
#include "model/review/Conclusion.h"

#include <QProgressBar>
#include <QTimer>

namespace headroom {

namespace {

QString describeBrought(const Analysis& analysis)
{
    QStringList parts;
    if (const qsizetype count = remarksIn(analysis.notes).size(); count > 0)
        parts += NoticeBar::tr("%Ln note(s), in the Notes tab", nullptr, int(count));
    if (!Conclusion::in(analysis.notes).isEmpty())
        parts += NoticeBar::tr("a conclusion");
    if (analysis.compared)
        parts += NoticeBar::tr("a comparison, under Compare");
    return parts.isEmpty() ? QString() : NoticeBar::tr("This case file brings: %1.").arg(parts.join(u"; "));
}

} // namespace

NoticeBar::NoticeBar(Session& session)
{
    m_text->setObjectName("notice");
    auto* row = makeBox<QHBoxLayout>(m_notice, 7, 10);
    row->addWidget(m_text, 1);
    row->addWidget(makeLink(tr("Close"), this, [this] { showNotice({}); }));
    auto* box = makeBox<QVBoxLayout>(this, 0, 6);
    box->setContentsMargins(10, 8, 10, 0);
    box->addWidget(makeProgress(session));
    box->addWidget(m_notice);
    showNotice({});

    connect(&session, &Session::refused, this, [this](const QString& message) { showNotice(message, "danger"); });
    connect(&session.notes(), &NoteStore::failed, this,
            [this](const QString& message) { showNotice(message, "danger"); });
    connect(&session, &Session::runsListed, this, [this, &session] { showProblems(session.problems()); });
    connect(&session, &Session::runShown, this, [this, &session] {
        showProblems(session.current()->run.problems +
                     (session.runs().size() == 1 ? session.problems() : QList<Problem>()));
        if (const QString brought = describeBrought(*session.current());
            !brought.isEmpty() && !session.selection().isConcealed())
            m_text->text().isEmpty() ? showNotice(brought, "open") : showNotice(m_text->text() + u'\n' + brought);
    });
}

QFrame* NoticeBar::makeProgress(Session& session)
{
    constexpr int Steps = 1000;
    auto* frame = new QFrame;
    setRole(frame, "card");
    auto* bar = new QProgressBar;
    bar->setRange(0, Steps);
    bar->setTextVisible(false);
    auto* row = makeBox<QHBoxLayout>(frame, 7, 10);
    row->addWidget(makeLabel(tr("Reading…")));
    row->addWidget(bar, 1);
    QToolButton* cancel = makeLink(tr("Cancel"), this, [&session] { session.cancel(); });
    cancel->setObjectName("cancelLoad");
    row->addWidget(cancel);
    frame->hide();

    // Most loads end before the first tick, and show no bar at all.
    auto* ticks = new QTimer(this);
    ticks->setInterval(100);
    const auto update = [=, this, &session] {
        bar->setValue(int(session.fractionLoaded() * Steps));
        frame->setVisible(session.isLoading());
        setVisible(session.isLoading() || !m_text->text().isEmpty());
    };
    connect(ticks, &QTimer::timeout, this, update);
    connect(ticks, &QTimer::timeout, this, &NoticeBar::stillLoading);
    const auto follow = [=, &session] {
        if (session.isLoading()) {
            ticks->start();
        } else {
            ticks->stop();
            update();
        }
    };
    connect(&session, &Session::loadingChanged, this, follow);
    if (session.isLoading())
        ticks->start();
    return frame;
}

void NoticeBar::showNotice(const QString& text, const char* role)
{
    m_text->setText(text);
    setRole(m_notice, role);
    m_notice->setVisible(!text.isEmpty());
    if (text.isEmpty() || parentWidget() != nullptr)
        setVisible(!text.isEmpty());
}

void NoticeBar::showProblems(const QList<Problem>& problems)
{
    constexpr qsizetype MostNamed = 2;
    QStringList lines;
    for (const Problem& problem : problems)
        lines += problem.describe();
    m_text->setToolTip(lines.size() > MostNamed ? plainTip(lines.mid(0, 30).join(u'\n')) : QString());
    if (lines.size() > MostNamed)
        lines = {lines[0], lines[1] + u' ' + tr("And %n more.", nullptr, int(lines.size() - MostNamed))};
    showNotice(lines.join(u'\n'));
}

} // namespace headroom
