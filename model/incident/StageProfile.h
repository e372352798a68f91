#pragma once

#include "model/run/Phrase.h"
#include "model/run/Run.h"

namespace headroom {

enum class Metric : quint8 { Input, Records, Duration, Spill, DiskSpill, PeakMemory, Gc, ShuffleWrite, Result };
constexpr int MetricCount = 9;

qint64 valueOf(const Run& run, const Task& task, Metric metric);
Phrase nameOf(Metric metric);
QString glossaryIdOf(Metric metric);
QString formatValue(Metric metric, qint64 value);

// A partition is skewed from this many times the median, which is also Spark's own default.
constexpr double SkewedFrom = 5;

struct Spread {
    qint32 count = 0;
    qint32 zeros = 0; // with, for the input, tasks that read only a footer and no record
    qint64 median = Unknown;
    qint64 medianOfNonZero = Unknown; // empty partitions would make any other look skewed
    qint64 p95 = Unknown;
    qint64 largest = Unknown;
    qint64 total = 0;
    qint32 largestTask = Unknown;
};

// A partition that failed for memory or was lost with its executor.
struct TroubledPartition {
    qint32 partition = Unknown;
    qint32 task = Unknown; // its first failed attempt
    qint32 failures = 0;
    bool finished = false; // on a later attempt
    Bytes bytes = Unknown; // a lower bound unless finished or inferred
    qint64 records = Unknown;
    bool bytesInferred = false;
    bool recordsInferred = false;
};

// One stage over all its attempts, with each partition counted once.
class StageProfile
{
public:
    StageProfile() = default;
    StageProfile(const Run& run, qint32 stage);

    qint32 firstAttempt = 0; // positions in Run::stages
    qint32 endAttempt = 0;
    qint32 partitions = Unknown;
    qint32 finishedCount = 0;
    std::vector<qint32> finished; // the first success of each partition
    QList<TroubledPartition> troubled; // the likeliest culprit first
    Spread input;
    Spread records;
    Bytes parentBytes = Unknown; // all that the parent stages wrote for it
    qint64 parentRecords = Unknown;
    qint32 parentTasks = 0;

    Spread spreadOf(const Run& run, Metric metric) const;
    const TroubledPartition* culprit() const { return troubled.isEmpty() ? nullptr : &troubled.first(); }
    // What an ordinary task reads, even if none finished.
    Bytes typicalBytes() const;
    qint64 typicalRecords() const;

    // Takes the tasks that read no record out of `finished`, unless no task read any. Returns how many.
    qint32 setIdleApart(const Run& run);
    // The least, the three quartiles and the most, as on Spark's stage page; empty if no task reports the metric.
    QList<qint64> quartilesOf(const Run& run, Metric metric) const;

    // Without the failures and the parents, which take a search of the run.
    static StageProfile ofFinishedTasks(const Run& run, qint32 stage);

private:
    void sumParents(const Run& run);
    void findTroubled(const Run& run);
    void inferInput(const Run& run);
};

} // namespace headroom
