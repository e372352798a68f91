#include "widgets/history/JobPane.h"

#include "model/report/HistoryReport.h"
#include "widgets/history/HistoryChart.h"
#include "widgets/tables/TableView.h"

namespace headroom {

using Shows = HistoryChart::Shows;

JobPane::JobPane()
    : m_shown(new Chooser(tr("What the chart shows"))), m_chart(new HistoryChart), m_runs(new TableView(tr("Runs"))),
      m_withPrevious(makeLink(tr("Compare with the run before"), this, [this] { open(m_current, m_current - 1); })),
      m_withLastGood(makeLink(tr("Compare with the last good run"), this,
                              [this] { open(m_current, m_job.lastGoodBefore(m_current)); }))
{
    m_shown->setObjectName("plotted");
    m_shown->setChoices({tr("executor heap"), tr("driver heap"), tr("input"), tr("duration")});
    m_runs->setObjectName("runs");
    m_withPrevious->setObjectName("compareWithPrevious");
    m_withLastGood->setObjectName("compareWithLastGood");
    QToolButton* openRun = makeLink(tr("Open this run"), this, [this] { open(m_current); });
    openRun->setObjectName("openRun");

    auto* row = makeBox<QHBoxLayout>(this, 0, 8);
    const auto addCard = [row](int share) {
        auto* card = new QFrame;
        setRole(card, "card");
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(card, share);
        return makeBox<QVBoxLayout>(card, 12, 5);
    };
    QVBoxLayout* left = addCard(9);
    auto* header = makeBox<QHBoxLayout>(nullptr, 0, 6);
    header->addWidget(m_title, 1);
    header->addWidget(m_shown);
    left->addLayout(header);
    left->addWidget(m_chart, 1);
    left->addWidget(m_outlook);
    QVBoxLayout* right = addCard(11);
    auto* links = makeBox<QHBoxLayout>(nullptr, 0, 8);
    for (QToolButton* link : {openRun, m_withPrevious, m_withLastGood})
        links->addWidget(link);
    links->addStretch();
    right->addWidget(m_runs, 1);
    right->addWidget(m_verdict);
    right->addWidget(m_changes);
    right->addLayout(links);

    connect(m_shown, &Chooser::chosen, this, &JobPane::showChart);
    connect(m_chart, &HistoryChart::runClicked, this, &JobPane::choose);
    connect(m_chart, &HistoryChart::runActivated, this, [this](qsizetype run) { open(run); });
    connect(m_runs, &TableView::itemChosen, this, &JobPane::choose);
    connect(m_runs, &QTableView::activated, this,
            [this](const QModelIndex& index) { open(m_runs->rows().itemAt(index.row())); });
}

void JobPane::setJob(const JobHistory& job)
{
    m_job = job;
    m_title->setText(tr("History: %1").arg(job.name));
    m_outlook->setText(job.outlook.summary.text());
    if (m_shown->current() <= int(Shows::DriverHeap))
        m_shown->setCurrent(int(job.process == Process::Driver ? Shows::DriverHeap : Shows::ExecutorHeap));
    showChart();
    choose(job.runs.size() - 1);
}

void JobPane::showChart()
{
    m_chart->setJob(m_job, Shows(m_shown->current()));
    listRuns();
}

void JobPane::listRuns()
{
    const auto shows = Shows(m_shown->current());
    const Process process = shows == Shows::DriverHeap     ? Process::Driver
                            : shows == Shows::ExecutorHeap ? Process::Executor
                                                           : m_job.process;
    const auto at = [runs = m_job.runs](qint32 item) -> const RunSummary& { return runs[item]; };
    Table table;
    table.columns = {
        {tr("Started"),
         [=, zone = m_job.latest().zoneOffset](qint32 item) { return Format::dateTime(at(item).start, zone); }},
        {tr("Outcome"),
         [=](qint32 item) {
             return (isNamed(at(item).boundary) ? nameOf(Margin::Over) : nameOf(at(item).outcome)).text();
         }},
        figureColumn(
            m_job.unit == InputUnit::Size ? tr("Input") : tr("Records"),
            [=, unit = m_job.unit](qint32 item) { return inputOf(at(item), unit); },
            m_job.unit == InputUnit::Size ? Format::size : Format::count),
        figureColumn(
            tr("Duration"), [=](qint32 item) { return at(item).duration; }, Format::duration),
        figureColumn(
            tr("Heap"), [=](qint32 item) { return at(item).of(process).layout.heap; }, Format::size, "heap"),
        figureColumn(
            tr("Enough"), [=](qint32 item) { return at(item).of(process).enoughHeap; }, Format::size, "enough-heap"),
        {tr("Changes"), [changes = m_job.changes](qint32 item) { return Phrase::joined(changes[item]).text(); }},
    };
    table.addRange(m_job.runs.size());
    std::ranges::reverse(table.items);
    table.tone = [=](qint32 item) {
        return at(item).boundary != Boundary::None ? Table::Tone::Bad
               : at(item).isGood()                 ? Table::Tone::Normal
                                                   : Table::Tone::Quiet;
    };
    m_runs->rows().setTable(table);
}

void JobPane::choose(qsizetype run)
{
    if (run >= m_job.runs.size())
        return;
    m_current = run;
    const RunSummary& summary = m_job.runs.at(run);
    const Phrase changes = Phrase::joined(m_job.changes.at(run));
    m_chart->setCurrent(run);
    m_runs->showItem(qint32(run));
    m_verdict->setText(summary.verdict.text());
    m_changes->setText(run == 0            ? tr("This is the first run.")
                       : changes.isEmpty() ? tr("The logs show no change since the run before.")
                                           : changes.text());
    const qsizetype lastGood = summary.isGood() ? Unknown : m_job.lastGoodBefore(run);
    m_withPrevious->setVisible(run > 0 && lastGood != run - 1);
    m_withLastGood->setVisible(known(lastGood));
}

void JobPane::open(qsizetype run, qsizetype toCompare)
{
    emit runChosen(m_job.runs.at(run), known(toCompare) ? std::optional(m_job.runs.at(toCompare)) : std::nullopt);
}

} // namespace headroom
