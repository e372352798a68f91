#include "widgets/tables/RunTables.h"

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

QString formatPlanMetric(const PlanMetric& metric)
{
    if (metric.type == u"size")
        return Format::size(metric.value);
    if (metric.type == u"timing" || metric.type == u"nsTiming")
        return Format::duration(metric.type == u"timing" ? metric.value : metric.value / 1'000'000);
    return Format::count(metric.type == u"average" ? metric.value / 10 : metric.value);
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
         [=](qint32 item) {
             const QString what = at(item).scope == Failure::Scope::Task           ? tr("task %1").arg(at(item).taskId)
                                  : at(item).scope == Failure::Scope::LostExecutor ? tr("executor lost")
                                  : at(item).scope == Failure::Scope::Job          ? tr("job aborted")
                                                                                   : tr("process");
             return QString((follows(item) ? u"   ↳ " : u"") + what + u": " + nameOf(at(item).fault).text());
         }},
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
    QList<std::pair<qint64, qint64>> counts(a->run.executors.size());
    for (const Task& task : a->run.tasks) {
        if (known(task.executor)) {
            ++counts[task.executor].first;
            counts[task.executor].second += int(task.outcome == TaskOutcome::Failed);
        }
    }
    QHash<qint32, const Failure*> losses;
    for (const Failure& failure : a->run.failures)
        if (failure.scope == Failure::Scope::LostExecutor)
            losses[failure.executor] = &failure;
    const auto peak = [=](const QString& title, Bytes Peaks::* field, const char* glossaryId) {
        return figureColumn(
            title, [=](qint32 item) { return at(item).peaks.*field > 0 ? at(item).peaks.*field : Unknown; },
            Format::size, glossaryId);
    };
    Table table;
    table.columns = {
        {tr("Executor"), [=](qint32 item) { return at(item).id; }, [](qint32 item) { return item; }},
        {tr("Host"), [=](qint32 item) { return at(item).host; }},
        figureColumn(
            tr("Cores"), [=](qint32 item) { return at(item).cores; }, plainNumber),
        figureColumn(
            tr("Tasks"), [=](qint32 item) { return counts[item].first; }, Format::count),
        figureColumn(
            tr("Failed"), [=](qint32 item) { return counts[item].second; }, Format::count),
        peak(tr("Peak heap"), &Peaks::heap, "peak-heap"),
        peak(tr("JVM RSS"), &Peaks::jvmRss, "peak-rss"),
        peak(tr("Python RSS"), &Peaks::pythonRss, "peak-rss"),
        figureColumn(
            tr("Removed"), [=](qint32 item) { return at(item).removed; }, clockOf(a->run)),
        {tr("Reason"),
         [=](qint32 item) { return losses.contains(item) ? losses[item]->quotes.first().text : QString(); }},
    };
    table.addRange(a->run.executors.size());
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

Table RunTables::plan(const Selection& selection)
{
    const AnalysisPointer& a = selection.analysis();
    const Stage stage = a->run.stages.value(selection.focus().stage);
    Table table;
    table.whyEmpty = a->run.hasEventLog()
                         ? tr("This stage belongs to no SQL query. Its RDDs: %1.").arg(stage.scopes.join(u", "))
                         : tr("Query plans are in the event log.");
    if (!known(stage.query))
        return table;
    const auto at = [a, query = stage.query](qint32 item) -> const PlanNode& {
        return a->run.queries[query].plan[item];
    };
    const auto figure = [=](const QString& title, const QString& name, const std::function<QString(qint64)>& format) {
        return Table::Column{
            title,
            [=](qint32 item) { return known(at(item).metric(name)) ? format(at(item).metric(name)) : QString(); },
            [=](qint32 item) { return at(item).metric(name); }};
    };
    table.columns = {
        {stage.operatorsInferred ? tr("Operator (this stage's in bold, inferred)")
                                 : tr("Operator (this stage's in bold)"),
         [=](qint32 item) {
             return QString(QString(2 * qsizetype(std::clamp(at(item).depth, 0, 20)), u' ') + at(item).name);
         }},
        figure(tr("Rows"), QStringLiteral("number of output rows"), Format::count),
        figure(tr("Data size"), QStringLiteral("data size"), Format::size),
        figure(tr("Spill"), QStringLiteral("spill size"), Format::size),
        {tr("Detail"), [=](qint32 item) { return at(item).detail; }},
    };
    table.addRange(a->run.queries[stage.query].plan.size());
    std::erase_if(table.items, [&](qint32 item) { return at(item).name == u"InputAdapter"; });
    table.tone = [nodes = stage.operators](qint32 item) { return nodes.contains(item) ? Tone::Strong : Tone::Quiet; };
    table.tip = [=](qint32 item) {
        QStringList lines;
        for (const PlanMetric& metric : at(item).metrics)
            if (metric.value > 0)
                lines += metric.name + u": " + formatPlanMetric(metric);
        return lines.join(u'\n');
    };
    table.selected = [first = stage.operators.value(0, Unknown)](const Focus&) { return first; };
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
