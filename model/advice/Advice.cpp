#include "model/advice/Advice.h"

#include "model/advice/Checklist.h"
#include "model/advice/LimitRemedies.h"
#include "model/advice/Prescription.h"
#include "model/ledger/levers/Levers.h"

#include <numeric>

namespace headroom {

Advice prescribe(const Incident& incident, const Diagnosis& diagnosis)
{
    const Entry* entry = diagnosis.decisiveEntry();
    Levers levers = entry != nullptr ? entry->levers : Levers();
    // Half as many copies: for a cause in single rows or groups, one alone may already be too much.
    if (entry != nullptr && entry->perTask && !isFixedLimit(incident.fault) &&
        (entry->copies > 1 || !known(incident.layout.taskSlots) || entry->pool == Pool::Outside) &&
        !isOneOf(diagnosis.verdict.cause, Cause::Skew, Cause::HugeGroups) &&
        incident.boundary != Boundary::PythonWorker && incident.fault != Fault::GpuMemory &&
        !isContainer(incident.boundary))
        if (const auto fix = fewerTasksAtOnce(
                incident, std::min(entry->copies > 1 ? entry->copies : incident.slotCount(), incident.slotCount()) / 2))
            levers.add(*fix);

    Prescription prescription(incident, diagnosis);
    const Levers remedies = remediesForLimit(incident, diagnosis);
    // The holder's best lever leads. Any other limit's remedy comes next, while more heap is the last resort.
    // A model is the exception: every lever on it makes it another model.
    const qsizetype place = isHeap(incident.boundary) && diagnosis.verdict.holder != Holder::Model
                                ? levers.fixes.size()
                                : std::min<qsizetype>(1, levers.fixes.size());
    for (const Fix& fix : levers.fixes.first(place) + remedies.fixes + levers.fixes.mid(place))
        prescription.add(fix);

    return {.fixes = prescription.fixes(),
            .tempting = levers.tempting.fix.isEmpty() ? remedies.tempting : levers.tempting};
}

Advice advise(const Incident& incident, const Diagnosis& diagnosis)
{
    Advice advice = prescribe(incident, diagnosis);
    writeChecklist(incident, diagnosis, advice);
    return advice;
}

QList<int> orderOf(const Advice& advice)
{
    using State = Step::State;
    constexpr std::array Order = {State::Applies,    State::LastResort, State::Answered,
                                  State::CannotTell, State::Pending,    State::RuledOut};
    QList<int> steps(advice.steps.size());
    std::iota(steps.begin(), steps.end(), 0);
    std::ranges::stable_sort(steps, {}, [&](int step) {
        return std::pair(StepId(step) != advice.firstStep,
                         std::ranges::find(Order, advice.steps[step].state) - Order.begin());
    });
    return steps;
}

std::optional<bool> fits(const Fix& fix)
{
    if (!fix.needAfter.isKnown() || !known(fix.limitAfter) ||
        (fix.needAfter.low <= fix.limitAfter && fix.needAfter.high > fix.limitAfter))
        return std::nullopt;
    return fix.needAfter.high <= fix.limitAfter;
}

Phrase describeOutcome(const Fix& fix)
{
    if (!fix.needAfter.isKnown() || !known(fix.limitAfter))
        return {};
    if (fix.needAfter.high == 0)
        return Phrase::tr("What is then left can spill: fits.");
    const auto verdict = fits(fix);
    return (!verdict   ? Phrase::tr("Then needs %1 of %2: may fit.")
            : *verdict ? Phrase::tr("Then needs %1 of %2: fits.")
                       : Phrase::tr("Then needs %1 of %2: too much."))
        .arg(fix.needAfter.describe())
        .size(fix.limitAfter);
}

} // namespace headroom
