#include "model/incident/Operators.h"
#include "model/ledger/holders/Parts.h"

#include <cmath>

namespace headroom {

namespace {

// These get each group or window whole, whatever the batch size.
bool takesWholeGroups(const Incident& incident)
{
    return !incident.runs(u"WithState") &&
           (incident.shows(Activity::GroupedPandas) ||
            std::ranges::any_of(std::array{u"GroupsIn", u"AggregateInPandas", u"WindowInPandas",
                                           u"ArrowAggregatePython", u"ArrowWindowPython"},
                                [&](QStringView name) { return incident.runs(name); }));
}

Fix smallerArrowBatches(const Incident& incident)
{
    qint64 rows = incident.config.value(Key::ArrowBatch).toLongLong();
    if (const qint64 inTask = incident.profile.typicalRecords();
        inTask > 0 && incident.profile.finishedCount + incident.profile.parentTasks > 0)
        rows = rows > 0 ? std::min(rows, inTask) : inTask;
    const qint64 smaller =
        rows > 0 ? std::clamp<qint64>(qint64(std::pow(10, std::floor(std::log10(double(rows) / 10)))), 1, 10'000)
                 : 1000;
    return {.id = "smaller-arrow-batches",
            .step = StepId::Overhead,
            .summary = Phrase::tr("Send Python %1 rows at a time").count(smaller),
            .reason = rows > 0 ? Phrase::tr("A batch now holds up to %1 rows: this is %2 smaller.")
                                     .count(rows)
                                     .times(ratio(rows, smaller))
                               : Phrase::tr("A batch now holds a whole partition."),
            .conf = {{Key::ArrowBatch, QString::number(smaller)}},
            .keeps = rows > 0 ? std::optional(ratio(smaller, rows)) : std::nullopt};
}

Explanation explainPython(const Incident& incident, const Entry& entry)
{
    const Phrase headline = Phrase::tr("the Python code needs more than it was given");
    const auto because = [&](Support support, const Phrase& claim) {
        return Explanation{Cause::PythonMemory, support, incident.atFailure(claim), headline};
    };
    if (incident.fault == Fault::DirectMemory && directLimitOf(incident) < incident.layout.heap * 3 / 4)
        return {Cause::Overhead, Support::Typical,
                incident.atFailure(Phrase::tr("Direct memory, where Arrow builds its batches, is capped at %1.")
                                       .size(directLimitOf(incident))),
                Phrase::tr("memory outside the heap outgrew its allowance")};
    if (!isOneOf(incident.boundary, Boundary::PythonWorker, Boundary::ExecutorContainer, Boundary::DriverContainer) ||
        incident.fault == Fault::ArrowLimit)
        return {
            Cause::WideRows, Support::Typical,
            incident.atFailure(Phrase::tr("The JVM builds each batch for Python whole, with a fixed number of rows.")),
            Phrase::tr("a batch of rows for Python is too large")};
    if (const qint32 failing = incident.partitionsStillFailing(); incident.boundary == Boundary::PythonWorker)
        return failing >= 2 && incident.profile.finishedCount < failing
                   ? because(Support::Pattern, Phrase::tr("Python ran out on %1 different partitions.").count(failing))
                   : because(Support::Typical, Phrase::tr("An allocation failed inside the Python worker."));
    if (incident.fault == Fault::PythonMemory)
        return because(Support::Guess, Phrase::tr("It was the driver's Python process that ran out."));
    const Bytes room = sumOfKnown(incident.layout.overhead, incident.layout.python);
    const Bytes jvm = incident.failure != nullptr ? incident.failure->jvmResident : Unknown;
    if (entry.size.isKnown() && entry.size.low * 2 >= (known(room) ? room : jvm))
        return {Cause::PythonMemory, Support::Pattern, entry.sizing,
                Phrase::tr("Python took %1 outside the heap").size(entry.size.low)};
    if (entry.size.isKnown())
        return {Cause::PythonMemory,
                Support::RuledOut,
                {Phrase::tr("Python's resident memory reached only %1.").size(entry.size.low)}};
    if (incident.shows(Activity::PythonProcess))
        return because(Support::Pattern, Phrase::tr("The process that the kernel killed was Python."));
    const Phrase claim =
        Phrase::tr("The stage runs Python workers, which live outside the heap but inside the container.");
    return {Cause::PythonMemory, Support::Typical,
            incident.run.has(Sign::PythonWorker) ? incident.atSign(claim, Sign::PythonWorker)
                                                 : incident.atFailure(claim),
            headline};
}

} // namespace

std::optional<Entry> pythonEntry(const Incident& incident, const Workload& workload)
{
    const bool usesArrow =
        (known(incident.stage) && sendsArrowBatches(incident.run, incident.run.stages[incident.stage])) ||
        incident.shows(Activity::PythonBatch);
    const bool inStage =
        !incident.inDriver() && (usesArrow || incident.runs(u"Python") || incident.runs(u"PairwiseRDD") ||
                                 (!incident.run.hasEventLog() && incident.run.has(Sign::PythonWorker)));
    const Bytes dumped = incident.failure != nullptr ? incident.failure->pythonResident : Unknown;
    const bool itRanOut = incident.boundary == Boundary::PythonWorker || incident.fault == Fault::PythonMemory ||
                          incident.shows(Activity::PythonProcess);
    const Site* site = incident.siteOf(Holder::Python);
    // Workers outlive the stage that started them.
    const bool wasMeasured = known(dumped) || (isContainer(incident.boundary) && incident.peaks.pythonRss > 0);
    if (site == nullptr && !itRanOut && !wasMeasured &&
        !(inStage && (isContainer(incident.boundary) ||
                      (usesArrow && isOneOf(incident.fault, Fault::DirectMemory, Fault::ArrowLimit)))))
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Python);
    entry.pool = isHeap(incident.boundary) ? Pool::Heap : Pool::Outside;
    entry.perTask = !incident.inDriver();
    if (isContainer(incident.boundary) || incident.boundary == Boundary::PythonWorker) {
        entry.title = incident.inDriver() ? nameOf(Holder::Python) : Phrase::tr("Python workers");
        const Bytes resident = known(dumped)                     ? dumped
                               : incident.ownPeaks.pythonRss > 0 ? incident.ownPeaks.pythonRss
                               : incident.peaks.pythonRss > 0    ? incident.peaks.pythonRss
                                                                 : Unknown;
        const Phrase claim = Phrase::tr("Python's resident memory reached %1.").size(resident);
        // Another executor may have been sampled nearer its end.
        entry.size = Range{resident, known(resident) ? std::max(resident, incident.peaks.pythonRss) : Unknown} *
                     Factors::SampledBeforeKill;
        entry.basis = known(resident) ? Basis::Measured : Basis::Assumed;
        entry.sizing = !known(resident) ? Evidence()
                       : known(dumped)  ? incident.atFailure(claim)
                                        : incident.atStage(claim);
    } else if (incident.fault == Fault::DirectMemory && incident.run.has(Sign::Requested)) {
        heldByEachTask(incident, entry);
        entry.size = Range::exactly(incident.run.largest(Sign::Requested)) * Factors::GrowingBuffer;
        entry.basis = Basis::Inferred;
        entry.sizing =
            incident.atSign(Phrase::tr("One column of a batch asked for %1.").size(entry.size.low), Sign::Requested);
    }

