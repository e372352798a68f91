#include "model/learn/Exercises.h"

#include "model/load/Loader.h"

namespace headroom {

namespace {

constexpr Bytes SetHeap = 2560 * MiB;

bool fitsWith(const ProcessSizing& sizing, const Change& change)
{
    return tryOut(sizing, change).fit == Trial::Fit::Fits;
}

bool hasSmallestContainer(const ProcessSizing& sizing, const Change& change)
{
    constexpr Bytes Slack = 256 * MiB;
    const Layout& layout = change.layout;
    return layout.heap <= tryOut(sizing, change).enoughHeap + Slack &&
           layout.container - layout.heap <= std::max(384 * MiB, layout.heap / 10);
}

} // namespace

bool Exercise::isSolved(const ProcessSizing& sizing, const Change& change) const
{
    return keepsToIt(sizing, change) && fitsWith(sizing, change);
}

QList<Exercise> playgroundExercises()
{
    return {
        {Phrase::tr("This join ran out of memory. Keep it alive by changing only the heap."),
         Phrase::tr(
             "That works, and is the dearest way. Only 0.6 of the heap beyond 300 MiB is Spark's pool, and the overhead grows along."),
         [](const ProcessSizing& run, const Change& change) {
             return change.layout.cores == run.layout.cores && !known(change.shufflePartitions) && change.input == 1;
         }},
        {Phrase::tr("Set the heap to 2.5 GiB (2560 MiB), and make it fit by changing only the cores."),
         Phrase::tr(
             "Each running task builds its own table. Halving the tasks does what doubling the heap does, but takes twice as long."),
         [](const ProcessSizing&, const Change& change) {
             return change.layout.heap == SetHeap && !known(change.shufflePartitions) && change.input == 1;
         }},
        {Phrase::tr("Keep that heap, run 4 cores, and make it fit."),
         Phrase::tr(
             "More partitions make each table smaller, and cost no memory. This works as long as the keys are even."),
         [](const ProcessSizing&, const Change& change) {
             return change.layout.heap == SetHeap && change.layout.cores == 4 && change.input == 1;
         }},
        {Phrase::tr("The input grows tenfold. Keep the job alive on 4 cores and the same heap."),
         Phrase::tr(
             "What a task holds is the input divided by the partitions. Let them grow together, and the heap can stay."),
         [](const ProcessSizing&, const Change& change) {
             return change.layout.heap == SetHeap && change.layout.cores == 4 && change.input == 10;
         }},
        {Phrase::tr("With that input, 4 cores and 64 partitions, reach the smallest container that fits."),
         Phrase::tr(
             "The container is the heap plus the overhead: a tenth of the heap, and at least 384 MiB. That sum is what you pay for."),
         [](const ProcessSizing& run, const Change& change) {
             return change.layout.cores == 4 && change.input == 10 && change.shufflePartitions == 64 &&
                    hasSmallestContainer(run, change);
         }},
    };
}

AnalysisPointer playgroundRun()
{
    return load(Input::fromPaths({QStringLiteral(":/samples/stock-moves/logs.tar.zst")})).runs.first();
}

} // namespace headroom
