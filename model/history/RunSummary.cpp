#include "model/history/RunSummary.h"

#include <QSet>

#include <algorithm>

namespace headroom {

namespace {

ProcessSummary summaryOf(const ProcessSizing& sizing)
{
    ProcessSummary summary{.margin = sizing.margin,
                           .layout = sizing.layout,
                           .neededHeap = sizing.holder != Holder::None ? sizing.neededHeap : Unknown,
                           .enoughHeap = sizing.enoughHeap,
                           .outside = sizing.outside,
                           .gibHoursSaved = std::max(0.0, -sizing.gibHoursChange.value_or(0)),
                           .correction = sizing.correction,
                           .holder = sizing.holder,
                           .demands = {}};
    for (const Ledger& moment : sizing.moments)
        if (const Demand demand = Demand::of(moment);
            demand.holder != Holder::None && std::ranges::count(summary.demands, demand.holder, &Demand::holder) == 0)
            summary.demands += demand;
    return summary;
}

// Each partition once, however often it was computed.
void addInput(const Run& run, RunSummary& summary)
{
    QSet<std::pair<qint64, qint32>> counted;
    const bool recomputes = !run.failures.isEmpty();
    for (const Task& task : run.tasks) {
        const TaskMetrics& metrics = run.metricsOf(task);
        const Stage& stage = run.stages[task.stage];
        if (task.outcome != TaskOutcome::Succeeded)
            continue;
        if (const std::pair<qint64, qint32> work(known(stage.rddId) ? stage.rddId : -1 - qint64(stage.id),
                                                 task.partition);
            recomputes && known(task.partition)) {
            if (counted.contains(work))
                continue;
            counted += work;
        }
        summary.inputBytes = sumOfKnown(summary.inputBytes, metrics.inputBytes);
        summary.inputRecords = sumOfKnown(summary.inputRecords, metrics.inputRecords);
    }
}

} // namespace

RunSummary summarise(const AnalysisPointer& analysis)
{
    const Run& run = analysis->run;
    const Diagnosis& diagnosis = analysis->diagnosis;
    const Sizing& sizing = diagnosis.sizing;
    RunSummary summary;
    summary.key = run.key;
    summary.id = run.identity.id;
    summary.attempt = run.identity.attempt;
    summary.name = run.displayName();
    summary.job = jobNameOf(run);
    summary.start = run.start;
    summary.duration = known(run.start) ? run.end - run.start : Unknown;
    summary.zoneOffset = run.zoneOffset;
    summary.outcome = run.outcome;
    summary.boundary = diagnosis.verdict.boundary;
    summary.verdict = diagnosis.verdict.summary;
    addInput(run, summary);
    summary.largestResult = sizing.largestResult;
    summary.resultLimit = run.settingsComplete ? Config(run).size(Key::MaxResultSize) : Unknown;
    summary.executor = summaryOf(sizing.executor);
    summary.driver = summaryOf(sizing.driver);
    summary.foremost = &sizing.foremost() == &sizing.driver ? Process::Driver : Process::Executor;
    summary.sparkVersion = run.identity.sparkVersion;
    summary.settings = ComparableSettings(*analysis);
    summary.plan = PlanOutline(run);
    summary.problems = run.problems;
    for (const LogFile& file : run.files)
        summary.origins += file.origin;
    summary.whole = analysis;
    return summary;
}

} // namespace headroom
