#include "model/diagnosis/Diagnosis.h"

#include "model/diagnosis/Decision.h"
#include "model/diagnosis/Findings.h"
#include "model/diagnosis/Wording.h"
#include "model/ledger/tally/Tally.h"

namespace headroom {

Phrase Verdict::describeConfidence() const
{
    if (!isNamed(boundary) || (isNamed(cause) && confidence == boundaryConfidence))
        return nameOf(confidence);
    if (!isNamed(cause))
        return confidence == Confidence::High     ? Phrase::tr("Limit certain")
               : confidence == Confidence::Medium ? Phrase::tr("Limit inferred")
                                                  : Phrase::tr("Limit suspected");
    const Phrase limit =
        boundaryConfidence == Confidence::High ? Phrase::tr("Limit certain") : Phrase::tr("Limit inferred");
    return (confidence == Confidence::Medium ? Phrase::tr("%1, cause inferred") : Phrase::tr("%1, cause suspected"))
        .arg(limit);
}

Diagnosis diagnose(const Incident& incident)
{
    Diagnosis diagnosis;
    Verdict& verdict = diagnosis.verdict;
    verdict.boundary = incident.boundary;
    verdict.confidence = verdict.boundaryConfidence = incident.root.confidence;
    verdict.failure = incident.root.failure;
    verdict.stage = incident.stage;
    verdict.executor = incident.executor;
    verdict.settle = incident.root.settle;
    diagnosis.rootOf = groupByRoot(incident.run, incident.root);

    if (incident.failure != nullptr || incident.boundary != Boundary::None) {
        verdict.evidence += incident.atFailure(incident.root.why);
        verdict.task = verdict.evidence.first().task;
        if (!known(verdict.task) && incident.profile.culprit() != nullptr && isInExecutor(incident.boundary))
            verdict.task = incident.profile.culprit()->task;
    }
    if (incident.boundary != Boundary::None) {
        verdict.cause = Cause::Undecided;
        verdict.holder = Holder::Undecided;
        // A death that may not be about memory has nothing to account for.
        if (isNamed(incident.boundary) || incident.failure == nullptr || provesMemoryFailure(incident.fault) ||
            (incident.fault == Fault::SpeaksOfMemory && !incident.sites.isEmpty())) {
            diagnosis.ledger = ledgerOf(incident);
            decide(incident, diagnosis);
        }
    }
    diagnosis.sizing = sizingOf(incident, diagnosis.ledger, diagnosis.decisiveEntry());
    if (incident.boundary == Boundary::None) {
        const Sizing& sizing = diagnosis.sizing;
        const bool ofDriver = sizing.executor.moments.isEmpty() ||
                              (sizing.driver.margin == Margin::Tight && &sizing.foremost() == &sizing.driver);
        diagnosis.ledger = (ofDriver ? sizing.driver : sizing.executor).moments.value(0);
    }
    verdict.evidence.removeIf(
        [](const Evidence& evidence) { return !evidence.quote.where.isValid() || evidence.claim.isEmpty(); });
    diagnosis.findings = findingsOf(incident, diagnosis.sizing);
    wordVerdict(incident, diagnosis);
    return diagnosis;
}

} // namespace headroom
