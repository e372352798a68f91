#include "model/incident/Operators.h"
#include "model/incident/Streams.h"
#include "model/ledger/holders/Parts.h"

#include <span>

namespace headroom {

namespace {

constexpr QStringView RocksDbProvider = u"org.apache.spark.sql.execution.streaming.state.RocksDBStateStoreProvider";

// The row counts are exact; the in-heap store's own figure for its size is erratic.
Explanation testGrowth(const Run& run, std::span<const Batch> batches)
{
    if (batches.size() < 2)
        return {Cause::GrowingState,
                Support::CannotTell,
                {Phrase::tr("These logs hold too few progress reports to show whether the state grows.")}};
    const Batch& last = batches.back();
    const Batch& middle = batches[(batches.size() - 1) / 2];
    if (last.stateRows * 10 <= middle.stateRows * 11)
        return {Cause::GrowingState, Support::RuledOut,
                batchEvidence(run, Phrase::tr("The state stays at about %1 rows.").count(last.stateRows), last)};
    Phrase claim = Phrase::tr("The state grew from %1 to %2 rows in %3 batches.")
                       .count(batches.front().stateRows)
                       .count(last.stateRows)
                       .count(std::ssize(batches));
    if (std::ranges::all_of(batches, [](const Batch& batch) { return batch.removedRows == 0; }))
        claim =
            claim.then(known(last.watermark) ? Phrase::tr("The watermark has removed no row.")
                                             : Phrase::tr("The query has no watermark, and no row was ever removed."));
    return {Cause::GrowingState, Support::Pattern, batchEvidence(run, claim, last),
            Phrase::tr("the stream's state grows with every batch")};
}

void holdsInRocksDb(const Incident& incident, std::span<const Batch> batches, Entry& entry)
{
    entry.title = Phrase::tr("RocksDB's buffers and caches");
    entry.pool = Pool::Outside;
    Evidence evidence = incident.atFailure(Phrase::tr(
        "RocksDB keeps write buffers and a cache for each state partition, outside the heap and without a limit."));
    if (!batches.empty() && batches.back().stateBytes > 0) {
        entry.size = Range::exactly(batches.back().stateBytes / executorsAt(incident.run, incident.stage)) *
                     Factors::SampledBeforeKill;
        entry.basis = Basis::Measured;
        entry.sizing = batchEvidence(
            incident.run,
            Phrase::tr("The last progress report gives %1 for the state.").size(batches.back().stateBytes),
            batches.back());
    }
    entry.why = {Cause::Overhead,
                 ratio(entry.size.high, incident.layout.overhead) >= 0.5 ? Support::Pattern : Support::Typical,
                 evidence, Phrase::tr("RocksDB's native memory outgrew the overhead")};
    const QString bounded = QStringLiteral("spark.sql.streaming.stateStore.rocksdb.boundedMemoryUsage");
    if (!incident.config.since(3, 5))
        return;
    Fix fix{
        .id = "bound-rocksdb",
        .step = StepId::Overhead,
        .summary = Phrase::tr("Put a limit on RocksDB's memory"),
        .reason = Phrase::tr(
            "All state stores of an executor then share one budget, which must fit the overhead beside the JVM's own needs."),
        .conf = {{bounded, "true"}}};
    if (known(incident.layout.overhead)) {
        const Bytes budget = std::max(64 * MiB, (incident.layout.overhead - Factors::JvmBesideHeap.high) / 3);
        fix.conf[QStringLiteral("spark.sql.streaming.stateStore.rocksdb.maxMemoryUsageMB")] =
            QString::number(budget / MiB);
        fix.keeps = entry.size.isKnown() ? std::optional(std::min(1.0, ratio(budget, entry.size.low))) : std::nullopt;
    }
    entry.levers.add(fix);
}

void addHeapLevers(const Incident& incident, Entry& entry)
{
    const Config& config = incident.config;
    // DStreams have neither.
    if (incident.runs(u"WithStateRDD") || incident.runs(u"updateStateByKey"))
        return entry.levers.add({.id = "state-timeout",
                                 .step = StepId::Operators,
                                 .summary = Phrase::tr("Give the state a timeout"),
                                 .reason = Phrase::tr("A key stays until the update function or a timeout removes it."),
                                 .caveat = Phrase::tr("A key that comes back later starts afresh.")});
    const QString provider = config.platform == Platform::Databricks
                                 ? QStringLiteral("com.databricks.sql.streaming.state.RocksDBStateStoreProvider")
                                 : RocksDbProvider.toString();
    if (config.since(3, 2) || config.platform == Platform::Databricks)
        entry.levers.add(
            {.id = "rocksdb-state",
             .step = StepId::Operators,
             .summary = Phrase::tr("Keep the state in RocksDB"),
             .reason = Phrase::tr(
                 "It then lies on disk instead of the heap. A checkpoint fixes its state store, so this needs a new checkpoint folder."),
             .conf = {{Key::StateStore, provider}},
             .caveat = Phrase::tr("With a new checkpoint, the stream starts again without its state."),
             .keeps = 0});
    if (entry.why.cause != Cause::Backlog)
        entry.levers.add(
            {.id = "watermark",
             .step = StepId::Operators,
             .summary = Phrase::tr("Let a watermark or a timeout remove old state"),
             .reason = Phrase::tr(
                 "Only this stops the growth. The event time must be among the keys, or for a join in its condition, and complete output mode removes nothing."),
             .snippet = {.name = incident.runs(u"Deduplicate") &&
                                         keysOf(incident.run, incident.run.stages[incident.stage]).size() == 1
                                     ? "watermark"
                                     : "",
                         .key = incident.firstKey()},
             .caveat = Phrase::tr(
                 "Rows that arrive after the watermark are dropped, and a key that comes back with another time counts as new."),
             .removesRows = true});
    entry.levers.warnAgainst(
        Phrase::tr("More shuffle partitions"),
        Phrase::tr("An executor keeps the state of all its partitions, and the checkpoint fixes their number."));
}

} // namespace

std::optional<Entry> stateEntry(const Incident& incident, const Workload& workload)
{
    const Run& run = incident.run;
    const std::span<const Batch> batches = statefulBatches(run);
    const Site* site = incident.siteOf(Holder::State);
    // State stays loaded between batches, also while another stage runs.
    const bool inStage = incident.runs(u"StateStore") || incident.runs(u"Streaming") || incident.runs(u"WithState");
    const bool holdsState = !incident.inDriver() || incident.config.manager == Manager::Local;
    if (site == nullptr && (!holdsState || (batches.empty() && !inStage)))
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::State);
    entry.title = nameOf(Holder::State);
    if (usesRocksDb(run, incident.config) || incident.shows(Activity::RocksdbState)) {
        holdsInRocksDb(incident, batches, entry);
        return entry;
    }

