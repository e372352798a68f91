#include "model/diagnosis/Waste.h"

#include "model/sizing/Shapes.h"

#include <algorithm>

namespace headroom {

namespace {

std::optional<Finding> idleCores(const Run& run, const Config& config)
{
    constexpr double MostlyIdle = 0.25;
    double held = 0;
    LineRef where;
    for (const Executor& executor : run.executors) {
        if (executor.isDriver() || executor.cores <= 0 || !known(executor.added))
            continue;
        held += double(executor.cores) *
                ratio((known(executor.removed) ? executor.removed : run.end) - executor.added, Hour);
        where = executor.where;
    }
    const qint32 cpus = std::max(1, config.value(Key::TaskCpus).toInt());
    double busy = 0;
    for (const Task& task : run.tasks)
        busy += cpus * ratio(known(task.duration) || !known(task.launch) ? task.duration : run.end - task.launch, Hour);
    // Missing events would look like idleness.
    const bool lacksEvents = std::ranges::any_of(run.problems, [](const Problem& problem) {
        return isOneOf(problem.kind, Problem::Kind::DroppedEvents, Problem::Kind::Compacted,
                       Problem::Kind::MissingParts);
    });
    if (!run.hasEventLog() || lacksEvents || busy <= 0 || held - busy < 1 || busy > held * MostlyIdle)
        return std::nullopt;
    const Phrase claim = Phrase::tr("Tasks kept %1 of %2 cores busy: %3 core-hours stood idle.")
                             .percent(busy / held)
                             .count(mostSlots(run) * cpus)
                             .amount(held - busy);
    return Finding{"idle-cores", claim, {claim, {where, QStringLiteral("Executor")}}};
}

// Stages whose input agrees to a twentieth of a percent are taken to read the same files. Their records may differ:
// inferring a schema reads lines where the query reads rows.
std::optional<Finding> repeatedRead(const Run& run)
{
    constexpr double Agrees = 1.0005;
    constexpr Bytes Large = 10 * GiB;
    QList<std::pair<Bytes, qint32>> reads;
    for (qint32 position = 0; position < run.stages.size(); ++position) {
        Bytes bytes = 0;
        for (const Task& task : run.tasksOf(position))
            if (task.outcome == TaskOutcome::Succeeded)
                bytes = sumOfKnown(bytes, run.metricsOf(task).inputBytes);
        if (bytes >= GiB && run.stages[position].attempt == 0 && run.stages[position].cachedRddIds.isEmpty())
            reads += {bytes, position};
    }
    std::ranges::sort(reads);
    QList<qint32> stages;
    Bytes size = 0;
    for (qsizetype first = 0, end = 0; first < reads.size(); first = end) {
        QList<qint32> same;
        for (; end < reads.size() && ratio(reads[end].first, reads[first].first) <= Agrees; ++end)
            same += reads[end].second;
        if (times(reads[first].first, double(same.size() - 1)) >=
            std::max(Large, times(size, double(stages.size() - 1)))) {
            stages = same;
            size = reads[first].first;
        }
    }
    if (stages.isEmpty())
        return std::nullopt;
    const auto [first, last] = std::ranges::minmax(stages);
    const Evidence evidence = stageEvidence(
        run,
        Phrase::tr("What seems to be the same %1 is read %2 times, first in stage %3 and last in stage %4.")
            .size(size)
            .count(stages.size())
            .id(run.stages[first].id)
            .id(run.stages[last].id),
        last);
    return Finding{"repeated-read", evidence.claim, evidence};
}

} // namespace

QList<Finding> wasteOf(const Run& run, const Config& config)
{
    QList<Finding> findings;
    for (const auto& finding : {idleCores(run, config), repeatedRead(run)})
        if (finding)
            findings += *finding;
    return findings;
}

} // namespace headroom
