#pragma once

#include "model/sizing/Sizing.h"

namespace headroom {

// "Executors" or "Driver"
Phrase nameOf(const ProcessSizing& sizing);
// "A heap of 2 GiB in a container of 2.4 GiB would do, instead of 12 GiB in 14 GiB. ", and its cost.
Phrase describeSize(const ProcessSizing& sizing);
Phrase describeCost(const ProcessSizing& sizing);
// The size, what decides it, and what limits the answer.
Phrase describe(const ProcessSizing& sizing);
// For a run with no memory failure. Empty where the margin is unknown.
Phrase headlineOf(const ProcessSizing& sizing);

} // namespace headroom