    entry.accumulates = true;
    entry.grows = Grows::WithInput;
    entry.basis = Basis::Inferred;
    if (batches.empty()) {
        // Only a deduplication or a join keeps every row that it is given.
        const bool keepsRows = incident.runs(u"Deduplicate") || incident.runs(u"SymmetricHashJoin");
        entry.size = keepsRows ? workload.typicalRows * (double(incident.profile.partitions) /
                                                         double(executorsAt(incident.run, incident.stage)))
                               : Range();
        entry.sizing = incident.atStage(keepsRows ? workload.sizing : Phrase());
    } else if (const Batch& last = batches.back(); last.stateRows > 0 && last.stateBytes > 0) {
        double leanest = ratio(last.stateBytes, last.stateRows);
        for (const Batch& batch : batches)
            if (batch.stateRows * 10 >= last.stateRows && batch.stateBytes > 0)
                leanest = std::min(leanest, ratio(batch.stateBytes, batch.stateRows));
        entry.size = Range::exactly(last.stateRows) * (leanest / double(executorsAt(incident.run, incident.stage))) *
                     Factors::StateVersions;
        entry.sizing = batchEvidence(
            run, Phrase::tr("The state has %1 rows of about %2 each.").count(last.stateRows).size(Bytes(leanest)),
            last);
    }

    const Explanation growth = testGrowth(run, batches);
    if (workload.backlog.isOpen() && workload.backlog.support >= growth.support)
        explainBy(incident, workload, workload.backlog, entry);
    else if (growth.support != Support::CannotTell)
        entry.why = growth;
    else if (site == nullptr)
        entry.why = {Cause::GrowingState, Support::Guess,
                     incident.atStage(Phrase::tr("The stage keeps a stream's state in the heap.")),
                     Phrase::tr("the stream's state grows with every batch")};
    // State that has stopped growing can still be too much.
    if (entry.why.support == Support::RuledOut && ratio(entry.size.high, incident.layout.heap) >= Factors::Dominant &&
        incident.boundary != Boundary::None)
        entry.why = {Cause::Undersized, Support::Typical, growth.evidence,
                     Phrase::tr("the stream's state is steady, but too large for it")};
    addHeapLevers(incident, entry);
    return entry;
}

} // namespace headroom
