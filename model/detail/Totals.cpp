#include "model/detail/Totals.h"

#include "model/incident/Episodes.h"
#include "model/incident/StageProfile.h"

#include <algorithm>

namespace headroom {

namespace {

void addTask(const Run& run, const Task& task, Totals& totals)
{
    ++totals.tasks;
    totals.failedTasks += int(task.outcome == TaskOutcome::Failed);
    totals.add(run.metricsOf(task));
}

Totals totalsOfStage(const Run& run, qint32 position)
{
    const Stage& stage = run.stages[position];
    Totals totals{.duration = known(stage.start) ? (known(stage.end) ? stage.end : run.end) - stage.start : Unknown,
                  .worstStage = position};
    std::vector<Bytes> inputs;
    for (const Task& task : run.tasksOf(position)) {
        addTask(run, task, totals);
        if (const Bytes read = valueOf(run, task, Metric::Input);
            read > 0 && task.outcome == TaskOutcome::Succeeded && valueOf(run, task, Metric::Records) != 0)
            inputs.push_back(read);
    }
    if (inputs.size() >= 3) {
        const auto median = inputs.begin() + (std::ssize(inputs) - 1) / 2;
        std::ranges::nth_element(inputs, median);
        totals.skew = ratio(std::ranges::max(inputs), *median);
    }
    return totals;
}

void addMargins(const Analysis& analysis, std::vector<Totals>& stages)
{
    const Run& run = analysis.run;
    const Config config(run);
    const bool local = config.manager == Manager::Local;
    const ProcessSizing& sizing = analysis.diagnosis.sizing.of(local ? Process::Driver : Process::Executor);
    const Bytes heap = sizing.layout.heap;
    for (const MemorySample& sample : run.samples)
        if (heap > 0 && known(sample.stage) && run.executors[sample.executor].isDriver() == local &&
            run.stages[sample.stage].profile == 0)
            stages[size_t(sample.stage)].heapUsed =
                std::max(stages[size_t(sample.stage)].heapUsed, ratio(sample.peaks.heap, heap));
    for (const Ledger& moment : sizing.moments)
        if (const Demand demand = Demand::of(moment); known(moment.stage) && demand.holder != Holder::None)
            stages[size_t(moment.stage)].heapUsed = std::max(stages[size_t(moment.stage)].heapUsed,
                                                             ratio(Division::of(sizing.layout).heapFor(demand), heap));
    for (const Failure& failure : run.failures)
        if (known(failure.stage) && isMemoryFailure(run, config, failure))
            stages[size_t(failure.stage)].ranOut = true;
    if (const Verdict& verdict = analysis.diagnosis.verdict; isNamed(verdict.boundary) && known(verdict.stage))
        stages[size_t(verdict.stage)].ranOut = true;
}

} // namespace

void Totals::add(const TaskMetrics& metrics)
{
    gcTime = sumOfKnown(gcTime, metrics.gcTime);
    input = sumOfKnown(input, metrics.inputBytes);
    shuffleRead = sumOfKnown(shuffleRead, metrics.shuffleReadBytes);
    shuffleWrite = sumOfKnown(shuffleWrite, metrics.shuffleWriteBytes);
    memorySpill = sumOfKnown(memorySpill, metrics.memorySpill);
    diskSpill = sumOfKnown(diskSpill, metrics.diskSpill);
    peakMemory = std::max(peakMemory, metrics.peakExecution);
}

RunTotals RunTotals::of(const Analysis& analysis)
{
    const Run& run = analysis.run;
    RunTotals totals;
    for (qint32 stage = 0; stage < run.stages.size(); ++stage)
        totals.stages.push_back(totalsOfStage(run, stage));
    addMargins(analysis, totals.stages);
    const auto lasted = [&](const auto& entry) {
        return Totals{.duration =
                          known(entry.start) ? (known(entry.end) ? entry.end : run.end) - entry.start : Unknown};
    };
    std::ranges::transform(run.jobs, std::back_inserter(totals.jobs), lasted);
    std::ranges::transform(run.queries, std::back_inserter(totals.queries), lasted);

    const auto keepWorse = [&](qint32& worst, qint32 stage) {
        const qint32 named = isNamed(analysis.diagnosis.verdict.boundary) ? analysis.diagnosis.verdict.stage : Unknown;
        const auto rank = [&](qint32 any) { return std::pair(any == named, totals.stages[size_t(any)].severity()); };
        worst = !known(worst) || rank(stage) > rank(worst) ? stage : worst;
    };
    const auto addStage = [&](Totals& whole, qint32 stage) {
        const Totals& part = totals.stages[size_t(stage)];
        whole.add({.inputBytes = part.input,
                   .shuffleReadBytes = part.shuffleRead,
                   .shuffleWriteBytes = part.shuffleWrite,
                   .memorySpill = part.memorySpill,
                   .diskSpill = part.diskSpill,
                   .peakExecution = part.peakMemory,
                   .gcTime = part.gcTime});
        whole.tasks += part.tasks;
        whole.failedTasks += part.failedTasks;
        whole.skew = std::max(whole.skew, part.skew);
        whole.heapUsed = std::max(whole.heapUsed, part.heapUsed);
        whole.ranOut |= part.ranOut;
        keepWorse(whole.worstStage, stage);
    };
    for (qint32 stage = 0; stage < run.stages.size(); ++stage) {
        if (!run.ran(stage))
            continue;
        keepWorse(totals.worstStage, stage);
        if (known(run.stages[stage].job))
            addStage(totals.jobs[size_t(run.stages[stage].job)], stage);
        if (known(run.stages[stage].query))
            addStage(totals.queries[size_t(run.stages[stage].query)], stage);
    }
    return totals;
}

std::vector<Totals> executorTotalsOf(const Run& run)
{
    std::vector<Totals> totals(size_t(run.executors.size()));
    for (const Task& task : run.tasks)
        if (known(task.executor))
            addTask(run, task, totals[size_t(task.executor)]);
    return totals;
}

} // namespace headroom
