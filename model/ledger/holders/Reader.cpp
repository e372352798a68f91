#include "model/ledger/holders/Parts.h"

namespace headroom {

namespace {

bool scans(const Incident& incident, QStringView format)
{
    // "Scan parquet sales.orders", "BatchScan json": the format is the word after the operator.
    const auto names = [format](const QString& name) {
        return name.section(u' ', 0, 0).endsWith(u"Scan") &&
               name.section(u' ', 1, 1).startsWith(format, Qt::CaseInsensitive);
    };
    return known(incident.stage) && (std::ranges::any_of(incident.run.stages[incident.stage].scopes, names) ||
                                     std::ranges::any_of(incident.operators, names, &PlanNode::name));
}

// Failed tasks count too: they had read at least this much.
Bytes largestRead(const Incident& incident)
{
    Bytes largest = Unknown;
    for (qint32 attempt = incident.profile.firstAttempt; attempt < incident.profile.endAttempt; ++attempt)
        for (const Task& task : incident.run.tasksOf(attempt))
            largest = std::max(largest, incident.run.metricsOf(task).inputBytes);
    return largest;
}

// Spark cuts a file into splits by size, but a row group goes whole to the split that holds its middle.
std::optional<Explanation> oversizedRowGroups(const Incident& incident, Bytes read)
{
    const Spread& records = incident.profile.records;
    const Bytes split = incident.config.size(Key::MaxPartitionBytes);
    const Phrase headline = Phrase::tr("each row group goes whole to one task");
    const bool mostAreIdle = records.zeros >= 2 && records.zeros * 3 >= records.count;
    const Phrase idle =
        mostAreIdle
            ? Phrase::tr("%1 of the %2 finished tasks read no record.").count(records.zeros).count(records.count)
            : Phrase();
    if (split > 0 && read > split * 5 / 4)
        return Explanation{
            Cause::UnsplitInput, Support::Pattern,
            incident.atStage(
                Phrase::tr("One task read %1, although a split is at most %2.").size(read).size(split).then(idle)),
            headline};
    // Tasks that a filter lets skip their row groups are idle too, so this alone proves less.
    if (mostAreIdle && incident.boundary != Boundary::None)
        return Explanation{Cause::UnsplitInput, Support::Typical, incident.atStage(idle), headline};
    return std::nullopt;
}

void holdsBatch(const Incident& incident, const Workload& workload, Entry& entry)
{
    constexpr qint64 Smaller = 32;
    const bool isOrc = incident.shows(Activity::OrcBatch) || scans(incident, u"orc");
    const QString& key = isOrc ? Key::OrcBatch : Key::ParquetBatch;
    const qint64 rows = std::max<qint64>(1, incident.config.value(key).toLongLong());
    const qint64 fewer = std::max<qint64>(1, rows / Smaller);
    const Bytes requested = incident.run.largest(Sign::Requested);
    entry.title = Phrase::tr("The reader's batch of rows");
    entry.size = Range::exactly(requested) * Factors::GrowingBuffer;
    entry.likely = entry.size.high; // the request that failed need not have been the last
    entry.basis = Basis::Inferred;
    if (known(requested))
        entry.sizing =
            incident.atSign(Phrase::tr("One column of a batch asked for %1.").size(requested), Sign::Requested);
    // Any allocation in a full heap gives this message; only a large one blames the batch.
    const bool isLarge = !known(requested) || !known(incident.layout.heap) ||
                         ratio(requested * entry.copies, incident.layout.heap) >= Factors::Negligible;
    const bool isStated =
        (incident.fault == Fault::ReaderBatch && !workload.crowding.isOpen()) || isFixedLimit(incident.fault);
    entry.why = {Cause::WideRows,
                 !isLarge   ? Support::Guess
                 : isStated ? Support::Stated
                            : Support::Typical,
                 incident.atFailure(
                     Phrase::tr("The vectorized reader holds a fixed number of rows at once, however long they are.")),
                 Phrase::tr("a batch of long values does not fit the reader")};
    Levers levers;
    if (incident.config.since(2, 4))
        levers.add({.id = "smaller-reader-batches",
                    .summary = Phrase::tr("Read %1 rows at a time").count(fewer),
                    .reason = Phrase::tr("A batch now holds up to %1 rows: this is %2 smaller.")
                                  .count(rows)
                                  .times(ratio(rows, fewer)),
                    .conf = {{key, QString::number(fewer)}},
                    .keeps = ratio(fewer, rows)});
    levers.add({.id = "no-vectorized-reader",
                .summary = Phrase::tr("Read row by row"),
                .reason = Phrase::tr("The reader then holds one row, and is slower."),
                .conf = {{isOrc ? "spark.sql.orc.enableVectorizedReader" : "spark.sql.parquet.enableVectorizedReader",
                          "false"}},
                .keeps = 1.0 / double(rows)});
    levers.warnAgainst(Phrase::tr("More partitions"),
                       Phrase::tr("A batch is as large in a small partition as in a large one."));
    entry.levers = levers;
}

// With no trace to go by: a source that one task must take whole.
std::optional<Activity> unsplitSource(const Incident& incident)
{
    if (scans(incident, u"JDBC") || incident.runs(u"JDBCRDD"))
        return Activity::JdbcResult;
    if (scans(incident, u"binaryFile") || incident.runs(u"wholeTextFiles") || incident.runs(u"binaryFiles"))
        return Activity::WholeFile;
    if (incident.runs(u"Excel"))
        return Activity::ExcelWorkbook;
    const TroubledPartition* culprit = incident.profile.culprit();
    if (culprit == nullptr || culprit->records > 1)
        return std::nullopt;
    return scans(incident, u"json")   ? std::optional(Activity::JsonRecord)
           : scans(incident, u"xml")  ? std::optional(Activity::XmlDocument)
           : scans(incident, u"text") ? std::optional(Activity::WholeFile)
                                      : std::nullopt;
}

} // namespace

std::optional<Entry> readerEntry(const Incident& incident, const Workload& workload)
{
    const Site* site = incident.siteOf(Holder::Reader);
    const bool isColumnar = !incident.inDriver() && (scans(incident, u"parquet") || scans(incident, u"orc"));
    const auto source =
        incident.inDriver() || incident.boundary == Boundary::None ? std::nullopt : unsplitSource(incident);
    if (site == nullptr && !isColumnar && !source)
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Reader);
    heldByEachTask(incident, entry);
    const Bytes read = incident.inDriver() ? Unknown : largestRead(incident);
    const auto rowGroups = isColumnar ? oversizedRowGroups(incident, read) : std::nullopt;
    const bool inBatch =
        site != nullptr && isOneOf(site->activity, Activity::ColumnBatch, Activity::ParquetBatch, Activity::OrcBatch);
    const bool batchIsLarge = ratio(incident.run.largest(Sign::Requested), read) >= 0.5;
    if (inBatch && (!rowGroups || batchIsLarge)) {
        holdsBatch(incident, workload, entry);
        return entry;
    }
    if (rowGroups) {
        entry.title = Phrase::tr("Row groups being read");
        entry.why = *rowGroups;
        entry.levers = {};
        addRemedies(incident, scans(incident, u"orc") ? Activity::OrcStripe : Activity::ParquetRowGroup, entry.levers);
        entry.levers.warnAgainst(Phrase::tr("Smaller splits, or a repartition"),
                                 Phrase::tr("A row group is never divided, and is read before any repartition."));
    } else if (source && (site == nullptr || site->activity == Activity::ScannedRow)) {
        const ActivityInfo& info = infoOf(*source);
        entry.title = info.title;
        const TroubledPartition* culprit = incident.profile.culprit();
        const bool readMuch = culprit != nullptr && culprit->records <= 1 &&
                              ratio(culprit->bytes, incident.layout.heap) >= Factors::Negligible;
        entry.why = {info.cause,
                     readMuch          ? Support::Pattern
                     : site != nullptr ? Support::Typical
                                       : Support::Guess,
                     incident.atStage(
                         readMuch ? Phrase::tr("The failed task had read %1 for its first record.").size(culprit->bytes)
                                  : Phrase::tr("The stage reads a source that Spark cannot divide among tasks.")),
                     info.because};
        addRemedies(incident, *source, entry.levers);
    } else if (site != nullptr && isOneOf(entry.why.cause, Cause::LargePartitions, Cause::Undecided) &&
               !incident.inDriver()) {
        explainBy(incident, workload,
                  workload.explain(Workload::Holds::Partition).support > entry.why.support
                      ? workload.explain(Workload::Holds::Partition)
                      : Explanation(entry.why),
                  entry);
    }
    if (site != nullptr && site->activity == Activity::ScannedRow && !source)
        explainBy(incident, workload, Explanation(entry.why), entry);
    if (read > 0 && (isColumnar || entry.why.cause == Cause::UnsplitInput)) {
        // A split may hold several row groups, and they are read one after another.
        const bool readsWhole =
            entry.why.cause == Cause::UnsplitInput && (!isColumnar || entry.why.support >= Support::Pattern);
        entry.size =
            Range{readsWhole ? read : 0, read} * (isColumnar ? Factors::RowGroup : Factor{1, Factors::Unpacked.high});
        entry.basis = isColumnar || entry.why.support >= Support::Pattern ? Basis::Inferred : Basis::Assumed;
        entry.sizing = incident.atStage(Phrase::tr("A task read up to %1, as stored.").size(read));
    }
    return entry;
}

} // namespace headroom
