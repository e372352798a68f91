#include "widgets/timeline/Lanes.h"
#include "model/memory/Layout.h"

#include <algorithm>
#include <queue>

namespace headroom {

namespace {

// Gives each span, in order of start, the row that has been free longest, or a new one.
class RowPacker
{
public:
    qint32 place(Millis start, Millis end)
    {
        qint32 row = rowCount();
        if (!m_ends.empty() && m_ends.top().first <= start) {
            row = m_ends.top().second;
            m_ends.pop();
        }
        m_ends.emplace(end, row);
        return row;
    }
    qint32 rowCount() const { return qint32(m_ends.size()); }

private:
    using End = std::pair<Millis, qint32>;
    std::priority_queue<End, std::vector<End>, std::greater<>> m_ends;
};

void packStages(const Run& run, Lanes& lanes)
{
    for (qint32 position = 0; position < run.stages.size(); ++position)
        if (const Stage& stage = run.stages[position]; run.ran(position) && known(stage.start))
            lanes.stages.push_back(
                {position, stage.start, std::max(stage.start, known(stage.end) ? stage.end : run.end)});
    std::ranges::stable_sort(lanes.stages, {}, &Lanes::StageBar::start);
    RowPacker packer;
    for (Lanes::StageBar& bar : lanes.stages)
        bar.row = packer.place(bar.start, bar.end);
    lanes.stageRows = packer.rowCount();
}

void packLane(std::vector<Lanes::Span>& spans, qint32 executor, qint32 cores, Lanes& lanes)
{
    std::ranges::sort(spans, {}, [](const Lanes::Span& span) { return std::pair(span.start, span.task); });
    const auto first = qint32(lanes.rows.size());
    RowPacker packer;
    for (const Lanes::Span& span : spans) {
        // The driver hears of a task's end after it has launched the next, which would show more tasks than cores.
        const bool isFull = cores > 0 && packer.rowCount() >= cores;
        const qint32 row = first + packer.place(isFull ? std::numeric_limits<Millis>::max() : span.start, span.end());
        lanes.rows.resize(size_t(first) + size_t(packer.rowCount()));
        std::vector<Lanes::Span>& placed = lanes.rows[size_t(row)];
        if (!placed.empty())
            placed.back().length = qint32(std::min<Millis>(placed.back().length, span.start - placed.back().start));
        placed.push_back(span);
        lanes.rowOfTask[size_t(span.task)] = row;
    }
    lanes.rows.resize(size_t(first) + size_t(std::max(1, packer.rowCount())));
    lanes.laneOfRow.resize(lanes.rows.size(), qint32(lanes.lanes.size()));
    lanes.lanes.push_back({executor, first, qint32(lanes.rows.size()) - first});
    spans = {};
}

} // namespace

Lanes::Span Lanes::spanOf(const Run& run, qint32 task)
{
    const Task& entry = run.tasks[size_t(task)];
    if (known(entry.duration))
        return {entry.launch, entry.duration, task};
    const Millis removed = known(entry.executor) ? run.executors[entry.executor].removed : Unknown;
    const Millis end = earliest(earliest(removed, run.stages[entry.stage].end), run.end);
    return {entry.launch, qint32(std::clamp<Millis>(end - entry.launch, 0, 500 * Hour)), task};
}

Lanes Lanes::of(const Run& run)
{
    Lanes lanes;
    packStages(run, lanes);
    lanes.rowOfTask.assign(run.tasks.size(), Unknown);
    lanes.laneOfExecutor.assign(size_t(run.executors.size()), Unknown);
    std::vector<std::vector<Span>> byExecutor(size_t(run.executors.size()) + 1);
    for (const Task& task : run.tasks) {
        if (!known(task.launch))
            continue;
        byExecutor[known(task.executor) ? size_t(task.executor) : byExecutor.size() - 1].push_back(
            spanOf(run, run.positionOf(task)));
        if (task.outcome == TaskOutcome::Failed)
            lanes.failedTasks.push_back(run.positionOf(task));
    }
    QSet<qint32> failing;
    for (const Failure& failure : run.failures)
        if (known(failure.time) && !failure.afterStop)
            failing += failure.executor;

    for (qint32 executor = 0; executor < run.executors.size(); ++executor) {
        if (byExecutor[size_t(executor)].empty() && !failing.contains(executor))
            continue;
        lanes.laneOfExecutor[size_t(executor)] = qint32(lanes.lanes.size());
        packLane(byExecutor[size_t(executor)], executor, run.executors[executor].cores, lanes);
    }
    if (!byExecutor.back().empty())
        packLane(byExecutor.back(), Unknown, Unknown, lanes);
    lanes.heap = layoutOf(run, Config(run), Process::Executor).heap;
    return lanes;
}

} // namespace headroom
