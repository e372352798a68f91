#pragma once

#include "model/incident/Incident.h"
#include "model/ledger/Entry.h"

namespace headroom {

// What the stage's tasks had to work on, and which patterns their sizes and failures show. Every holder that keeps a
// task's rows is sized and explained from this.
struct Workload {
    explicit Workload(const Incident& incident);

    Factor unpacking; // rows against the bytes that a task read
    Range typicalRows; // an ordinary task's input, unpacked
    Range failedRows; // that of the task that failed
    Basis basis = Basis::Assumed;
    Phrase sizing;

    Explanation skew;
    Explanation multiplication;
    Explanation fewGroups;
    Explanation crowding;
    Explanation wideRows;
    Explanation backlog;
    Explanation largePartitions;

    QList<Explanation> patterns() const
    {
        return {skew, largePartitions, fewGroups, multiplication, crowding, wideRows, backlog};
    }

    enum class Holds : quint8 { Partition, EveryGroup, OneGroup };
    // The pattern that best explains a holder of that much.
    Explanation explain(Holds holds) const;
};

} // namespace headroom
