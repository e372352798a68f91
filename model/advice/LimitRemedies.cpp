#include "model/advice/LimitRemedies.h"

#include "model/advice/SizeLimits.h"
#include "model/ledger/Factors.h"
#include "model/ledger/holders/Holders.h"
#include "model/run/Replace.h"
#include "model/run/ShareableSettings.h"

#include <QRegularExpression>

namespace headroom {

namespace {

Fix moreHeap(const Incident& incident, const Diagnosis& diagnosis)
{
    const bool forDriver = incident.inDriver();
    const QString& key = incident.config.heapKey(incident.layout.process);
    const Bytes heap = incident.layout.heap;
    Fix fix{.id = "more-heap",
            .step = forDriver ? StepId::DriverData : StepId::Cores,
            .summary = Phrase::tr("Raise %1").arg(key),
            .reason = Phrase::tr("These logs do not show the present heap. Try twice its size."),
            .addsMemory = true,
            .keeps = 1};
    if (incident.process == Process::Unclear) {
        fix.summary = Phrase::tr("Raise spark.executor.memory or spark.driver.memory, whichever process this was");
        return fix;
    }
    if (heap > 0) {
        const ProcessSizing& sizing = diagnosis.sizing.foremost();
        const bool isSized = sizing.margin == Margin::Over && known(sizing.enoughHeap);
        const int factor = isOneOf(diagnosis.verdict.cause, Cause::Broadcast, Cause::Collect) && forDriver ? 4 : 2;
        const Bytes wanted = isSized ? sizing.enoughHeap : heap * factor;
        fix.conf[key] = sizeSetting(wanted);
        fix.summary = Phrase::tr("Raise the heap to %1").size(wanted);
        fix.reason = isSized ? Phrase::tr("That is what the ledger adds up to, with room for what it cannot see.")
                             : Phrase::tr("%1 × %2 = %3. Logs show that the heap was too small, not by how much.")
                                   .size(heap)
                                   .id(factor)
                                   .size(wanted);
    }
    if (isOneOf(diagnosis.verdict.cause, Cause::GrowingState, Cause::Leak)) {
        fix.keeps.reset();
        fix.reason = Phrase::tr("The job would only run longer before it fails.");
    }
    if (key == Key::DriverMemory)
        fix.reason = fix.reason.then(
            Phrase::tr("Give it to spark-submit: the driver's JVM has started before the job's code runs."));
    return fix;
}

Fix moreOverhead(const Incident& incident, const Diagnosis& diagnosis)
{
    const Layout& layout = incident.layout;
    const Config& config = incident.config;
    const QString key = config.overheadKey(layout.process);
    Fix fix{.id = "more-overhead",
            .step = StepId::Overhead,
            .summary = Phrase::tr("Raise %1").arg(key),
            .reason =
                Phrase::tr("These logs do not show the present sizes. Try a quarter of the heap, or more for Python."),
            .addsMemory = true,
            .keeps = 1};
    // YARN rounds a request up, so the limit that it names may leave more than was asked for.
    const Bytes rounding =
        known(layout.container) ? std::max<Bytes>(0, incident.run.largest(Sign::ContainerLimit) - layout.container) : 0;
    // Where only the container is known, the default makes an eleventh of it overhead.
    const Bytes current = known(layout.overhead)    ? layout.overhead + rounding
                          : known(layout.container) ? std::max(384 * MiB, layout.container / 11)
                                                    : Unknown;
    const Entry* entry = diagnosis.decisiveEntry();
    const Bytes outside = entry != nullptr && entry->pool == Pool::Outside && entry->basis == Basis::Measured
                              ? entry->total().high
                              : Unknown;
    if (known(current)) {
        const Bytes measured = known(outside) ? Factors::JvmBesideHeap.high + outside : 0;
        const Bytes guessed = std::max(
            current * (diagnosis.verdict.holder == Holder::Python && !known(outside) ? 3 : 2), layout.heap / 4);
        Bytes overhead = roundUp(std::max(measured, guessed), 128 * MiB);
        if (config.manager == Manager::Yarn && known(layout.heap))
            overhead = roundUp(layout.heap + overhead, GiB) - layout.heap;
        fix.conf[key] = sizeSetting(overhead);
        fix.summary = Phrase::tr("Raise the overhead to %1").size(overhead);
        fix.reason =
            measured > guessed
                ? Phrase::tr("%1 was measured outside the heap. This adds half as much again, and %2 for the JVM.")
                      .size(entry->total().low)
                      .size(Factors::JvmBesideHeap.high)
                : Phrase::tr(
                      "The container now leaves %1 beside the heap. Logs show that this was too little, not by how much.")
                      .size(current);
    }
    if (!layout.containerEnforced && config.manager != Manager::Unclear && config.isComplete()) {
        fix.reason =
            fix.reason.then(Phrase::tr("Spark does not set this container: raise the outside limit by as much."));
        // Only a limit that is sized from Spark's settings follows the key, and none is for a driver in client mode.
        if (key.contains(u"driver")) {
            fix.conf.clear();
            fix.summary = Phrase::tr("Give the driver's machine or container more memory");
        }
    }
    return fix;
}

Fix largerMaster(const Incident& incident)
{
    const Bytes limit = incident.run.largest(Sign::ContainerLimit);
    return {
        .id = "larger-application-master",
        .step = StepId::Overhead,
        .summary = Phrase::tr("Give the application master more memory"),
        .reason = Phrase::tr(
            "In client mode it is not the driver, and has settings of its own: spark.yarn.am.memory and spark.yarn.am.memoryOverhead."),
        .conf = known(limit) ? Settings{{"spark.yarn.am.memoryOverhead", sizeSetting(limit + 384 * MiB)}} : Settings(),
        .addsMemory = true};
}

// Replaces one JVM option and keeps the others, which the setting would otherwise drop.
Fix raisedJavaOption(const Incident& incident, const QString& option, Bytes current)
{
    const Config& config = incident.config;
    const QString& key =
        config.heapKey(incident.layout.process) == Key::DriverMemory ? Key::DriverOptions : Key::ExecutorOptions;
    Fix fix{.id = "raise-native-limit",
            .step = StepId::Overhead,
            .summary = Phrase::tr("Raise %1").arg(option),
            .reason = Phrase::tr("It is a JVM option, in %1.").arg(key),
            .addsMemory = true};
    if (current <= 0)
        return fix;
    // The JVM refuses a class space over 3 GiB.
    const Bytes raised =
        std::min(current * (current <= GiB ? 4 : 2), option.contains(u"Class") ? 3 * GiB : LargestFigure);
    const QString replacement = option + u'=' + sizeSetting(raised);
    fix.summary = Phrase::tr("Set %1").arg(replacement);
    fix.reason = Phrase::tr("The limit is now %1.").size(current).then(fix.reason);
    QString options = shareableValue(key, config.value(key));
    // A setting to paste would have to show the job's other options, or drop them.
    if (!config.isComplete() || options.contains(Mask)) {
        fix.reason = fix.reason.then(Phrase::tr("Keep the other options that it has."));
    } else {
        fix.conf[key] =
            QString(options.remove(QRegularExpression(option + u"=\\S*")) + u' ' + replacement).simplified();
        if (incident.layout.containerEnforced)
            fix.conf[config.overheadKey(incident.layout.process)] =
                sizeSetting(incident.layout.overhead + raised - current);
    }
    return fix;
}

Fix doubled(const char* id, const QString& key, Bytes current, const Phrase& reason)
{
    return {.id = QString::fromLatin1(id),
            .step = StepId::Overhead,
            .summary =
                current > 0 ? Phrase::tr("Raise %1 to %2").arg(key).size(2 * current) : Phrase::tr("Raise %1").arg(key),
            .reason = reason,
            .conf = current > 0 ? Settings{{key, sizeSetting(2 * current)}} : Settings(),
            .addsMemory = true};
}

Fix raisedResultLimit(const Incident& incident, const Diagnosis& diagnosis)
{
    const Bytes reached = incident.run.has(Sign::ResultLimit) ? incident.run.largest(Sign::ResultLimit)
                          : incident.config.isComplete()      ? incident.config.size(Key::MaxResultSize)
                                                              : Unknown;
    const double done = std::min(ratio(incident.profile.finishedCount, incident.profile.partitions), 1.0);
    Fix fix = doubled(
        "raise-result-limit", Key::MaxResultSize, reached,
        Phrase::tr(
            "These logs do not show how large the whole result is. The driver's heap must hold it several times over."));
    fix.step = StepId::DriverData;
    if (reached <= 0 || done <= 0)
        return fix;
    constexpr int GrowthAsRows = 4;
    const auto whole = Bytes(std::min(double(reached) / done, double(LargestFigure)));
    const Bytes guard = roundUp(whole + whole / 4, 64 * MiB);
    fix.summary = Phrase::tr("Raise the result limit to %1").size(guard);
    fix.reason =
        Phrase::tr(
            "Spark stopped at %1 after %2 of the tasks, so the whole is about %3. The heap should hold four times that.")
            .size(reached)
            .percent(done)
            .size(whole);
    fix.conf = {{Key::MaxResultSize, sizeSetting(guard)}};
    if (known(incident.layout.heap) && whole * GrowthAsRows > incident.layout.heap &&
        diagnosis.verdict.cause != Cause::DriverMetadata)
        fix.conf[Key::DriverMemory] = sizeSetting(roundUp(whole * GrowthAsRows, 512 * MiB));
    return fix;
}

void addForNativeLimit(const Incident& incident, const Diagnosis& diagnosis, Levers& levers)
{
    const Config& config = incident.config;
    const auto raise = [&](const QString& option, Bytes otherwise) {
        const Bytes set = config.javaSize(incident.layout.process, option);
        levers.add(raisedJavaOption(incident, option, known(set) ? set : otherwise));
    };
    const Phrase neither = Phrase::tr("Neither changes the limit that was crossed.");
    switch (incident.fault) {
    case Fault::DirectMemory:
        raise(QStringLiteral("-XX:MaxDirectMemorySize"), directLimitOf(incident));
        levers.warnAgainst(
            Phrase::tr("More overhead"),
            Phrase::tr("The JVM caps direct memory by its own option, and without that at the size of the heap."));
        break;
    case Fault::Metaspace:
        raise(QString::fromLatin1(incident.failure->quotes.first().text.contains(u"PermGen") ? "-XX:MaxPermSize"
                                                                                             : "-XX:MaxMetaspaceSize"),
              Unknown);
        levers.warnAgainst(Phrase::tr("More heap or overhead"), neither);
        break;
    case Fault::ClassSpace:
        raise(QStringLiteral("-XX:CompressedClassSpaceSize"), config.isComplete() ? GiB : Unknown);
        levers.warnAgainst(Phrase::tr("More heap or overhead"), neither);
        break;
    case Fault::Threads:
        levers.add({.id = "fewer-threads",
                    .step = StepId::Overhead,
                    .summary = Phrase::tr("Close the threads that the job opens, or raise the process limit"),
                    .reason = Phrase::tr(
                        "The operating system refused a thread: see ulimit -u, or the container's pids limit.")});
        break;
    case Fault::OffHeapPool:
    case Fault::ExecutionPool:
        levers.add(
            doubled("more-off-heap", Key::OffHeapSize, incident.layout.offHeap,
                    Phrase::tr("With off-heap memory on, sorts and hash tables use it alone, and never the heap.")));
        levers.warnAgainst(Phrase::tr("More heap or overhead"), neither);
        break;
    case Fault::GpuMemory:
        levers.add(
            {.id = "fewer-gpu-tasks",
             .step = StepId::Cores,
             .summary = Phrase::tr("Put less on each GPU at once"),
             .reason = Phrase::tr(
                 "Raise spark.task.resource.gpu.amount, or shrink the batches. With RAPIDS beside another library, lower spark.rapids.memory.gpu.allocFraction.")});
        levers.warnAgainst(Phrase::tr("More heap or overhead"), neither);
        break;
    default: levers.add(moreOverhead(incident, diagnosis));
    }
}

// Both limits are open, so each remedy says what would speak for it.
void addForUnexplainedDeath(const Incident& incident, const Diagnosis& diagnosis, Levers& levers)
{
    Fix overhead = moreOverhead(incident, diagnosis);
    overhead.reason = Phrase::tr("Only if the node's log or the pod's status shows a kill for memory.");
    Fix heap = moreHeap(incident, diagnosis);
    heap.reason = Phrase::tr("Only if the process's own output shows a full heap.");
    if (isOneOf(incident.fault, Fault::Killed, Fault::PythonCrash))
        levers.add(overhead);
    if (incident.fault != Fault::PythonCrash)
        levers.add(heap);
}

} // namespace

Levers remediesForLimit(const Incident& incident, const Diagnosis& diagnosis)
{
    Levers levers;
    const Boundary boundary = incident.boundary;
    const Proof proof = proofOf(incident.fault);
    if (incident.fault == Fault::ContainerVirtual)
        levers.add(
            {.id = "virtual-memory-check",
             .step = StepId::Overhead,
             .summary = Phrase::tr("Turn off YARN's check of virtual memory, or loosen it"),
             .reason = Phrase::tr(
                 "It counts address space, of which a JVM reserves far more than it uses. In yarn-site.xml, set yarn.nodemanager.vmem-check-enabled to false, or raise yarn.nodemanager.vmem-pmem-ratio.")});
    if (boundary == Boundary::None) {
        addForSizeLimit(incident, levers);
    } else if (isFixedLimit(incident.fault)) {
        levers.warnAgainst(Phrase::tr("More heap"), Phrase::tr("No heap lifts this limit."));
        if (const Entry* entry = diagnosis.decisiveEntry(); entry == nullptr || entry->levers.fixes.isEmpty())
            levers.add(
                {.id = "smaller-pieces",
                 .summary = Phrase::tr("Keep every single value, row and block under 2 GiB"),
                 .reason = Phrase::tr(
                     "Java cannot make a larger array. Divide the data before it reaches the frame that failed.")});
    } else if (boundary == Boundary::DriverResultSize) {
        levers.add(raisedResultLimit(incident, diagnosis));
        levers.warnAgainst(Phrase::tr("Setting spark.driver.maxResultSize to 0"),
                           Phrase::tr("That only removes the guard: the driver's heap is the next limit."));
    } else if (boundary == Boundary::PythonWorker && incident.config.size(Key::PythonMemory) > 0) {
        levers.add(doubled(
            "more-python-memory", Key::PythonMemory, incident.config.size(Key::PythonMemory),
            Phrase::tr(
                "The limit is divided among the executor's cores, and counts address space rather than memory in use.")));
        levers.warnAgainst(Phrase::tr("More heap or overhead"),
                           Phrase::tr("Neither changes the limit that was crossed."));
    } else if (isNative(boundary) || proof == Proof::Native) {
        addForNativeLimit(incident, diagnosis, levers);
    } else if (killedOnlyTheMaster(incident)) {
        levers.add(largerMaster(incident));
    } else if (isContainer(boundary) || boundary == Boundary::PythonWorker ||
               isOneOf(proof, Proof::Container, Proof::Python)) {
        levers.add(moreOverhead(incident, diagnosis));
        levers.warnAgainst(
            Phrase::tr("More heap"),
            Phrase::tr("The JVM may fill it, which leaves little more room outside, at a higher price."));
    } else if (isHeap(boundary) || proof == Proof::Heap) {
        levers.add(moreHeap(incident, diagnosis));
        if (incident.inDriver())
            levers.warnAgainst(Phrase::tr("Larger executors"), Phrase::tr("It was the driver that ran out."));
        levers.warnAgainst(Phrase::tr("More overhead"),
                           Phrase::tr("Overhead lies outside the heap, and it was the heap that ran out."));
    } else if (isOneOf(incident.fault, Fault::Killed, Fault::Terminated, Fault::PythonCrash, Fault::Silent,
                       Fault::OutOfMemoryExit)) {
        addForUnexplainedDeath(incident, diagnosis, levers);
    }
    return levers;
}

} // namespace headroom
