#include "model/ledger/holders/Parts.h"

namespace headroom {

Bytes directLimitOf(const Incident& incident)
{
    for (const Bytes limit :
         {incident.run.largest(Sign::DirectLimitReached),
          incident.config.javaSize(incident.layout.process, QStringLiteral("-XX:MaxDirectMemorySize")),
          incident.run.largest(Sign::DirectLimit)})
        if (limit > 0)
            return limit;
    return incident.layout.heap;
}

std::optional<Entry> nativeEntry(const Incident& incident, const Workload& workload)
{
    const Site* site = incident.siteOf(Holder::Native);
    if (site == nullptr &&
        ((!isContainer(incident.boundary) && !isNative(incident.boundary)) || incident.fault == Fault::PythonMemory))
        return std::nullopt;
    // A native engine's JVM side can run out of heap like any other code.
    if (site != nullptr && infoOf(site->activity).isPart && isHeap(incident.boundary))
        return std::nullopt;
    Entry entry = entryFromTraces(incident, Holder::Native);
    entry.pool = Pool::Outside;
    entry.perTask = incident.process == Process::Executor &&
                    isOneOf(incident.fault, Fault::OffHeapPool, Fault::ExecutionPool, Fault::DirectMemory,
                            Fault::ContainerPhysical, Fault::NativeAllocation);

    const Bytes resident = incident.jvmResident();
    const Bytes expected = incident.layout.heap + Factors::JvmBesideHeap.high;
    if (isContainer(incident.boundary) && known(incident.layout.heap) && resident > expected) {
        entry.size = Range::exactly(resident - expected) * Factors::SampledBeforeKill;
        entry.basis = Basis::Measured;
        entry.sizing = incident.atFailure(Phrase::tr("The JVM's resident memory reached %1, with a heap of %2.")
                                              .size(resident)
                                              .size(incident.layout.heap));
    }

    const Phrase headline = Phrase::tr("memory outside the heap outgrew its allowance");
    if (incident.process == Process::Executor && workload.skew.support >= Support::Pattern &&
        !isOneOf(incident.fault, Fault::Metaspace, Fault::ClassSpace, Fault::Threads, Fault::NodeMemory))
        explainBy(incident, workload, workload.skew, entry);
    else if (entry.why.isOpen())
        return entry;
    else if (incident.fault == Fault::NodeMemory)
        entry.why = {Cause::Overhead, Support::Guess,
                     incident.atFailure(
                         Phrase::tr("A node that runs short evicts first the pods that use more than they asked for.")),
                     Phrase::tr("the node was short, and the pod may have asked for too little")};
    else if (isNative(incident.boundary))
        entry.why = {Cause::Overhead, incident.sites.isEmpty() ? Support::Typical : Support::Guess,
                     incident.atFailure(Phrase::tr("This memory lies outside the heap, and has a limit of its own.")),
                     headline};
    // This is the cause only when nothing points further, and text alone cannot show whether Python was at work.
    else if (incident.root.confidence != Confidence::High && incident.config.python && !incident.run.hasEventLog())
        entry.why = {Cause::Overhead, Support::CannotTell, {Phrase::tr("Task sizes and plans are in the event log.")}};
    else
        entry.why = {Cause::Overhead, entry.size.isKnown() ? Support::Pattern : Support::Typical,
                     incident.atFailure(Phrase::tr(
                         "The JVM reported no error, so memory outside the heap took the sum past the limit.")),
                     headline};
    return entry;
}

} // namespace headroom
