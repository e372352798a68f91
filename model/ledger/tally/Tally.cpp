#include "model/ledger/tally/Tally.h"

#include "model/incident/Growth.h"
#include "model/ledger/Factors.h"
#include "model/ledger/holders/Parts.h"

#include <algorithm>

namespace headroom {

namespace {

Bytes limitOf(const Incident& incident)
{
    const Layout& layout = incident.layout;
    if (incident.boundary == Boundary::DriverResultSize)
        return incident.run.has(Sign::ResultLimit) ? incident.run.largest(Sign::ResultLimit) : Unknown;
    if (isFixedLimit(incident.fault) || (incident.process == Process::Unclear && incident.boundary != Boundary::None))
        return Unknown;
    if (isContainer(incident.boundary))
        return std::max(layout.container, incident.run.largest(Sign::ContainerLimit));
    if (incident.boundary == Boundary::PythonWorker)
        return layout.python > 0 ? layout.python : Unknown;
    if (incident.fault == Fault::DirectMemory)
        return directLimitOf(incident);
    if (incident.fault == Fault::OffHeapPool || (incident.fault == Fault::ExecutionPool && isNative(incident.boundary)))
        return layout.offHeap > 0 ? layout.offHeap : Unknown;
    return isNative(incident.boundary)              ? Unknown
           : incident.fault == Fault::ExecutionPool ? layout.unified
                                                    : layout.heap;
}

// What is there before any work: Spark's own objects in a heap, and the whole JVM in a container.
std::optional<Entry> background(const Incident& incident)
{
    Entry entry{.title = Phrase::tr("Spark and the JVM"),
                .size = Factors::SparkItself,
                .likely = Factors::UsualSparkItself,
                .isBackground = true,
                .sizing = {Phrase::tr("What a Spark process holds before any work.")}};
    if (!isContainer(incident.boundary)) {
        const bool isWholeHeap = incident.fault != Fault::ExecutionPool && !isFixedLimit(incident.fault) &&
                                 (isHeap(incident.boundary) || !isNamed(incident.boundary));
        return isWholeHeap ? std::optional(entry) : std::nullopt;
    }
    const Bytes resident = incident.jvmResident();
    const Bytes heap = incident.layout.heap;
    entry.title = Phrase::tr("The JVM, with its heap");
    entry.pool = Pool::Outside;
    entry.likely = Unknown;
    entry.size = known(heap) ? Range{Factors::SparkItself.low, heap} + Factors::JvmBesideHeap : Range();
    entry.sizing = {Phrase::tr("A JVM takes up to its heap, and some more for its code and threads.")};
    // Anything beyond that is another holder's.
    if (resident > 0 && (!known(heap) || resident <= entry.size.high) && !incident.runs(u"StateStore")) {
        entry.size = Range::exactly(resident);
        entry.basis = Basis::Measured;
        entry.sizing = {Phrase::tr("The JVM's resident memory reached %1.").size(resident)};
    }
    return entry;
}

// A slow rise over many jobs belongs to whatever keeps something from each, and makes the failing frame innocent.
void attributeGrowth(const Incident& incident, QList<Entry>& entries)
{
    constexpr qsizetype ManyJobs = 8;
    const Run& run = incident.run;
    const auto growth = growthOf(run, incident.config.manager == Manager::Local ? Process::Driver : incident.process,
                                 incident.layout.heap);
    if (!growth || (run.jobs.size() < ManyJobs && run.batches.size() < ManyJobs / 2 && growth->span < Hour))
        return;
    auto keeper = std::ranges::find_if(entries, [&](const Entry& entry) {
        return entry.accumulates && (entry.why.support >= Support::Pattern || incident.siteOf(entry.holder) != nullptr);
    });
    if (keeper == entries.end())
        keeper = std::ranges::max_element(
            entries, {}, [](const Entry& entry) { return std::pair(entry.accumulates, entry.why.support); });
    if (keeper == entries.end() || !keeper->accumulates) {
        entries += {.title = Phrase::tr("Kept from earlier work")};
        keeper = entries.end() - 1;
    }
    const Phrase claim =
        Phrase::tr("What stays in the heap rose steadily from %1 to %2.").size(growth->from).size(growth->to);
    keeper->sizing =
        growth->quote.where.isValid() ? Evidence{claim, growth->quote} : stageEvidence(run, claim, growth->stage);
    keeper->size = {growth->to - growth->from, std::max(growth->to, incident.layout.heap) - growth->from};
    keeper->likely = Unknown;
    keeper->copies = 1;
    keeper->basis = Basis::Measured;
    // State and plans that grow have causes of their own.
    if (keeper->why.support < Support::Typical ||
        !isOneOf(keeper->why.cause, Cause::Leak, Cause::GrowingState, Cause::DriverMetadata))
        keeper->why = {Cause::Leak, Support::Pattern, keeper->sizing,
                       Phrase::tr("something is kept from each job or batch")};
    keeper->why.support = std::max(keeper->why.support, Support::Pattern);
    if (keeper->levers.fixes.isEmpty())
        keeper->levers.add(
            {.id = "release-each-round",
             .step = StepId::Operators,
             .summary = Phrase::tr("Release what each round keeps"),
             .reason = Phrase::tr(
                 "Look for caches, broadcast variables, temporary views and lists that a loop or a batch adds to. A heap dump shows which.")});
}

// With several times the usual number of tasks in a heap, whatever each of them holds is too much.
void attributeCrowding(const Incident& incident, const Workload& workload, QList<Entry>& entries)
{
    for (Entry& entry : entries)
        if (entry.perTask && entry.copies >= 3 * Factors::UsualSlots && workload.crowding.isOpen() &&
            entry.why.isOpen() && entry.why.support <= Support::Typical && entry.why.cause != Cause::TooManyCores)
            explainBy(incident, workload, workload.crowding, entry);
}

} // namespace

Ledger ledgerOf(const Incident& incident)
{
    const bool outside = isOneOf(proofOf(incident.fault), Proof::Native, Proof::Container, Proof::Python) ||
                         isContainer(incident.boundary) || isNative(incident.boundary) ||
                         incident.boundary == Boundary::PythonWorker;
    Ledger ledger{.process = incident.process,
                  .pool = outside ? Pool::Outside : Pool::Heap,
                  .limit = limitOf(incident),
                  .stage = incident.stage,
                  .tasks = incident.profile.partitions,
                  .followsShufflePartitions =
                      !incident.exchanges().isEmpty() &&
                      incident.config.value(Key::ShufflePartitions).toInt() == incident.profile.partitions};
    const Workload workload(incident);
    for (const HolderFunction entryOf : AllHolders)
        if (const auto entry = entryOf(incident, workload);
            entry && (entry->pool == ledger.pool || incident.siteOf(entry->holder) != nullptr))
            ledger.entries += *entry;
    if (isHeap(incident.boundary) && incident.fault != Fault::ExecutionPool && !isFixedLimit(incident.fault))
        attributeGrowth(incident, ledger.entries);
    if (incident.boundary == Boundary::ExecutorHeap)
        attributeCrowding(incident, workload, ledger.entries);
    if (incident.boundary != Boundary::None &&
        std::ranges::none_of(ledger.entries, [](const Entry& entry) { return !entry.spills && entry.why.isOpen(); }))
        if (const auto rest = unexplainedEntry(incident, workload); rest && !outside)
            ledger.entries += *rest;
    if (const auto entry = background(incident); entry && (known(ledger.limit) || entry->basis == Basis::Measured))
        ledger.entries += *entry;
    std::ranges::stable_sort(ledger.entries, std::greater(), [](const Entry& entry) {
        return std::tuple(!entry.isBackground, !entry.spills, entry.total().low);
    });
    if (incident.process == Process::Executor)
        ledger.patterns = workload.patterns();
    return ledger;
}

} // namespace headroom
