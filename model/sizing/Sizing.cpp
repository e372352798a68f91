#include "model/sizing/Sizing.h"

#include "model/incident/Growth.h"
#include "model/incident/Operators.h"
#include "model/incident/Streams.h"
#include "model/ledger/Factors.h"
#include "model/memory/Cost.h"
#include "model/sizing/Moments.h"
#include "model/sizing/Observed.h"

#include <algorithm>

namespace headroom {

namespace {

// The ledger against the heap that was measured to pass; docs/sizing.md has the errors.
constexpr double RoomOverLedger = 1.35;
// A heap against the most that was seen in it: a collector needs free space, and a large array needs it in one piece.
constexpr double RoomOverCeiling = 1.3;
// The parallel collector keeps a third of the heap for young objects.
constexpr double RoomWithFixedGenerations = 1.5;
// Heartbeats are ten seconds apart, and miss what comes and goes between them.
constexpr double RoomOverHeartbeats = 2;
// Spark's default. Below it, what any job holds besides its data starts to matter.
constexpr Bytes SmallestAdvised = GiB;
constexpr double TightFrom = 0.8;
// Repeated text unpacks a hundredfold.
constexpr double MostUnpacked = 128;

class Sizer
{
public:
    Sizer(const Incident& incident, Process process)
        : m_incident(incident), m_run(incident.run), m_whole(incident.run, process, Unknown), m_seen(m_whole),
          m_isLocal(m_whole.config.manager == Manager::Local)
    {
        m_sizing.layout = m_whole.layout;
    }

    ProcessSizing size(const Ledger& failed, const Entry* decisive, Bytes largestResult)
    {
        const bool ranOut = isNamed(m_incident.boundary) && (m_isLocal || m_incident.process == m_whole.process);
        if (ranOut) {
            m_sizing.margin = Margin::Over;
            m_sizing.layout = m_incident.layout;
            m_sizing.layout.process = m_whole.process;
            m_sizing.holder = decisive != nullptr ? decisive->holder : Holder::Undecided;
        }
        if (layout().heap <= 0 || !known(layout().container)) {
            m_sizing.caveat = Phrase::tr("These logs do not show this process's sizes.");
            return m_sizing;
        }
        m_sizing.outside = m_seen.outside();
        m_sizing.keepsContainer = mayUseFreeHeap();
        m_sizing.moments = momentsOf(m_run, m_whole.process, m_isLocal);
        if (ranOut) {
            sizeFailed(failed, decisive);
        } else {
            addRetained();
            sizeSurvivor(largestResult);
        }
        if (known(m_sizing.enoughHeap))
            price();
        return m_sizing;
    }

private:
    const Layout& layout() const { return m_sizing.layout; }
    Bytes heapFor(const Ledger& ledger) const { return Division::of(layout()).heapFor(Demand::of(ledger)); }

    void sortMoments()
    {
        std::ranges::stable_sort(m_sizing.moments, std::greater(), [this](const Ledger& ledger) {
            return std::pair(heapFor(ledger), Demand::of(ledger).held());
        });
    }

    Evidence byLedger(const Ledger& ledger) const
    {
        const Demand demand = Demand::of(ledger);
        const Entry* entry = ledger.entryOf(demand.holder);
        if (entry == nullptr)
            return {};
        Evidence evidence = entry->sizing;
        if (entry->holder == Holder::Undecided)
            return evidence;
        evidence.claim =
            (entry->isGranted ? Phrase::tr("%1: about %2, which must fit Spark's own pool. That takes a heap of %3.")
                              : Phrase::tr("%1: about %2. With the rest, that takes a heap of %3."))
                .arg(entry->title)
                .size(entry->expected())
                .size(heapFor(ledger));
        return evidence;
    }

    // The most that can have been Spark's to spill or evict.
    Bytes inPool() const
    {
        const Peaks& peaks = m_seen.peaks;
        if (m_whole.inDriver() && !m_isLocal)
            return 0;
        return peaks.isSampled()
                   ? std::min(layout().unified, peaks.execution + (m_run.caches.isEmpty() ? 0 : peaks.storage))
                   : layout().unified;
    }

