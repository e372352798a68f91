#pragma once

#include "model/incident/Incident.h"

namespace headroom {

// What GC logs and samples saw of one kind of process over a whole run.
struct Observed {
    explicit Observed(const Incident& process);

    Peaks peaks;
    Bytes ceiling = Unknown; // the most that can have been alive in a heap; Unknown where too little was seen
    Bytes retained = Unknown; // the most that a full collection left
    Bytes leftOver = Unknown; // the most that any collection left
    bool fromGcLog = false;
    bool closely = false; // from a GC log, or from samples a second apart at most
    Millis interval = Unknown; // between samples
    Millis watched = 0; // while stages ran
    qint32 mostResidentIn = Unknown; // a stage
    double gcShare = Unknown; // of the tasks' time
    Evidence ofCeiling;
    Evidence ofRetained;
    Evidence ofLeftOver;

    // What lived beside the heap, Python included. Unknown without process-tree metrics.
    Bytes outside() const;

private:
    void readSamples(const Incident& process);
    void readCollections(const Incident& process);
};

} // namespace headroom
