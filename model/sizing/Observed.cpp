#include "model/sizing/Observed.h"

#include "model/incident/Growth.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace headroom {

namespace {

// With fewer, a peak that lasts a tenth of the time is missed in one run of twenty.
constexpr qint64 EnoughLooks = 30;

// As Spark reads spark.executor.heartbeatInterval and its like; 0 if it would not.
Millis parseInterval(const QString& text)
{
    static const QRegularExpression Time(QStringLiteral(R"(^(\d{1,9})(ms|s|m|min)?$)"));
    const QRegularExpressionMatch match = Time.match(text.trimmed().toLower());
    const QString unit = match.captured(2);
    return match.captured(1).toLongLong() * (unit == u"s" ? Second : unit == u"m" || unit == u"min" ? Minute : 1);
}

bool runsTasks(const Incident& process)
{
    return !process.inDriver() || process.config.manager == Manager::Local;
}

// What the collections around this one freed: the garbage of ordinary work, which a smaller heap collects sooner.
// What it freed beyond that may have been one large array, alive a moment before.
Bytes usualGarbage(const QList<const Collection*>& series, qsizetype position)
{
    constexpr qsizetype Around = 4;
    QVarLengthArray<Bytes, 2 * Around + 1> freed;
    for (qsizetype other = std::max<qsizetype>(0, position - Around);
         other < std::min(series.size(), position + Around + 1); ++other)
        freed += std::max<Bytes>(0, series[other]->before - series[other]->after);
    std::ranges::sort(freed);
    return freed[freed.size() / 2];
}

} // namespace

Observed::Observed(const Incident& process) : peaks(process.peaks)
{
    readSamples(process);
    readCollections(process);
}

Bytes Observed::outside() const
{
    return peaks.jvmRss > 0 ? std::max<Bytes>(0, peaks.jvmRss - peaks.heap) + peaks.pythonRss : Unknown;
}

void Observed::readSamples(const Incident& process)
{
    const Run& run = process.run;
    Millis busy = 0;
    Millis paused = Unknown;
    for (const Task& task : run.tasks) {
        busy += std::max(0, task.duration);
        paused = sumOfKnown(paused, run.metricsOf(task).gcTime);
    }
    if (runsTasks(process) && known(paused) && busy > 0)
        gcShare = ratio(paused, busy);

    const auto isOurs = [&](const MemorySample& sample) {
        return run.executors[sample.executor].isDriver() == process.inDriver();
    };
    const auto highest = std::ranges::max_element(
        run.samples, {}, [&](const MemorySample& sample) { return isOurs(sample) ? sample.peaks.heap : 0; });
    if (!peaks.isSampled() || highest == run.samples.end())
        return;
    const Millis heartbeat = parseInterval(process.config.value(Key::Heartbeat));
    const Millis polling = runsTasks(process) ? parseInterval(process.config.value(Key::Polling)) : 0;
    interval = polling > 0 ? polling : heartbeat > 0 ? heartbeat : 10 * Second;
    // Heartbeats reach the log only while a stage runs.

    Millis reached = 0;
    for (const Stage& stage : run.stages) {
        if (known(stage.start) && stage.end > std::max(reached, stage.start))
            watched += stage.end - std::max(reached, stage.start);
        reached = std::max(reached, stage.end);
    }
    mostResidentIn = std::ranges::max(run.samples, {}, [&](const MemorySample& sample) {
                         return isOurs(sample) ? sample.peaks.resident() : 0;
                     }).stage;
    closely = interval <= Second;
    ceiling = watched / interval >= EnoughLooks ? peaks.heap : Unknown;
    ofCeiling = stageEvidence(run,
                              Phrase::tr("Sampled every %1, the heap was never above %2, garbage included.")
                                  .duration(interval)
                                  .size(peaks.heap),
                              highest->stage);
}

void Observed::readCollections(const Incident& process)
{
    const Run& run = process.run;
    QMap<std::pair<qint32, qint32>, QList<const Collection*>> logs; // by executor and file
    for (const Collection& collection : run.collections)
        if (collection.process == process.process ||
            (collection.process == Process::Unclear && process.config.manager == Manager::Local))
            logs[{collection.executor, collection.where.file}] += &collection;

    Bytes most = Unknown;
    Quote where;
    QSet<qint32> fromTheStart; // by executor, or else by file
    for (const QList<const Collection*>& series : std::as_const(logs)) {
        // A short log is mostly start-up, and may have caught nothing while it was alive.
        constexpr qsizetype Few = 50;
        constexpr qsizetype Many = 200;
        const double trust = std::min(1.0, ratio(series.size() - Few, Many - Few));
        for (qsizetype position = 0; position < series.size(); ++position) {
            const Collection& collection = *series[position];
            const Bytes held =
                std::max(collection.after, collection.before - Bytes(trust * double(usualGarbage(series, position))));
            if (held > most) {
                most = held;
                where = quoteOf(collection);
            }
            if (collection.after > leftOver) {
                leftOver = collection.after;
                ofLeftOver = {Phrase::tr("A collection left %1 in the heap.").size(leftOver), quoteOf(collection)};
            }
            if (collection.full && collection.after > retained) {
                retained = collection.after;
                ofRetained = {Phrase::tr("A full collection left %1 alive.").size(retained), quoteOf(collection)};
            }
        }
        if (const Collection& first = *series.first(); first.uptime <= Minute)
            fromTheStart += known(first.executor) ? first.executor : -1 - first.where.file;
    }
    // The executor whose log was not downloaded may be the one that got the large partition.
    if (logs.isEmpty() || fromTheStart.size() < (process.inDriver() ? 1 : std::max(1, run.counts.executors)))
        return;
    // What was allocated after the last collection is only in the samples.
    const bool sampledMore = std::ranges::all_of(run.collections, [&](const Collection& collection) {
        return collection.process != process.process || collection.before < peaks.heap;
    });
    fromGcLog = closely = true;
    if (sampledMore && peaks.heap > most) {
        ceiling = peaks.heap;
        return;
    }
    ceiling = most;
    ofCeiling = {Phrase::tr("By the GC log, no more than %1 was alive at once.").size(most), where};
}

} // namespace headroom
