#include "model/ledger/Entry.h"

#include <cmath>

namespace headroom {

Phrase Entry::describe() const
{
    return Phrase::tr("%1: %2.", "a holder of memory, and its size").arg(title).arg(describeSize());
}

Phrase Entry::describeSize() const
{
    if (spills)
        return Phrase::tr("can spill, so not counted");
    if (!size.isKnown())
        return size.describe();
    // Only the lower end of such a range was measured.
    const Phrase each =
        basis == Basis::Measured && size.high > size.low ? Phrase::tr("≥ %1").size(size.low) : size.describe();
    const Phrase amount = copies > 1 ? Phrase::tr("%1 tasks × %2").count(copies).arg(each) : each;
    return (basis == Basis::Measured   ? Phrase::tr("%1 · measured")
            : basis == Basis::Inferred ? Phrase::tr("%1 · inferred")
                                       : Phrase::tr("%1 · assumed"))
        .arg(amount);
}

Bytes Entry::expected() const
{
    if (!size.isKnown() || (basis == Basis::Assumed && !known(likely)))
        return 0;
    const Bytes each = known(likely) ? likely : Bytes(std::sqrt(double(size.low) * double(size.high)));
    return (Range::exactly(each) * copies).low;
}

void Entry::expect(double bytes)
{
    likely = Bytes(std::clamp(bytes, 0.0, double(LargestFigure)));
    size = {earliest(size.low, likely), std::max(size.high, likely)};
}

QString idOf(Basis basis)
{
    return basis == Basis::Measured ? "measured" : basis == Basis::Inferred ? "inferred" : "assumed";
}

} // namespace headroom
