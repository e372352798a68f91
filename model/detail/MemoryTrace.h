#pragma once

#include "model/detail/Series.h"
#include "model/memory/Layout.h"
#include "model/run/Phrase.h"

#include <array>

namespace headroom {

// One process's memory through the run, from samples, GC logs and a stream's reports.
struct MemoryTrace {
    enum Kind : quint8 { Resident, Used, Left, Execution, Storage, State };
    static constexpr int KindCount = 6;

    // Without `executor`, the most that any executor held at each moment.
    static MemoryTrace of(const Run& run, bool ofDriver, qint32 executor);

    std::array<Series, KindCount> series;
    Layout layout;
    std::vector<Millis> deaths; // its failures for memory
    bool byUptime = false; // the logs have no clock, so times count from the JVM's start
    Phrase sources;

    bool isEmpty() const { return std::ranges::all_of(series, &Series::isEmpty); }
};

Phrase nameOf(MemoryTrace::Kind kind);

} // namespace headroom
