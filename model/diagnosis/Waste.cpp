#include "model/diagnosis/Waste.h"

#include "model/incident/Operators.h"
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
        held += double(executor.cores) * ratio((known(executor.removed) ? executor.removed : run.end) - executor.added, Hour);
        where = executor.where;
    }
    const qint32 cpus = std::max(1, config.value(Key::TaskCpus).toInt());
    double busy = 0;
    for (const Task& task : run.tasks)
        busy += cpus * ratio(known(task.duration) || !known(task.launch) ? task.duration : run.end - task.launch, Hour);
    // Missing events would look like idleness.
    const bool lacksEvents = std::ranges::any_of(run.problems, [](const Problem& problem) {
        return isOneOf(problem.kind, Problem::Kind::DroppedEvents, Problem::Kind::Compacted, Problem::Kind::MissingParts); });
    if (!run.hasEventLog() || lacksEvents || busy <= 0 || held - busy < 1 || busy > held * MostlyIdle)
        return std::nullopt;
    const Phrase claim = Phrase::tr("Tasks kept %1 of %2 cores busy: %3 core-hours stood idle.")
                             .percent(busy / held).count(mostSlots(run) * cpus).amount(held - busy);
    return Finding{"idle-cores", claim, {claim, {where, QStringLiteral("Executor")}}};
}

// Stages that scan the same kind of source and read the same number of records are taken to read the same data.
std::optional<Finding> repeatedRead(const Run& run)
{
    struct Reads {
        QList<qint32> ids;
        Bytes least = Unknown;
        qint32 last = Unknown;
    };
    QMap<std::pair<QString, qint64>, Reads> sources;
    for (qint32 position = 0; position < run.stages.size(); ++position) {
        const Stage& stage = run.stages[position];
        Bytes bytes = 0;
        qint64 records = 0;
        for (const Task& task : run.tasksOf(position)) {
            if (task.outcome == TaskOutcome::Succeeded) {
                bytes = sumOfKnown(bytes, run.metricsOf(task).inputBytes);
                records = sumOfKnown(records, run.metricsOf(task).inputRecords);
            }
        }
        if (bytes < GiB || records <= 0 || stage.attempt > 0 || !stage.cachedRddIds.isEmpty())
            continue;
        const QStringList scans = stage.scopes.filter(u"Scan ") + stage.scopes.filter(u"File");
        Reads& reads = sources[{scans.value(0), records}];
        reads.ids += stage.id;
        reads.least = earliest(reads.least, bytes);
        reads.last = position;
    }
    const auto again = [](const Reads& reads) { return double(reads.least) * double(reads.ids.size() - 1); };
    const auto worst = std::ranges::max_element(sources, {}, again);
    if (worst == sources.end() || again(*worst) < 10.0 * GiB)
        return std::nullopt;
    const Evidence evidence = stageEvidence(run,
        Phrase::tr("The same %1 is read %2 times, first in stage %3 and last in stage %4.")
            .size(worst->least).count(worst->ids.size()).id(worst->ids.first()).id(worst->ids.last()), worst->last);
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
