#include "model/diagnosis/Wording.h"

#include "model/incident/Operators.h"
#include "model/sizing/SizingText.h"

namespace headroom {

namespace {

Phrase eventOf(const Incident& incident)
{
    if (incident.fault == Fault::NodeMemory && isNamed(incident.boundary))
        return Phrase::tr("A node ran short of memory and evicted a pod");
    if (killedOnlyTheMaster(incident))
        return Phrase::tr("YARN's application master outgrew its container");
    if (incident.fault == Fault::GpuMemory)
        return Phrase::tr("A GPU's memory ran out");
    if (isFixedLimit(incident.fault) && isNamed(incident.boundary) && incident.fault != Fault::BroadcastLimit)
        return (incident.inDriver() ? Phrase::tr("The driver reached a fixed size limit (%1)")
                                    : Phrase::tr("A task reached a fixed size limit (%1)"))
            .arg(nameOf(incident.fault));
    if (incident.boundary == Boundary::Undecided &&
        (provesMemoryFailure(incident.fault) || incident.root.quote.where.isValid()))
        return Phrase::tr("A process ran out of memory");
    switch (incident.boundary) {
    case Boundary::DriverHeap: return Phrase::tr("The driver's heap ran out");
    case Boundary::DriverResultSize: return Phrase::tr("The driver's result-size limit stopped the job");
    case Boundary::DriverBroadcastLimit: return Phrase::tr("Spark's broadcast limit stopped the job");
    case Boundary::DriverContainer: return Phrase::tr("The driver outgrew its container");
    case Boundary::DriverNative: return Phrase::tr("The driver's native memory ran out");
    case Boundary::ExecutorHeap:
        return incident.config.manager == Manager::Local ? Phrase::tr("A task ran out of heap")
                                                         : Phrase::tr("An executor's heap ran out");
    case Boundary::ExecutorContainer: return Phrase::tr("An executor outgrew its container");
    case Boundary::ExecutorNative: return Phrase::tr("An executor's native memory ran out");
    case Boundary::PythonWorker: return Phrase::tr("A Python worker ran out of memory");
    case Boundary::Undecided: return Phrase::tr("This may be memory, but these logs cannot tell");
    case Boundary::None: break;
    }
    if (incident.run.outcome == Outcome::Failed)
        return Phrase::tr("The job failed, but not for lack of memory");
    return incident.run.outcome == Outcome::Succeeded ? Phrase::tr("The run succeeded with no memory failure")
                                                      : Phrase::tr("No memory failure, as far as the logs go");
}

Phrase firstFailureOf(const Incident& incident, const Diagnosis& diagnosis)
{
    const Run& run = incident.run;
    QList<Phrase> parts;
    if (known(incident.failure->time))
        parts += Phrase::verbatim(Format::clock(incident.failure->time, run.zoneOffset));
    if (known(incident.executor))
        parts += nameOf(run.executors[incident.executor]);
    if (known(diagnosis.verdict.task) && known(run.tasks[size_t(diagnosis.verdict.task)].partition))
        parts += Phrase::tr("partition %1").id(run.tasks[size_t(diagnosis.verdict.task)].partition);
    Phrase list = nameOf(incident.fault);
    for (const Phrase& part : std::as_const(parts))
        list = Phrase::tr("%1, %2", "items of a list").arg(list).arg(part);
    const Phrase first = Phrase::tr("First failure: %1.").arg(list);
    const auto followers = int(diagnosis.rootOf.count(incident.root.failure) - 1);
    return followers > 0 ? first.then(Phrase::tr("%Ln more repeat it or follow from it.", nullptr, followers)) : first;
}

void wordPlace(const Incident& incident, Verdict& verdict)
{
    QString code = incident.failure != nullptr ? incident.failure->userCode : QString();
    if (known(incident.stage) && !isInDriver(incident.boundary)) {
        const Stage& stage = incident.run.stages[incident.stage];
        // The stage's heaviest operator is beside the point where something else held the memory.
        const bool isOperators =
            isOneOf(verdict.holder, Holder::Aggregate, Holder::Join, Holder::Window, Holder::Generator, Holder::Sort,
                    Holder::Python, Holder::Undecided, Holder::None);
        const QString name = isOperators ? heaviestOperatorOf(incident.run, stage) : QString();
        const QStringList keys = keysOf(incident.run, stage);
        if (!name.isEmpty())
            verdict.operation = keys.isEmpty() ? Phrase::tr("Operator: %1.").arg(name)
                                               : Phrase::tr("Operator: %1, by %2.").arg(name).arg(keys.join(u", "));
        code = code.isEmpty() ? stage.userCode : code;
    }
    if (code.isEmpty() && incident.job != nullptr)
        code = userCodeOf(incident.job->callSite);
    for (const Failure& failure : incident.run.failures)
        if (code.isEmpty() && failure.fatal)
            code = failure.userCode;
    if (!code.isEmpty())
        verdict.code = Phrase::verbatim(code);
}

} // namespace

void wordVerdict(const Incident& incident, Diagnosis& diagnosis)
{
    Verdict& verdict = diagnosis.verdict;
    verdict.event = eventOf(incident);
    if (known(incident.stage) && isInExecutor(incident.boundary))
        verdict.event = Phrase::tr("%1 in stage %2").arg(verdict.event).id(incident.run.stages[incident.stage].id);
    verdict.summary = verdict.event;
    if (isNamed(verdict.cause) && (incident.boundary != Boundary::Undecided || provesMemoryFailure(incident.fault)))
        verdict.summary =
            Phrase::tr("%1: %2", "what ran out, and why").arg(verdict.event).arg(diagnosis.causes.first().headline);
    else if (incident.boundary == Boundary::None && incident.run.outcome != Outcome::Succeeded &&
             proofOf(incident.fault) == Proof::OtherReason)
        verdict.summary = Phrase::tr("%1: %2", "what ran out, and why").arg(verdict.event).arg(nameOf(incident.fault));

    const ProcessSizing& sizing = diagnosis.sizing.foremost();
    const bool leadsWithSize =
        incident.boundary == Boundary::None && incident.run.outcome != Outcome::Failed && !headlineOf(sizing).isEmpty();
    if (leadsWithSize) {
        verdict.summary = (sizing.margin == Margin::Tight ? Phrase::tr("No memory failure yet, but %1")
                                                          : Phrase::tr("No memory failure: %1"))
                              .arg(headlineOf(sizing));
        verdict.detail = describeCost(sizing).then(sizing.decides.claim).then(sizing.caveat);
    } else if (incident.boundary == Boundary::Undecided || incident.failure == nullptr)
        verdict.detail = incident.boundary == Boundary::None && !diagnosis.findings.isEmpty()
                             ? diagnosis.findings.first().summary
                             : incident.root.why;
    else if (incident.boundary == Boundary::None && incident.fault == Fault::Other)
        verdict.detail = Phrase::tr("First failure: %1.").arg(incident.failure->quotes.first().text, 160);
    else
        verdict.detail = firstFailureOf(incident, diagnosis);
    if (incident.boundary != Boundary::None && incident.run.outcome == Outcome::Succeeded)
        verdict.detail = verdict.detail.then(Phrase::tr("The application still ran to its end."));

    if (incident.failure != nullptr || incident.boundary != Boundary::None)
        wordPlace(incident, verdict);
    if (verdict.cause == Cause::Undecided && verdict.settle.isEmpty())
        verdict.settle =
            incident.run.hasEventLog()
                ? Phrase::tr("A heap dump would show what filled the memory: add -XX:+HeapDumpOnOutOfMemoryError.")
                : Phrase::tr("Add the event log to see why: it has each task's input and the query plans.");
}

} // namespace headroom
