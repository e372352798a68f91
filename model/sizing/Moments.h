#pragma once

#include "model/ledger/Ledger.h"

namespace headroom {

// The ledgers of the moments at which a process may have held most. In local mode, the driver has the tasks' too.
QList<Ledger> momentsOf(const Run& run, Process process, bool local);

// The most that one job's action brought to the driver; 0 if none did.
Bytes largestResult(const Run& run);

} // namespace headroom
