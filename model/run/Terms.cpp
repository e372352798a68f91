#include "model/run/Terms.h"

#include <algorithm>

namespace headroom {

namespace {

template <class Value>
struct Named {
    Value value;
    QString id;
    Phrase name;
};

const QList<Named<Boundary>>& boundaryNames()
{
    using enum Boundary;
    static const QList<Named<Boundary>> table = {
        {DriverHeap, "driver-heap", Phrase::tr("Driver heap")},
        {DriverResultSize, "driver-result-size", Phrase::tr("Result-size limit")},
        {DriverBroadcastLimit, "driver-broadcast-limit", Phrase::tr("Broadcast limit")},
        {DriverContainer, "driver-container", Phrase::tr("Driver container")},
        {DriverNative, "driver-native", Phrase::tr("Driver native memory")},
        {ExecutorHeap, "executor-heap", Phrase::tr("Executor heap")},
        {ExecutorContainer, "executor-container", Phrase::tr("Executor container")},
        {ExecutorNative, "executor-native", Phrase::tr("Executor native memory")},
        {PythonWorker, "python-worker", Phrase::tr("Python worker")},
        {None, "none", Phrase::tr("No memory failure")},
        {Undecided, "unknown", Phrase::tr("Cannot tell")},
    };
    return table;
}

const QList<Named<Cause>>& causeNames()
{
    using enum Cause;
    static const QList<Named<Cause>> table = {
        {Collect, "collect", Phrase::tr("Collect")},
        {Broadcast, "broadcast", Phrase::tr("Broadcast")},
        {DriverMetadata, "driver-metadata", Phrase::tr("Driver metadata")},
        {Skew, "skew", Phrase::tr("Skew")},
        {LargePartitions, "large-partitions", Phrase::tr("Large partitions")},
        {HugeGroups, "huge-groups", Phrase::tr("Huge groups")},
        {Explode, "explode", Phrase::tr("Row explosion")},
        {Caching, "caching", Phrase::tr("Caching")},
        {TooManyCores, "too-many-cores", Phrase::tr("Too many cores")},
        {PythonMemory, "python-memory", Phrase::tr("Python memory")},
        {Overhead, "overhead", Phrase::tr("Overhead")},
        {Undersized, "undersized", Phrase::tr("Undersized")},
        {WideRows, "wide-rows", Phrase::tr("Wide rows")},
        {UnsplitInput, "unsplit-input", Phrase::tr("Unsplit input")},
        {TooManyBuffers, "too-many-buffers", Phrase::tr("Too many buffers")},
        {GrowingState, "growing-state", Phrase::tr("Growing state")},
        {Backlog, "backlog", Phrase::tr("Backlog")},
        {Leak, "leak", Phrase::tr("Leak")},
        {ModelSize, "model-size", Phrase::tr("Model size")},
        {Undecided, "unknown", Phrase::tr("Cause unknown")},
        {None, {}, {}},
    };
    return table;
}

const QList<Named<Holder>>& holderNames()
{
    using enum Holder;
    static const QList<Named<Holder>> table = {
        {Reader, "reader", Phrase::tr("Reader")},
        {Writer, "writer", Phrase::tr("Writer")},
        {Sort, "sort", Phrase::tr("Sort")},
        {Aggregate, "aggregate", Phrase::tr("Aggregate")},
        {Join, "join", Phrase::tr("Join")},
        {Window, "window", Phrase::tr("Window", "a SQL operator")},
        {Generator, "generator", Phrase::tr("Generated rows")},
        {ShuffleFetch, "shuffle-fetch", Phrase::tr("Shuffle blocks in flight")},
        {Cache, "cache", Phrase::tr("Cached data")},
        {Broadcast, "broadcast", Phrase::tr("Broadcast")},
        {Result, "result", Phrase::tr("Collected results")},
        {Plan, "plan", Phrase::tr("Query plan")},
        {Scheduler, "scheduler", Phrase::tr("The driver's bookkeeping")},
        {State, "state", Phrase::tr("Streaming state")},
        {Model, "model", Phrase::tr("Model")},
        {Python, "python", Phrase::tr("Python")},
        {UserCode, "user-code", Phrase::tr("Your code")},
        {Native, "native", Phrase::tr("Native memory")},
        {Undecided, "unknown", Phrase::tr("The tasks' own objects")},
        {None, {}, {}},
    };
    return table;
}

template <class Value>
const Named<Value>& rowOf(const QList<Named<Value>>& table, Value value)
{
    return *std::ranges::find(table, value, &Named<Value>::value);
}

template <class Value>
std::optional<Value> valueNamed(const QList<Named<Value>>& table, const QString& id)
{
    const auto found = std::ranges::find(table, id, &Named<Value>::id);
    return found == table.end() ? std::nullopt : std::optional(found->value);
}

} // namespace

QString idOf(Boundary boundary)
{
    return rowOf(boundaryNames(), boundary).id;
}

QString idOf(Cause cause)
{
    return rowOf(causeNames(), cause).id;
}

QString idOf(Holder holder)
{
    return rowOf(holderNames(), holder).id;
}

QString idOf(Confidence confidence)
{
    return confidence == Confidence::High ? "high" : confidence == Confidence::Medium ? "medium" : "low";
}

QString idOf(Outcome outcome)
{
    return outcome == Outcome::Failed ? "failed" : outcome == Outcome::Succeeded ? "succeeded" : "incomplete";
}

std::optional<Boundary> boundaryNamed(const QString& id)
{
    return valueNamed(boundaryNames(), id);
}

std::optional<Cause> causeNamed(const QString& id)
{
    return valueNamed(causeNames(), id);
}

std::optional<Holder> holderNamed(const QString& id)
{
    return valueNamed(holderNames(), id);
}

Phrase nameOf(Boundary boundary)
{
    return rowOf(boundaryNames(), boundary).name;
}

Phrase nameOf(Cause cause)
{
    return rowOf(causeNames(), cause).name;
}

Phrase nameOf(Holder holder)
{
    return rowOf(holderNames(), holder).name;
}

Phrase nameOf(Confidence confidence)
{
    return confidence == Confidence::High     ? Phrase::tr("High confidence")
           : confidence == Confidence::Medium ? Phrase::tr("Medium confidence")
                                              : Phrase::tr("Low confidence");
}

Phrase nameOf(Outcome outcome)
{
    return outcome == Outcome::Failed      ? Phrase::tr("Failed")
           : outcome == Outcome::Succeeded ? Phrase::tr("Succeeded")
                                           : Phrase::tr("Incomplete");
}

Phrase nameOf(TaskOutcome outcome)
{
    switch (outcome) {
    case TaskOutcome::Succeeded: return Phrase::tr("Succeeded");
    case TaskOutcome::Failed: return Phrase::tr("Failed");
    case TaskOutcome::Killed: return Phrase::tr("Killed");
    case TaskOutcome::Resubmitted: return Phrase::tr("Resubmitted");
    case TaskOutcome::Running: break;
    }
    return Phrase::tr("Unfinished");
}

Phrase nameOf(const Executor& executor)
{
    return executor.isDriver() ? Phrase::tr("driver") : Phrase::tr("executor %1").arg(executor.id);
}

} // namespace headroom
