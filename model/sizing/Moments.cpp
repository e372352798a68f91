#include "model/sizing/Moments.h"

#include "model/incident/Operators.h"
#include "model/ledger/tally/Tally.h"

#include <QSet>

#include <algorithm>

namespace headroom {

namespace {

// A ledger takes a search of the run, so of 20,000 stages only the heaviest of each kind get one.
QList<qint32> heaviestStages(const Run& run)
{
    constexpr qsizetype MostLookedAt = 200;
    constexpr qsizetype MostKinds = 10;
    QList<std::pair<Bytes, qint32>> weights;
    for (qint32 stage = 0; stage < run.stages.size(); ++stage) {
        Bytes most = Unknown;
        for (const Task& task : run.tasksOf(stage)) {
            const TaskMetrics& metrics = run.metricsOf(task);
            most = std::max({most, metrics.peakExecution, metrics.inputBytes, metrics.shuffleReadBytes});
        }
        // A stage with a resource profile runs in heaps of another size.
        if (known(most) && run.stages[stage].profile == 0)
            weights += {most, stage};
    }
    std::ranges::stable_sort(weights, std::greater(), &std::pair<Bytes, qint32>::first);
    QList<qint32> stages;
    QSet<QString> kinds;
    for (const auto& [weight, stage] : weights.first(std::min(weights.size(), MostLookedAt))) {
        const QString kind = signatureOf(run, run.stages[stage]);
        if (!kinds.contains(kind) && kinds.size() < MostKinds) {
            kinds += kind;
            stages += stage;
        }
    }
    return stages;
}

Results largestCollect(const Run& run)
{
    Results largest;
    for (const Job& job : run.jobs)
        if (isCollectAction(job.callSite))
            if (const Results results = resultsOf(run, job); results.bytes > largest.bytes)
                largest = results;
    return largest;
}

// Among the stages that gathered rows for the query with the largest broadcast, the one that gathered most.
qint32 largestBroadcast(const Run& run)
{
    QHash<qint32, Bytes> tables; // by query
    std::pair<Bytes, Bytes> most = {Unknown, Unknown};
    qint32 found = Unknown;
    for (const Job& job : run.jobs) {
        const Results results = resultsOf(run, job);
        const qint32 query = known(results.stage) ? run.stages[results.stage].query : Unknown;
        if (!known(query) || !gathersBroadcast(run, job))
            continue;
        if (!tables.contains(query)) {
            Bytes& largest = tables[query];
            for (const PlanNode& node : run.queries[query].plan)
                if (node.name == u"BroadcastExchange")
                    largest = std::max(largest, node.metric(u"data size"));
        }
        if (const std::pair sizes(tables[query], results.bytes); sizes > most) {
            most = sizes;
            found = results.stage;
        }
    }
    return found;
}

} // namespace

QList<Ledger> momentsOf(const Run& run, Process process, bool local)
{
    QList<Ledger> moments;
    if (process == Process::Executor || local)
        for (const qint32 stage : heaviestStages(run))
            moments += ledgerOf(Incident(run, Process::Executor, stage));
    if (process == Process::Driver)
        for (const qint32 stage : {largestCollect(run).stage, largestBroadcast(run)})
            if (known(stage))
                moments += ledgerOf(Incident(run, Process::Driver, stage));
    // Nothing failed at these moments, so there is nothing to fix or to rule out.
    for (Ledger& ledger : moments) {
        ledger.patterns.clear();
        for (Entry& entry : ledger.entries)
            entry.levers = {};
    }
    return moments;
}

Bytes largestResult(const Run& run)
{
    return std::max<Bytes>(0, largestCollect(run).bytes);
}

} // namespace headroom
