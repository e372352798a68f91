#pragma once

#include "model/run/Run.h"

namespace headroom {

// The latest job that had started by `time`, or the last of all.
const Job* jobAt(const Run& run, Millis time);

struct Results {
    Bytes bytes = Unknown; // serialised and compressed
    qint32 stage = Unknown;
    qint32 tasksDone = 0;
};
Results resultsOf(const Run& run, const Job& job);

// Whether the job brought the driver the rows for a broadcast table.
bool gathersBroadcast(const Run& run, const Job& job);

// What the driver keeps for each task of a stage, at the least: 3.2 million tasks did not fit a heap of 512 MiB.
constexpr Bytes KeptForEachTask = KiB / 2;
// Whether this many tasks crowd a driver's heap.
bool crowdsDriver(qint64 tasks, Bytes heap);

} // namespace headroom
