#include "model/history/History.h"

#include "model/history/Changes.h"

#include <algorithm>

namespace headroom {

namespace {

// One run's logs may have missed what another run of the job died of.
void respectFailures(QList<RunSummary>& runs)
{
    constexpr double BeyondFailure = 1.5;
    for (const Process process : {Process::Executor, Process::Driver}) {
        // A run that passed in the same heap shows that the job has changed since.
        Bytes failedAt = 0;
        for (RunSummary& run : runs) {
            ProcessSummary& summary = run.of(process);
            const Bytes heap = summary.layout.heap;
            if (isHeap(run.boundary) && summary.margin == Margin::Over)
                failedAt = std::max(failedAt, heap);
            else if (run.isComplete() && heap <= failedAt)
                failedAt = 0;
            if (!known(summary.enoughHeap) || summary.enoughHeap > failedAt || summary.enoughHeap >= heap)
                continue;
            const Bytes enough = std::min(heap, ProcessSizing::rounded(times(failedAt, BeyondFailure)));
            summary.gibHoursSaved *= ratio(heap - enough, heap - summary.enoughHeap);
            summary.enoughHeap = enough;
            if (run.foremost == process && run.isGood())
                run.verdict =
                    Phrase::tr("No memory failure, but an earlier run ran out of a heap of %1").size(failedAt);
            if (summary.margin == Margin::Roomy && enough * 2 > heap)
                summary.margin = Margin::Fine;
        }
    }
}

void complete(JobHistory& job)
{
    std::ranges::stable_sort(job.runs, {},
                             [](const RunSummary& run) { return std::tie(run.start, run.id, run.attempt, run.key); });
    job.name = job.latest().job.shown;
    const auto has = [&](qint64 RunSummary::* input) {
        return std::ranges::count_if(job.runs, [=](const RunSummary& run) { return run.*input > 0; });
    };
    job.unit = has(&RunSummary::inputBytes) * 2 < has(&RunSummary::inputRecords) ? InputUnit::Records : InputUnit::Size;
    respectFailures(job.runs);
    job.changes = changesOver(job.runs, job.unit);
    job.outlook = outlookOf(job.runs, job.unit);
    const auto failed =
        std::find_if(job.runs.crbegin(), job.runs.crend(), [](const RunSummary& run) { return isNamed(run.boundary); });
    job.process = job.needsAttention()                      ? job.latest().foremost
                  : job.outlook.process != Process::Unclear ? job.outlook.process
                  : failed != job.runs.crend()              ? failed->foremost
                                                            : job.latest().foremost;
}

} // namespace

qint64 JobHistory::risk() const
{
    constexpr qint64 Band = 10'000;
    if (latest().boundary != Boundary::None)
        return (isNamed(latest().boundary) ? 6 : 5) * Band;
    const qint64 nearness = known(outlook.runsLeft) ? Band - outlook.runsLeft : outlook.foreseesFailure() ? 1 : 0;
    const Margin margin = latest().margin();
    return nearness + Band * (margin == Margin::Tight ? 3 : outlook.isNear() ? 2 : margin == Margin::Undecided ? 1 : 0);
}

Phrase JobHistory::describeRisk() const
{
    if (latest().boundary == Boundary::Undecided)
        return Phrase::tr("May have run out");
    return !needsAttention() && outlook.isNear() ? Phrase::tr("Growing") : nameOf(latest().margin());
}

qsizetype JobHistory::lastGoodBefore(qsizetype position) const
{
    while (--position >= 0)
        if (runs[position].isComplete())
            return position;
    return Unknown;
}

History historyOf(QList<RunSummary> runs)
{
    QMap<QString, JobHistory> jobs;
    for (RunSummary& run : runs)
        jobs[run.job.key].runs += std::move(run);
    History history = jobs.values();
    jobs.clear();
    std::ranges::for_each(history, complete);
    std::ranges::stable_sort(history, std::greater(),
                             [](const JobHistory& job) { return std::pair(job.risk(), job.gibHoursSaved()); });
    return history;
}

const JobHistory* jobOf(const History& history, const QString& runKey)
{
    const auto found = std::ranges::find_if(
        history, [&](const JobHistory& job) { return std::ranges::count(job.runs, runKey, &RunSummary::key) > 0; });
    return found == history.end() ? nullptr : &*found;
}

QList<const RunSummary*> runsByUrgency(const History& history)
{
    QList<const RunSummary*> runs;
    for (const JobHistory& job : history)
        for (const RunSummary& run : job.runs)
            runs += &run;
    std::ranges::stable_sort(runs, {},
                             [](const RunSummary* run) { return urgencyOf(run->boundary, run->outcome, run->start); });
    return runs;
}

} // namespace headroom
