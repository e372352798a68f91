#include "widgets/tables/StagesPane.h"

#include "model/incident/Operators.h"
#include "widgets/common/Theme.h"
#include "widgets/tables/TablePane.h"

namespace headroom {

namespace {

enum Grain : quint8 { ByStage, ByJob, ByQuery };

using TotalsOf = std::function<const Totals&(qint32)>;

void addTotals(const TotalsOf& at, bool concealed, Table& table)
{
    constexpr double Thousandths = 1000;
    const auto column = [&](const QString& title, qint64 Totals::* field, QString (*format)(qint64),
                            const char* glossaryId = "") {
        return figureColumn(title, [=](qint32 item) { return at(item).*field; }, format, glossaryId);
    };
    table.columns += column(StagesPane::tr("Tasks"), &Totals::tasks, Format::count);
    table.columns += column(StagesPane::tr("Failed"), &Totals::failedTasks, Format::count);
    if (!concealed)
        table.columns += {StagesPane::tr("Margin"),
                          [=](qint32 item) {
                              return at(item).ranOut         ? nameOf(Margin::Over).text()
                                     : at(item).heapUsed < 0 ? QStringLiteral("–")
                                                             : Format::percent(std::max(0.0, 1 - at(item).heapUsed));
                          },
                          [=](qint32 item) {
                              return at(item).ranOut ? 0 : qint64((3 - std::min(at(item).heapUsed, 2.0)) * Thousandths);
                          },
                          "stage-margin"};
    for (const Table::Column& bars :
         {column(StagesPane::tr("Duration"), &Totals::duration, Format::duration),
          column(nameOf(Metric::PeakMemory).text(), &Totals::peakMemory, Format::size, "metric-peak-memory"),
          figureColumn(
              StagesPane::tr("Skew"),
              [=](qint32 item) { return at(item).skew > 0 ? qint64(at(item).skew * Thousandths) : Unknown; },
              [](qint64 skew) { return Format::times(double(skew) / Thousandths); }, "cause-skew"),
          column(nameOf(Metric::Spill).text(), &Totals::memorySpill, Format::size, "metric-spill"),
          column(nameOf(Metric::DiskSpill).text(), &Totals::diskSpill, Format::size, "metric-disk-spill"),
          column(StagesPane::tr("Input"), &Totals::input, Format::size),
          column(StagesPane::tr("Shuffle read"), &Totals::shuffleRead, Format::size),
          column(nameOf(Metric::ShuffleWrite).text(), &Totals::shuffleWrite, Format::size, "metric-shuffle-write"),
          column(nameOf(Metric::Gc).text(), &Totals::gcTime, Format::duration, "metric-gc")}) {
        table.addBars(bars);
        // That nothing spilled is worth a column; other columns of zeros are not.
        if (table.columns.last().fullBar == 0 && bars.glossaryId != u"metric-spill")
            table.columns.removeLast();
    }
    table.tone = [=](qint32 item) {
        return (at(item).ranOut && !concealed) || at(item).failedTasks > 0 ? Table::Tone::Bad : Table::Tone::Normal;
    };
}

Table tableOf(Grain grain, const AnalysisPointer& a, const std::shared_ptr<const RunTotals>& totals, bool concealed)
{
    const Run& run = a->run;
    const std::vector<Totals>& rows = grain == ByStage ? totals->stages
                                      : grain == ByJob ? totals->jobs
                                                       : totals->queries;
    const TotalsOf at = [totals, &rows](qint32 item) -> const Totals& { return rows[size_t(item)]; };
    const auto brief = [](const QString& callSite) {
        constexpr qsizetype Longest = 32;
        const QString code = userCodeOf(callSite);
        return (code.isEmpty() ? callSite.simplified() : callSite.section(u' ', 0, 0) + u' ' + code).left(Longest);
    };
    const auto position = [](qint32 item) { return item; };
    Table table;
    table.addRange(std::ssize(rows));
    if (grain == ByStage) {
        std::erase_if(table.items, [&](qint32 stage) { return !run.ran(stage); });
        table.columns = {
            {StagesPane::tr("Stage"), [a](qint32 item) { return numberOf(a->run.stages[item]); }, position},
            {StagesPane::tr("Work"), [a](qint32 item) { return titleOf(a->run, a->run.stages[item]).text(); }}};
        table.tip = [a](qint32 item) { return a->run.stages[item].callSite; };
        table.selected = &Focus::stage;
        table.whyEmpty =
            StagesPane::tr("These logs show no stage. The event log, or the driver's log at INFO level, would.");
    } else if (grain == ByJob) {
        table.columns = {
            {StagesPane::tr("Job"), [a](qint32 item) { return QString::number(a->run.jobs[item].id); }, position},
            {StagesPane::tr("Work"), [=](qint32 item) { return brief(a->run.jobs[item].callSite); }}};
        table.tip = [a](qint32 item) { return a->run.jobs[item].callSite; };
        table.selected = [a](const Focus& focus) { return a->run.stages.value(focus.stage).job; };
        table.whyEmpty = StagesPane::tr("These logs show no job.");
    } else {
        table.columns = {
            {StagesPane::tr("Query"), [a](qint32 item) { return QString::number(a->run.queries[item].id); }, position},
            {StagesPane::tr("Work"), [=](qint32 item) { return brief(a->run.queries[item].callSite); }}};
        table.tip = [a](qint32 item) { return a->run.queries[item].callSite; };
        table.selected = [a](const Focus& focus) {
            return known(focus.query) ? focus.query : a->run.stages.value(focus.stage).query;
        };
        table.whyEmpty = run.hasEventLog() ? StagesPane::tr("This run has no SQL query.")
                                           : StagesPane::tr("Queries are in the event log.");
    }
    addTotals(at, concealed, table);
    table.select = [=](Selection& selection, qint32 item) {
        if (known(at(item).worstStage))
            selection.selectStage(at(item).worstStage);
        else if (grain == ByQuery)
            selection.select({.line = a->run.queries[item].where, .query = item});
    };
    return table;
}

Table quartilesOf(const Run& run, qint32 stage)
{
    const StageProfile profile = StageProfile::ofFinishedTasks(run, stage);
    const QStringList names = {StagesPane::tr("least"), StagesPane::tr("25th percentile"), StagesPane::tr("median"),
                               StagesPane::tr("75th percentile"), StagesPane::tr("most")};
    Table table;
    table.addRange(profile.finished.empty() ? 0 : names.size());
    table.whyEmpty = StagesPane::tr("No task of stage %1 finished.").arg(run.stages[stage].id);
    table.columns = {
        {StagesPane::tr("Tasks of stage %1").arg(run.stages[stage].id), [names](qint32 item) { return names[item]; }}};
    for (int index = 0; index < MetricCount; ++index) {
        const auto metric = Metric(index);
        if (const QList<qint64> values = profile.quartilesOf(run, metric); !values.isEmpty()) {
            table.addBars(figureColumn(
                nameOf(metric).text(), [values](qint32 item) { return values[item]; },
                [metric](qint64 value) { return formatValue(metric, value); }));
            table.columns.last().glossaryId = glossaryIdOf(metric);
        }
    }
    return table;
}

} // namespace

StagesPane::StagesPane(Selection& selection)
    : Pane(selection, tr("Stages")), m_level(new Chooser(tr("Stages, jobs or queries"))),
      m_worst(makeLink(tr("Worst stage"), this, [this] { this->selection().selectStage(m_totals->worstStage); })),
      m_table(new TableView(tr("Stages"))), m_quartiles(new TableView(tr("Quartiles")))
{
    m_level->setObjectName("grain");
    m_level->setChoices({tr("stages"), tr("jobs"), tr("queries")});
    m_worst->setObjectName("worstStage");
    m_worst->setToolTip(plainTip(tr("The one that ran out, or else the one with most failures, spill or memory")));
    m_worst->setEnabled(false);
    m_quartiles->setObjectName("quartiles");
    addControl(m_worst);
    addControl(m_level);
    auto* body = new QWidget;
    auto* box = makeBox<QVBoxLayout>(body, 0, 6);
    box->addWidget(m_table, 1);
    box->addWidget(m_quartiles);
    m_quartiles->hide();
    setBody(body);
    linkTable(m_table, selection);
    connect(m_level, &Chooser::chosen, this, &StagesPane::fillTable);
}

void StagesPane::forget()
{
    m_adding.cancel();
    m_ranking.cancel();
    m_totals = nullptr;
    m_rankedStage = Unknown;
    m_worst->setEnabled(false);
    m_table->rows().setTable({});
    m_quartiles->rows().setTable({});
}

void StagesPane::follow()
{
    if (!m_totals && !m_adding.isRunning())
        m_adding.startUnlessSmall(
            run().tasks.size() + size_t(run().stages.size()),
            [analysis = selection().analysis()](Progress&) { return RunTotals::of(*analysis); },
            [this](RunTotals totals) {
                m_totals = std::make_shared<RunTotals>(std::move(totals));
                m_worst->setEnabled(known(m_totals->worstStage) && !selection().isConcealed());
                fillTable();
            });
    if (const auto& selected = m_table->rows().table().selected)
        m_table->showItem(selected(focus()));
    fillQuartiles();
}

void StagesPane::fillTable()
{
    if (!m_totals)
        return;
    const Table table = tableOf(Grain(m_level->current()), selection().analysis(), m_totals, selection().isConcealed());
    m_table->rows().setTable(table);
    m_table->showItem(table.selected(focus()));
}

void StagesPane::fillQuartiles()
{
    const qint32 stage = focus().stage;
    const bool hasRoom = known(stage) && height() >= Theme::px(270);
    m_quartiles->setFixedHeight(Theme::px(142));
    m_quartiles->setVisible(hasRoom);
    if (!hasRoom || std::exchange(m_rankedStage, run().stages[stage].id) == run().stages[stage].id)
        return;
    m_ranking.startUnlessSmall(
        selection().stageTasks().size() * MetricCount,
        [analysis = selection().analysis(), stage](Progress&) { return quartilesOf(analysis->run, stage); },
        [this](const Table& table) { m_quartiles->rows().setTable(table); });
}

void StagesPane::resizeEvent(QResizeEvent* /*event*/)
{
    if (isVisible())
        fillQuartiles();
}

} // namespace headroom
