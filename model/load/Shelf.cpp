#include "model/load/Shelf.h"

#include "model/reading/assembly/Assembly.h"

namespace headroom {

namespace {

// An executor's log that names no application is matched by its first tasks.
Draft stubOf(const Draft& draft)
{
    constexpr size_t FirstTasks = 64;
    const Run& run = draft.run;
    Draft stub;
    stub.run.identity = run.identity;
    stub.run.start = run.start;
    stub.run.end = run.end;
    for (const Executor& executor : run.executors.mid(0, FirstTasks))
        stub.addExecutor(executor);
    for (Task task : std::span(run.tasks).first(std::min(run.tasks.size(), FirstTasks))) {
        task.stage = stub.stagePosition(run.stages[task.stage].id, run.stages[task.stage].attempt);
        task.executor = task.metrics = Unknown;
        stub.addTask(task);
    }
    return stub;
}

} // namespace

void Shelf::offer(Fragment& events)
{
    if (m_fragments++ < m_mostHeld)
        return;
    Draft stub = stubOf(events.draft);
    events.isShelved = true;
    if (const Identity identity = events.draft.run.identity; known(identity.start) && !identity.id.isEmpty()) {
        Group alone{{&events}, {}, identity, {}};
        RunSummary summary = keep(analyse(assembleRun(alone)));
        const std::lock_guard lock(m_mutex);
        events.summary = qint32(m_summaries.size());
        m_summaries.push_back(std::move(summary));
    }
    events.draft = std::move(stub);
}

std::optional<RunSummary> Shelf::summaryOf(const Group& group)
{
    if (group.events.size() != 1 || !group.texts.empty() || !group.problems.isEmpty() ||
        !known(group.events[0]->summary))
        return std::nullopt;
    const std::lock_guard lock(m_mutex);
    return std::move(m_summaries[size_t(group.events[0]->summary)]);
}

std::optional<RunSummary> Shelf::summariseIfFull(const AnalysisPointer& analysis)
{
    return m_runs++ < m_mostHeld ? std::nullopt : std::optional(keep(analysis));
}

RunSummary Shelf::keep(const AnalysisPointer& analysis)
{
    RunSummary summary = summarise(m_aliased ? withAliases(*analysis) : analysis);
    summary.whole = nullptr;
    const std::lock_guard lock(m_mutex);
    const auto shared = [this](const QString& text) { return *m_texts.insert(text); };
    QMap<QString, ComparableSettings::Value> settings;
    for (auto entry = summary.settings.values.cbegin(); entry != summary.settings.values.cend(); ++entry)
        settings.insert(settings.cend(), shared(entry.key()), {shared(entry->shown), shared(entry->unmasked)});
    summary.settings.values = settings;
    return summary;
}

} // namespace headroom
