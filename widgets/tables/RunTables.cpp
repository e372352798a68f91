#include "widgets/tables/RunTables.h"

#include "model/detail/Aftermath.h"
#include "model/detail/Totals.h"
#include "model/incident/Operators.h"
#include "model/learn/Glossary.h"
#include "model/memory/SettingEffects.h"

#include <numeric>

namespace headroom {

using Tone = Table::Tone;

namespace {

QString plainNumber(qint64 number)
{
    return QString::number(number);
}

std::function<QString(qint64)> clockOf(const Run& run)
{
    return [offset = run.zoneOffset](qint64 time) { return Format::clock(time, offset); };
}

QString executorId(const Run& run, qint32 executor)
{
    return known(executor) ? run.executors[executor].id : QString();
}

} // namespace

Table RunTables::failures(const Selection& selection)
{
    const AnalysisPointer& a = selection.analysis();
    const bool grouped = !selection.isConcealed();
    const auto at = [a](qint32 item) -> const Failure& { return a->run.failures[item]; };
    const auto follows = [a, grouped](qint32 item) { return grouped && a->diagnosis.rootOf[item] != item; };
    Table table;
    table.columns = {
        {tr("Failure"),
         [=](qint32 item) { return QString((follows(item) ? u"   ↳ " : u"") + describeFailure(at(item)).text()); }},
        figureColumn(
            tr("Time"), [=](qint32 item) { return at(item).time; }, clockOf(a->run)),
        {tr("Stage"),
         [=](qint32 item) { return known(at(item).stage) ? numberOf(a->run.stages[at(item).stage]) : QString(); },
         [=](qint32 item) { return at(item).stage; }},
        {tr("Executor"), [=](qint32 item) { return executorId(a->run, at(item).executor); },
         [=](qint32 item) { return at(item).executor; }},
        {tr("Host"),
         [=](qint32 item) { return known(at(item).executor) ? a->run.executors[at(item).executor].host : QString(); }},
        {tr("Message"), [=](qint32 item) { return at(item).quotes.first().text; }},
    };
    table.addRange(a->run.failures.size());
    if (grouped)
        std::ranges::stable_sort(table.items, {}, [&](qint32 item) {
            return std::tuple(a->diagnosis.rootOf[item] != a->diagnosis.verdict.failure, a->diagnosis.rootOf[item],
                              follows(item));
        });
    table.whyEmpty = tr("These logs report no failure.");
    table.tone = [=](qint32 item) { return !grouped ? Tone::Normal : follows(item) ? Tone::Quiet : Tone::Strong; };
    table.tip = [=](qint32 item) { return Glossary::explain(u"exit-" + QString::number(at(item).exitCode)); };
    table.select = &Selection::selectFailure;
    table.selected = &Focus::failure;
    return table;
}

Table RunTables::tasks(const Selection& selection)
{
    const AnalysisPointer& a = selection.analysis();
    const auto at = [a](qint32 item) -> const Task& { return a->run.tasks[size_t(item)]; };
    Table table;
    table.columns = {
        figureColumn(
            tr("Task"), [=](qint32 item) { return at(item).id; }, plainNumber, "task"),
        {tr("Stage"), [=](qint32 item) { return numberOf(a->run.stages[at(item).stage]); },
         [=](qint32 item) { return at(item).stage; }},
        figureColumn(
            tr("Partition"), [=](qint32 item) { return at(item).partition; }, plainNumber, "partition"),
        {tr("Executor"), [=](qint32 item) { return executorId(a->run, at(item).executor); },
         [=](qint32 item) { return at(item).executor; }},
        {tr("Outcome"), [=](qint32 item) { return nameOf(at(item).outcome).text(); }},
        figureColumn(
            tr("Started"), [=](qint32 item) { return at(item).launch; }, clockOf(a->run)),
    };
    for (int index = 0; index < MetricCount; ++index) {
        const auto metric = Metric(index);
        table.columns += figureColumn(
            nameOf(metric).text(), [=](qint32 item) { return valueOf(a->run, at(item), metric); },
            [=](qint64 value) { return formatValue(metric, value); });
        table.columns.last().glossaryId = glossaryIdOf(metric);
    }
    const auto inStage = selection.stageTasks();
    if (selection.focus().time.isSet() || selection.focus().values.isSet()) {
        table.items = selection.markedTasks();
    } else if (!inStage.empty()) {
        table.items.resize(inStage.size());
        std::iota(table.items.begin(), table.items.end(), a->run.positionOf(inStage.front()));
    }
    table.whyEmpty = tr("The logs name no task in the selected stage or time range.");
    table.tone = [=](qint32 item) { return at(item).outcome == TaskOutcome::Failed ? Tone::Bad : Tone::Normal; };
    table.tip = [=](qint32 item) {
        return at(item).outcome == TaskOutcome::Failed
                   ? tr("A failed task under-reports: its figures are lower bounds.")
                   : QString();
    };
    table.select = [](Selection& target, qint32 item) { target.selectTask(item, true); };
    table.selected = &Focus::task;
    return table;
}

Table RunTables::executors(const Selection& selection)
{
    const AnalysisPointer& a = selection.analysis();
    const auto at = [a](qint32 item) -> const Executor& { return a->run.executors[item]; };
    const auto totals = [all = std::make_shared<std::vector<Totals>>(executorTotalsOf(a->run))](
                            qint32 item) -> const Totals& { return (*all)[size_t(item)]; };
    QHash<qint32, const Failure*> losses;
    for (const Failure& failure : a->run.failures)
        if (failure.scope == Failure::Scope::LostExecutor)
            losses[failure.executor] = &failure;
    const auto peak = [=](const QString& title, Bytes Peaks::* field, const char* glossaryId) {
        return figureColumn(
            title, [=](qint32 item) { return at(item).peaks.*field > 0 ? at(item).peaks.*field : Unknown; },
            Format::size, glossaryId);
    };
    const auto total = [=](const QString& title, qint64 Totals::* field, QString (*format)(qint64),
                           const char* glossaryId = "") {
        return figureColumn(title, [=](qint32 item) { return totals(item).*field; }, format, glossaryId);
    };
    Table table;
    table.addRange(a->run.executors.size());
    table.columns = {
        {tr("Executor"), [=](qint32 item) { return at(item).id; }, [](qint32 item) { return item; }},
        {tr("Host"), [=](qint32 item) { return at(item).host; }},
        figureColumn(
            tr("Cores"), [=](qint32 item) { return at(item).cores; }, plainNumber),
        total(tr("Tasks"), &Totals::tasks, Format::count),
        total(tr("Failed"), &Totals::failedTasks, Format::count),
    };
    for (const Table::Column& column :
         {peak(tr("Peak heap"), &Peaks::heap, "peak-heap"), peak(tr("JVM RSS"), &Peaks::jvmRss, "peak-rss"),
          peak(tr("Python RSS"), &Peaks::pythonRss, "peak-rss"),
          figureColumn(
              tr("Spark's pool"), [=](qint32 item) { return at(item).unifiedMemory; }, Format::size),
          peak(tr("Peak execution"), &Peaks::execution, "peak-execution"),
          peak(tr("Peak storage"), &Peaks::storage, "peak-storage"),
          peak(tr("Peak off-heap"), &Peaks::offHeap, "off-heap"),
          peak(tr("Off-heap execution"), &Peaks::offHeapExecution, "off-heap"),
          peak(tr("Off-heap storage"), &Peaks::offHeapStorage, "off-heap"),
          peak(tr("Direct buffers"), &Peaks::direct, ""), peak(tr("Mapped files"), &Peaks::mapped, ""),
          peak(tr("Classes and code"), &Peaks::nonHeap, ""),
          total(tr("GC time"), &Totals::gcTime, Format::duration, "metric-gc"),
          total(nameOf(Metric::Spill).text(), &Totals::memorySpill, Format::size, "metric-spill"),
          total(nameOf(Metric::DiskSpill).text(), &Totals::diskSpill, Format::size, "metric-disk-spill"),
          total(tr("Input"), &Totals::input, Format::size),
          total(tr("Shuffle read"), &Totals::shuffleRead, Format::size),
          total(tr("Shuffle write"), &Totals::shuffleWrite, Format::size)}) {
        table.addBars(column);
        // The heap's column stays, to show that it was not measured.
        if (table.columns.last().fullBar == 0 && column.glossaryId != u"peak-heap")
            table.columns.removeLast();
    }
    table.columns += {
        figureColumn(
            tr("Removed"), [=](qint32 item) { return at(item).removed; }, clockOf(a->run)),
        {tr("Reason"),
         [=](qint32 item) { return losses.contains(item) ? losses[item]->quotes.first().text : QString(); }},
    };
    table.whyEmpty = tr("These logs name no executor.");
    table.tone = [=](qint32 item) { return losses.contains(item) ? Tone::Bad : Tone::Normal; };
    table.tip = [=](qint32 item) {
        return losses.contains(item) ? Glossary::explain(u"exit-" + QString::number(losses[item]->exitCode))
                                     : QString();
    };
    table.select = &Selection::selectExecutor;
    table.selected = &Focus::executor;
    return table;
}

Table RunTables::caches(const Selection& selection)
{
    const AnalysisPointer& a = selection.analysis();
    const auto at = [a](qint32 item) -> const CachedData& { return a->run.caches[item]; };
    Table table;
    table.columns = {
        figureColumn(
            QStringLiteral("RDD"), [=](qint32 item) { return at(item).rddId; }, plainNumber),
        {tr("Level"), [=](qint32 item) { return at(item).level; }},
        figureColumn(
            tr("Partitions"), [=](qint32 item) { return at(item).partitions; }, Format::count),
        figureColumn(
            tr("In memory"), [=](qint32 item) { return at(item).memory; }, Format::size, "storage"),
        figureColumn(
            tr("On disk"), [=](qint32 item) { return at(item).disk; }, Format::size),
        figureColumn(
            tr("Jobs"), [=](qint32 item) { return a->run.hasEventLog() ? at(item).jobsUsing : Unknown; },
            Format::count),
        {tr("Name"),
         [=](qint32 item) -> QString {
             return at(item).name.simplified() + (at(item).released ? tr(" (unpersisted)") : QString());
         }},
    };
    table.addRange(a->run.caches.size());
    table.whyEmpty = tr("These logs show no cached data.");
    table.select = [=](Selection& target, qint32 item) { target.selectLine(at(item).where, Unknown, Unknown); };
    return table;
}

Table RunTables::settings(const Selection& selection)
{
    const Run& run = selection.run();
    const Config config(run, selection.focus().stage);
    const Layout driver = layoutOf(run, config, Process::Driver);
    QStringList keys = config.setKeys().keys() + (config.isComplete() ? Config::memoryKeys() : QStringList());
    keys.removeDuplicates();
    // Those that bear on memory, which the glossary explains, come first.
    QHash<QString, std::pair<bool, bool>> ranks;
    for (const QString& key : std::as_const(keys))
        ranks[key] = {Glossary::explain(key).isEmpty(), !config.isSet(key)};
    std::ranges::stable_sort(keys, {}, [&](const QString& key) { return ranks[key]; });

    QList<QStringList> rows = {{tr("Setting"), tr("Value"), tr("Source")}};
    QList<Tone> tones;
    for (const QString& key : std::as_const(keys)) {
        const Phrase inert = config.isSet(key) ? whyWithoutEffect(key, config, driver) : Phrase();
        const QString source = !inert.isEmpty()     ? tr("Without effect. %1").arg(inert.text())
                               : !config.isSet(key) ? tr("Default")
                               : run.settings.value(key) != config.value(key) ? tr("Set for this stage")
                               : config.isComplete()                          ? tr("Set")
                                                                              : tr("Seen in the log");
        rows += {key, config.value(key), source};
        tones += !inert.isEmpty() ? Tone::Bad : config.isSet(key) ? Tone::Normal : Tone::Quiet;
    }
    Table table = Table::ofText(rows);
    table.whyEmpty = tr("The settings are in the event log.");
    table.tone = [tones](qint32 item) { return tones[item]; };
    table.tip = [keys](qint32 item) { return Glossary::explain(keys[item]); };
    return table;
}

} // namespace headroom
