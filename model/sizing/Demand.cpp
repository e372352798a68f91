#include "model/sizing/Demand.h"

#include <algorithm>

namespace headroom {

Demand Demand::of(const Ledger& ledger)
{
    Demand demand;
    Bytes largest = 0;
    for (const Entry& entry : ledger.entries) {
        if (entry.pool != Pool::Heap)
            continue;
        const Bytes size = entry.expected();
        const bool isCache = entry.holder == Holder::Cache && !entry.accumulates;
        (isCache           ? demand.cached
         : entry.spills    ? demand.spillable
         : entry.isGranted ? demand.granted
                           : demand.objects) += size;
        demand.background += entry.isBackground ? size : 0;
        if (!isCache && !entry.spills && !entry.isBackground && size > largest) {
            largest = size;
            demand.holder = entry.holder;
        }
    }
    return demand;
}

Bytes Demand::held() const
{
    return objects - background + granted;
}

Demand Demand::grown(double factor) const
{
    return {background + times(objects - background, factor),
            background,
            times(granted, factor),
            times(spillable, factor),
            times(cached, factor),
            holder};
}

Division Division::of(const Layout& layout)
{
    if (layout.unified <= 0)
        return {};
    return {.usable = std::max(0.5, ratio(layout.usableHeap, layout.heap)),
            .fraction = std::clamp(ratio(layout.unified, layout.usableHeap - ReservedMemory), 0.01, 0.99),
            .protectedShare = std::min(0.99, ratio(layout.protectedStorage, layout.unified)),
            .executesOffHeap = layout.offHeap > 0};
}

Bytes Division::heapWithPool(Bytes pool) const
{
    return Bytes(std::min((double(pool) / fraction + double(ReservedMemory)) / usable, double(LargestFigure)));
}

Bytes Division::heapFor(const Demand& demand) const
{
    const auto objects = double(demand.objects);
    const double granted = executesOffHeap ? 0 : double(demand.granted);
    const double wanted = granted + (executesOffHeap ? 0 : double(demand.spillable)) + double(demand.cached);
    // The objects fit beside all that the pool is asked for, or beside a full pool, whichever takes less.
    const double besideFullPool = (objects - fraction * double(ReservedMemory)) / (1 - fraction);
    const double forObjects = std::clamp(besideFullPool, objects, objects + wanted) / usable;
    const double pool = std::min(granted + double(demand.cached), granted / (1 - protectedShare));
    return std::max(Bytes(std::min(forObjects, double(LargestFigure))),
                    pool > 0 ? heapWithPool(Bytes(std::min(pool, double(LargestFigure)))) : 0);
}

} // namespace headroom
