#pragma once

#include "model/ledger/Factors.h"
#include "model/ledger/holders/Holders.h"
#include "model/ledger/levers/Levers.h"

namespace headroom {

// What the holders have in common.

// An entry with what the traces say of that holder: its title, its usual cause and the remedies of
// resources/activities.
Entry entryFromTraces(const Incident& incident, Holder holder);
void addRemedies(const Incident& incident, Activity activity, Levers& levers);
double nextPowerOfTwo(double size);
// The rows that the stage's last operator gave, or else that its tasks read. Unknown if neither was logged.
qint64 rowsReturned(const Run& run, qint32 stage);
// Marks it as held by each running task.
void heldByEachTask(const Incident& incident, Entry& entry);

// Sizes and explains an entry that keeps a task's rows, and gives it the levers for that cause.
void holdsRows(const Incident& incident, const Workload& workload, Workload::Holds holds, Factor overRows,
               Entry& entry);
// Takes `why`, and puts the levers for its cause before the entry's own.
void explainBy(const Incident& incident, const Workload& workload, const Explanation& why, Entry& entry);

} // namespace headroom