    // Empty unless the collector showed that it had little room.
    Evidence signOfStrain() const
    {
        constexpr double Struggling = 0.25;
        constexpr double NearlyFull = 0.85;
        const Bytes heap = layout().heap;
        if (ratio(m_seen.leftOver - inPool(), heap) >= NearlyFull)
            return m_seen.ofLeftOver;
        Evidence evidence;
        if (m_seen.gcShare >= Struggling && ratio(m_seen.peaks.heap, heap) >= NearlyFull) {
            evidence = m_seen.ofCeiling;
            evidence.claim = Phrase::tr("The heap was full, and tasks spent %1 of their time in garbage collection.")
                                 .percent(m_seen.gcShare);
        }
        return evidence;
    }

    // Whatever a full collection leaves beside Spark's pool is needed, whether or not a holder explains it.
    void addRetained()
    {
        if (!known(m_seen.retained))
            return;
        const Bytes objects = m_seen.retained - inPool();
        if (objects > Factors::SparkItself.high)
            m_sizing.moments += Ledger{.process = m_whole.process,
                                       .limit = layout().heap,
                                       .entries = {{.title = Phrase::tr("Alive after a full collection"),
                                                    .size = Range::exactly(objects),
                                                    .grows = Grows::WithInput,
                                                    .basis = Basis::Measured,
                                                    .sizing = m_seen.ofRetained}}};
    }

    void sizeFailed(Ledger failed, const Entry* decisive)
    {
        const Bytes heap = layout().heap;
        sortMoments();
        const Bytes elsewhere = m_sizing.moments.isEmpty() ? 0 : std::min(heap, heapFor(m_sizing.moments.first()));
        m_sizing.moments.removeIf(
            [&](const Ledger& other) { return other.stage == failed.stage || heapFor(other) > heap; });
        if (!isHeap(m_incident.boundary)) {
            m_sizing.caveat =
                isContainer(m_incident.boundary)
                    ? Phrase::tr(
                          "The kill came before the peak, so the logs show only that the container must be larger.")
                    : Phrase::tr("The limit that was crossed is not the heap: see the fixes.");
            return;
        }
        // Where Spark's pool ran out, the ledger leaves out what lies beside it.
        if (std::ranges::none_of(failed.entries, &Entry::isBackground))
            failed.entries += {.title = Phrase::tr("Spark and the JVM"),
                               .size = Factors::SparkItself,
                               .likely = Factors::UsualSparkItself,
                               .isBackground = true};
        failed.limit = heap;
        m_sizing.moments.prepend(failed);
        const Bytes needed = heapFor(failed);
        if (isFixedLimit(m_incident.fault)) {
            m_sizing.caveat = Phrase::tr("No heap lifts this limit.");
        } else if (decisive != nullptr && isOneOf(decisive->why.cause, Cause::Leak, Cause::GrowingState)) {
            m_sizing.caveat = Phrase::tr("No heap would do: the need grows for as long as the job runs.");
        } else if (decisive == nullptr || decisive->spills || decisive->expected() < heap * Factors::Negligible ||
                   needed < heap * 2 / 3) {
            // A sum that does not explain the failure cannot say how much was missing.
            m_sizing.caveat =
                Phrase::tr(
                    "It needs more than %1, but the logs do not show how much. A run that passes, with a GC log, would.")
                    .size(heap);
        } else {
            // It did not fit, whatever the sum says. If the likely sizes would have, the larger ones are the true ones.
            constexpr double AtLeastShort = 1.15;
            const Bytes refuted = needed < heap ? std::min(failed.need().high, heap * 3 / 2) : 0;
            m_sizing.neededHeap = std::max({needed, refuted, times(heap, AtLeastShort), elsewhere});
            m_sizing.correction = ratio(m_sizing.neededHeap, needed);
            m_sizing.enoughHeap = ProcessSizing::trusted(m_sizing.neededHeap);
            m_sizing.decides = byLedger(failed);
            if (m_run.outcome != Outcome::Succeeded)
                m_sizing.caveat = Phrase::tr("Stages that never ran are not counted.");
        }
    }

    // An event log ends in the usual way when the driver dies on what its last job brought.
    bool mayHideDeath(Bytes largestResult) const
    {
        if (!m_whole.inDriver() || m_run.hasTextLogOf(Process::Driver) || m_whole.job == nullptr)
            return false;
        return m_whole.isBroadcastJob() ||
               (isCollectAction(m_whole.job->callSite) && times(largestResult, MostUnpacked) * 2 >= layout().heap);
    }

