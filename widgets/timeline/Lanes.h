#pragma once

#include "model/run/Run.h"

namespace headroom {

// Tasks and stages packed once into rows without overlap, so that both ends of a row's spans are sorted.
struct Lanes {
    struct Span {
        Millis start = 0;
        qint32 length = 0;
        qint32 task = Unknown;

        Millis end() const { return start + length; }
    };
    struct Lane {
        qint32 executor = Unknown; // Unknown: tasks whose executor the logs do not name
        qint32 firstRow = 0;
        qint32 rowCount = 0;
    };
    struct StageBar {
        qint32 stage = Unknown;
        Millis start = 0;
        Millis end = 0;
        qint32 row = 0;
    };

    std::vector<Lane> lanes;
    std::vector<std::vector<Span>> rows;
    std::vector<qint32> laneOfRow;
    std::vector<qint32> rowOfTask; // Unknown for a task without times
    std::vector<qint32> laneOfExecutor;
    std::vector<qint32> failedTasks;
    std::vector<StageBar> stages; // in order of start
    qint32 stageRows = 0;
    Bytes heap = Unknown; // of a process that runs tasks

    static Lanes of(const Run& run);
    // A task that never ended lasts as long as its executor, its stage or the logs.
    static Span spanOf(const Run& run, qint32 task);
};

} // namespace headroom
