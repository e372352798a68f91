#pragma once

#include "model/analysis/Analysis.h"
#include "model/sizing/WhatIf.h"

namespace headroom {

// A task for the memory playground, solved by changing the settings of a real job.
struct Exercise {
    Phrase task;
    Phrase lesson;
    bool (*keepsToIt)(const ProcessSizing&, const Change&);

    // The job must fit, too.
    bool isSolved(const ProcessSizing& sizing, const Change& change) const;
};

QList<Exercise> playgroundExercises();

// A hash join in 4 partitions, which ran out on 2 cores with a heap of 2 GiB.
AnalysisPointer playgroundRun();

} // namespace headroom