    bool passed() const
    {
        // Databricks writes no end, and a stream has none.
        const auto finished = [](const Job& job) { return known(job.end) && !job.failed; };
        return m_incident.boundary == Boundary::None &&
               (m_run.outcome == Outcome::Succeeded ||
                (m_run.outcome == Outcome::Incomplete && m_whole.config.platform == Platform::Databricks &&
                 !m_run.jobs.isEmpty() && std::ranges::all_of(m_run.jobs, finished)));
    }

    bool anyStage(const std::function<bool(const Stage&)>& test) const
    {
        return (!m_whole.inDriver() || m_isLocal) && std::ranges::any_of(m_run.stages, test);
    }

    // Empty if the measurements may be taken at their word.
    Phrase whyNoSmaller() const
    {
        const auto batches = statefulBatches(m_run);
        if (growthOf(m_run, m_whole.process, layout().heap) ||
            (!batches.empty() && batches.back().stateRows * 10 > batches[batches.size() / 2].stateRows * 11))
            return Phrase::tr("What it holds was still growing when the logs ended.");
        if (!known(m_seen.ceiling))
            return known(m_seen.interval)
                       ? Phrase::tr(
                             "Samples %1 apart, in %2 of work, are too few to make the heap smaller. A GC log (-Xlog:gc) would tell.")
                             .duration(m_seen.interval)
                             .duration(m_seen.watched)
                       : Phrase::tr(
                             "The heap was never measured. A GC log (-Xlog:gc) would show whether less would do.");
        if (!known(m_sizing.outside) &&
            anyStage([this](const Stage& stage) { return sendsArrowBatches(m_run, stage); }) &&
            !known(m_whole.config.javaSize(layout().process, QStringLiteral("-XX:MaxDirectMemorySize"))))
            return Phrase::tr(
                "The heap also caps Arrow's direct memory, which was not measured. Set spark.executor.processTreeMetrics.enabled.");
        return {};
    }

    // The heap that the measurements vouch for.
    Bytes vouchedFor(Bytes largestResult) const
    {
        const Peaks& peaks = m_seen.peaks;
        const double room = !m_seen.closely                                 ? RoomOverHeartbeats
                            : layout().usableHeap < layout().heap * 31 / 32 ? RoomWithFixedGenerations
                                                                            : RoomOverCeiling;
        // What fitted Spark's pool should still fit, so that nothing new spills or is evicted.
        const Bytes inPool = peaks.execution + (m_run.caches.isEmpty() ? 0 : peaks.storage);
        // Direct buffers are capped at the size of the heap.
        const Bytes direct = std::max(peaks.direct, peaks.jvmRss - peaks.heap);
        Bytes enough = std::max({times(m_seen.ceiling, room), Division::of(layout()).heapWithPool(times(inPool, 1.1)),
                                 times(direct, RoomOverCeiling), SmallestAdvised});
        if (m_seen.fromGcLog)
            return enough;
        QSet<qint32> sampled;
        for (const MemorySample& sample : m_run.samples)
            sampled += sample.stage;
        for (const Ledger& moment : m_sizing.moments)
            if (!sampled.contains(moment.stage) || moment.process == Process::Driver)
                enough = std::max(enough, moment.need().high);
        // Results are unpacked after their stage, when no sample is logged.
        return m_whole.inDriver() ? std::max(enough, times(largestResult, MostUnpacked)) : enough;
    }

    void sizeSurvivor(Bytes largestResult)
    {
        const Bytes heap = layout().heap;
        // The run refutes a ledger that is far above its heap, or above all that was seen in it.
        constexpr double Refuted = 1.5;
        m_sizing.moments.removeIf([&](const Ledger& ledger) {
            const Demand demand = Demand::of(ledger);
            return heapFor(ledger) > times(heap, Refuted) ||
                   (m_seen.closely && ledger.process == Process::Executor && known(m_seen.ceiling) &&
                    demand.objects > Factors::SparkItself.high + times(m_seen.ceiling, Refuted));
        });
        sortMoments();
        const Ledger tightest = m_sizing.moments.value(0);
        const Bytes needed = heapFor(tightest);
        if (!m_sizing.moments.isEmpty()) {
            // Only a run that passed shows that its heap was enough.
            m_sizing.neededHeap = passed() ? std::min(needed, heap) : needed;
            m_sizing.correction = needed > m_sizing.neededHeap ? ratio(heap, needed) : 1;
            m_sizing.holder = Demand::of(tightest).holder;
        }
        const bool ledgerIsTight = needed >= times(heap, TightFrom) && m_sizing.holder != Holder::None;
        const Evidence strain = signOfStrain();
        if (mayHideDeath(largestResult)) {
            m_sizing.caveat = Phrase::tr(
                "An event log does not show whether the driver survived its last job. Add the driver's log.");
        } else if (ledgerIsTight || !strain.claim.isEmpty()) {
            m_sizing.margin = Margin::Tight;
            m_sizing.decides = ledgerIsTight ? byLedger(tightest) : strain;
            m_sizing.enoughHeap = ProcessSizing::trusted(ledgerIsTight ? m_sizing.neededHeap : heap);
            m_sizing.shownEnough = heap;
        } else if (passed()) {
            sizeDown(largestResult, tightest);
        } else {
            m_sizing.caveat = Phrase::tr("The logs do not reach the end of the work, so its need is not known.");
        }
        checkContainer();
    }

