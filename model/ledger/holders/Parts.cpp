#include "model/ledger/holders/Parts.h"
#include "model/incident/Operators.h"

#include <cmath>

namespace headroom {

void addRemedies(const Incident& incident, Activity activity, Levers& levers)
{
    for (const Remedy& remedy : infoOf(activity).remedies)
        if (remedy.process != (incident.inDriver() ? Process::Executor : Process::Driver) &&
            (remedy.since.isNull() || incident.config.since(remedy.since.majorVersion(), remedy.since.minorVersion())))
            levers.add({.id = remedy.id,
                        .step = remedy.step,
                        .summary = remedy.summary,
                        .reason = remedy.reason,
                        .conf = remedy.conf,
                        .caveat = remedy.changes});
}

Entry entryFromTraces(const Incident& incident, Holder holder)
{
    Entry entry{.holder = holder, .title = nameOf(holder)};
    const Site* site = incident.siteOf(holder);
    if (site == nullptr)
        return entry;
    entry.title = infoOf(site->activity).title;
    // What stands around the site often knows more: a Parquet writer may be one of a table format's many.
    QList<Activity> related = {site->activity};
    for (const Activity activity : incident.activities)
        if (activity != site->activity && isOneOf(infoOf(activity).holder, holder, Holder::None) &&
            (infoOf(activity).cause == infoOf(site->activity).cause || infoOf(activity).cause == Cause::None ||
             infoOf(site->activity).cause == Cause::None))
            related += activity;
    for (const Activity activity : std::as_const(related)) {
        const ActivityInfo& info = infoOf(activity);
        if (info.cause != Cause::None && !entry.why.isOpen()) {
            const Phrase claim = site->traces > 0
                                     ? Phrase::tr("The trace shows where memory ran out: %1.").arg(entry.title)
                                     : Phrase::tr("The job that was running belongs to: %1.").arg(entry.title);
            entry.why = {info.cause, Support::Typical, incident.atSite(claim, *site), info.because};
        }
        addRemedies(incident, activity, entry.levers);
    }
    return entry;
}

double nextPowerOfTwo(double size)
{
    return std::exp2(std::ceil(std::log2(std::max(1.0, size))));
}

qint64 rowsReturned(const Run& run, qint32 stage)
{
    for (const PlanNode* node : operatorsOf(run, run.stages[stage]))
        if (const qint64 rows = node->metric(u"number of output rows"); rows > 0 && node->name != u"BroadcastExchange")
            return rows;
    const qint64 read = StageProfile::ofFinishedTasks(run, stage).records.total;
    return read > 0 ? read : Unknown;
}

void heldByEachTask(const Incident& incident, Entry& entry)
{
    entry.perTask = incident.process == Process::Executor;
    const qint32 tasks = known(incident.stage) ? incident.run.stages[incident.profile.firstAttempt].taskCount : Unknown;
    entry.copies = !entry.perTask ? 1 : tasks > 0 ? std::min(incident.slotCount(), tasks) : incident.slotCount();
}

void explainBy(const Incident& incident, const Workload& workload, const Explanation& why, Entry& entry)
{
    // Where the pattern adds nothing to the trace, the remedies for that very place are the better ones.
    const bool ownLead = entry.why.isOpen() && entry.why.cause == why.cause && why.support < Support::Pattern;
    entry.why = why;
    const Levers shared = leversFor(incident, workload, entry);
    entry.levers.fixes = ownLead ? entry.levers.fixes + shared.fixes : shared.fixes + entry.levers.fixes;
    if (!shared.tempting.fix.isEmpty())
        entry.levers.tempting = shared.tempting;
}

void holdsRows(const Incident& incident, const Workload& workload, Workload::Holds holds, Factor overRows, Entry& entry)
{
    heldByEachTask(incident, entry);
    Explanation why = workload.explain(holds);
    if (why.support < Support::Typical && entry.why.isOpen())
        why = entry.why;
    // With nothing else to go by, an operator that ran out on its input was given too much of it.
    const Site* site = incident.siteOf(entry.holder);
    if (!why.isOpen() && site != nullptr && holds == Workload::Holds::OneGroup)
        why = {Cause::HugeGroups, Support::Typical,
               incident.atSite(Phrase::tr("Memory ran out while one key's rows were being held."), *site),
               Phrase::tr("a few groups are too large to hold whole")};
    else if (!why.isOpen() && site != nullptr && workload.largePartitions.support != Support::RuledOut)
        why = {Cause::LargePartitions, Support::Guess,
               incident.atSite(Phrase::tr("The trace shows where memory ran out: %1.").arg(entry.title), *site),
               Phrase::tr("a partition is too large for it")};

    // With nothing failed there is no culprit, but one task may still outweigh all that run beside it.
    const bool isOneTask =
        why.cause == Cause::Skew ||
        (incident.boundary == Boundary::None && workload.typicalRows.isKnown() &&
         ratio(workload.failedRows.low, workload.typicalRows.low) >= std::max<double>(SkewedFrom, entry.copies));
    entry.grows = isOneTask || holds == Workload::Holds::OneGroup ? Grows::WithInput : Grows::WithPartition;
    entry.size =
        (isOneTask || incident.boundary == Boundary::None ? workload.failedRows : workload.typicalRows) * overRows;
    // The logs do not show the largest group, only the partition that it lies in.
    if (holds == Workload::Holds::OneGroup && !isOneOf(why.cause, Cause::Skew, Cause::HugeGroups) &&
        entry.size.isKnown())
        entry.size.low = 0;
    // Rows that multiply are no longer what the task read.
    if (why.cause == Cause::Explode)
        entry.size = {};
    entry.basis = workload.basis;
    entry.sizing = incident.atStage(entry.size.isKnown() ? workload.sizing : Phrase());
    if (isOneTask) {
        entry.copies = 1;
        entry.perTask = false;
    }
    explainBy(incident, workload, why, entry);
}

} // namespace headroom
