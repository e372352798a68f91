#pragma once

#include "model/run/Run.h"

namespace headroom {

struct Progress;

// What single tasks added to one of an operator's sizes.
struct TaskShare {
    Bytes least = 0;
    Bytes median = 0;
    Bytes most = 0;
};

// By accumulator. Loading skips these figures, which are most of an event log, so this reads the query's tasks again.
QHash<qint64, TaskShare> taskSharesOf(const Run& run, qint32 query, Progress& progress);

} // namespace headroom
