#include "widgets/common/Selection.h"

#include "model/incident/Suspicion.h"

namespace headroom {

void Selection::setAnalysis(AnalysisPointer analysis, bool concealed)
{
    m_analysis = std::move(analysis);
    m_concealed = concealed;
    m_history = {firstFocus()};
    m_position = 0;
    showWork();
    emit analysisChanged();
    emit changed();
}

Focus Selection::firstFocus() const
{
    Focus focus;
    if (!m_concealed && known(verdict().failure))
        focus = focusOnFailure(verdict().failure);
    else if (!m_concealed && !verdict().evidence.isEmpty())
        focus = {.stage = verdict().evidence.first().stage, .line = verdict().evidence.first().quote.where};
    for (const Finding& finding : m_analysis->diagnosis.findings)
        if (!known(focus.stage) && !m_concealed && verdict().boundary == Boundary::None)
            focus.stage = finding.evidence.stage;

    // Otherwise the longest stage, or for a failed driver the last: it is what the driver was busy with.
    const bool wantsLast = isInDriver(verdict().boundary) && !m_concealed;
    qint32 best = Unknown;
    const auto weight = [&](qint32 stage) {
        const Stage& entry = run().stages[stage];
        return wantsLast ? entry.start : (known(entry.end) ? entry.end : run().end) - entry.start;
    };
    for (qint32 stage = 0; stage < run().stages.size() && !known(focus.stage); ++stage)
        if (run().ran(stage) && (!known(best) || weight(stage) >= weight(best)))
            best = stage;
    focus.stage = known(focus.stage) ? focus.stage : best;
    return focus;
}

Focus Selection::focusOnTask(qint32 task) const
{
    const Task& entry = run().tasks[size_t(task)];
    const qint32 failure = entry.outcome == TaskOutcome::Failed
                               ? Failures(run()).first([&](const Failure& any) { return any.taskId == entry.id; })
                               : Unknown;
    return {entry.stage, task, entry.executor, failure,
            known(failure) ? run().failures[failure].quotes.first().where : entry.where()};
}

Focus Selection::focusOnFailure(qint32 failure) const
{
    const Failure& entry = run().failures[failure];
    Focus focus{entry.stage, known(entry.stage) ? run().findTask(entry.taskId, entry.stage) : Unknown, entry.executor,
                failure, entry.quotes.first().where};
    if (failure == verdict().failure) {
        focus.stage = verdict().stage;
        focus.task = verdict().task;
        focus.executor = isInDriver(verdict().boundary) ? run().findExecutor(u"driver") : verdict().executor;
    }
    return focus;
}

void Selection::select(const Focus& focus)
{
    constexpr qsizetype LongestHistory = 200;
    Focus next = focus;
    if (!known(next.stage))
        next.stage = this->focus().stage;
    if (next == this->focus())
        return;
    m_history.resize(m_position + 1);
    m_history += next;
    if (m_history.size() > LongestHistory)
        m_history.removeFirst();
    m_position = m_history.size() - 1;
    emit changed();
}

void Selection::selectStage(qint32 stage)
{
    // The executor that peaked highest in it is the one to look at.
    const MemorySample* highest = nullptr;
    for (const MemorySample& sample : run().samples)
        if (sample.stage == stage && (highest == nullptr || sample.peaks.heap > highest->peaks.heap) &&
            (!run().executors[sample.executor].isDriver() || run().executors.size() == 1))
            highest = &sample;
    const auto tasks = run().tasksOf(stage);
    const qint32 executor = highest != nullptr ? highest->executor : tasks.empty() ? Unknown : tasks.front().executor;
    select({.stage = stage, .executor = executor, .line = run().stages[stage].where});
}

void Selection::selectTask(qint32 task, bool amongMarked)
{
    Focus next = focusOnTask(task);
    if (amongMarked)
        std::tie(next.time, next.metric, next.values) = std::tie(focus().time, focus().metric, focus().values);
    select(next);
}

void Selection::selectExecutor(qint32 executor)
{
    const qint32 loss = Failures(run()).first(
        [=](const Failure& any) { return any.executor == executor && any.scope == Failure::Scope::LostExecutor; });
    select({.executor = executor,
            .line = known(loss) ? run().failures[loss].quotes.first().where : run().executors[executor].where});
}

void Selection::selectFailure(qint32 failure)
{
    select(focusOnFailure(failure));
}

void Selection::selectFirstFailure()
{
    if (!m_concealed)
        select(firstFocus());
}

void Selection::selectEvidence(const Evidence& evidence)
{
    Focus focus = known(evidence.task) ? focusOnTask(evidence.task)
                                       : Focus{.stage = evidence.stage, .executor = evidence.executor};
    focus.line = evidence.quote.where;
    if (!known(focus.executor))
        focus.executor = this->focus().executor;
    select(focus);
    emit lineRequested();
}

void Selection::selectLine(LineRef line, qint32 task, qint32 executor)
{
    Focus focus =
        known(task) ? focusOnTask(task) : Focus{.executor = known(executor) ? executor : this->focus().executor};
    focus.line = line;
    select(focus);
}

void Selection::selectTime(Interval time)
{
    select({.executor = focus().executor, .line = focus().line, .time = time});
}

void Selection::selectValues(Metric metric, Interval values)
{
    select({.executor = focus().executor, .line = focus().line, .metric = metric, .values = values});
}

void Selection::showTimes(double from, double to)
{
    constexpr double Shortest = 10;
    const double margin = std::max(double(run().end - run().start) * 0.02, double(Second));
    const double first = double(run().start) - margin;
    const double whole = std::max(Shortest, double(run().end) + margin - first);
    const double length = std::clamp(to - from, Shortest, whole);
    m_sight.from = std::max(first, std::min(from, first + whole - length));
    m_sight.to = m_sight.from + length;
    emit sightChanged();
}

void Selection::showWork()
{
    Millis first = run().end;
    for (const Stage& stage : run().stages)
        if (known(stage.start))
            first = std::min(first, stage.start);
    const double margin = double(run().end - first) * 0.02;
    first < run().end ? showTimes(double(first) - margin, double(run().end) + margin) : showAllTimes();
}

void Selection::zoomAround(double time, double factor)
{
    showTimes(time - (time - m_sight.from) * factor, time + (m_sight.to - time) * factor);
}

qint32 Selection::query() const
{
    return known(focus().query) || !known(focus().stage) ? focus().query : run().stages[focus().stage].query;
}

std::span<const Task> Selection::stageTasks() const
{
    if (!known(focus().stage))
        return {};
    const auto attempts = std::ranges::equal_range(run().stages, run().stages[focus().stage].id, {}, &Stage::id);
    const auto first = run().tasksOf(qint32(attempts.begin() - run().stages.begin()));
    const auto last = run().tasksOf(qint32(attempts.end() - run().stages.begin() - 1));
    return {first.data(), last.data() + last.size()};
}

bool Selection::isMarked(const Task& task) const
{
    const Focus& now = focus();
    if (now.values.isSet())
        return task.outcome == TaskOutcome::Succeeded && now.values.contains(valueOf(run(), task, now.metric));
    return known(task.launch) && task.launch <= now.time.to &&
           (!known(task.finish()) || task.finish() >= now.time.from);
}

std::vector<qint32> Selection::markedTasks() const
{
    std::vector<qint32> marked;
    for (const Task& task : focus().time.isSet() ? std::span(run().tasks) : stageTasks())
        if (isMarked(task))
            marked.push_back(run().positionOf(task));
    return marked;
}

void Selection::goBack()
{
    if (canGoBack()) {
        --m_position;
        emit changed();
    }
}

void Selection::goForward()
{
    if (canGoForward()) {
        ++m_position;
        emit changed();
    }
}

} // namespace headroom
