#pragma once

#include "model/history/RunSummary.h"
#include "model/reading/assembly/Grouping.h"

#include <QSet>

#include <atomic>
#include <mutex>

namespace headroom {

// Keeps memory flat however many runs there are. Past the first few, an event log leaves only a summary, and as much
// of its fragment as grouping reads. Safe to call from several threads.
class Shelf
{
public:
    Shelf(qsizetype mostHeld, bool aliased) : m_mostHeld(mostHeld), m_aliased(aliased) {}

    // Call for each fragment of an event log, once it is read.
    void offer(Fragment& events);
    // What was kept of a group that is one shelved fragment and nothing else.
    std::optional<RunSummary> summaryOf(const Group& group);
    // Nothing if the run may be held whole.
    std::optional<RunSummary> summariseIfFull(const AnalysisPointer& analysis);

private:
    RunSummary keep(const AnalysisPointer& analysis);

    qsizetype m_mostHeld;
    bool m_aliased;
    std::atomic<qsizetype> m_fragments = 0;
    std::atomic<qsizetype> m_runs = 0;
    std::mutex m_mutex;
    std::vector<RunSummary> m_summaries;
    QSet<QString> m_texts; // runs of one job have the same settings, which are stored once
};

} // namespace headroom
