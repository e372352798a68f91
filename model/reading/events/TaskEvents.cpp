#include "model/reading/events/Event.h"

namespace headroom {

namespace {

struct TaskEvent {
    Task task;
    qint32 stageId = Unknown;
    qint32 stageAttempt = 0;
    Millis finish = Unknown;
    std::string_view executor;
    std::string_view host;
    Bytes peakFromAccumulables = Unknown;
};

Bytes peakInAccumulable(Json::Value& accumulable)
{
    bool isPeak = false;
    Bytes update = Unknown;
    Json::fields(accumulable, [&](std::string_view key, Json::Value& value) {
        if (key == "Name")
            isPeak = Json::text(value) == "internal.metrics.peakExecutionMemory";
        else if (key == "Update")
            update = Json::figure(value);
    });
    return isPeak ? update : Unknown;
}

void readTaskInfo(Json::Value& info, TaskEvent& event)
{
    Json::fields(info, [&](std::string_view key, Json::Value& value) {
        if (key == "Task ID")
            event.task.id = Json::smallFigure(value);
        else if (key == "Index")
            event.task.index = Json::smallFigure(value);
        else if (key == "Attempt")
            event.task.attempt = quint8(std::clamp(Json::smallFigure(value), 0, 255));
        else if (key == "Partition ID")
            event.task.partition = Json::smallFigure(value);
        else if (key == "Launch Time")
            event.task.launch = Json::figure(value);
        else if (key == "Finish Time")
            event.finish = Json::figure(value);
        else if (key == "Executor ID")
            event.executor = Json::text(value);
        else if (key == "Host")
            event.host = Json::text(value);
        else if (key == "Accumulables")
            Json::elements(value, [&](Json::Value& accumulable) {
                event.peakFromAccumulables = std::max(event.peakFromAccumulables, peakInAccumulable(accumulable));
            });
    });
}

bool readTaskField(std::string_view key, Json::Value& value, TaskEvent& event)
{
    if (key == "Stage ID")
        event.stageId = Json::smallFigure(value);
    else if (key == "Stage Attempt ID")
        event.stageAttempt = std::max(0, Json::smallFigure(value));
    else if (key == "Task Info")
        readTaskInfo(value, event);
    else
        return false;
    return true;
}

TaskMetrics readTaskMetrics(Json::Value& source)
{
    TaskMetrics metrics;
    const auto readGroup = [&](std::string_view key, Json::Value& value) {
        if (key == "Remote Bytes Read" || key == "Local Bytes Read")
            metrics.shuffleReadBytes = sumOfKnown(metrics.shuffleReadBytes, Json::figure(value));
        else if (key == "Total Records Read")
            metrics.shuffleReadRecords = Json::figure(value);
        else if (key == "Shuffle Bytes Written")
            metrics.shuffleWriteBytes = Json::figure(value);
        else if (key == "Shuffle Records Written")
            metrics.shuffleWriteRecords = Json::figure(value);
        else if (key == "Bytes Read")
            metrics.inputBytes = Json::figure(value);
        else if (key == "Records Read")
            metrics.inputRecords = Json::figure(value);
    };
    Json::fields(source, [&](std::string_view key, Json::Value& value) {
        if (key == "Shuffle Read Metrics" || key == "Shuffle Write Metrics" || key == "Input Metrics")
            Json::fields(value, readGroup);
        else if (key == "Peak Execution Memory")
            metrics.peakExecution = Json::figure(value);
        else if (key == "Result Size")
            metrics.resultSize = Json::figure(value);
        else if (key == "JVM GC Time")
            metrics.gcTime = Json::figure(value);
        else if (key == "Memory Bytes Spilled")
            metrics.memorySpill = Json::figure(value);
        else if (key == "Disk Bytes Spilled")
            metrics.diskSpill = Json::figure(value);
    });
    return metrics;
}

Peaks readPeaks(Json::Value& source)
{
    static constexpr std::pair<std::string_view, Bytes Peaks::*> Keys[] = {
        {"JVMHeapMemory", &Peaks::heap},
        {"OnHeapExecutionMemory", &Peaks::execution},
        {"OnHeapStorageMemory", &Peaks::storage},
        {"OffHeapUnifiedMemory", &Peaks::offHeap},
        {"OffHeapExecutionMemory", &Peaks::offHeapExecution},
        {"OffHeapStorageMemory", &Peaks::offHeapStorage},
        {"DirectPoolMemory", &Peaks::direct},
        {"JVMOffHeapMemory", &Peaks::nonHeap},
        {"MappedPoolMemory", &Peaks::mapped},
        {"ProcessTreeJVMRSSMemory", &Peaks::jvmRss},
        {"ProcessTreePythonRSSMemory", &Peaks::pythonRss},
    };
    Peaks peaks;
    Json::fields(source, [&](std::string_view key, Json::Value& value) {
        for (const auto& [name, field] : Keys)
            if (key == name)
                peaks.*field = std::max<Bytes>(0, Json::figure(value));
        // Most tasks end between two samples, and report only zeros.
        return key != Keys[0].first || peaks.isSampled();
    });
    return peaks.isSampled() ? peaks : Peaks();
}

struct EndReason {
    std::string_view kind;
    std::string_view className;
    std::string_view description;
    std::string_view trace;
    std::string frames; // old and trimmed logs have only these

