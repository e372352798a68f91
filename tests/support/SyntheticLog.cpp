#include "tests/support/SyntheticLog.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTimeZone>

namespace headroom {

namespace {

template <class... Values>
QByteArray filled(std::string_view pattern, const Values&... values)
{
    QByteArray text;
    const auto put = [&](const auto& value) {
        const size_t at = pattern.find('~');
        text += QByteArrayView(pattern.substr(0, at));
        if constexpr (std::is_integral_v<std::decay_t<decltype(value)>>)
            text += QByteArray::number(qint64(value));
        else
            text += value;
        pattern.remove_prefix(at + 1);
    };
    (put(values), ...);
    return text.append(pattern.data(), qsizetype(pattern.size()));
}

struct MadeTask {
    int id, stage, index, executor;
    Millis launch, duration;
    bool failed;
    TaskMetrics metrics;
    Peaks peaks;
};

Millis startOf(const SyntheticLog& log)
{
    return 1'750'000'000'000 + log.number * Hour;
}

// Returns when the last stage ended.
Millis schedule(const SyntheticLog& log, const std::function<void(int, Millis, bool)>& stage,
                const std::function<void(const MadeTask&)>& task)
{
    QRandomGenerator random(quint32(log.number) + 1);
    Millis now = startOf(log) + Second;
    for (int stageId = 0, id = 0; stageId < log.stages; ++stageId) {
        stage(stageId, now, true);
        std::vector<Millis> freeAt(size_t(log.executors) * size_t(log.cores), now);
        for (int index = 0; index < log.tasksInStage; ++index, ++id) {
            const size_t slot = size_t(index) % freeAt.size();
            const Bytes read = 8 * MiB + random.bounded(int(8 * MiB));
            MadeTask made{id,
                          stageId,
                          index,
                          int(slot) / log.cores + 1,
                          freeAt[slot],
                          log.taskTime / 2 + random.bounded(int(log.taskTime)),
                          log.failEvery > 0 && id % log.failEvery == log.failEvery - 1,
                          {0, 0, read, read / 90, read / 2, read / 180, 0, 0, 32 * MiB, 2800 + random.bounded(200),
                           random.bounded(10)},
                          {}};
            made.peaks.heap = id % 50 == 0 ? 1500 * MiB + random.bounded(int(GiB)) : 0;
            if (log.adjust)
                log.adjust(id, made.metrics, made.peaks, made.duration);
            now = std::max(now, freeAt[slot] += made.duration);
            task(made);
        }
        stage(stageId, now, false);
    }
    return now;
}

QByteArray heapTrace(const char* newline)
{
    return "java.lang.OutOfMemoryError: Java heap space" +
           filled("~at org.apache.spark.sql.execution.BufferedRowIterator.hasNext(BufferedRowIterator.java:43)",
                  newline)
               .repeated(30);
}

QByteArray taskEvents(const MadeTask& task)
{
    static const QByteArray accumulables = [] {
        QByteArrayList all;
        for (int id = 0; id < 22; ++id)
            all += filled(
                R"({"ID":~,"Name":"internal.metrics.shuffle.write.bytesWritten","Update":@,"Value":1167867,"Internal":true,"Count Failed Values":true})",
                9000 + id);
        return all.join(',');
    }();
    const QByteArray info = filled(
        R"("Task Info":{"Task ID":~,"Index":~,"Attempt":0,"Partition ID":~,"Launch Time":~,"Executor ID":"~","Host":"node~.example.net","Locality":"PROCESS_LOCAL","Speculative":false,"Getting Result Time":0,)",
        task.id, task.index, task.index, task.launch, task.executor, task.executor);
    const QByteArray reason =
        task.failed ? filled(R"("ExceptionFailure","Class Name":"java.lang.OutOfMemoryError","Full Stack Trace":"~")",
                             heapTrace("\\n\\t"))
                    : QByteArray("\"Success\"");
    const TaskMetrics& m = task.metrics;
    return filled(
        R"({"Event":"SparkListenerTaskStart","Stage ID":~,"Stage Attempt ID":0,~"Finish Time":0,"Failed":false,"Killed":false,"Accumulables":[]}})"
        "\n"
        R"({"Event":"SparkListenerTaskEnd","Stage ID":~,"Stage Attempt ID":0,"Task Type":"ShuffleMapTask","Task End Reason":{"Reason":~},~"Finish Time":~,"Failed":false,"Killed":false,"Accumulables":[~]},)"
        R"("Task Executor Metrics":{"JVMHeapMemory":~,"JVMOffHeapMemory":0,"OnHeapExecutionMemory":0,"OffHeapExecutionMemory":0,"OnHeapStorageMemory":0,"OffHeapStorageMemory":0,"OnHeapUnifiedMemory":0,"OffHeapUnifiedMemory":0,"DirectPoolMemory":0,"MappedPoolMemory":0,"ProcessTreeJVMVMemory":0,"ProcessTreeJVMRSSMemory":~,"ProcessTreePythonVMemory":0,"ProcessTreePythonRSSMemory":~,"ProcessTreeOtherVMemory":0,"ProcessTreeOtherRSSMemory":0,"MinorGCCount":0,"MinorGCTime":0,"MajorGCCount":0,"MajorGCTime":0,"TotalGCTime":0},)"
        R"("Task Metrics":{"Executor Deserialize Time":1,"Executor Deserialize CPU Time":1631629,"Executor Run Time":~,"Executor CPU Time":2252379,"Peak Execution Memory":~,"Result Size":~,"JVM GC Time":~,"Result Serialization Time":0,"Memory Bytes Spilled":~,"Disk Bytes Spilled":0,)"
        R"("Shuffle Read Metrics":{"Remote Blocks Fetched":0,"Local Blocks Fetched":0,"Fetch Wait Time":0,"Remote Bytes Read":~,"Remote Bytes Read To Disk":0,"Local Bytes Read":0,"Total Records Read":~,"Remote Requests Duration":0,"Push Based Shuffle":{"Corrupt Merged Block Chunks":0,"Merged Fetch Fallback Count":0,"Merged Remote Blocks Fetched":0,"Merged Local Blocks Fetched":0,"Merged Remote Chunks Fetched":0,"Merged Local Chunks Fetched":0,"Merged Remote Bytes Read":0,"Merged Local Bytes Read":0,"Merged Remote Requests Duration":0}},)"
        R"("Shuffle Write Metrics":{"Shuffle Bytes Written":~,"Shuffle Write Time":131516,"Shuffle Records Written":~},"Input Metrics":{"Bytes Read":~,"Records Read":~},"Output Metrics":{"Bytes Written":0,"Records Written":0},"Updated Blocks":[]}})"
        "\n",
        task.stage, info, task.stage, reason, info, task.launch + task.duration,
        QByteArray(accumulables).replace('@', QByteArray::number(m.shuffleWriteBytes)), task.peaks.heap,
        task.peaks.jvmRss, task.peaks.pythonRss, task.duration, m.peakExecution, m.resultSize, m.gcTime, m.memorySpill,
        m.shuffleReadBytes, m.shuffleReadRecords, m.shuffleWriteBytes, m.shuffleWriteRecords,
        std::max<Bytes>(0, m.inputBytes), std::max<qint64>(0, m.inputRecords));
}

QByteArray planEvent(int query, int nodes, Millis time)
{
    QByteArrayList children;
    for (int node = 0; node < nodes; ++node)
        children += filled(
            R"json({"nodeName":"HashAggregate","simpleString":"HashAggregate(keys=[region#~], functions=[sum(amount#~), count(1)])","children":[],"metadata":{},"metrics":[{"name":"number of output rows","accumulatorId":~,"metricType":"sum"},{"name":"peak memory","accumulatorId":~,"metricType":"size"}]})json",
            query, node, 100'000 + 2 * (qint64(query) * nodes + node), 100'001 + 2 * (qint64(query) * nodes + node));
    return filled(
        R"({"Event":"org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionStart","executionId":~,"description":"save at job.py:7","physicalPlanDescription":"~","sparkPlanInfo":{"nodeName":"Union","simpleString":"Union","children":[~],"metadata":{},"metrics":[]},"time":~})"
        "\n",
        query,
        QByteArray(
            "+- HashAggregate\\n   Input: [region, amount]\\n   Keys: [region]\\n   Functions: [sum(amount), count(1)]\\n")
            .repeated(nodes),
        children.join(','), time);
}

} // namespace

void SyntheticLog::writeEvents(const Sink& sink) const
{
    QJsonObject properties;
    for (auto entry = settings.cbegin(); entry != settings.cend(); ++entry)
        properties[entry.key()] = *entry;
    sink(filled(
        R"({"Event":"SparkListenerLogStart","Spark Version":"3.5.5"})"
        "\n"
        R"({"Event":"SparkListenerEnvironmentUpdate","JVM Information":{},"Spark Properties":~,"Hadoop Properties":{},"System Properties":{},"Classpath Entries":{}})"
        "\n"
        R"({"Event":"SparkListenerApplicationStart","App Name":"synthetic","App ID":"application_1750000000000_~","Timestamp":~,"User":"etl"})"
        "\n",
        QJsonDocument(properties).toJson(QJsonDocument::Compact), 1000 + number, startOf(*this)));
    for (int executor = 1; executor <= executors; ++executor)
        sink(filled(
            R"({"Event":"SparkListenerExecutorAdded","Timestamp":~,"Executor ID":"~","Executor Info":{"Host":"node~.example.net","Total Cores":~,"Log Urls":{}}})"
            "\n",
            startOf(*this), executor, executor, cores));
    const Millis end = schedule(
        *this,
        [&](int stage, Millis time, bool starts) {
            const QByteArray info = filled(
                R"({"Stage ID":~,"Stage Attempt ID":0,"Stage Name":"save at job.py:7","Number of Tasks":~,"RDD Info":[],"Parent IDs":[],"Details":"","~ Time":~,"Accumulables":[{"ID":~,"Name":"rows","Value":"7"}]})",
                stage, tasksInStage, starts ? "Submission" : "Completion", time,
                100'000 + 2 * qint64(stage) * planNodes);
            if (starts)
                sink(
                    planEvent(stage, planNodes, time) +
                    filled(
                        R"({"Event":"SparkListenerJobStart","Job ID":~,"Submission Time":~,"Stage Infos":[~],"Stage IDs":[~],"Properties":{"spark.sql.execution.id":"~"}})"
                        "\n"
                        R"({"Event":"SparkListenerStageSubmitted","Stage Info":~,"Properties":{}})"
                        "\n",
                        stage, time, info, stage, stage, info));
            else
                sink(filled(
                    R"({"Event":"SparkListenerStageCompleted","Stage Info":~})"
                    "\n"
                    R"({"Event":"SparkListenerJobEnd","Job ID":~,"Completion Time":~,"Job Result":{"Result":"JobSucceeded"}})"
                    "\n",
                    info, stage, time));
        },
        [&](const MadeTask& task) { sink(taskEvents(task)); });
    sink(filled(R"({"Event":"SparkListenerApplicationEnd","Timestamp":~})"
                "\n",
                end));
}

void SyntheticLog::writeDriverLog(const Sink& sink) const
{
    Millis stamped = Unknown;
    QByteArray stamp;
    const auto write = [&](Millis time, const QByteArray& message) {
        if (std::exchange(stamped, time / Second) != time / Second)
            stamp = QDateTime::fromMSecsSinceEpoch(time, QTimeZone::utc()).toString(u"yy/MM/dd HH:mm:ss ").toLatin1();
        sink(stamp + message + '\n');
    };
    write(startOf(*this), "INFO SparkContext: Running Spark version 3.5.5");
    write(startOf(*this), "INFO SparkContext: Submitted application: synthetic");
    const Millis end = schedule(
        *this,
        [&](int stage, Millis time, bool starts) {
            write(time, starts
                            ? filled("INFO YarnScheduler: Adding task set ~.0 with ~ tasks resource profile 0", stage,
                                     tasksInStage)
                            : filled("INFO DAGScheduler: ResultStage ~ (save at job.py:7) finished in 1.000 s", stage));
        },
        [&](const MadeTask& task) {
            const QByteArray name = filled("task ~.0 in stage ~.0 (TID ~)", task.index, task.stage, task.id);
            write(
                task.launch,
                filled(
                    "INFO TaskSetManager: Starting ~ (node~.example.net, executor ~, partition ~, PROCESS_LOCAL, 9113 bytes) ",
                    name, task.executor, task.executor, task.index));
            write(
                task.launch,
                filled(
                    "INFO BlockManagerInfo: Added broadcast_~_piece0 in memory on node~.example.net:41365 (size: 14.1 KiB, free: 2.1 GiB)",
                    task.stage, task.executor));
            write(
                task.launch,
                filled(
                    "INFO MapOutputTrackerMasterEndpoint: Asked to send map output locations for shuffle ~ to 10.0.0.~:34282",
                    task.stage, task.executor));
            write(task.launch + task.duration,
                  task.failed
                      ? filled("WARN TaskSetManager: Lost ~ (node~.example.net executor ~): ~", name, task.executor,
                               task.executor, heapTrace("\n\t"))
                      : filled("INFO TaskSetManager: Finished ~ in ~ ms on node~.example.net (executor ~) (~/~)", name,
                               task.duration, task.executor, task.executor, task.index + 1, tasksInStage));
        });
    write(end, "INFO SparkContext: Successfully stopped SparkContext");
}

QByteArray SyntheticLog::events() const
{
    QByteArray bytes;
    writeEvents([&](const QByteArray& lines) { bytes += lines; });
    return bytes;
}

QByteArray SyntheticLog::driverLog() const
{
    QByteArray bytes;
    writeDriverLog([&](const QByteArray& lines) { bytes += lines; });
    return bytes;
}

} // namespace headroom
