#include "model/incident/Suspicion.h"

#include "model/incident/Growth.h"
#include "model/incident/Jobs.h"
#include "model/incident/Operators.h"
#include "model/incident/Streams.h"
#include "model/memory/Layout.h"

namespace headroom {

using Scope = Failure::Scope;

namespace {

std::optional<Root> hiddenHeapFailure(const Run& run, const Failures& failures)
{
    if (const qint32 hidden = failures.first([](const Failure& failure) {
            return failure.fault == Fault::HiddenInDriver && !failure.quotes.first().text.contains(u"TaskResultLost") &&
                   (failure.shows(Activity::BroadcastBuild) || failure.shows(Activity::TaskResult));
        });
        known(hidden))
        return Root{
            Boundary::DriverHeap, Confidence::Medium, hidden,
            Phrase::tr("This error is what is left when the driver's OutOfMemoryError is replaced on its way up."),
            Phrase::tr(
                "Rerun with -XX:+ExitOnOutOfMemoryError in spark.driver.extraJavaOptions to see the real error.")};

    // Spark catches the JVM's error here and tries again. A few retries pass; a run of them is a hang.
    constexpr int RetriesOfAHang = 10;
    const qint32 retry = failures.first([](const Failure& failure) { return failure.fault == Fault::PageRetry; });
    if (known(retry) && run.outcome != Outcome::Succeeded && run.failures[retry].repeats >= RetriesOfAHang) {
        const bool inDriver = run.failures[retry].process == Process::Driver && !run.has(Sign::Local);
        return Root{inDriver ? Boundary::DriverHeap : Boundary::ExecutorHeap, Confidence::Medium, retry,
                    Phrase::tr("Spark caught the JVM's OutOfMemoryError and tried again, %1 times.")
                        .count(run.failures[retry].repeats)};
    }
    return std::nullopt;
}

std::optional<Root> repeatedKills(const Run& run, const Config& config, const Failures& failures)
{
    // YARN's hook for a heap failure may be kill -9, so there the JVM options must be known.
    const bool mayHaveHook =
        run.has(Sign::KillHook) || config.javaOptions(Process::Executor).contains(u"kill -9") ||
        (!config.isComplete() && (config.manager == Manager::Yarn || config.manager == Manager::Unclear));
    QHash<qint32, QSet<qint32>> killedInStage;
    QHash<qint32, qint32> firstInStage;
    for (qint32 position = 0; position < run.failures.size() && !mayHaveHook; ++position) {
        const Failure& failure = run.failures[position];
        if (failure.fault != Fault::Killed || failure.scope != Scope::Task || !failures.has(position))
            continue;
        const Peaks peaks = known(failure.executor) ? run.executors[failure.executor].peaks : Peaks();
        const Bytes resident = peaks.resident(); // perhaps at different moments, so only an upper bound
        if (const Bytes limit =
                resident > 0 ? layoutOf(run, config, Process::Executor, failure.executor).container : Unknown;
            ratio(resident, limit) >= 0.85)
            return Root{
                Boundary::ExecutorContainer, Confidence::Medium, position,
                Phrase::tr(
                    "An executor was killed with exit code 137 after its resident memory had come close to the container's %1.")
                    .size(limit),
                Phrase::tr("The node's kernel log (dmesg) or the pod's status would confirm the kill.")};
        if (const auto batches = statefulBatches(run); !batches.empty() && usesRocksDb(run, config)) {
            const Bytes native = batches.back().stateBytes / executorsAt(run, failure.stage);
            if (ratio(native, layoutOf(run, config, Process::Executor, failure.executor).overhead) >= 0.75)
                return Root{
                    Boundary::ExecutorContainer, Confidence::Medium, position,
                    Phrase::tr("An executor was killed with exit code 137 after RocksDB had taken %1 outside its heap.")
                        .size(native),
                    Phrase::tr("The node's kernel log (dmesg) or the pod's status would confirm the kill.")};
        }
        const qint32 id = run.stages[failure.stage].id;
        firstInStage[id] = firstInStage.value(id, position);
        killedInStage[id] += failure.executor;
        if (killedInStage[id].size() >= 2)
            return Root{
                Boundary::ExecutorContainer, Confidence::Medium, firstInStage[id],
                Phrase::tr(
                    "Executors were killed with exit code 137 again and again in one stage, with no error from their JVMs."),
                Phrase::tr("The node's kernel log (dmesg) or the pod's status would confirm the kill.")};
    }
    return std::nullopt;
}

double gcShareOn(const Run& run, qint32 executor)
{
    Millis gc = 0;
    Millis total = 0;
    for (const Task& task : run.tasks) {
        if (task.executor == executor && known(run.metricsOf(task).gcTime) && known(task.duration)) {
            gc = sumOfKnown(gc, run.metricsOf(task).gcTime);
            total += task.duration;
        }
    }
    return ratio(gc, total);
}

// A JVM also aborts when a native allocation fails. Only its crash report tells that from a bug.
bool isBareAbort(const Failure& failure)
{
    constexpr qint32 Aborted = 134;
    return failure.fault == Fault::NativeCrash && failure.exitCode == Aborted &&
           failure.quotes.first().text.contains(QString::number(Aborted));
}

bool isUnexplainedDeath(const Run& run, const Failure& failure)
{
    const bool hurt = failure.scope == Scope::Task || run.outcome != Outcome::Succeeded;
    const bool isSure = failure.scope == Scope::Task || !run.hasEventLog();
    switch (failure.fault) {
    case Fault::Killed:
    case Fault::PythonCrash: return hurt;
    case Fault::NativeCrash: return hurt && isBareAbort(failure);
    case Fault::SpeaksOfMemory:
    case Fault::DriverGone:
    case Fault::HiddenInDriver: return run.outcome != Outcome::Succeeded;
    case Fault::Silent:
    case Fault::Terminated:
    case Fault::Disconnected: return run.outcome != Outcome::Succeeded && isSure && !failure.afterStop;
    case Fault::Fetch:
        return run.outcome == Outcome::Failed || (run.outcome == Outcome::Incomplete && !run.hasEventLog());
    default: return false;
    }
}

Root unexplainedDeath(const Run& run, qint32 position)
{
    const Failure& failure = run.failures[position];
    const Phrase executorLogs =
        Phrase::tr("The lost executor's stderr and stdout would settle it, or else the node's kernel log.");
    const auto undecided = [=](const Phrase& why, const Phrase& settle) {
        return Root{Boundary::Undecided, Confidence::Low, position, why, settle};
    };
    switch (failure.fault) {
    case Fault::Killed:
        if (const qint32 task = known(failure.stage) ? run.findTask(failure.taskId, failure.stage) : Unknown;
            known(task) && run.tasks[size_t(task)].attempt >= 2 && run.outcome == Outcome::Failed &&
            !run.has(Sign::KillHook))
            return {
                Boundary::ExecutorContainer, Confidence::Low, position,
                Phrase::tr(
                    "A task failed on every attempt, and its last executor was killed with exit code 137. That is usually the container's limit, but on YARN a heap failure can end so too."),
                executorLogs};
        return undecided(
            Phrase::tr(
                "Exit code 137 is any hard kill: a container limit, the hook after a heap failure, or someone else."),
            executorLogs);
    case Fault::Terminated:
        return undecided(Phrase::tr("Exit code 143 is any polite kill. On YARN, a heap failure ends this way too."),
                         executorLogs);
    case Fault::PythonCrash:
        return undecided(
            Phrase::tr("A Python worker died: killed for memory, or crashed in native code."),
            Phrase::tr(
                "The node's kernel log would show a kill; spark.python.worker.faulthandler.enabled would show a crash."));
    case Fault::NativeCrash:
        return undecided(
            Phrase::tr("Exit code 134 is any abort: a crash in native code, or a native allocation that failed."),
            executorLogs);
    case Fault::SpeaksOfMemory:
        return undecided(
            Phrase::tr(
                "The error speaks of memory, but names none of Spark's limits. It may come from a library or another service."),
            {});
    case Fault::DriverGone:
    case Fault::HiddenInDriver:
        return undecided(
            Phrase::tr("The driver stopped answering: its heap, its container, or something other than memory."),
            Phrase::tr("The driver's own stdout, or its container's exit status, would settle it."));
    case Fault::Silent:
        if (const double gc = gcShareOn(run, failure.executor); gc >= 0.3)
            return {
                Boundary::ExecutorHeap, Confidence::Low, position,
                Phrase::tr("The executor fell silent after spending %1 of its time in garbage collection.").percent(gc),
                executorLogs};
        return undecided(Phrase::tr("An executor fell silent: long garbage collection, a frozen host or the network."),
                         executorLogs);
    default: return undecided(Phrase::tr("An executor went away, and these logs do not say why."), executorLogs);
    }
}

// The logs of a driver that is killed simply stop.
std::optional<Root> suddenSilence(const Run& run, const Config& config)
{
    const Job* job = jobAt(run, Unknown);
    if (job == nullptr || run.outcome != Outcome::Incomplete || run.stopped)
        return std::nullopt;
    const Bytes heap = layoutOf(run, config, Process::Driver).heap;
    const Results results = resultsOf(run, *job);
    const Phrase settle = Phrase::tr("The driver's own stdout, or its container's exit status, would settle it.");
    if (crowdsDriver(job->taskCount, heap) && results.tasksDone == 0 && !known(job->end) &&
        (!known(results.stage) || !run.ran(results.stage)))
        return Root{Boundary::DriverHeap, Confidence::Low, Unknown,
                    Phrase::tr("The logs stop while the driver was creating %1 tasks.").count(job->taskCount), settle};
    // Results are compressed: a hundredth of the heap can stand for all of it.
    if (ratio(results.bytes, heap) >= (isCollectAction(job->callSite) ? 0.01 : 0.25) &&
        run.end - std::max(job->start, job->end) < 10 * Minute)
        return Root{
            Boundary::Undecided, Confidence::Low, Unknown,
            Phrase::tr(
                "The logs stop just as %1 of compressed results reached the driver. Its container or its heap may have run out.")
                .size(results.bytes),
            settle};
    return std::nullopt;
}

std::optional<Root> thrashing(const Run& run)
{
    const Collection* last = run.outcome == Outcome::Succeeded ? nullptr : finalThrashing(run);
    if (last == nullptr)
        return std::nullopt;
    const Boundary boundary = last->process == Process::Unclear                           ? Boundary::Undecided
                              : last->process == Process::Driver && !run.has(Sign::Local) ? Boundary::DriverHeap
                                                                                          : Boundary::ExecutorHeap;
    return Root{.boundary = boundary,
                .confidence = boundary == Boundary::Undecided ? Confidence::Low : Confidence::Medium,
                .why = Phrase::tr("The GC log ends in full collections that leave %1 of a %2 heap in use.")
                           .size(last->after)
                           .size(last->capacity),
                .quote = quoteOf(*last)};
}

} // namespace

Root rootWithoutMessage(const Run& run, const Config& config, const Failures& failures)
{
    for (const auto& root : {hiddenHeapFailure(run, failures), thrashing(run), repeatedKills(run, config, failures)})
        if (root)
            return *root;

    const auto hasPlainReason = [](const Failure& failure) {
        return proofOf(failure.fault) == Proof::OtherReason && !isBareAbort(failure);
    };
    const qint32 plain = failures.first(hasPlainReason);
    qint32 death = failures.first(
        [&](const Failure& failure) { return isUnexplainedDeath(run, failure) && failure.fault != Fault::Fetch; });
    const qint32 thrown = failures.first([](const Failure& failure) {
        return failure.scope == Scope::Task && failure.fault == Fault::Other && !failure.lostWithExecutor;
    });
    if (!known(death) && !known(plain) && !known(thrown))
        death = failures.first([&](const Failure& failure) { return isUnexplainedDeath(run, failure); });
    // Text that reports running out of memory is never "no memory failure".
    const qint32 spoken = failures.first([&](const Failure& failure) {
        return failure.fault == Fault::SpeaksOfMemory && isUnexplainedDeath(run, failure);
    });
    if (known(spoken) && (!known(plain) || spoken < plain))
        return unexplainedDeath(run, spoken);
    if (known(death) && !known(plain) && (!known(thrown) || death < thrown))
        return unexplainedDeath(run, death);
    if (const auto root = run.failures.isEmpty() ? suddenSilence(run, config) : std::nullopt)
        return *root;

    qint32 failure = known(plain) ? plain : thrown;
    if (!known(failure))
        failure = failures.first([](const Failure& any) { return any.fatal || any.scope == Scope::Task; });
    const bool explained = known(plain) || known(thrown);
    if (run.outcome == Outcome::Incomplete)
        return {Boundary::None, explained ? Confidence::Medium : Confidence::Low, failure,
                Phrase::tr("The logs stop before the application's end."),
                Phrase::tr("If it has ended since, open the rest of its logs.")};
    if (!run.hasTextLogOf(Process::Driver) && !(explained && run.outcome == Outcome::Failed))
        return {Boundary::None, Confidence::Medium, failure, Phrase::tr("No task or executor ran out of memory."),
                Phrase::tr("Add the driver's log: a failure of the driver itself may show nowhere else.")};
    const bool isSure = (run.outcome == Outcome::Succeeded || explained) && !known(death);
    return {Boundary::None, isSure ? Confidence::High : Confidence::Medium, failure,
            Phrase::tr("No process ran out of memory.")};
}

} // namespace headroom
