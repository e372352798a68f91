#pragma once

#include "model/run/Failure.h"
#include "model/run/Input.h"
#include "model/run/Problem.h"
#include "model/run/Task.h"

#include <QMap>

#include <span>
#include <vector>

namespace headroom {

using Settings = QMap<QString, QString>;

struct LogFile {
    QString name;
    bool isEventLog = false;
    Process process = Process::Unclear;
    quint32 lineCount = 0;
    Origin origin = {}; // empty in a run that came from a case file
    QMap<quint32, QString> excerpt = {}; // the lines that a case file carries
    QString label = {}; // the shortest end of its name that tells it from the run's other files
    std::pair<size_t, quint64> start = {}; // the length and digest of its first bytes, when it was loaded
    quint32 opening = 0; // a digest of its first line, by which notes know it under another name
    quint32 key = 0; // names it in notes, which then hold no host or user
};

struct Job {
    qint32 id = Unknown;
    qint32 queryId = Unknown;
    qint32 batchId = Unknown; // of a streaming query
    qint32 taskCount = Unknown;
    Millis start = Unknown;
    Millis end = Unknown;
    bool failed = false;
    QString callSite;
    QList<qint32> stageIds;
    Settings settings; // the SQL settings that it ran with
    LineRef where;
};

// One attempt. A stage that was planned and skipped has an entry too, without tasks.
struct Stage {
    qint32 id = Unknown;
    qint32 attempt = 0;
    qint32 job = Unknown; // position in Run::jobs
    qint32 query = Unknown; // position in Run::queries
    qint32 taskCount = Unknown;
    qint32 partitionCount = Unknown; // of its RDD: show() and take() start with fewer tasks
    qint32 finishedCount = Unknown; // as the driver's log counted, where task lines are missing
    qint32 rddId = Unknown; // the same for stages that compute the same shuffle
    qint32 profile = 0;
    Millis start = Unknown;
    Millis end = Unknown;
    bool submitted = false;
    bool failed = false;
    bool operatorsInferred = false;
    QString callSite;
    QString userCode;
    QStringList scopes; // names of its RDDs and of the operations that made them
    QList<qint32> parentIds;
    QList<qint32> cachedRddIds;
    QList<qint32> operators; // positions in its query's plan
    LineRef where;
};

// Each figure peaks at its own moment. Zero means not sampled.
struct Peaks {
    Bytes heap = 0;
    Bytes execution = 0;
    Bytes storage = 0;
    Bytes offHeap = 0;
    Bytes direct = 0;
    Bytes jvmRss = 0;
    Bytes pythonRss = 0;
    Bytes nonHeap = 0; // the JVM's own: classes and compiled code
    Bytes mapped = 0;
    Bytes offHeapExecution = 0; // these two are the parts of `offHeap`
    Bytes offHeapStorage = 0;

    Bytes resident() const { return jvmRss + pythonRss; }

    void raiseTo(const Peaks& other);
    bool isSampled() const { return heap > 0; }
};

struct MemorySample {
    Millis time = Unknown;
    qint32 executor = Unknown;
    qint32 stage = Unknown;
    Peaks peaks;
};

// The driver has an entry too, with the id "driver".
struct Executor {
    QString id;
    QString host;
    qint32 cores = Unknown;
    qint32 profile = 0;
    Millis added = Unknown;
    Millis removed = Unknown;
    bool announced = false;
    Bytes unifiedMemory = Unknown;
    Peaks peaks;
    LineRef where;

    bool isDriver() const { return id == u"driver"; }
};

struct PlanMetric {
    QString name;
    QString type;
    qint64 accumulator = Unknown;
    qint64 value = Unknown;
};

struct PlanNode {
    QString name;
    QString detail;
    qint32 depth = 0;
    QList<PlanMetric> metrics;

    qint64 metric(QStringView metricName) const;
    // What tells this plan's shape from another's: no metrics, and only a join's detail.
    PlanNode outline() const { return {name, name.contains(u"Join") ? detail : QString(), depth, {}}; }
};

struct Query {
    qint32 id = Unknown;
    Millis start = Unknown;
    Millis end = Unknown;
    QString callSite;
    Settings settings;
    QList<PlanNode> plan; // the latest version, parents before children
    QList<PlanNode> firstPlan; // without metrics; empty unless adaptive execution changed it
    LineRef where; // of the latest version
};

struct CachedData {
    qint32 rddId = Unknown;
    QString name;
    QString level;
    qint32 partitions = Unknown;
    qint32 jobsUsing = 0;
    Bytes memory = Unknown;
    Bytes disk = Unknown;
    bool released = false;
    LineRef where;

