#pragma once

#include "model/incident/Incident.h"
#include "model/ledger/Entry.h"

namespace headroom {

// What one process had to hold at one moment, set against its limit.
struct Ledger {
    Process process = Process::Unclear;
    Pool pool = Pool::Heap; // Outside: the limit is the container's, or another beside the heap
    Bytes limit = Unknown;
    qint32 stage = Unknown;
    qint32 tasks = Unknown; // of that stage
    bool followsShufflePartitions = false; // that setting decided their number
    QList<Entry> entries; // the largest first
    QList<Explanation> patterns; // what the stage's tasks show or rule out, whichever holder it was

    // Null if that holder has none.
    const Entry* entryOf(Holder holder) const;
    // Of the entries that cannot spill. Unknown unless one besides the background has a size.
    Range need() const;
    // Whether some entry that counts has no size, so that the need may be larger.
    bool isPartial() const;
    // "Needs 7.8 to 9.3 GiB. The sort can spill, so it is not counted."
    Phrase describe() const;
    Phrase describeSum() const;
};

Phrase titleOf(const Ledger& ledger, const Run& run, bool ranOut);

} // namespace headroom
