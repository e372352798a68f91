#pragma once

#include "model/history/Outlook.h"

namespace headroom {

struct JobHistory {
    QString name;
    QList<RunSummary> runs; // the oldest first
    QList<QList<Phrase>> changes; // for each run, since the one before
    InputUnit unit = InputUnit::Size;
    Outlook outlook;
    Process process = Process::Executor; // the one to watch

    const RunSummary& latest() const { return runs.last(); }
    // The latest run ran out of memory, may have, or nearly did.
    bool needsAttention() const { return latest().boundary != Boundary::None || latest().margin() == Margin::Tight; }
    // Larger is worse.
    qint64 risk() const;
    Phrase describeRisk() const;
    // By the latest run's sizing.
    double gibHoursSaved() const { return latest().executor.gibHoursSaved + latest().driver.gibHoursSaved; }
    // The position of the last good run before that one, or Unknown.
    qsizetype lastGoodBefore(qsizetype position) const;
};

// The jobs at most risk come first.
using History = QList<JobHistory>;

History historyOf(QList<RunSummary> runs);
// Null if no job has that run.
const JobHistory* jobOf(const History& history, const QString& runKey);
// In the order of urgencyOf().
QList<const RunSummary*> runsByUrgency(const History& history);

} // namespace headroom
