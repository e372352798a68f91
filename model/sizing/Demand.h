#pragma once

#include "model/ledger/Ledger.h"

namespace headroom {

// Unknown stays Unknown.
inline Bytes times(Bytes size, double factor)
{
    return (Range::exactly(size) * factor).low;
}

// A ledger's best figures, by the way in which they press on a heap.
struct Demand {
    Bytes objects = 0; // which Spark neither counts nor makes room for
    Bytes background = 0; // the part of those that every process has
    Bytes granted = 0; // which must fit its execution pool
    Bytes spillable = 0; // which fill that pool as far as they are let, and leave the objects so much less
    Bytes cached = 0; // the same, but Spark protects a part of them
    Holder holder = Holder::None; // the largest that cannot give way

    static Demand of(const Ledger& ledger);
    // What cannot give way, less what every process holds.
    Bytes held() const;
    // With all but what every process holds multiplied.
    Demand grown(double factor) const;
};

// How a process's settings divide any heap.
struct Division {
    double usable = 1;
    double fraction = 0.6;
    double protectedShare = 0.5;
    bool executesOffHeap = false;

    static Division of(const Layout& layout);
    // The heap whose unified pool has this size.
    Bytes heapWithPool(Bytes pool) const;
    // The smallest heap that holds `demand`, with nothing to spare.
    Bytes heapFor(const Demand& demand) const;
};

} // namespace headroom
