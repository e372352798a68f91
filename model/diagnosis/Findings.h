#pragma once

#include "model/diagnosis/Diagnosis.h"

namespace headroom {

// What is worth knowing besides the verdict, also about a run that succeeded.
QList<Finding> findingsOf(const Incident& incident, const Sizing& sizing);

} // namespace headroom
