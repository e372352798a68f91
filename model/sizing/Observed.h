#pragma once

#include "model/incident/Incident.h"

namespace headroom {

// What GC logs and samples saw of one kind of process over a whole run.
struct Observed {
    explicit Observed(const Incident& process);

    Peaks peaks;
    Bytes ceiling = Unknown; // the most that can have been alive in a heap; Unknown where too little was seen
    Bytes retained = Unknown; // the most that a full collection left
    bool fromGcLog = false;
    bool closely = false; // from a GC log, or from samples a second apart at most
    qint64 looks = 0; // about how many times the heap was sampled
    double gcShare = Unknown; // of the tasks' time
    Evidence ofCeiling;
    Evidence ofRetained;

    // What lived beside the heap, Python included. Unknown without process-tree metrics.
    Bytes outside() const;

private:
    void readSamples(const Incident& process);
    void readCollections(const Incident& process);
};

} // namespace headroom
