#pragma once

#include "model/run/Phrase.h"
#include "model/run/Run.h"

#include <optional>

namespace headroom {

enum class Boundary : quint8 {
    DriverHeap,
    DriverResultSize,
    DriverBroadcastLimit,
    DriverContainer,
    DriverNative,
    ExecutorHeap,
    ExecutorContainer,
    ExecutorNative,
    PythonWorker,
    None,
    Undecided,
};

enum class Cause : quint8 {
    Collect,
    Broadcast,
    DriverMetadata,
    Skew,
    LargePartitions,
    HugeGroups,
    Explode,
    Caching,
    TooManyCores,
    PythonMemory,
    Overhead,
    Undersized,
    WideRows,
    UnsplitInput,
    TooManyBuffers,
    GrowingState,
    Backlog,
    Leak,
    ModelSize,
    Undecided,
    None,
};

enum class Holder : quint8 {
    Reader,
    Writer,
    Sort,
    Aggregate,
    Join,
    Window,
    Generator,
    ShuffleFetch,
    Cache,
    Broadcast,
    Result,
    Plan,
    Scheduler,
    State,
    Model,
    Python,
    UserCode,
    Native,
    Undecided,
    None,
};

// These two are scales, and compare as such.
enum class Confidence : quint8 { Low, Medium, High };
// The checklist, in the order to work through.
enum class StepId : quint8 {
    Process,
    Limit,
    SettingsInForce,
    LessData,
    Overhead,
    DriverData,
    Operators,
    Cores,
    Fractions,
    Rerun
};

constexpr bool isInDriver(Boundary boundary)
{
    return isOneOf(boundary, Boundary::DriverHeap, Boundary::DriverResultSize, Boundary::DriverBroadcastLimit,
                   Boundary::DriverContainer, Boundary::DriverNative);
}
constexpr bool isInExecutor(Boundary boundary)
{
    return isOneOf(boundary, Boundary::ExecutorHeap, Boundary::ExecutorContainer, Boundary::ExecutorNative,
                   Boundary::PythonWorker);
}
constexpr bool isHeap(Boundary boundary)
{
    return isOneOf(boundary, Boundary::DriverHeap, Boundary::ExecutorHeap);
}
constexpr bool isContainer(Boundary boundary)
{
    return isOneOf(boundary, Boundary::DriverContainer, Boundary::ExecutorContainer);
}
constexpr bool isNative(Boundary boundary)
{
    return isOneOf(boundary, Boundary::DriverNative, Boundary::ExecutorNative);
}
// Neither "none" nor "cannot tell".
template <class Term>
constexpr bool isNamed(Term term)
{
    return term != Term::None && term != Term::Undecided;
}

// The ids of the JSON output and the data files, the same in every language.
QString idOf(Boundary boundary);
QString idOf(Cause cause);
QString idOf(Holder holder);
QString idOf(Confidence confidence);
QString idOf(Outcome outcome);
std::optional<Boundary> boundaryNamed(const QString& id);
std::optional<Cause> causeNamed(const QString& id);
std::optional<Holder> holderNamed(const QString& id);

Phrase nameOf(Boundary boundary);
Phrase nameOf(Cause cause);
Phrase nameOf(Holder holder);
Phrase nameOf(Confidence confidence);
Phrase nameOf(Outcome outcome);
Phrase nameOf(TaskOutcome outcome);
Phrase nameOf(const Executor& executor);

} // namespace headroom
