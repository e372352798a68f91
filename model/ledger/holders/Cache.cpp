#include "model/ledger/holders/Parts.h"

namespace headroom {

namespace {

// Caches that were each made for a job or two and never released, as a loop or a foreachBatch leaves them.
std::optional<Explanation> forgottenCaches(const Incident& incident)
{
    constexpr qint64 Many = 8;
    const QList<CachedData>& caches = incident.run.caches;
    const qint64 kept = std::ranges::count_if(caches, [](const CachedData& cache) { return !cache.released; });
    if (kept < Many || kept * 4 < caches.size() * 3)
        return std::nullopt;
    const Phrase claim =
        Phrase::tr("The job cached %1 datasets one after another, and never unpersisted them.").count(kept);
    const Evidence evidence = caches.last().where.isValid()
                                  ? Evidence{claim, {caches.last().where, QStringLiteral("RDD Info")}}
                                  : incident.atFailure(claim);
    return Explanation{Cause::Leak, Support::Typical, evidence,
                       Phrase::tr("each round caches data that is never released")};
}

void addDiskLevers(const Incident& incident, Entry& entry)
{
    const Bytes cached = entry.size.high;
    entry.levers.add({.id = "disk-only",
                      .step = StepId::Operators,
                      .summary = Phrase::tr("Keep the cache on disk, or drop it"),
                      .reason = cached > 0
                                    ? Phrase::tr("That gives the tasks back %1 of heap.").size(cached)
                                    : Phrase::tr("Blocks then stream to disk instead of being built on the heap."),
                      .snippet = {.name = "disk-only"},
                      .keeps = 0});
    const Settings lower = {{Key::Fraction, "0.3"}};
    const Bytes smallerPool = layoutAfter(incident.layout, incident.config, lower).unified;
    if (cached > smallerPool && known(smallerPool) && incident.fault != Fault::ExecutionPool &&
        incident.config.since(1, 6))
        entry.levers.add({.id = "lower-fraction",
                          .step = StepId::Fractions,
                          .summary = Phrase::tr("Give Spark's own pool less of the heap"),
                          .reason = Phrase::tr("The cache can then take at most %1 instead of %2.")
                                        .size(smallerPool)
                                        .size(incident.layout.unified),
                          .conf = lower,
                          .keeps = ratio(smallerPool, cached)});
    if (incident.fault != Fault::ExecutionPool)
        entry.levers.warnAgainst(
            Phrase::tr("A lower spark.memory.storageFraction"),
            Phrase::tr(
                "It only says what Spark may evict for its own operators; nothing is evicted for a task's objects."));
}

} // namespace

std::optional<Entry> cacheEntry(const Incident& incident, const Workload& workload)
{
    const Run& run = incident.run;
    const bool cachesOnHeap = std::ranges::any_of(run.caches, &CachedData::isOnHeap);
    const auto forgotten = incident.boundary == Boundary::None ? std::nullopt : forgottenCaches(incident);
    // The driver keeps each cached plan, with any rows that it was made from; the blocks are on the executors.
    const bool holdsBlocks = !incident.inDriver() || incident.config.manager == Manager::Local;
    const Site* site = incident.siteOf(Holder::Cache);
    if (site == nullptr && !forgotten && !(cachesOnHeap && holdsBlocks))
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Cache);
    entry.title = nameOf(Holder::Cache);
    if (site != nullptr && isFixedLimit(incident.fault)) {
        explainBy(incident, workload,
                  {Cause::LargePartitions, Support::Typical,
                   incident.atSite(Phrase::tr("A cached partition is one block, and this one passed 2 GiB."), *site),
                   Phrase::tr("a partition is too large for it")},
                  entry);
        return entry;
    }
    entry.accumulates = forgotten.has_value();
    // Spark evicts the cache for memory that it manages, but not for a task's own objects.
    entry.spills = incident.fault == Fault::ExecutionPool;
    const bool wasReleased = std::ranges::any_of(run.caches, &CachedData::released);
    const Bytes sampled = incident.peaks.storage > 0 && !(wasReleased && run.has(Sign::CachedInOneHeap))
                              ? incident.peaks.storage
                              : Unknown;
    if (const Bytes cached = std::max(run.largest(Sign::CachedInOneHeap), sampled);
        known(cached) && holdsBlocks && cachesOnHeap) {
        const Phrase claim = Phrase::tr("Cached blocks took %1 of one heap.").size(cached);
        entry.size = Range::exactly(cached);
        entry.grows = Grows::WithInput;
        entry.basis = Basis::Measured;
        entry.sizing =
            run.has(Sign::CachedInOneHeap) ? incident.atSign(claim, Sign::CachedInOneHeap) : incident.atFailure(claim);
        const double share = ratio(cached, incident.layout.heap);
        if (share >= Factors::Dominant || (share >= 0.2 && ratio(cached, incident.layout.unified) >= 0.75))
            entry.why = {Cause::Caching, share >= Factors::Dominant ? Support::Pattern : Support::Typical, entry.sizing,
                         Phrase::tr("cached data held %1 of it").percent(share)};
        else if (site == nullptr)
            entry.why = {Cause::Caching, Support::RuledOut, entry.sizing};
    } else if (site == nullptr) {
        entry.why = {
            Cause::Caching,
            Support::CannotTell,
            {Phrase::tr("Data is cached, but its size was not logged: set spark.eventLog.logBlockUpdates.enabled.")}};
    }
    // A batch that is being built is not yet counted as storage.
    if (site != nullptr && entry.why.support < Support::Pattern)
        entry.size = {};

    if (forgotten && (incident.inDriver() || entry.why.isOpen())) {
        entry.why = {forgotten->cause, std::max(forgotten->support, entry.why.support), forgotten->evidence,
                     forgotten->headline};
        entry.levers.add(
            {.id = "unpersist",
             .step = StepId::Operators,
             .summary = Phrase::tr("Call unpersist() at the end of each round"),
             .reason = Phrase::tr("Spark keeps a cached DataFrame, and its plan, until it is told to let go."),
             .snippet = {.name = "unpersist"},
             .keeps = 1.0 / double(run.caches.size())});
        return entry;
    }
    const qint64 batch = incident.config.value(Key::CacheBatch).toLongLong();
    if (site != nullptr && entry.why.support < Support::Pattern && incident.shows(Activity::Caching) &&
        (incident.isSql() || !run.hasEventLog()) && batch > 100)
        entry.levers.add({.id = "smaller-cache-batches",
                          .step = StepId::Operators,
                          .summary = Phrase::tr("Build a DataFrame's cache %1 rows at a time").count(batch / 100),
                          .reason = Phrase::tr(
                              "Each batch is built whole on the heap before Spark counts it, at any storage level."),
                          .conf = {{Key::CacheBatch, QString::number(batch / 100)}}});
    addDiskLevers(incident, entry);
    return entry;
}

} // namespace headroom
