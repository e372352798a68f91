#pragma once

#include "model/analysis/Analysis.h"

namespace headroom {

// What the tasks of a stage, a job or a query add up to. Unknown where none reported it.
struct Totals {
    qint64 tasks = 0;
    qint64 failedTasks = 0;
    Millis duration = Unknown;
    Millis gcTime = Unknown;
    Bytes input = Unknown;
    Bytes shuffleRead = Unknown;
    Bytes shuffleWrite = Unknown;
    Bytes memorySpill = Unknown;
    Bytes diskSpill = Unknown;
    Bytes peakMemory = Unknown; // the most execution memory that one task held
    double skew = 0; // the largest input over the median, among tasks that read a record
    double heapUsed = Unknown; // as a share, by the ledger or else by the samples
    bool ranOut = false;
    qint32 worstStage = Unknown;

    void add(const TaskMetrics& metrics);
    // Running out, then failures, spill, and how much was held and for how long.
    auto severity() const { return std::tuple(ranOut, failedTasks, memorySpill, peakMemory, duration); }
};

struct RunTotals {
    std::vector<Totals> stages;
    std::vector<Totals> jobs;
    std::vector<Totals> queries;
    qint32 worstStage = Unknown;

    static RunTotals of(const Analysis& analysis);
};

// By executor.
std::vector<Totals> executorTotalsOf(const Run& run);

} // namespace headroom
