#include "model/detail/MemoryTrace.h"

#include "model/incident/Episodes.h"
#include "model/incident/Streams.h"

namespace headroom {

namespace {

using Points = std::array<std::vector<Series::Point>, MemoryTrace::KindCount>;

// A GC line has the JVM's uptime. The record above it, where there is one, was written no later.
Millis jvmStartOf(const Run& run, const QList<const Collection*>& log)
{
    Millis start = Unknown;
    for (const Collection* collection : log)
        if (known(collection->time) && known(collection->uptime))
            start = std::max(start, collection->time - collection->uptime);
    const qint32 executor = log.first()->executor;
    return known(start)                                              ? start
           : known(executor) && known(run.executors[executor].added) ? run.executors[executor].added
                                                                     : run.start;
}

qint64 addCollections(const Run& run, bool ofDriver, qint32 executor, Points& points)
{
    QMap<std::pair<qint32, qint32>, QList<const Collection*>> logs; // by executor and file
    for (const Collection& collection : run.collections)
        if (ofDriver ? collection.process != Process::Executor
                     : collection.process == Process::Executor && (!known(executor) || collection.executor == executor))
            logs[{collection.executor, collection.where.file}] += &collection;
    qint64 count = 0;
    for (const QList<const Collection*>& log : std::as_const(logs)) {
        const Millis start = std::max<Millis>(0, jvmStartOf(run, log));
        for (const Collection* collection : log) {
            const Millis time = known(collection->uptime) ? start + collection->uptime : collection->time;
            if (!known(time))
                continue;
            ++count;
            points[MemoryTrace::Used].push_back({time, collection->before});
            if (logs.size() == 1)
                points[MemoryTrace::Used].push_back({time, collection->after});
            points[MemoryTrace::Left].push_back({time, collection->after});
        }
    }
    return count;
}

// Several executors' samples would zigzag, so each second keeps its highest.
void keepHighest(std::vector<Series::Point>& points, Millis interval)
{
    std::ranges::stable_sort(points, {}, &Series::Point::at);
    std::vector<Series::Point> kept;
    for (const Series::Point& point : points) {
        if (kept.empty() || point.at / interval != kept.back().at / interval)
            kept.push_back(point);
        else if (point.value > kept.back().value)
            kept.back() = point;
    }
    points = std::move(kept);
}

} // namespace

MemoryTrace MemoryTrace::of(const Run& run, bool ofDriver, qint32 executor)
{
    const Config config(run);
    const bool runsTasks = !ofDriver || config.manager == Manager::Local;
    MemoryTrace trace;
    trace.layout = layoutOf(run, config, ofDriver ? Process::Driver : Process::Executor, ofDriver ? Unknown : executor);
    trace.byUptime = !known(run.start);
    Points points;
    const qint64 collections = addCollections(run, ofDriver, executor, points);
    // A local cluster's executors are the driver's children, and count in its process tree.
    const bool hasOwnTree = !ofDriver || !config.value(Key::Master).startsWith(u"local-cluster");
    qint64 samples = 0;
    for (const MemorySample& sample : run.samples) {
        if (run.executors[sample.executor].isDriver() != ofDriver ||
            (!ofDriver && known(executor) && sample.executor != executor))
            continue;
        ++samples;
        const Peaks& peaks = sample.peaks;
        if (collections == 0)
            points[Used].push_back({sample.time, peaks.heap});
        points[Execution].push_back({sample.time, peaks.execution});
        points[Storage].push_back({sample.time, peaks.storage});
        if (peaks.jvmRss > 0 && hasOwnTree)
            points[Resident].push_back({sample.time, peaks.resident()});
    }
    const qint64 sharers = executorsAt(run, run.stages.isEmpty() ? Unknown : qint32(run.stages.size() - 1));
    for (const Batch& batch : runsTasks ? statefulBatches(run) : std::span<const Batch>())
        if (known(batch.time) && known(batch.stateBytes))
            points[State].push_back({batch.time, batch.stateBytes / sharers});
    const auto reports = std::ssize(points[State]);

    for (int kind = 0; kind < KindCount; ++kind) {
        std::vector<Series::Point>& line = points[size_t(kind)];
        if (!ofDriver && !known(executor) && run.counts.executors > 1)
            keepHighest(line, std::max(Second, (run.end - run.start) / 200));
        // A line along the axis says nothing.
        if (std::ranges::any_of(line, [&](const Series::Point& point) {
                return point.value * 500 > std::max<Bytes>(0, trace.layout.heap);
            }))
            trace.series[size_t(kind)] = Series(std::move(line));
    }
    for (const Failure& failure : run.failures)
        if (known(failure.time) && isMemoryFailure(run, config, failure) &&
            (config.manager == Manager::Local || (processOf(run, failure) == Process::Driver) == ofDriver) &&
            (ofDriver || !known(executor) || failure.executor == executor))
            trace.deaths.push_back(failure.time);
    if (collections > 0)
        trace.sources = Phrase::tr("From %Ln collection(s) in the GC log.", nullptr, int(collections));
    if (samples > 0)
        trace.sources = trace.sources.then(Phrase::tr(
            "Each of %Ln sample(s) is the peak of a task or a stage, drawn at its end.", nullptr, int(samples)));
    if (reports > 0)
        trace.sources =
            trace.sources.then(Phrase::tr("The state is one executor's share of what the stream reported."));
    return trace;
}

Phrase nameOf(MemoryTrace::Kind kind)
{
    switch (kind) {
    case MemoryTrace::Resident: return Phrase::tr("Resident");
    case MemoryTrace::Used: return Phrase::tr("Used heap");
    case MemoryTrace::Left: return Phrase::tr("Left by GC");
    case MemoryTrace::Execution: return Phrase::tr("Execution");
    case MemoryTrace::Storage: return Phrase::tr("Storage");
    case MemoryTrace::State: break;
    }
    return Phrase::tr("Stream state");
}

} // namespace headroom
