#pragma once

#include "model/analysis/Analysis.h"

namespace headroom {

struct Happening {
    Millis time = Unknown;
    Phrase what;
};

// The few moments that tell a run, in order. Only those whose time the logs give.
QList<Happening> chronologyOf(const Analysis& analysis);

// "3 Nov 2026 02:10 · lasted 61 s · held 0.03 GiB-hours"
Phrase describeWhenAndCost(const Run& run);

} // namespace headroom
