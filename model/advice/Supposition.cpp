#include "model/advice/Supposition.h"

#include "model/analysis/Masking.h"
#include "model/ledger/holders/Parts.h"
#include "model/ledger/tally/Tally.h"

namespace headroom {

namespace {

Holder usualHolderOf(Cause cause)
{
    static const QMap<Cause, Holder> Usual = {
        {Cause::Collect, Holder::Result},      {Cause::Broadcast, Holder::Broadcast},
        {Cause::DriverMetadata, Holder::Plan}, {Cause::Caching, Holder::Cache},
        {Cause::Explode, Holder::Generator},   {Cause::PythonMemory, Holder::Python},
        {Cause::Overhead, Holder::Native},     {Cause::WideRows, Holder::Reader},
        {Cause::UnsplitInput, Holder::Reader}, {Cause::TooManyBuffers, Holder::Writer},
        {Cause::GrowingState, Holder::State},  {Cause::ModelSize, Holder::Model},
        {Cause::Leak, Holder::Cache}};
    return Usual.value(cause, Holder::None);
}

const Entry* entryOf(const Ledger& ledger, Cause cause, Holder holder)
{
    if (isNamed(holder))
        return ledger.entryOf(holder);
    const auto found = std::ranges::find_if(
        ledger.entries, [&](const Entry& entry) { return !entry.isBackground && entry.why.cause == cause; });
    return found == ledger.entries.end() ? nullptr : &*found;
}

// The entry that the holder would have, had a trace fallen in it. It is good for its levers, but is no evidence.
Entry imagined(Incident incident, Cause cause, Holder holder)
{
    const QList<ActivityInfo>& all = allActivities();
    const auto best = std::ranges::max_element(
        all, {}, [&](const ActivityInfo& info) { return std::pair(info.holder == holder, info.cause == cause); });
    if (best->holder != holder || incident.failure == nullptr)
        return {.holder = holder};
    incident.sites.prepend({best->activity, holder, incident.root.failure});
    const Ledger ledger = ledgerOf(incident);
    const Entry* entry = entryOf(ledger, cause, holder);
    return entry != nullptr ? *entry : entryFromTraces(incident, holder);
}

QList<Fix> fixesFor(const Analysis& analysis, const Entry* real, Cause cause, Holder holder)
{
    const Incident incident(analysis.run, findRoot(analysis.run, Config(analysis.run)));
    const Entry* decisive = analysis.diagnosis.decisiveEntry();
    if (!isNamed(holder))
        holder = usualHolderOf(cause);
    if (real == nullptr && isNamed(holder))
        real = entryOf(analysis.diagnosis.ledger, cause, holder);
    // Skew and its like are causes of whatever holds a task's rows.
    Entry entry = real != nullptr       ? *real
                  : isNamed(holder)     ? imagined(incident, cause, holder)
                  : decisive != nullptr ? *decisive
                                        : Entry();
    if (isNamed(cause) && entry.why.cause != cause) {
        if (!isNamed(holder))
            entry.levers = {};
        explainBy(incident, Workload(incident), {cause, Support::Guess}, entry);
    }
    Diagnosis supposed = analysis.diagnosis;
    supposed.verdict.cause = entry.why.cause;
    supposed.verdict.holder = entry.holder;
    if (real == nullptr)
        entry.size = {};
    supposed.decisive =
        real != nullptr ? real - analysis.diagnosis.ledger.entries.data() : supposed.ledger.entries.size();
    supposed.ledger.entries.resize(std::max(supposed.ledger.entries.size(), supposed.decisive + 1));
    supposed.ledger.entries[supposed.decisive] = entry;
    Advice advice = prescribe(incident, supposed);
    mask(advice, analysis.redactor);
    // The ledger does not bear this cause out, so it cannot say what a fix would leave.
    for (Fix& fix : advice.fixes)
        fix.needAfter = {};
    return advice.fixes;
}

} // namespace

Supposition suppose(const Analysis& analysis, Cause cause, Holder holder)
{
    const Diagnosis& diagnosis = analysis.diagnosis;
    const Verdict& verdict = diagnosis.verdict;
    const bool sameCause = !isNamed(cause) || cause == verdict.cause;
    if (sameCause && (!isNamed(holder) || holder == verdict.holder))
        return {Phrase::tr("This is Headroom's verdict too."), verdict.evidence, analysis.advice.fixes};

    const Entry* entry = entryOf(diagnosis.ledger, cause, holder);
    const auto weighed = std::ranges::find(diagnosis.causes, cause, &Explanation::cause);
    const Explanation why = !sameCause && weighed != diagnosis.causes.end() ? *weighed
                            : sameCause && entry != nullptr                 ? entry->why
                                                                            : Explanation();
    Supposition supposition{why.isOpen() ? Phrase::tr("The logs give this some support.")
                            : why.support == Support::RuledOut
                                ? Phrase::tr("The logs speak against this.")
                                : Phrase::tr("The logs show nothing for or against this."),
                            {why.evidence},
                            fixesFor(analysis, entry, cause, holder)};
    if (entry != nullptr)
        supposition.evidence += {entry->describe(), entry->sizing.quote};
    supposition.evidence.removeIf([](const Evidence& evidence) { return evidence.claim.isEmpty(); });
    return supposition;
}

} // namespace headroom
