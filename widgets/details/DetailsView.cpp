#include "widgets/details/DetailsView.h"

#include "widgets/common/Theme.h"
#include "widgets/failure/FailurePane.h"
#include "widgets/log/LogPane.h"
#include "widgets/notes/NotesPane.h"
#include "widgets/overtime/OverTimePane.h"
#include "widgets/plan/PlanPane.h"
#include "widgets/stream/StreamPane.h"
#include "widgets/tables/RunTables.h"
#include "widgets/tables/StagesPane.h"
#include "widgets/tables/TablePane.h"

#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace headroom {

namespace {

bool needsRoom(int tab)
{
    return isOneOf(tab, DetailsView::MemoryTab, DetailsView::StagesTab, DetailsView::PlanTab, DetailsView::StreamTab);
}

Focus stageScope(const Selection& selection)
{
    return {.stage = selection.run().stages.value(selection.focus().stage).id};
}

Focus tasksScope(const Selection& selection)
{
    const Focus& focus = selection.focus();
    return {.stage = focus.time.isSet() ? Unknown : stageScope(selection).stage,
            .time = focus.time,
            .metric = focus.metric,
            .values = focus.values};
}

} // namespace

DetailsView::DetailsView(Selection& selection, NoteStore& notes)
    : View(selection, tr("Log and tables")), m_tabs(new QTabBar), m_pages(new QStackedWidget), m_filter(new QLineEdit),
      m_documents(new Documents(selection, this)), m_log(new LogPane(selection, *m_documents)),
      m_notes(new NotesPane(selection, notes))
{
    for (const QString& name : {tr("Failure"), tr("Log"), tr("Memory"), tr("Stages"), tr("Plan"), tr("Stream"),
                                tr("Tasks"), tr("Executors"), tr("Cache"), tr("Settings"), tr("Notes")})
        m_tabs->addTab(name);
    m_tabs->setAccessibleName(accessibleName());
    m_tabs->setExpanding(false);
    m_filter->setObjectName("filter");
    m_filter->setMaximumWidth(Theme::px(100));
    replaceTitle(m_tabs);
    auto* controls = new QWidget;
    m_paneControls = makeBox<QHBoxLayout>(controls, 0, 0);
    m_paneControls->addWidget(m_log->controls());
    addControl(controls);
    addControl(m_filter);
    m_pages->addWidget(m_log);
    m_pages->addWidget(m_notes);
    setBody(m_pages);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_filter->clear();
        if (m_isStartingOver)
            return;
        setWantsRoom(needsRoom(tab));
        updateTab();
    });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int tab) {
        if (tab == m_tabs->currentIndex())
            setWantsRoom(needsRoom(tab) && !m_wantsRoom);
    });
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (auto* pane = qobject_cast<Pane*>(m_pages->currentWidget()))
            pane->setFilter(text);
    });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        if (auto* pane = qobject_cast<Pane*>(m_pages->currentWidget()))
            pane->goToNextMatch();
    });
    // Not before every pane has let go of the run before.
    connect(&selection, &Selection::analysisChanged, this, [this] { m_isStartingOver = true; });
    connect(&selection, &Selection::changed, this, [this] {
        if (m_isStartingOver)
            startOver();
    });
    connect(&selection, &Selection::lineRequested, this, [this] { showTab(LogTab); });
    connect(&Theme::instance(), &Theme::changed, this, &DetailsView::updateControls);
    startOver();
}

// A run opens on its failure or, where it has only events and none failed, on its stages.
void DetailsView::startOver()
{
    m_isStartingOver = true;
    const bool isConcealed = selection().isConcealed();
    m_tabs->setTabVisible(FailureTab, !run().failures.isEmpty());
    m_tabs->setTabVisible(StreamTab, !run().batches.isEmpty() || run().has(Sign::Streaming) ||
                                         std::ranges::any_of(run().jobs, known, &Job::batchId));
    m_tabs->setTabVisible(CacheTab, !run().caches.isEmpty());
    m_tabs->setTabVisible(NotesTab, !isConcealed);
    const bool hasText = !std::ranges::all_of(run().files, &LogFile::isEventLog);
    showTab(known(selection().verdict().failure) && !isConcealed ? FailureTab
            : hasText || isConcealed                             ? LogTab
                                                                 : StagesTab);
    m_isStartingOver = false;
    setWantsRoom(false);
    if (!run().files.isEmpty())
        updateTab();
}

void DetailsView::setWantsRoom(bool wanted)
{
    if (std::exchange(m_wantsRoom, wanted) != wanted)
        emit roomChanged();
}

void DetailsView::giveRoomBack()
{
    setWantsRoom(false);
}

void DetailsView::showTab(Tab tab)
{
    m_tabs->setCurrentIndex(tab);
    if (!m_isStartingOver)
        setWantsRoom(needsRoom(tab));
}

DetailsView::Tab DetailsView::tab() const
{
    return Tab(m_tabs->currentIndex());
}

LogPane& DetailsView::log()
{
    showTab(LogTab);
    return *m_log;
}

NotesPane& DetailsView::notes()
{
    showTab(NotesTab);
    return *m_notes;
}

void DetailsView::startSearch()
{
    if (m_filter->isVisible())
        m_filter->setFocus();
    else
        log().startSearch();
}

Pane* DetailsView::makePane(Tab tab)
{
    const QString name = m_tabs->tabText(tab);
    switch (tab) {
    case FailureTab: return new FailurePane(selection(), *m_documents);
    case MemoryTab: return new OverTimePane(selection());
    case StagesTab: return new StagesPane(selection());
    case PlanTab: return new PlanPane(selection());
    case StreamTab: return new StreamPane(selection());
    case TasksTab: return new TablePane(selection(), name, RunTables::tasks, tasksScope);
    case ExecutorsTab: return new TablePane(selection(), name, RunTables::executors);
    case CacheTab: return new TablePane(selection(), name, RunTables::caches);
    case SettingsTab: return new TablePane(selection(), name, RunTables::settings, stageScope);
    case LogTab:
    case NotesTab: break;
    }
    return nullptr;
}

void DetailsView::updateTab()
{
    const Tab tab = this->tab();
    Pane*& pane = m_panes[tab];
    if (pane == nullptr && !isOneOf(tab, LogTab, NotesTab)) {
        pane = makePane(tab);
        m_paneControls->addWidget(pane->controls());
        m_pages->addWidget(pane);
        connect(pane, &Pane::formChanged, this, &DetailsView::updateControls);
    }
    m_pages->setCurrentWidget(pane != nullptr ? pane : tab == LogTab ? static_cast<QWidget*>(m_log) : m_notes);
    updateControls();
}

void DetailsView::updateControls()
{
    const QWidget* shown = Theme::isPresenting() ? nullptr : m_pages->currentWidget();
    m_log->controls()->setVisible(shown == m_log);
    for (Pane* pane : m_panes)
        if (pane != nullptr)
            pane->controls()->setVisible(shown == pane);
    const auto* pane = qobject_cast<const Pane*>(shown);
    m_filter->setAccessibleName(shown == m_panes[PlanTab] ? tr("Find") : tr("Filter"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setVisible(pane != nullptr && pane->takesFilter());
}

} // namespace headroom
