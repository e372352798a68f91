#include "model/incident/Operators.h"
#include "model/ledger/holders/Parts.h"

namespace headroom {

namespace {

// A DataFrame's rows arrive compressed, and each becomes an object. Arrow's and Python's arrive as they stay.
void expectRows(const Incident& incident, const Results& results, Entry& entry)
{
    constexpr double SmallestRow = 24;
    const bool asArrow = incident.job->callSite.startsWith(u"toArrow") ||
                         (incident.job->callSite.startsWith(u"toPandas") && incident.config.flag(Key::ArrowToPandas));
    const Stage& stage = incident.run.stages[results.stage];
    const double done = ratio(results.tasksDone, stage.taskCount);
    const auto bytes = double(results.bytes);
    const auto rows = double(rowsReturned(incident.run, results.stage));
    // Rows that were only read, and filtered away, would be too many for the bytes that came back.
    const bool areObjects = known(stage.query) && !asArrow && rows > 0 && rows <= bytes;
    entry.expect(
        (areObjects ? bytes + rows * Factors::RowAsObject + std::max(rows * SmallestRow, bytes * Factors::UsualUnpacked)
                    : bytes * Factors::Collected.low) /
        (done > 0 ? std::min(1.0, done) : 1));
}

} // namespace

std::optional<Entry> resultEntry(const Incident& incident, const Workload& /*workload*/)
{
    const Site* site = incident.siteOf(Holder::Result);
    const Job* job = incident.job;
    const bool byAction = job != nullptr && isCollectAction(job->callSite) && incident.siteOf(Holder::Model) == nullptr;
    const bool overLimit = incident.boundary == Boundary::DriverResultSize;
    const bool forBroadcast =
        incident.shows(Activity::BroadcastBuild) || (incident.isBroadcastJob() && !incident.shows(Activity::Collect));
    if (site == nullptr && !overLimit && !(byAction && incident.inDriver()))
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Result);
    entry.accumulates = incident.shows(Activity::MemorySink);
    if (entry.accumulates)
        return entry;
    if (incident.inDriver() && forBroadcast) {
        entry.why = {Cause::Collect,
                     Support::RuledOut,
                     {Phrase::tr("The rows were gathered for a broadcast, not for the job's code.")}};
        return entry;
    }
    // Python's copy of the rows lies beside the heap.
    entry.pool = incident.boundary == Boundary::DriverContainer ? Pool::Outside : Pool::Heap;
    const Results results = job != nullptr && incident.inDriver() ? resultsOf(incident.run, *job) : Results();
    const Phrase headline =
        byAction ? Phrase::tr("%1 brought too much data to it").arg(job->callSite.section(u' ', 0, 0) + u"()")
                 : Phrase::tr("too much data was collected to it");
    if (results.bytes > 0) {
        entry.title = nameOf(Holder::Result);
        entry.size = Range::exactly(results.bytes) * (overLimit ? Factor() : Factors::Collected);
        entry.basis = overLimit ? Basis::Measured : Basis::Inferred;
        entry.sizing = incident.atJob(Phrase::tr("%1 tasks returned %2, compressed. As rows this is many times more.")
                                          .count(results.tasksDone)
                                          .size(results.bytes));
        entry.grows = Grows::WithInput;
        if (!overLimit)
            expectRows(incident, results, entry);
    }
    // Rows of one repeated value unpack a hundredfold.
    const bool returnedLittle =
        known(results.bytes) && known(incident.layout.heap) && ratio(results.bytes, incident.layout.heap) < 0.005;
    if (overLimit)
        entry.why = {Cause::Collect, byAction || site != nullptr ? Support::Stated : Support::Typical,
                     incident.atFailure(Phrase::tr("The tasks' results passed spark.driver.maxResultSize.")), headline};
    else if (site != nullptr && incident.inDriver())
        entry.why = {Cause::Collect, byAction ? Support::Pattern : Support::Typical, entry.why.evidence, headline};
    else if (site == nullptr && returnedLittle)
        entry.why = {
            Cause::Collect, Support::RuledOut, {Phrase::tr("The last job returned only %1.").size(results.bytes)}};
    else if (site == nullptr && !isOneOf(incident.fault, Fault::Metaspace, Fault::ClassSpace, Fault::Threads))
        entry.why = {Cause::Collect, known(results.bytes) ? Support::Typical : Support::Guess,
                     incident.atJob(Phrase::tr("The last job was %1.").arg(job->callSite)), headline};

    entry.levers.add({.id = "write-not-collect",
                      .step = StepId::DriverData,
                      .summary = Phrase::tr("Write or aggregate on the executors instead"),
                      .reason = Phrase::tr("The driver then holds a few rows, however large the data grows."),
                      .snippet = {.name = incident.isSql() || incident.query != nullptr || !incident.run.hasEventLog()
                                              ? "write-not-collect"
                                              : ""},
                      .caveat = Phrase::tr("The rows end up in files, not in the driver's program."),
                      .keeps = 0});
    const Config& config = incident.config;
    if (job != nullptr && job->callSite.startsWith(u"toPandas") && !overLimit && incident.inDriver() &&
        config.since(2, 3) && config.platform != Platform::Databricks && !config.flag(Key::ArrowToPandas))
        entry.levers.add(
            {.id = "arrow-to-pandas",
             .step = StepId::DriverData,
             .summary = Phrase::tr("Let toPandas() use Arrow"),
             .reason = Phrase::tr("Columns then stream to Python, without an object for each row on either side."),
             .conf = {{config.since(3, 0) ? Key::ArrowToPandas : Key::OldArrowToPandas, "true"}},
             .caveat = Phrase::tr("Nested columns arrive as NumPy arrays and dictionaries.")});
    if (incident.process == Process::Executor)
        addMorePartitions(incident, entry, entry.levers);
    return entry;
}

} // namespace headroom
