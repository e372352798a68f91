#pragma once

#include "model/analysis/Comparison.h"

namespace headroom {

// Fills in what was changed, whether that can be told apart, and how Headroom's prediction for it fared.
void weighChange(const Analysis& before, const Analysis& after, Comparison& comparison);

} // namespace headroom