    bool isOnHeap() const { return level != u"DISK_ONLY" && level != u"OFF_HEAP"; }
};

// A streaming query's report on one finished batch. Its state is summed over the operators.
struct Batch {
    QString stream; // the id of the query's run
    qint32 id = Unknown;
    Millis time = Unknown; // of its end
    Millis duration = Unknown;
    Millis watermark = Unknown; // 0: the query has one, and it has not moved yet
    qint64 inputRows = Unknown;
    qint64 stateRows = Unknown;
    qint64 removedRows = Unknown;
    Bytes stateBytes = Unknown;
    LineRef where;

    void addToState(std::string_view field, qint64 value);
};

// One garbage collection, from a GC log.
struct Collection {
    Millis time = Unknown; // of the log record above it
    Millis uptime = Unknown;
    Bytes before = Unknown;
    Bytes after = Unknown;
    Bytes capacity = Unknown;
    bool full = false;
    Process process = Process::Unclear;
    qint32 executor = Unknown;
    LineRef where;
};

// The lines of one Sign, and the figure that they hold.
struct Mention {
    qint64 count = 0;
    qint64 largest = Unknown;
    qint64 total = Unknown;
    Quote quote; // of the largest
};

struct Counts {
    qint32 jobs = 0;
    qint32 stageAttempts = 0;
    qint32 tasks = 0;
    qint32 failedTasks = 0;
    qint32 executors = 0;
};

struct Identity {
    QString id;
    QString attempt;
    QString name;
    QString user;
    QString sparkVersion;
    Millis start = Unknown;
};

enum class Outcome : quint8 { Incomplete, Succeeded, Failed };

// All that the logs say about one attempt at one application. Plain data, never changed once loaded.
struct Run {
    Identity identity;
    QString key; // the same whenever this run is opened: notes are stored under it
    QStringList formerKeys; // under which release 1.0, or a shorter copy of the log, may have stored them
    QList<Millis> firstTimes; // of a text log's first records: release 1.0 took one of them for its start
    Outcome outcome = Outcome::Incomplete;
    Millis start = Unknown;
    Millis end = Unknown;
    Millis zoneOffset = 0; // the driver log's clock less UTC
    bool stopped = false; // the logs reach the application's end
    bool aliased = false;
    Counts counts;

    Settings settings;
    bool settingsComplete = false; // so an absent key has its default
    LineRef settingsLine;
    Settings otherSettings; // Hadoop's, the JVM's and a session's: masking learns their secrets, and drops them
    QMap<qint32, Settings> profiles;

    QList<LogFile> files;
    QList<Problem> problems;
    QList<Job> jobs;
    QList<Stage> stages;
    QList<Executor> executors;
    QList<Query> queries;
    QList<CachedData> caches;
    QList<Failure> failures; // in order of time
    QMap<Sign, Mention> mentions;
    QList<Batch> batches; // by stream, then id
    QList<Collection> collections; // in the order of their lines
    std::vector<Task> tasks; // by stage, then id
    std::vector<TaskMetrics> metrics;
    std::vector<MemorySample> samples; // in order of time

    std::vector<qint32> firstTaskOf; // for each stage, and one past the last: set by indexTasks()

    void indexTasks();
    std::span<const Task> tasksOf(qint32 stage) const;
    qint32 positionOf(const Task& task) const { return qint32(&task - tasks.data()); }
    // These give a position, or Unknown.
    qint32 findTask(qint32 id, qint32 stage = Unknown) const;
    qint32 findExecutor(QStringView id) const;

    const TaskMetrics& metricsOf(const Task& task) const;
    const Mention* mention(Sign sign) const;
    bool has(Sign sign) const { return mentions.contains(sign); }
    // The largest figure of its lines, or Unknown.
    qint64 largest(Sign sign) const { return mentions.value(sign).largest; }
    bool ran(qint32 stage) const { return stages[stage].submitted || !tasksOf(stage).empty(); }
    bool hasEventLog() const;
    bool hasTextLogOf(Process process) const;
    QString displayName() const;
    void labelFiles();
    // "driver.log:812"
    QString cite(LineRef where) const;
};

} // namespace headroom
