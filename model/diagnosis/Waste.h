#pragma once

#include "model/diagnosis/Diagnosis.h"

namespace headroom {

// Cores that stand idle and input that is read again, where either is large.
QList<Finding> wasteOf(const Run& run, const Config& config);

} // namespace headroom
