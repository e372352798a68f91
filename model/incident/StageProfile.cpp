#include "model/incident/StageProfile.h"

#include <QHash>

#include <algorithm>

namespace headroom {

qint64 valueOf(const Run& run, const Task& task, Metric metric)
{
    const TaskMetrics& metrics = run.metricsOf(task);
    switch (metric) {
    case Metric::Input: {
        const Bytes read = sumOfKnown(metrics.inputBytes, metrics.shuffleReadBytes);
        // A failed task under-reports; its executor's log may have announced the whole fetch.
        const bool trustLog = known(task.fetchedKiB) && (!known(read) || task.outcome != TaskOutcome::Succeeded);
        return trustLog ? std::max(read, task.fetchedKiB * KiB) : read;
    }
    case Metric::Records: return sumOfKnown(metrics.inputRecords, metrics.shuffleReadRecords);
    case Metric::Duration: return task.duration;
    case Metric::Spill: return metrics.memorySpill;
    case Metric::DiskSpill: return metrics.diskSpill;
    case Metric::PeakMemory: return metrics.peakExecution;
    case Metric::Gc: return metrics.gcTime;
    case Metric::ShuffleWrite: return metrics.shuffleWriteBytes;
    case Metric::Result: return metrics.resultSize;
    }
    return Unknown;
}

Phrase nameOf(Metric metric)
{
    switch (metric) {
    case Metric::Input: return Phrase::tr("Input");
    case Metric::Records: return Phrase::tr("Records");
    case Metric::Duration: return Phrase::tr("Duration");
    case Metric::Spill: return Phrase::tr("Spill (memory)");
    case Metric::DiskSpill: return Phrase::tr("Spill (disk)");
    case Metric::PeakMemory: return Phrase::tr("Peak memory");
    case Metric::Gc: return Phrase::tr("GC time");
    case Metric::ShuffleWrite: return Phrase::tr("Shuffle write");
    case Metric::Result: break;
    }
    return Phrase::tr("Result size");
}

QString glossaryIdOf(Metric metric)
{
    static const QStringList Ids = {"input",       "records", "duration",      "spill", "disk-spill",
                                    "peak-memory", "gc",      "shuffle-write", "result"};
    return u"metric-" + Ids[int(metric)];
}

QString formatValue(Metric metric, qint64 value)
{
    if (metric == Metric::Records)
        return Format::count(value);
    return metric == Metric::Duration || metric == Metric::Gc ? Format::duration(value) : Format::size(value);
}

namespace {

// The first success of each partition among `stages`. Tasks that name no partition make up the number.
std::vector<qint32> firstSuccesses(const Run& run, const QList<qint32>& stages, qint32 partitions)
{
    std::vector<std::pair<qint32, qint32>> named;
    std::vector<qint32> unnamed;
    for (const qint32 stage : stages) {
        for (const Task& task : run.tasksOf(stage)) {
            if (task.outcome == TaskOutcome::Succeeded && known(task.partition))
                named.emplace_back(task.partition, run.positionOf(task));
            else if (task.outcome == TaskOutcome::Succeeded)
                unnamed.push_back(run.positionOf(task));
        }
    }
    if (!std::ranges::is_sorted(named))
        std::ranges::sort(named);
    std::vector<qint32> tasks;
    for (size_t at = 0; at < named.size(); ++at)
        if (at == 0 || named[at].first != named[at - 1].first)
            tasks.push_back(named[at].second);
    for (const qint32 task : unnamed)
        if (!known(partitions) || std::ssize(tasks) < partitions)
            tasks.push_back(task);
    return tasks;
}

} // namespace

StageProfile StageProfile::ofFinishedTasks(const Run& run, qint32 stage)
{
    StageProfile profile;
    const auto attempts = std::ranges::equal_range(run.stages, run.stages[stage].id, {}, &Stage::id);
    profile.firstAttempt = qint32(attempts.begin() - run.stages.begin());
    profile.endAttempt = qint32(attempts.end() - run.stages.begin());
    QList<qint32> positions;
    for (qint32 attempt = profile.firstAttempt; attempt < profile.endAttempt; ++attempt) {
        positions += attempt;
        profile.partitions = std::max(profile.partitions, run.stages[attempt].taskCount);
        profile.finishedCount = std::max(profile.finishedCount, run.stages[attempt].finishedCount);
    }
    profile.finished = firstSuccesses(run, positions, profile.partitions);
    profile.finishedCount = std::max(profile.finishedCount, qint32(profile.finished.size()));
    profile.input = profile.spreadOf(run, Metric::Input);
    profile.records = profile.spreadOf(run, Metric::Records);
    return profile;
}

StageProfile::StageProfile(const Run& run, qint32 stage)
{
    *this = ofFinishedTasks(run, stage);
    partitions = std::max(partitions, run.stages[stage].partitionCount);
    sumParents(run);
    findTroubled(run);
    inferInput(run);
}

Spread StageProfile::spreadOf(const Run& run, Metric metric) const
{
    Spread spread;
    std::vector<qint64> values;
    values.reserve(finished.size());
    for (const qint32 task : finished) {
        qint64 value = valueOf(run, run.tasks[size_t(task)], metric);
        if (!known(value))
            continue;
        spread.total = sumOfKnown(spread.total, value);
        if (metric == Metric::Input && valueOf(run, run.tasks[size_t(task)], Metric::Records) == 0)
            value = 0;
        values.push_back(value);
        spread.zeros += int(value == 0);
        if (value > spread.largest) {
            spread.largest = value;
            spread.largestTask = task;
        }
    }
    spread.count = qint32(values.size());
    const auto rank = [&](qint64 position) {
        std::ranges::nth_element(values, values.begin() + position);
        return values[size_t(position)];
    };
    if (spread.count > 0) {
        spread.median = rank((spread.count - 1) / 2);
        spread.p95 = rank((spread.count * qint64(95) + 99) / 100 - 1);
    }
    if (spread.count > spread.zeros)
        spread.medianOfNonZero =
            spread.zeros == 0 ? spread.median : rank(spread.zeros + (spread.count - spread.zeros - 1) / 2);
    return spread;
}

qint32 StageProfile::setIdleApart(const Run& run)
{
    if (records.largest <= 0)
        return 0;
    return qint32(std::erase_if(
        finished, [&](qint32 task) { return valueOf(run, run.tasks[size_t(task)], Metric::Records) == 0; }));
}

QList<qint64> StageProfile::quartilesOf(const Run& run, Metric metric) const
{
    std::vector<qint64> values;
    for (const qint32 task : finished)
        if (const qint64 value = valueOf(run, run.tasks[size_t(task)], metric); known(value))
            values.push_back(value);
    QList<qint64> quartiles;
    for (qint64 quarter = 0; quarter <= 4 && !values.empty(); ++quarter) {
        const auto place = values.begin() + (std::ssize(values) - 1) * quarter / 4;
        std::ranges::nth_element(values, place);
        quartiles += *place;
    }
    return quartiles;
}

// Adaptive execution runs a shuffle in a job of its own, and lists it again as a skipped parent with another id.
void StageProfile::sumParents(const Run& run)
{
    QList<qint32> parentIds;
    for (qint32 attempt = firstAttempt; attempt < endAttempt && parentIds.isEmpty(); ++attempt)
        parentIds = run.stages[attempt].parentIds;
    Bytes bytes = Unknown;
    qint64 rows = Unknown;
    qint32 writersInAll = 0;
    for (const qint32 id : std::as_const(parentIds)) {
        const auto parent = std::ranges::lower_bound(run.stages, id, {}, &Stage::id);
        if (parent == run.stages.end() || parent->id != id)
            return;
        QList<qint32> writers;
        qint32 total = Unknown;
        for (qint32 position = 0; position < run.stages.size(); ++position) {
            const Stage& other = run.stages[position];
            if (other.id == id || (known(other.rddId) && other.rddId == parent->rddId)) {
                writers += position;
                total = std::max(total, other.taskCount);
            }
        }
        const std::vector<qint32> tasks = firstSuccesses(run, writers, total);
        if (std::ssize(tasks) < total)
            return; // events are missing, and a part of the sum would mislead
        writersInAll += qint32(tasks.size());
        for (const qint32 task : tasks) {
            bytes = sumOfKnown(bytes, run.metricsOf(run.tasks[size_t(task)]).shuffleWriteBytes);
            rows = sumOfKnown(rows, run.metricsOf(run.tasks[size_t(task)]).shuffleWriteRecords);
        }
    }
    parentBytes = bytes;
    parentRecords = rows;
    parentTasks = writersInAll;
}

void StageProfile::findTroubled(const Run& run)
{
    QHash<qint32, qsizetype> positions;
    QHash<qint32, int> blame;
    for (const Failure& failure : run.failures) {
        if (failure.scope != Failure::Scope::Task || failure.stage < firstAttempt || failure.stage >= endAttempt ||
            (failure.fault == Fault::Fetch && !failure.lostWithExecutor))
            continue;
        const qint32 position = run.findTask(failure.taskId, failure.stage);
        if (!known(position))
            continue;
        const Task& task = run.tasks[size_t(position)];
        const qint32 partition = known(task.partition) ? task.partition : task.index;
        if (!positions.contains(partition)) {
            positions[partition] = troubled.size();
            troubled += {partition, position};
        }
        TroubledPartition& entry = troubled[positions[partition]];
        ++entry.failures;
        entry.bytes = std::max(entry.bytes, valueOf(run, task, Metric::Input));
        entry.records = std::max(entry.records, valueOf(run, task, Metric::Records));
        // Every task on a dying executor is lost with it; only one threw.
        blame[partition] += provesMemoryFailure(failure.fault) && !failure.lostWithExecutor ? 3 : 2;
    }
    for (const qint32 position : finished) {
        const Task& task = run.tasks[size_t(position)];
        if (const auto found = positions.constFind(task.partition); found != positions.cend()) {
            TroubledPartition& entry = troubled[*found];
            entry.finished = true;
            entry.bytes = valueOf(run, task, Metric::Input);
            entry.records = valueOf(run, task, Metric::Records);
        }
    }
    for (TroubledPartition& entry : troubled) {
        if (!entry.finished && entry.bytes == 0)
            entry.bytes = Unknown;
        if (!entry.finished && entry.records == 0)
            entry.records = Unknown;
    }
    const Bytes ordinary = std::max<Bytes>(1, input.medianOfNonZero);
    std::ranges::stable_sort(troubled, std::greater(), [&](const TroubledPartition& entry) {
        return std::tuple(input.count > 0 && ratio(entry.bytes, ordinary) >= SkewedFrom, !entry.finished,
                          blame[entry.partition], entry.bytes);
    });
}

// What the parents wrote and the finished tasks did not read went to the partitions that never finished.
void StageProfile::inferInput(const Run& run)
{
    const qint64 open = partitions - std::ssize(finished);
    if (troubled.isEmpty() || troubled.first().finished || open <= 0 || !known(parentBytes))
        return;
    Bytes bytesRead = 0;
    qint64 recordsRead = 0;
    for (const qint32 task : finished) {
        bytesRead = sumOfKnown(bytesRead, run.metricsOf(run.tasks[size_t(task)]).shuffleReadBytes);
        recordsRead = sumOfKnown(recordsRead, run.metricsOf(run.tasks[size_t(task)]).shuffleReadRecords);
    }
    // With enough finished siblings, the other open partitions are taken to be like them; otherwise all are alike.
    TroubledPartition& first = troubled.first();
    const qint64 suspects = std::ranges::count_if(
        troubled, [&](const TroubledPartition& entry) { return !entry.finished && entry.failures >= first.failures; });
    const bool haveSiblings = finished.size() >= 3;
    const auto infer = [&](qint64 written, qint64 read, qint64& value, bool& inferred) {
        const qint64 left = written - read;
        if (!known(written) || left <= 0)
            return;
        const qint64 ordinary = haveSiblings ? read / std::ssize(finished) : 0;
        const qint64 estimate =
            std::max(left / open, haveSiblings ? (left - ordinary * (open - suspects)) / suspects : 0);
        // A measurement that nearly agrees is the better figure.
        inferred = estimate > value + value / 4;
        value = inferred ? estimate : value;
    };
    infer(parentBytes, bytesRead, first.bytes, first.bytesInferred);
    infer(parentRecords, recordsRead, first.records, first.recordsInferred);
}

Bytes StageProfile::typicalBytes() const
{
    if (input.count >= 3 || !known(parentBytes) || partitions <= 0)
        return std::max(input.medianOfNonZero,
                        input.count == input.zeros && culprit() != nullptr ? culprit()->bytes : Unknown);
    return parentBytes / partitions;
}

qint64 StageProfile::typicalRecords() const
{
    if (records.count >= 3 || !known(parentRecords) || partitions <= 0)
        return std::max(records.medianOfNonZero,
                        records.count == records.zeros && culprit() != nullptr ? culprit()->records : Unknown);
    return parentRecords / partitions;
}

} // namespace headroom
