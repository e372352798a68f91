#pragma once

#include "model/memory/Layout.h"

namespace headroom {

// For how long the processes of one kind held their containers, added up. Unknown without times.
Millis timeHeld(const Run& run, Process process);
double gibHours(Bytes size, Millis time);
// All containers times their lifetimes, or Unknown.
double gibHoursOf(const Run& run);
Phrase describeGibHours(double amount);

} // namespace headroom
