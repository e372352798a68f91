#pragma once

#include "model/run/Run.h"

namespace headroom {

struct JobName {
    QString key; // the same for all runs of one job
    QString shown;
};

// The application's name without its dates and ids. Under a shell's default name, the code tells jobs apart.
JobName jobNameOf(const Run& run);

// False where the two runs show themselves to be different jobs. A pasted trace seldom shows either way.
bool mayBeSameJob(const Run& one, const Run& other);

} // namespace headroom