    void sizeDown(Bytes largestResult, const Ledger& tightest)
    {
        const Bytes heap = layout().heap;
        m_sizing.caveat = whyNoSmaller();
        m_sizing.shownEnough = m_sizing.caveat.isEmpty() ? std::min(heap, vouchedFor(largestResult)) : heap;
        const Bytes byHolders = m_sizing.holder != Holder::None ? ProcessSizing::trusted(m_sizing.neededHeap) : 0;
        m_sizing.enoughHeap = std::min(heap, std::max(ProcessSizing::rounded(m_sizing.shownEnough), byHolders));
        m_sizing.decides = byHolders > m_sizing.shownEnough ? byLedger(tightest) : m_seen.ofCeiling;
        // A change that saves a few percent is not worth a risk.
        if (m_sizing.enoughHeap > (m_sizing.keepsContainer ? heap / 2 : heap * 7 / 8))
            m_sizing.enoughHeap = heap;
        if (m_sizing.keepsContainer && m_sizing.enoughHeap < heap)
            m_sizing.caveat = Phrase::tr(
                "Python or native code may be using the container's free part, so the container stays. Set spark.executor.processTreeMetrics.enabled to measure it.");
        else if (m_sizing.caveat.isEmpty() && !m_seen.fromGcLog && m_sizing.enoughHeap > SmallestAdvised)
            m_sizing.caveat = Phrase::tr("A GC log (-Xlog:gc) would allow a closer answer.");

        constexpr double AtEase = 0.1;
        const bool isAtEase = m_seen.gcShare >= 0 && m_seen.gcShare < AtEase;
        m_sizing.margin = m_sizing.enoughHeap * 2 <= heap     ? Margin::Roomy
                          : known(m_seen.ceiling) || isAtEase ? Margin::Fine
                                                              : Margin::Undecided;
        if (isAtEase && !known(m_seen.ceiling))
            m_sizing.decides = {
                Phrase::tr("Tasks spent %1 of their time in garbage collection.").percent(m_seen.gcShare)};
    }

    void checkContainer()
    {
        constexpr double NearLimit = 0.92;
        const Bytes resident = m_seen.peaks.resident();
        // The two peaks need not have met, so their sum alone proves less.
        const Bytes surely = std::max(m_seen.peaks.jvmRss, m_seen.peaks.pythonRss);
        if (layout().containerEnforced && m_sizing.margin != Margin::Tight &&
            (ratio(surely, layout().container) >= NearLimit || resident > layout().container)) {
            m_sizing.margin = Margin::Tight;
            m_sizing.holder = m_seen.peaks.pythonRss * 2 > m_sizing.outside ? Holder::Python : Holder::Native;
            m_sizing.enoughHeap = layout().heap;
            m_sizing.caveat = {};
            m_sizing.decides = stageEvidence(m_run,
                                             Phrase::tr("Resident memory reached %1 of the %2 container.")
                                                 .percent(ratio(resident, layout().container))
                                                 .size(layout().container),
                                             m_seen.mostResidentIn);
        }
    }

    // Unmeasured, Python and RocksDB may be living in the part of the container that the heap leaves free.
    bool mayUseFreeHeap() const
    {
        return !known(m_sizing.outside) &&
               ((m_whole.inDriver() && m_whole.config.python && layout().containerEnforced) ||
                usesRocksDb(m_run, m_whole.config) || anyStage([this](const Stage& stage) {
                    return stageRuns(m_run, stage, u"Python") || sendsArrowBatches(m_run, stage);
                }));
    }

