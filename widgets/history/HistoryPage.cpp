#include "widgets/history/HistoryPage.h"

#include "model/memory/Cost.h"
#include "model/report/HistoryReport.h"
#include "model/review/AtomicWrite.h"
#include "widgets/common/Theme.h"
#include "widgets/history/JobPane.h"
#include "widgets/tables/TableView.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSplitter>

namespace headroom {

namespace {

constexpr int AllJobs = 0;
constexpr int AtRisk = 1;
constexpr int WithSavings = 2;

} // namespace

HistoryPage::HistoryPage()
    : m_kind(new Chooser(tr("Which jobs"))), m_jobs(new TableView(tr("Jobs"))), m_pane(new JobPane)
{
    setAccessibleName(tr("History"));
    m_jobs->setObjectName("jobs");
    m_kind->setObjectName("whichJobs");
    m_kind->setChoices({tr("all jobs"), tr("at risk"), tr("with memory to save")});
    m_kind->setCurrent(AllJobs);
    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setAccessibleName(tr("Filter"));
    filter->setPlaceholderText(filter->accessibleName());
    filter->setMaximumWidth(Theme::px(200));
    QToolButton* list = makeLink(tr("List all runs"), this, [this] { emit listWanted(); });
    list->setObjectName("listRuns");
    QToolButton* csv = makeLink(tr("Export as CSV…"), this, [this] { exportTable(); });
    csv->setObjectName("exportCsv");

    auto* top = makeBox<QHBoxLayout>(nullptr, 0, 10);
    top->addWidget(m_title, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{list, csv, m_kind, filter})
        top->addWidget(control);
    auto* card = new QFrame;
    setRole(card, "card");
    auto* box = makeBox<QVBoxLayout>(card, 12, 6);
    box->addLayout(top);
    box->addWidget(m_jobs);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(card);
    splitter->addWidget(m_pane);
    splitter->setSizes({4000, 6000});
    makeBox<QVBoxLayout>(this, 10, 0)->addWidget(splitter);
    setFocusProxy(m_jobs);

    connect(filter, &QLineEdit::textChanged, &m_jobs->rows(), &TableModel::setFilter);
    connect(m_kind, &Chooser::chosen, this, &HistoryPage::listJobs);
    connect(m_jobs, &TableView::itemChosen, this, &HistoryPage::showJob);
    connect(m_pane, &JobPane::runChosen, this, &HistoryPage::runChosen);
    connect(&m_jobs->rows(), &QAbstractItemModel::modelReset, this, [this] {
        if (m_jobs->rows().rowCount() > 0 && m_jobs->rows().rowOf(m_current) < 0)
            showJob(m_jobs->rows().itemAt(0));
    });
}

void HistoryPage::setHistory(const std::shared_ptr<const History>& history)
{
    if (std::exchange(m_history, history) == history)
        return;
    m_current = Unknown;
    qsizetype runs = 0;
    for (const JobHistory& job : *history)
        runs += job.runs.size();
    m_title->setText(tr("%Ln job(s)", nullptr, int(history->size())) + u" · " + tr("%Ln run(s)", nullptr, int(runs)));
    m_pane->setVisible(!history->isEmpty());
    // With few jobs, the room goes to the chart.
    constexpr qsizetype FewJobs = 8;
    m_jobs->parentWidget()->setMaximumHeight(history->isEmpty() || history->size() > FewJobs
                                                 ? QWIDGETSIZE_MAX
                                                 : Theme::px(104 + 21 * double(history->size())));
    showJob(0);
    listJobs();
}

void HistoryPage::listJobs()
{
    const auto at = [history = m_history](qint32 item) -> const JobHistory& { return (*history)[item]; };
    const auto watched = [=](qint32 item) -> const ProcessSummary& { return at(item).latest().of(at(item).process); };
    constexpr double Millionths = 1e6;
    Table table;
    table.columns = {
        {tr("Job"), [=](qint32 item) { return at(item).name; }},
        {tr("Risk"), [=](qint32 item) { return at(item).describeRisk().text(); },
         [=](qint32 item) { return at(item).risk(); }, "margin"},
        figureColumn(
            tr("Runs"), [=](qint32 item) { return at(item).runs.size(); }, Format::count),
        figureColumn(
            tr("Ran out"),
            [=](qint32 item) {
                return std::ranges::count_if(at(item).runs,
                                             [](const RunSummary& run) { return isNamed(run.boundary); });
            },
            Format::count),
        {tr("Latest"),
         [=](qint32 item) { return Format::dateTime(at(item).latest().start, at(item).latest().zoneOffset); }},
        {tr("Process"),
         [=](qint32 item) { return at(item).process == Process::Driver ? tr("driver") : tr("executors"); }},
        figureColumn(
            tr("Heap"), [=](qint32 item) { return watched(item).layout.heap; }, Format::size, "heap"),
        figureColumn(
            tr("Enough"), [=](qint32 item) { return watched(item).enoughHeap; }, Format::size, "enough-heap"),
        figureColumn(
            tr("Could save"),
            [=](qint32 item) {
                return at(item).gibHoursSaved() > 0 ? qint64(at(item).gibHoursSaved() * Millionths) : Unknown;
            },
            [](qint64 saved) { return describeGibHours(double(saved) / Millionths).text(); }, "gib-hours"),
        {tr("Will run out"), [=](qint32 item) { return describeRunsOut(at(item).outlook).text(); }},
    };
    table.addRange(m_history->size());
    std::erase_if(table.items, [&](qint32 item) {
        return m_kind->current() == AtRisk ? !at(item).needsAttention() && !at(item).outlook.isNear()
                                           : m_kind->current() == WithSavings && at(item).gibHoursSaved() <= 0;
    });
    table.whyEmpty = m_history->isEmpty()          ? tr("Reading…")
                     : m_kind->current() == AtRisk ? tr("No job is at risk.")
                                                   : tr("No job's logs show memory to save.");
    table.tone = [=](qint32 item) { return at(item).needsAttention() ? Table::Tone::Bad : Table::Tone::Normal; };
    table.tip = [=](qint32 item) { return at(item).outlook.summary.text(); };
    m_jobs->rows().setTable(table);
}

void HistoryPage::showJob(qint32 job)
{
    if (job >= m_history->size() || std::exchange(m_current, job) == job)
        return;
    m_jobs->showItem(job);
    m_pane->setJob((*m_history)[job]);
}

void HistoryPage::exportTable()
{
    // As filtered and sorted, and taken now: a load may end while the dialog is open.
    History shown;
    for (int row = 0; row < m_jobs->rows().rowCount(); ++row)
        shown += m_history->value(m_jobs->rows().itemAt(row));
    shown.removeIf([](const JobHistory& job) { return job.runs.isEmpty(); });
    QFileDialog dialog(this, tr("Export"), QDir::home().filePath(QStringLiteral("jobs.csv")), QStringLiteral("*.csv"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("csv"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    // Without the mark, Excel takes the text for the system's code page.
    const QString path = dialog.selectedFiles().first();
    emit exported(path, writeAtomically(path, QString(QChar::ByteOrderMark + historyCsv(shown)).toUtf8()));
}

} // namespace headroom
