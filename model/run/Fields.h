#pragma once

#include "model/run/Run.h"

namespace headroom {

// Each part of a run lists its fields here once, for masking and for case files. The names are the case file's
// format: never rename one. Tasks and their metrics hold no text, and are stored apart.
// clang-format off
void visitFields(LineRef& x, auto& v) { v("file", x.file); v("line", x.line); }
void visitFields(Quote& x, auto& v) { v("where", x.where); v("text", x.text); }
void visitFields(Problem& x, auto& v) { v("kind", x.kind); v("file", x.file); v("line", x.line); v("detail", x.detail); }
void visitFields(LogFile& x, auto& v)
{
    v("name", x.name); v("isEventLog", x.isEventLog); v("process", x.process); v("lineCount", x.lineCount);
    v("excerpt", x.excerpt); v("label", x.label); v("key", x.key); v("opening", x.opening);
}
void visitFields(Job& x, auto& v)
{
    v("id", x.id); v("queryId", x.queryId); v("batchId", x.batchId); v("taskCount", x.taskCount); v("start", x.start); v("end", x.end);
    v("failed", x.failed); v("callSite", x.callSite); v("stageIds", x.stageIds); v("settings", x.settings);
    v("where", x.where);
}
void visitFields(Stage& x, auto& v)
{
    v("id", x.id); v("attempt", x.attempt); v("job", x.job); v("query", x.query); v("taskCount", x.taskCount);
    v("finishedCount", x.finishedCount); v("rddId", x.rddId); v("profile", x.profile); v("start", x.start);
    v("end", x.end); v("submitted", x.submitted); v("failed", x.failed); v("operatorsInferred", x.operatorsInferred);
    v("callSite", x.callSite); v("userCode", x.userCode); v("scopes", x.scopes); v("parentIds", x.parentIds);
    v("cachedRddIds", x.cachedRddIds); v("operators", x.operators);
    v("partitionCount", x.partitionCount); v("where", x.where);
}
void visitFields(Peaks& x, auto& v)
{
    v("heap", x.heap); v("execution", x.execution); v("storage", x.storage); v("offHeap", x.offHeap);
    v("direct", x.direct); v("jvmRss", x.jvmRss); v("pythonRss", x.pythonRss); v("nonHeap", x.nonHeap);
    v("mapped", x.mapped); v("offHeapExecution", x.offHeapExecution); v("offHeapStorage", x.offHeapStorage);
}
void visitFields(Executor& x, auto& v)
{
    v("id", x.id); v("host", x.host); v("cores", x.cores); v("profile", x.profile); v("added", x.added);
    v("removed", x.removed); v("announced", x.announced); v("unifiedMemory", x.unifiedMemory); v("peaks", x.peaks);
    v("where", x.where);
}
void visitFields(PlanMetric& x, auto& v) { v("name", x.name); v("type", x.type); v("value", x.value); }
void visitFields(PlanNode& x, auto& v)
{
    v("name", x.name); v("detail", x.detail); v("depth", x.depth); v("metrics", x.metrics);
}
void visitFields(Query& x, auto& v)
{
    v("id", x.id); v("start", x.start); v("end", x.end); v("callSite", x.callSite); v("settings", x.settings);
    v("plan", x.plan); v("firstPlan", x.firstPlan); v("where", x.where);
}
void visitFields(CachedData& x, auto& v)
{
    v("rddId", x.rddId); v("name", x.name); v("level", x.level); v("partitions", x.partitions);
    v("jobsUsing", x.jobsUsing); v("memory", x.memory); v("disk", x.disk); v("released", x.released);
    v("where", x.where);
}
void visitFields(Failure& x, auto& v)
{
    v("scope", x.scope); v("process", x.process); v("fault", x.fault); v("time", x.time); v("stage", x.stage);
    v("executor", x.executor); v("taskId", x.taskId); v("exitCode", x.exitCode); v("repeats", x.repeats);
    v("lostWithExecutor", x.lostWithExecutor); v("fatal", x.fatal); v("afterStop", x.afterStop);
    v("quotes", x.quotes); v("clues", x.activities); v("userCode", x.userCode);
    v("jvmResident", x.jvmResident); v("pythonResident", x.pythonResident);
}
void visitFields(Batch& x, auto& v)
{
    v("stream", x.stream); v("id", x.id); v("time", x.time); v("duration", x.duration); v("watermark", x.watermark);
    v("inputRows", x.inputRows); v("stateRows", x.stateRows); v("removedRows", x.removedRows);
    v("stateBytes", x.stateBytes); v("where", x.where);
}
void visitFields(Collection& x, auto& v)
{
    v("time", x.time); v("uptime", x.uptime); v("before", x.before); v("after", x.after); v("capacity", x.capacity);
    v("full", x.full); v("process", x.process); v("executor", x.executor); v("where", x.where);
}
void visitFields(Mention& x, auto& v)
{
    v("count", x.count); v("largest", x.largest); v("total", x.total); v("quote", x.quote);
}
void visitFields(Counts& x, auto& v)
{
    v("jobs", x.jobs); v("stageAttempts", x.stageAttempts); v("tasks", x.tasks); v("failedTasks", x.failedTasks);
    v("executors", x.executors);
}
void visitFields(Identity& x, auto& v)
{
    v("id", x.id); v("attempt", x.attempt); v("name", x.name); v("user", x.user); v("sparkVersion", x.sparkVersion);
    v("start", x.start);
}
void visitFields(Run& x, auto& v)
{
    v("identity", x.identity); v("key", x.key); v("outcome", x.outcome); v("start", x.start); v("end", x.end);
    v("zoneOffset", x.zoneOffset); v("stopped", x.stopped); v("aliased", x.aliased); v("counts", x.counts);
    v("settings", x.settings); v("settingsComplete", x.settingsComplete); v("settingsLine", x.settingsLine);
    v("profiles", x.profiles); v("files", x.files); v("problems", x.problems); v("jobs", x.jobs);
    v("stages", x.stages); v("executors", x.executors); v("queries", x.queries); v("caches", x.caches);
    v("failures", x.failures); v("mentions", x.mentions);
    v("batches", x.batches); v("collections", x.collections);
}
// clang-format on

template <class Type>
concept IsList = requires(Type list) { list.append(typename Type::value_type()); } && !std::is_same_v<Type, QString>;

template <class Type>
concept IsMap = requires { typename Type::mapped_type; };

} // namespace headroom