    void price()
    {
        const Config& config = m_whole.config;
        const bool shrinks = m_sizing.enoughHeap < layout().heap;
        const bool outgrewContainer = m_sizing.margin == Margin::Tight && m_sizing.enoughHeap == layout().heap;
        if (m_sizing.enoughHeap != layout().heap || outgrewContainer)
            m_sizing.conf = m_sizing.settingsFor(config, m_sizing.enoughHeap,
                                                 shrinks || outgrewContainer ? m_sizing.outside : Unknown);
        m_sizing.enoughContainer =
            m_sizing.conf.isEmpty() ? layout().container : layoutAfter(layout(), config, m_sizing.conf).container;
        const Millis held = timeHeld(m_run, m_whole.process);
        if (held > 0)
            m_sizing.gibHoursChange = gibHours(m_sizing.enoughContainer, held) - gibHours(layout().container, held);
        // These size the JVM from the machine type, and a resource profile overrides the settings.
        if (isOneOf(config.platform, Platform::Databricks, Platform::Glue) ||
            (m_sizing.margin == Margin::Over && known(m_incident.stage) && !m_whole.inDriver() &&
             m_run.stages[m_incident.stage].profile != 0))
            m_sizing.conf.clear();
    }

    const Incident& m_incident;
    const Run& m_run;
    Incident m_whole; // this kind of process, at no particular stage
    Observed m_seen;
    bool m_isLocal;
    ProcessSizing m_sizing;
};

} // namespace

Bytes ProcessSizing::rounded(Bytes heap)
{
    return roundUp(heap, heap <= 2 * GiB ? 64 * MiB : heap <= 8 * GiB ? 256 * MiB : 512 * MiB);
}

Bytes ProcessSizing::trusted(Bytes needed)
{
    return rounded(std::max(SmallestHeap, times(needed, RoomOverLedger)));
}

Settings ProcessSizing::settingsFor(const Config& config, Bytes heap, Bytes besideHeap) const
{
    Settings settings;
    if (heap != layout.heap)
        settings[config.heapKey(layout.process)] = sizeSetting(heap);
    const Bytes following = layoutAfter(layout, config, settings).overhead;
    const Bytes least = std::max(Factors::JvmBesideHeap.high, heap / 10 / MiB * MiB);
    const Bytes overhead =
        known(besideHeap)
            ? std::max(least,
                       roundUp(std::max<Bytes>(0, times(besideHeap, 1.25) - layout.python - layout.offHeap), 64 * MiB))
            : layout.overhead + (keepsContainer ? std::max<Bytes>(0, layout.heap - heap) : 0);
    // An overhead that is a little too large is left alone.
    if (overhead > following || (known(besideHeap) && heap < layout.heap && overhead * 2 <= following))
        settings[config.overheadKey(layout.process)] = sizeSetting(overhead);
    return settings;
}

const ProcessSizing& Sizing::foremost() const
{
    const auto rank = [](const ProcessSizing& sizing) {
        const bool atRisk = sizing.margin <= Margin::Tight;
        const double fullness = sizing.margin == Margin::Undecided ? -1 : ratio(sizing.neededHeap, sizing.layout.heap);
        return std::tuple(!known(sizing.layout.heap) && !atRisk, atRisk ? sizing.margin : Margin::Undecided,
                          sizing.margin != Margin::Roomy, sizing.gibHoursChange.value_or(0), -fullness);
    };
    return rank(driver) < rank(executor) ? driver : executor;
}

Sizing sizingOf(const Incident& incident, const Ledger& failed, const Entry* decisive)
{
    Sizing sizing;
    sizing.largestResult = largestResult(incident.run);
    sizing.driver = Sizer(incident, Process::Driver).size(failed, decisive, sizing.largestResult);
    if (incident.config.manager != Manager::Local)
        sizing.executor = Sizer(incident, Process::Executor).size(failed, decisive, sizing.largestResult);
    return sizing;
}

QString idOf(Margin margin)
{
    return QStringList{"over", "tight", "unknown", "fine", "roomy"}[int(margin)];
}

Phrase nameOf(Margin margin)
{
    switch (margin) {
    case Margin::Over: return Phrase::tr("Ran out");
    case Margin::Tight: return Phrase::tr("Tight");
    case Margin::Fine: return Phrase::tr("Fine");
    case Margin::Roomy: return Phrase::tr("Roomy");
    case Margin::Undecided: break;
    }
    return Phrase::tr("Margin unknown");
}

} // namespace headroom