    const bool grouped = takesWholeGroups(incident) || (groupsRddValues(incident) && !incident.inDriver());
    const Explanation own = explainPython(incident, entry);
    if (workload.skew.isOpen() && own.support != Support::RuledOut && !incident.inDriver())
        explainBy(incident, workload, workload.skew, entry);
    else if (grouped && workload.fewGroups.isOpen())
        explainBy(incident, workload, workload.fewGroups, entry);
    else if (grouped && (incident.fault == Fault::ArrowLimit || own.cause == Cause::WideRows ||
                         (own.support == Support::Typical && incident.boundary == Boundary::PythonWorker &&
                          workload.fewGroups.support != Support::RuledOut)))
        explainBy(incident, workload,
                  {Cause::HugeGroups, Support::Typical,
                   incident.atFailure(Phrase::tr("This function gets each group whole.")),
                   Phrase::tr("a few groups are too large to hold whole")},
                  entry);
    else
        entry.why = own;

    if (usesArrow && !grouped && incident.config.since(2, 3))
        entry.levers.add(smallerArrowBatches(incident));
    else if (grouped && entry.levers.fixes.isEmpty())
        addForLargeGroups(incident, StepId::Operators, entry.levers);
    else if (!grouped && !incident.inDriver() && !isContainer(incident.boundary))
        addMorePartitions(incident, entry, entry.levers);
    if (grouped)
        entry.levers.warnAgainst(Phrase::tr("Smaller Arrow batches"),
                                 Phrase::tr("This function gets each group whole."));
    return entry;
}

} // namespace headroom
