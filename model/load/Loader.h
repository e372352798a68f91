#pragma once

#include "model/history/History.h"
#include "model/reading/events/EventReader.h"

#include <QThread>

namespace headroom {

struct LoadOptions {
    int threads = QThread::idealThreadCount();
    size_t blockBytes = size_t(256) << 10;
    EventReader::Parse parse = EventReader::Parse::SkippingRepeats;
    // Further runs are only summarised, so that thousands fit in memory.
    qsizetype mostHeld = std::numeric_limits<qsizetype>::max();
    bool aliasesSummaries = false;
    // Called from a loading thread as soon as a file has named an application.
    std::function<void(const Identity&)> found = {};
};

constexpr qsizetype HeldInHistory = 200;

struct LoadResult {
    QList<AnalysisPointer> runs; // memory failures first, then other failures, then the latest
    QList<Problem> problems; // of files that belong to no run

    QList<RunSummary> shelved = {}; // the runs past LoadOptions::mostHeld

    qsizetype runCount() const { return runs.size() + shelved.size(); }
    QList<Problem> allProblems() const;
    History history() const;
};

// Summaries cannot be given aliases afterwards: see LoadOptions.
LoadResult withAliases(const LoadResult& result);

// Reads, groups and diagnoses. Blocks until done; gives nothing if cancelled, and only a problem if memory runs out.
LoadResult load(const QList<Input>& inputs, Progress& progress, const LoadOptions& options = {});
LoadResult load(const QList<Input>& inputs, const LoadOptions& options = {});
// Reads a shelved run again. Gives no run if its files no longer hold it.
LoadResult load(const RunSummary& shelved, Progress& progress);

} // namespace headroom