    void readFrame(Json::Value& frame)
    {
        std::string_view owner;
        std::string_view method;
        Json::fields(frame, [&](std::string_view key, Json::Value& value) {
            if (key == "Declaring Class")
                owner = Json::text(value);
            else if (key == "Method Name")
                method = Json::text(value);
        });
        frames.append("\n\tat ").append(owner).append(".").append(method).append("()");
    }

    void read(Json::Value& reason)
    {
        Json::fields(reason, [this](std::string_view key, Json::Value& value) {
            if (key == "Reason")
                kind = Json::text(value);
            else if (key == "Class Name")
                className = Json::text(value);
            else if (key == "Description")
                description = Json::text(value);
            else if (key == "Stack Trace")
                Json::elements(value, [this](Json::Value& frame) { readFrame(frame); });
            else if (key == "Full Stack Trace" || key == "Message" || key == "Loss Reason")
                trace = Json::text(value);
        });
    }

    TaskOutcome outcome() const
    {
        if (kind == "Success")
            return TaskOutcome::Succeeded;
        if (kind == "TaskKilled" || kind == "TaskCommitDenied")
            return TaskOutcome::Killed;
        return kind == "Resubmitted" ? TaskOutcome::Resubmitted : TaskOutcome::Failed;
    }

    std::string message() const
    {
        if (trace.empty() && !className.empty())
            return std::string(className) + ": " + std::string(description) + frames;
        return std::string(trace) + '\n' + std::string(kind);
    }
};

// Fills in what needs the draft. False if the event names no task.
bool placeTask(TaskEvent& read, Event& event)
{
    if (!known(read.task.id) || !known(read.stageId))
        return false;
    read.task.stage = event.draft.stagePosition(read.stageId, read.stageAttempt);
    read.task.line = event.where.line;
    if (!read.executor.empty()) {
        read.task.executor = event.draft.executorPosition(read.executor);
        if (QString& host = event.draft.run.executors[read.task.executor].host; host.isEmpty())
            host = internedName(read.host);
    }
    return true;
}

} // namespace

HEADROOM_FLATTEN void readTaskStart(Event& event)
{
    TaskEvent read;
    Json::fields(event.json, [&](std::string_view key, Json::Value& value) { readTaskField(key, value, read); });
    if (placeTask(read, event))
        event.draft.addTask(read.task);
}

HEADROOM_FLATTEN void readTaskEnd(Event& event)
{
    TaskEvent read;
    EndReason reason;
    std::optional<TaskMetrics> metrics;
    Peaks peaks;
    Json::fields(event.json, [&](std::string_view key, Json::Value& value) {
        if (readTaskField(key, value, read))
            return;
        if (key == "Task End Reason")
            reason.read(value);
        else if (key == "Task Metrics")
            metrics = readTaskMetrics(value);
        else if (key == "Task Executor Metrics")
            peaks = readPeaks(value);
    });
    if (!placeTask(read, event))
        return;

    Task& task = read.task;
    task.outcome = reason.outcome();
    if (known(task.launch) && read.finish >= task.launch)
        task.duration = qint32(std::min(read.finish - task.launch, 500 * Hour));
    if (metrics && !known(metrics->peakExecution)) {
        metrics->peakExecution = read.peakFromAccumulables;
        if (!event.skippedAccumulables.empty()) {
            static const Pattern Update(R"("Update":(\d+))");
            metrics->peakExecution = Update.search(event.skippedAccumulables).figure(1);
        }
    }
    event.draft.addTask(task, metrics ? &*metrics : nullptr);
    event.draft.addSample({read.finish, task.executor, task.stage, peaks});
    if (task.outcome == TaskOutcome::Failed)
        addEventFailure(event,
                        {.scope = Failure::Scope::Task,
                         .process = Process::Executor,
                         .time = read.finish,
                         .stage = task.stage,
                         .executor = task.executor,
                         .taskId = task.id,
                         .lostWithExecutor = reason.kind == "ExecutorLostFailure"},
                        reason.message());
}

void readStageExecutorMetrics(Event& event)
{
    TaskEvent read;
    Peaks peaks;
    Json::fields(event.json, [&](std::string_view key, Json::Value& value) {
        if (key == "Executor ID")
            read.executor = Json::text(value);
        else if (key == "Executor Metrics")
            peaks = readPeaks(value);
        else
            readTaskField(key, value, read);
    });
    if (known(read.stageId) && !read.executor.empty())
        event.draft.addSample({Unknown, event.draft.executorPosition(internedName(read.executor)),
                               event.draft.stagePosition(read.stageId, read.stageAttempt), peaks});
}

void readDriverMetrics(Event& event)
{
    std::string_view executor;
    Peaks peaks;
    Json::fields(event.json, [&](std::string_view key, Json::Value& value) {
        if (key == "Executor ID")
            executor = Json::text(value);
        else if (key == "Executor Metrics Updated")
            Json::elements(value, [&](Json::Value& update) {
                Json::fields(update, [&](std::string_view part, Json::Value& metrics) {
                    if (part == "Executor Metrics")
                        peaks.raiseTo(readPeaks(metrics));
                });
            });
    });
    if (!executor.empty())
        event.draft.executor(internedName(executor)).peaks.raiseTo(peaks);
}

} // namespace headroom
