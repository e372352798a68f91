#include "model/incident/Jobs.h"

#include <algorithm>

namespace headroom {

const Job* jobAt(const Run& run, Millis time)
{
    const auto found = std::find_if(run.jobs.rbegin(), run.jobs.rend(),
                                    [=](const Job& job) { return !known(time) || job.start <= time + Second; });
    return found == run.jobs.rend() ? nullptr : &*found;
}

Results resultsOf(const Run& run, const Job& job)
{
    Results results;
    const qint32 lastId = job.stageIds.isEmpty() ? Unknown : std::ranges::max(job.stageIds);
    for (const Stage& stage : std::ranges::equal_range(run.stages, lastId, {}, &Stage::id)) {
        results.stage = qint32(&stage - run.stages.data());
        for (const Task& task : run.tasksOf(results.stage)) {
            results.bytes = sumOfKnown(results.bytes, run.metricsOf(task).resultSize);
            results.tasksDone += int(task.outcome == TaskOutcome::Succeeded);
        }
    }
    const Mention* blocks = run.mention(Sign::TaskResult);
    if (!known(results.bytes) && blocks != nullptr && blocks->quote.where >= job.where)
        results.bytes = blocks->total;
    return results;
}

bool gathersBroadcast(const Run& run, const Job& job)
{
    const bool fromPool =
        job.callSite.contains(u"FutureTask.java") || job.callSite.contains(u"ThreadPoolExecutor.java");
    const qint32 last = resultsOf(run, job).stage;
    if (!known(last) || !run.hasEventLog())
        return fromPool;
    const Stage& stage = run.stages[last];
    // Only adaptive execution names the exchange. Without it, nothing but broadcasts and subqueries start from a pool.
    return stage.scopes.contains(u"BroadcastExchange") ||
           (fromPool && known(stage.query) && run.queries[stage.query].plan.value(0).name != u"AdaptiveSparkPlan" &&
            std::ranges::none_of(run.tasksOf(last),
                                 [&](const Task& task) { return run.metricsOf(task).shuffleWriteBytes > 0; }) &&
            std::ranges::any_of(run.queries[stage.query].plan,
                                [](const PlanNode& node) { return node.name == u"BroadcastExchange"; }));
}

bool crowdsDriver(qint64 tasks, Bytes heap)
{
    constexpr qint64 TooManyForAnyDriver = 500'000;
    return known(heap) ? tasks * KeptForEachTask * 16 >= heap : tasks >= TooManyForAnyDriver;
}

} // namespace headroom
