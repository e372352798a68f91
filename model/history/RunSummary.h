#pragma once

#include "model/analysis/Differences.h"
#include "model/analysis/SameJob.h"

namespace headroom {

// A ProcessSizing without its ledgers.
struct ProcessSummary {
    Margin margin = Margin::Undecided;
    Layout layout;
    Bytes neededHeap = Unknown; // Unknown unless a holder decides it
    Bytes enoughHeap = Unknown;
    Bytes outside = Unknown;
    double gibHoursSaved = 0;
    double correction = 1;
    Holder holder = Holder::None;
    QList<Demand> demands; // the tightest for each holder
};

// What a history keeps of a run: a few kilobytes, however large its logs.
struct RunSummary {
    QString key;
    QString id;
    QString attempt;
    QString name;
    JobName job;
    Millis start = Unknown;
    Millis duration = Unknown;
    Millis zoneOffset = 0;
    Outcome outcome = Outcome::Incomplete;
    Boundary boundary = Boundary::None;
    Phrase verdict;

    Bytes inputBytes = Unknown;
    qint64 inputRecords = Unknown;
    Bytes largestResult = 0;
    Bytes resultLimit = Unknown;
    ProcessSummary executor;
    ProcessSummary driver;
    Process foremost = Process::Executor;
    QString sparkVersion;
    ComparableSettings settings;
    PlanOutline plan;

    QList<Problem> problems;
    QList<Origin> origins;
    AnalysisPointer whole; // null if it has to be read again from those

    const ProcessSummary& of(Process process) const { return process == Process::Driver ? driver : executor; }
    ProcessSummary& of(Process process) { return process == Process::Driver ? driver : executor; }
    Margin margin() const { return of(foremost).margin; }
    bool isGood() const { return outcome != Outcome::Failed && boundary == Boundary::None; }
    // It got through all its input. Logs without an end get a margin to spare only if all their jobs finished.
    bool isComplete() const
    {
        return isGood() &&
               (outcome == Outcome::Succeeded || (known(of(foremost).enoughHeap) && margin() != Margin::Tight));
    }
};

RunSummary summarise(const AnalysisPointer& analysis);

// Memory failures first, then other failures, then the latest.
inline auto urgencyOf(Boundary boundary, Outcome outcome, Millis start)
{
    return std::tuple(boundary == Boundary::None, outcome != Outcome::Failed, -start);
}

} // namespace headroom
