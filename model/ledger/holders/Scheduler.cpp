#include "model/ledger/holders/Parts.h"

namespace headroom {

namespace {

void addFewerTasks(const Incident& incident, qint64 tasks, Entry& entry)
{
    const qint64 fewer = std::clamp<qint64>(tasks / 100, 200, 10'000);
    const QString& key = shufflePartitionsKey(incident);
    const bool bySetting = incident.config.value(key).toLongLong() >= tasks && !keepsStreamPartitions(incident);
    if (tasks > fewer)
        entry.levers.fixes.prepend(
            {.id = "fewer-partitions",
             .step = StepId::DriverData,
             .summary = Phrase::tr("Cut the data into %1 partitions").count(fewer),
             .reason = Phrase::tr("The driver's memory grows with the number of tasks, now %1.").count(tasks),
             .conf = bySetting ? Settings{{key, QString::number(fewer)}} : Settings(),
             .snippet = {.name = bySetting ? "" : "coalesce-input", .number = fewer},
             .keeps = ratio(fewer, tasks)});
}

Bytes returnedBesideRows(const Incident& incident)
{
    const bool returnsNoRows =
        incident.job != nullptr && incident.inDriver() &&
        (incident.job->callSite.startsWith(u"count ") || incident.job->callSite.startsWith(u"foreach") ||
         incident.job->callSite.startsWith(u"save"));
    return returnsNoRows && !incident.isBroadcastJob() ? resultsOf(incident.run, *incident.job).bytes : Unknown;
}

// Every task returns a few kilobytes of metrics, even with no rows.
std::optional<Entry> resultsOfManyTasks(const Incident& incident)
{
    constexpr Bytes OnlyMetrics = 16 * KiB;
    const Run& run = incident.run;
    const qint64 tasks = run.has(Sign::ResultCount) ? run.largest(Sign::ResultCount) : incident.profile.finishedCount;
    const Bytes total = run.largest(Sign::ResultsSoFar);
    if (tasks < 1000 || !known(total) || total / tasks > OnlyMetrics)
        return std::nullopt;
    const Evidence evidence =
        incident.atFailure(Phrase::tr("Each task returned only %1, which is mostly its metrics.").size(total / tasks));
    Entry entry{.holder = Holder::Scheduler,
                .title = nameOf(Holder::Scheduler),
                .size = Range::exactly(total),
                .basis = Basis::Measured,
                .sizing = evidence,
                .why = {Cause::DriverMetadata, Support::Stated, evidence,
                        Phrase::tr("it had to keep track of %1 tasks").count(tasks)}};
    addFewerTasks(incident, std::max<qint64>(tasks, incident.profile.partitions), entry);
    return entry;
}

} // namespace

std::optional<Entry> schedulerEntry(const Incident& incident, const Workload& /*workload*/)
{
    constexpr qint64 ManyPaths = 10'000; // where Spark caps the parallelism of a listing
    if (incident.boundary == Boundary::DriverResultSize)
        return resultsOfManyTasks(incident);
    const Run& run = incident.run;
    const Site* site = incident.siteOf(Holder::Scheduler);
    if (site == nullptr && !incident.inDriver())
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Scheduler);
    entry.accumulates =
        site == nullptr || !isOneOf(site->activity, Activity::FileListing, Activity::Closures, Activity::SendingTasks);
    // A driver sends tasks all the time, so a heap that something else has filled often ends there.
    if (site != nullptr && site->activity == Activity::SendingTasks && !incident.run.has(Sign::LargeTask))
        entry.why.support = Support::Guess;
    const qint64 tasks =
        std::max(incident.job != nullptr ? incident.job->taskCount : Unknown, incident.profile.partitions);
    const Sign listing =
        run.largest(Sign::ListedPaths) > run.largest(Sign::InputPaths) ? Sign::ListedPaths : Sign::InputPaths;
    if (incident.inDriver() && crowdsDriver(tasks, incident.layout.heap)) {
        entry.size = Range::exactly(tasks * KeptForEachTask) * Factor{1, 16};
        entry.basis = Basis::Inferred;
        entry.sizing =
            incident.atJob(Phrase::tr("One stage has %1 tasks, and the driver keeps objects for each.").count(tasks));
        entry.why = {Cause::DriverMetadata, Support::Pattern, entry.sizing,
                     Phrase::tr("it had to keep track of %1 tasks").count(tasks)};
        addFewerTasks(incident, tasks, entry);
    } else if (run.largest(listing) >= ManyPaths && (site == nullptr || site->activity == Activity::FileListing)) {
        entry.why = {Cause::DriverMetadata, site != nullptr ? Support::Pattern : Support::Typical,
                     incident.atSign(Phrase::tr("The driver listed %1 paths.").count(run.largest(listing)), listing),
                     infoOf(Activity::FileListing).because};
        addRemedies(incident, Activity::FileListing, entry.levers);
    } else if (site != nullptr && isOneOf(site->activity, Activity::TaskCreation, Activity::MapStatuses)) {
        entry.levers.add(
            {.id = "fewer-partitions",
             .step = StepId::DriverData,
             .summary = Phrase::tr("Use fewer partitions"),
             .reason = Phrase::tr(
                 "Spark keeps a record for every task, and a size for every pair of a map task and a partition.")});
    } else if (const Bytes returned = returnedBesideRows(incident);
               ratio(returned, incident.layout.heap) >= Factors::Dominant / 2 &&
               (site == nullptr || site->activity == Activity::Accumulators)) {
        entry.size = Range::exactly(returned) * Factors::Objects;
        entry.basis = Basis::Inferred;
        entry.pool = isContainer(incident.boundary) ? Pool::Outside : Pool::Heap;
        entry.sizing = incident.atJob(
            Phrase::tr("The tasks of a job that collects no rows returned %1, as accumulators do.").size(returned));
        entry.why = {Cause::DriverMetadata, Support::Pattern, entry.sizing, infoOf(Activity::Accumulators).because};
        addRemedies(incident, Activity::Accumulators, entry.levers);
    } else if (site == nullptr && incident.isStreaming() && incident.sites.isEmpty() &&
               (run.batches.size() > 1 || !run.has(Sign::NewStream))) {
        // A stream's driver holds no rows, but keeps a record of every batch's queries, jobs and stages.
        const ActivityInfo& history = infoOf(Activity::UiHistory);
        entry.why = {
            history.cause, Support::Guess,
            incident.atFailure(Phrase::tr("The driver of a stream ran out, and no trace shows what it was doing.")),
            history.because};
        addRemedies(incident, Activity::UiHistory, entry.levers);
    } else if (site == nullptr &&
               ratio(run.largest(Sign::LargeTask), incident.layout.heap) >= Factors::Negligible / 2) {
        entry.why = {Cause::DriverMetadata, Support::Guess,
                     incident.atSign(Phrase::tr("A task's code and data take %1.").size(run.largest(Sign::LargeTask)),
                                     Sign::LargeTask),
                     infoOf(Activity::Closures).because};
        addRemedies(incident, Activity::Closures, entry.levers);
    } else if (site == nullptr) {
        return std::nullopt;
    }
    return entry;
}

} // namespace headroom
