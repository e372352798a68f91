#include "model/ledger/Ledger.h"

#include <algorithm>

namespace headroom {

namespace {

bool counts(const Entry& entry)
{
    return !entry.spills && !entry.isBackground;
}

} // namespace

const Entry* Ledger::entryOf(Holder holder) const
{
    const auto found = std::ranges::find_if(
        entries, [=](const Entry& entry) { return entry.holder == holder && !entry.isBackground; });
    return found == entries.end() ? nullptr : &*found;
}

Range Ledger::need() const
{
    Range sum;
    for (const Entry& entry : entries)
        if (!entry.spills)
            sum = sum + entry.total();
    return std::ranges::any_of(entries, [](const Entry& entry) { return counts(entry) && entry.size.isKnown(); })
               ? sum
               : Range();
}

bool Ledger::isPartial() const
{
    return std::ranges::any_of(entries, [](const Entry& entry) { return counts(entry) && !entry.size.isKnown(); });
}

Phrase Ledger::describe() const
{
    return need().isKnown() && isPartial() ? describeSum().then(Phrase::tr("Entries of unknown size come on top."))
                                           : describeSum();
}

Phrase Ledger::describeSum() const
{
    if (!need().isKnown())
        return std::ranges::any_of(entries, counts)
                   ? Phrase::tr("These logs show what held the memory, but not how much.")
                   : Phrase::tr("Nothing here holds memory that it cannot give back.");
    return known(limit) ? Phrase::tr("Needs %1; the limit is %2.").arg(need().describe()).size(limit)
                        : Phrase::tr("Needs %1.").arg(need().describe());
}

Phrase titleOf(const Ledger& ledger, const Run& run, bool ranOut)
{
    if (!ranOut && known(ledger.stage))
        return Phrase::tr("Stage %1, the tightest").id(run.stages[ledger.stage].id);
    return ledger.pool == Pool::Heap ? Phrase::tr("What needed the heap") : Phrase::tr("What needed the memory");
}

} // namespace headroom
