#include "model/ledger/Workload.h"

#include "model/incident/Operators.h"
#include "model/ledger/Factors.h"

#include <algorithm>
#include <cmath>

namespace headroom {

namespace {

Explanation lacksEventLog(Cause cause)
{
    return {cause, Support::CannotTell, {Phrase::tr("Task sizes and plans are in the event log.")}};
}

double skewOf(qint64 culprit, const Spread& siblings)
{
    // Among mostly empty siblings, the few keys are large, not uneven.
    const qint32 filled = siblings.count - siblings.zeros;
    return filled >= 3 && filled * 4 >= siblings.count ? ratio(culprit, siblings.medianOfNonZero) : 0;
}

Explanation testSkew(const Incident& incident)
{
    const StageProfile& profile = incident.profile;
    const TroubledPartition* culprit = profile.culprit();
    if (culprit == nullptr)
        return {Cause::Skew, Support::CannotTell, {Phrase::tr("These logs name no failed task.")}};
    const double byBytes = skewOf(culprit->bytes, profile.input);
    const double byRecords = skewOf(culprit->records, profile.records);
    const bool useBytes = byBytes >= SkewedFrom || byBytes >= byRecords;
    const double skew = useBytes ? byBytes : byRecords;
    const bool inferred = useBytes ? culprit->bytesInferred : culprit->recordsInferred;
    const bool matters =
        !useBytes || !known(incident.layout.taskShare()) || ratio(culprit->bytes, incident.layout.taskShare()) >= 0.002;
    if (skew >= SkewedFrom && matters) {
        Phrase claim = useBytes ? Phrase::tr("Partition %1 holds %2, against a median of %3.")
                                      .id(culprit->partition)
                                      .size(culprit->bytes)
                                      .size(profile.input.medianOfNonZero)
                                : Phrase::tr("Partition %1 holds %2 records, against a median of %3.")
                                      .id(culprit->partition)
                                      .count(culprit->records)
                                      .count(profile.records.medianOfNonZero);
        if (inferred)
            claim = claim.then(Phrase::tr("Inferred: what the parent stages wrote, less what the other tasks read."));
        else if (!culprit->finished)
            claim = claim.then(Phrase::tr("Its task had read that much when it failed."));
        // With many partitions still to run, the unread data may lie in any of them.
        const bool mostlyDone = profile.finishedCount * 2 >= profile.partitions;
        return {Cause::Skew, inferred && !mostlyDone ? Support::Typical : Support::Pattern,
                taskEvidence(incident.run, claim, culprit->task),
                Phrase::tr("one partition holds about %1 the median").times(skew)};
    }
    if ((culprit->finished || (known(profile.parentBytes) && profile.input.count >= 3)) && skew > 0)
        return {Cause::Skew,
                Support::RuledOut,
                {Phrase::tr("The failed partition is of ordinary size: %1 the median.").times(skew)}};
    const qint32 failing = incident.partitionsStillFailing();
    const double done = ratio(profile.finishedCount, profile.partitions);
    const bool standsAlone = !culprit->finished && (failing == 1 || failing * 10 <= profile.partitions);
    if (standsAlone && skew == 0 && profile.finishedCount >= 5 &&
        (done >= 0.95 || (done >= 0.7 && culprit->failures >= 2)) && profile.input.zeros * 2 <= profile.input.count)
        return {Cause::Skew, Support::Typical,
                taskEvidence(incident.run,
                             Phrase::tr("%1 of %2 partitions finished; partition %3 did not.")
                                 .count(profile.finishedCount)
                                 .count(profile.partitions)
                                 .id(culprit->partition),
                             culprit->task),
                Phrase::tr("one partition fails while its siblings finish")};
    if (failing >= 2 && profile.finishedCount < failing)
        return {
            Cause::Skew, Support::RuledOut, {Phrase::tr("%1 different partitions failed, not one.").count(failing)}};
    return incident.run.hasEventLog()
               ? Explanation{Cause::Skew, Support::CannotTell, {Phrase::tr("Too few tasks finished to compare with.")}}
               : lacksEventLog(Cause::Skew);
}

Explanation testMultiplication(const Incident& incident)
{
    constexpr double Multiplies = 20;
    const PlanNode* generator = nullptr;
    const PlanNode* widest = nullptr;
    double growth = 0;
    for (const PlanNode* node : incident.operators) {
        const bool generates =
            isOneOf(node->name, u"Generate", u"CartesianProduct") || node->name.contains(u"NestedLoop");
        if (generates)
            generator = node;
        // Only finished tasks report SQL metrics, so their input is the one to compare with.
        const double rowsOut = ratio(node->metric(u"number of output rows"), incident.profile.records.total);
        if ((generates || node->name.endsWith(u"Join")) && rowsOut > growth) {
            growth = rowsOut;
            widest = node;
        }
    }
    if (growth >= Multiplies)
        return {Cause::Explode, growth >= 5 * Multiplies ? Support::Pattern : Support::Typical,
                incident.atNode(Phrase::tr("In the finished tasks, %1 made %2 rows from %3.")
                                    .arg(widest->name)
                                    .count(widest->metric(u"number of output rows"))
                                    .count(incident.profile.records.total),
                                *widest),
                Phrase::tr("each input row becomes about %1 rows").count(std::llround(growth))};
    if (growth > 0)
        return {Cause::Explode,
                Support::RuledOut,
                {Phrase::tr("No operator of this stage multiplies rows much: at most %1.").times(growth)}};
    if (generator != nullptr)
        return {
            Cause::Explode, Support::Typical,
            incident.atNode(Phrase::tr("The stage runs %1; no task finished to show by how much it multiplies rows.")
                                .arg(generator->name),
                            *generator),
            Phrase::tr("rows multiply inside the task")};
    return incident.run.hasEventLog() ? Explanation{Cause::Explode,
                                                    Support::RuledOut,
                                                    {Phrase::tr("No operator of this stage multiplies rows.")}}
                                      : lacksEventLog(Cause::Explode);
}

Explanation testFewGroups(const Incident& incident, Range rows)
{
    const StageProfile& profile = incident.profile;
    const auto shown = [&](const Phrase& claim) {
        return Explanation{Cause::HugeGroups, Support::Pattern, incident.atStage(claim),
                           Phrase::tr("a few groups are too large to hold whole")};
    };
    if (incident.findOperator(u"SinglePartition") != nullptr ||
        (incident.shows(Activity::Window) && incident.run.has(Sign::SinglePartitionWindow)))
        return shown(Phrase::tr("With no key to group by, all rows form one group."));
    // After a partial aggregation, a shuffle record is one mapper's part of one group.
    const Bytes record = profile.typicalRecords() > 0 && rows.isKnown() ? rows.low / profile.typicalRecords() : Unknown;
    if (incident.runs(u"Aggregate") && known(profile.parentRecords) &&
        ratio(record * std::max(1, profile.parentTasks), incident.layout.heap) >= Factors::Negligible)
        return shown(Phrase::tr("The shuffle holds only %1 records, of %2 each when compressed.")
                         .count(profile.parentRecords)
                         .size(profile.parentBytes / std::max<qint64>(1, profile.parentRecords)));
    if (known(profile.parentBytes) && profile.records.count >= 2 &&
        profile.records.zeros * 2 >= profile.records.count && profile.culprit() != nullptr)
        return shown(Phrase::tr("%1 of the %2 finished partitions are empty: there are very few keys.")
                         .count(profile.records.zeros)
                         .count(profile.records.count));
    for (const PlanNode* node : incident.operators) {
        const qint64 empty = node->metric(u"number of empty partitions");
        const qint64 all = (node + 2 < incident.query->plan.data() + incident.query->plan.size() ? node[2] : *node)
                               .metric(u"number of partitions");
        if (empty > 0 && empty * 4 >= all * 3 && all > empty)
            return shown(Phrase::tr("%1 of the shuffle's %2 partitions are empty: there are very few keys.")
                             .count(empty)
                             .count(all));
    }
    if (profile.finishedCount * 2 >= profile.partitions && profile.finishedCount >= 3)
        return {
            Cause::HugeGroups, Support::RuledOut, {Phrase::tr("Most partitions hold their groups without trouble.")}};
    return {Cause::HugeGroups, Support::CannotTell, {Phrase::tr("The logs do not show how many groups there are.")}};
}

// Partitions whose own tasks threw in the heap that failed first.
qint64 threwTogether(const Incident& incident)
{
    return std::ranges::count_if(incident.run.failures, [&](const Failure& failure) {
        return failure.scope == Failure::Scope::Task && !failure.lostWithExecutor &&
               provesMemoryFailure(failure.fault) && failure.stage == incident.stage &&
               (failure.executor == incident.executor || !known(failure.executor) || !known(incident.executor));
    });
}

Explanation testCrowding(const Incident& incident, Range rows)
{
    const qint32 atOnce = incident.layout.taskSlots;
    if (!known(atOnce))
        return lacksEventLog(Cause::TooManyCores);
    if (atOnce < 2)
        return {Cause::TooManyCores, Support::RuledOut, {Phrase::tr("Each heap runs one task at a time.")}};
    const Phrase headline = Phrase::tr("%1 tasks share it at once").count(atOnce);
    // A lone task may take the whole pool, so passing later in the same heap shows that the others were in the way.
    const qint64 passed = incident.profile.troubled.size() - incident.partitionsStillFailing();
    if (passed >= 2 && incident.partitionsStillFailing() == 0 && threwTogether(incident) >= 2)
        return {Cause::TooManyCores, Support::Pattern,
                incident.atFailure(
                    Phrase::tr("%1 partitions failed side by side, and each passed on a retry with the same heap.")
                        .count(passed)),
                headline};
    if (atOnce <= Factors::UsualSlots)
        return {Cause::TooManyCores, Support::RuledOut, {Phrase::tr("%1 tasks in a heap is ordinary.").count(atOnce)}};
    if (ratio(rows.low, incident.layout.heap) >= Factors::Dominant)
        return {Cause::TooManyCores, Support::RuledOut, {Phrase::tr("One task's rows alone take %1.").size(rows.low)}};
    if (incident.profile.troubled.size() < 2 ||
        incident.profile.finishedCount * 2 > std::max(0, incident.profile.partitions))
        return {Cause::TooManyCores, Support::RuledOut, {Phrase::tr("Tasks did not fail together.")}};
    return {
        Cause::TooManyCores, Support::Typical,
        incident.atFailure(Phrase::tr("Different partitions failed together, %1 at a time in one heap.").count(atOnce)),
        headline};
}

Explanation testWideRows(const Incident& incident, Range rows)
{
    // A task needs a few copies of a row at once, and buffers of many.
    constexpr double FewRowsFillAShare = 0.02;
    const qint64 records = incident.profile.typicalRecords();
    if (!rows.isKnown() || records <= 0 || !known(incident.layout.taskShare()) || incident.runs(u"InMemoryTableScan"))
        return {Cause::WideRows, Support::CannotTell, {Phrase::tr("The logs do not show how large a row is.")}};
    const Bytes row = rows.low / records;
    const Phrase claim = Phrase::tr("A row takes %1 on average.").arg((rows * (1.0 / double(records))).describe());
    if (ratio(row, incident.layout.taskShare()) < FewRowsFillAShare)
        return {Cause::WideRows, Support::RuledOut, {claim}};
    return {Cause::WideRows, Support::Pattern, incident.atStage(claim), Phrase::tr("single rows are too large")};
}

Explanation testBacklog(const Incident& incident)
{
    const Run& run = incident.run;
    if (!incident.isStreaming())
        return {Cause::Backlog, Support::RuledOut, {Phrase::tr("This is no streaming query.")}};
    const Phrase headline = Phrase::tr("one batch took all the input that was waiting");
    if (run.batches.isEmpty()) {
        const bool sawItsStart =
            run.has(Sign::NewStream) ||
            (run.hasEventLog() && known(run.identity.start) && std::ranges::none_of(run.jobs, [&](const Job& job) {
                 return known(job.batchId) && job.batchId != incident.job->batchId;
             }));
        if (!sawItsStart)
            return {
                Cause::Backlog, Support::CannotTell, {Phrase::tr("These logs hold no progress report of the stream.")}};
        const Phrase claim = Phrase::tr("The stream died in its first batch, before any progress report.");
        if (run.largest(Sign::StreamFiles) > 1)
            return {Cause::Backlog, Support::Pattern,
                    incident.atSign(
                        claim.then(Phrase::tr("That batch took %1 files.").count(run.largest(Sign::StreamFiles))),
                        Sign::StreamFiles),
                    headline};
        return {Cause::Backlog, Support::Typical, incident.atFailure(claim), headline};
    }
    const Batch& busiest = *std::ranges::max_element(run.batches, {}, &Batch::inputRows);
    const qint64 rows = std::max(incident.profile.parentRecords, incident.profile.records.total);
    if (ratio(rows, busiest.inputRows) >= SkewedFrom)
        return {Cause::Backlog, Support::Pattern,
                batchEvidence(run,
                              Phrase::tr("The failed batch has %1 rows or more; no earlier one had over %2.")
                                  .count(rows)
                                  .count(busiest.inputRows),
                              busiest),
                headline};
    return {Cause::Backlog,
            Support::RuledOut,
            {Phrase::tr("%n batch(es) finished before this one.", nullptr, int(run.batches.size()))}};
}

Explanation testLargePartitions(const Incident& incident, Range rows, Basis basis)
{
    const StageProfile& profile = incident.profile;
    const Phrase headline = Phrase::tr("its partitions are too large throughout");
    const bool mostFail =
        profile.finishedCount * 2 < profile.partitions || profile.troubled.size() * 2 >= profile.partitions;
    const Bytes pool = incident.layout.executionPool();
    if (rows.isKnown() && known(pool)) {
        const Phrase claim =
            Phrase::tr("Each of %1 tasks reads about %2, which is %3 as rows, and has %4 of execution memory.")
                .count(profile.partitions)
                .size(profile.typicalBytes())
                .arg(rows.describe())
                .size(incident.layout.taskShare());
        const Range together = rows * incident.slotCount();
        const bool surely = basis != Basis::Assumed && together.low >= pool / 2;
        const bool possibly = (basis == Basis::Assumed ? together : together * Factors::Objects).high >= pool;
        if (surely || possibly)
            return {Cause::LargePartitions,
                    !mostFail ? Support::Guess
                    : surely  ? Support::Pattern
                              : Support::Typical,
                    incident.atStage(claim), headline};
        // What a failed task had read is only a part of its input.
        if (profile.input.count > profile.input.zeros || known(profile.parentBytes))
            return {Cause::LargePartitions,
                    Support::RuledOut,
                    {Phrase::tr("An ordinary task reads only %1, and has %2 of execution memory.")
                         .size(profile.typicalBytes())
                         .size(incident.layout.taskShare())}};
    }
    if (incident.runs(u"Coalesce") && mostFail)
        return {
            Cause::LargePartitions, Support::Typical,
            incident.atStage(Phrase::tr("A coalesce packs all the work into %n task(s).", nullptr, profile.partitions)),
            headline};
    constexpr qint32 Handful = 8;
    if (profile.partitions >= 2 && profile.partitions <= Handful &&
        incident.partitionsStillFailing() == profile.partitions)
        return {Cause::LargePartitions, Support::Guess,
                incident.atFailure(
                    Phrase::tr("The stage has only %1 partitions, and every one failed.").count(profile.partitions)),
                headline};
    return incident.run.hasEventLog() ? Explanation{Cause::LargePartitions,
                                                    Support::CannotTell,
                                                    {Phrase::tr("No task of this stage reported its input.")}}
                                      : lacksEventLog(Cause::LargePartitions);
}

// As a ratio, it is right also where lost map output was computed and counted twice.
double measuredUnpacking(const Incident& incident)
{
    Bytes rows = Unknown;
    Bytes written = Unknown;
    for (const PlanNode* exchange : incident.exchanges()) {
        if (exchange->metric(u"data size") <= 0)
            return 0;
        rows = sumOfKnown(rows, exchange->metric(u"data size"));
        written = sumOfKnown(written, exchange->metric(u"shuffle bytes written"));
    }
    return ratio(rows, known(written) ? written : incident.profile.parentBytes);
}

} // namespace

Workload::Workload(const Incident& incident)
{
    const StageProfile& profile = incident.profile;
    const double measured = measuredUnpacking(incident);
    unpacking = measured > 0                          ? Factor{measured, measured}
                : incident.runs(u"InMemoryTableScan") ? Factor{1, Factors::Unpacked.low}
                                                      : Factors::Unpacked;
    const Bytes typical = profile.typicalBytes() > 0 ? profile.typicalBytes() : Unknown;
    const Bytes failed = std::max(typical, profile.culprit() != nullptr ? profile.culprit()->bytes
                                           : profile.input.largest > 0  ? profile.input.largest
                                                                        : Unknown);
    typicalRows = Range::exactly(typical) * unpacking;
    failedRows = Range::exactly(failed) * unpacking;
    basis = measured > 0 ? Basis::Inferred : Basis::Assumed;
    if (known(failed))
        sizing = measured > 0
                     ? Phrase::tr("A task reads %1. By the exchange's own figures, rows are %2 as large in memory.")
                           .size(failed)
                           .times(measured)
                     : Phrase::tr("A task reads %1. Rows are taken to be %2 to %3 as large in memory.")
                           .size(failed)
                           .times(unpacking.low)
                           .times(unpacking.high);

    skew = testSkew(incident);
    multiplication = testMultiplication(incident);
    fewGroups = testFewGroups(incident, typicalRows);
    crowding = testCrowding(incident, typicalRows);
    wideRows = testWideRows(incident, typicalRows);
    backlog = testBacklog(incident);
    largePartitions = testLargePartitions(incident, typicalRows, basis);
}

Explanation Workload::explain(Holds holds) const
{
    const Explanation none;
    const Explanation& groups = holds == Holds::Partition ? none : fewGroups;
    // A holder of one group at a time needs no more for a larger partition.
    const Explanation& partitions = holds == Holds::OneGroup ? none : largePartitions;
    // One partition against its siblings; single groups or rows; one copy against several; all of them.
    const std::pair<const Explanation&, Support> order[] = {
        {skew, Support::Pattern},           {multiplication, Support::Pattern}, {groups, Support::Pattern},
        {crowding, Support::Pattern},       {wideRows, Support::Pattern},       {backlog, Support::Typical},
        {skew, Support::Typical},           {crowding, Support::Typical},       {partitions, Support::Pattern},
        {multiplication, Support::Typical}, {partitions, Support::Guess},
    };
    for (const auto& [explanation, needed] : order)
        if (explanation.support >= needed)
            return explanation;
    return {};
}

} // namespace headroom
