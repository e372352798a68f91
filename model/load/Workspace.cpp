#include "model/load/Workspace.h"

#include <algorithm>

namespace headroom {

Workspace::Workspace(QList<Input> inputs, const LoadResult& loaded, bool aliased)
    : m_inputs(std::move(inputs)), m_loaded(loaded), m_aliased(aliased)
{
    mask();
}

void Workspace::mask()
{
    m_shown = m_aliased ? withAliases(m_loaded) : m_loaded;
    m_history = std::make_shared<History>(m_shown.runCount() > 1 ? m_shown.history() : History());
}

void Workspace::show(qsizetype index)
{
    m_index = index;
    m_otherLoaded = m_loaded.runs[index]->compared;
    m_other = current()->compared;
}

void Workspace::compareWith(const AnalysisPointer& loaded)
{
    m_otherLoaded = loaded;
    m_other = m_aliased ? withAliases(*loaded) : loaded;
}

bool Workspace::setAliased(bool aliased)
{
    m_aliased = aliased;
    const bool hadShelved = !std::exchange(m_loaded.shelved, {}).isEmpty();
    mask();
    if (hadShelved)
        m_history = std::make_shared<History>();
    if (m_otherLoaded)
        compareWith(m_otherLoaded);
    return hadShelved;
}

qsizetype Workspace::indexOf(const RunSummary& run) const
{
    const auto held = std::ranges::find_if(m_shown.runs, [&](const AnalysisPointer& analysis) {
        return run.whole ? analysis == run.whole : analysis->run.key == run.key;
    });
    return held == m_shown.runs.end() ? Unknown : held - m_shown.runs.begin();
}

qsizetype Workspace::hold(const AnalysisPointer& loaded)
{
    m_loaded.runs += loaded;
    m_shown.runs += m_aliased ? withAliases(*loaded) : loaded;
    for (LoadResult* result : {&m_loaded, &m_shown})
        result->shelved.removeIf([&](const RunSummary& run) { return run.key == loaded->run.key; });
    return m_shown.runs.size() - 1;
}

Workspace::Relation Workspace::relationOf(const Workspace& dropped) const
{
    if (dropped.m_shown.runCount() != 1)
        return Relation::Unrelated;
    const Run& mine = m_loaded.runs[m_index]->run;
    const Run& theirs = dropped.m_loaded.runs.first()->run;
    // An executor's log names no application; a run's own event log does.
    const bool isFragment = theirs.identity.id.isEmpty() && !known(theirs.identity.start) &&
                            !theirs.hasTextLogOf(Process::Driver) && theirs.hasTextLogOf(Process::Executor);
    if (isFragment || (mine.identity.id == theirs.identity.id && !mine.identity.id.isEmpty()))
        return Relation::MoreOfIt;
    const bool sameName = !mine.identity.name.isEmpty() && mine.identity.name == theirs.identity.name;
    return sameName || jobNameOf(mine).key == jobNameOf(theirs).key ? Relation::RunOfSameJob : Relation::Unrelated;
}

QList<AnalysisPointer> Workspace::othersIn(const Workspace& loaded) const
{
    QList<AnalysisPointer> others = loaded.m_loaded.runs;
    others.removeIf(
        [this](const AnalysisPointer& analysis) { return current() && analysis->run.key == current()->run.key; });
    return others;
}

std::optional<RunSummary> Workspace::successorOf(const Workspace& before, bool keepRun) const
{
    if (m_shown.runCount() == 1) {
        RunSummary only;
        only.whole = m_shown.runs.first();
        return only;
    }
    const bool gainedRuns = m_shown.runCount() > before.m_shown.runCount() && m_shown.shelved.isEmpty();
    if (keepRun && before.current() && !gainedRuns)
        for (const RunSummary* run : runsByUrgency(*m_history))
            if (run->key == before.current()->run.key)
                return *run;
    return std::nullopt;
}

bool Workspace::renames(const Workspace& before) const
{
    // With the same inputs, a new key means that a rerun has overwritten the log.
    return m_inputs.size() > before.m_inputs.size() && m_shown.runCount() == 1 && before.m_shown.runCount() == 1 &&
           m_shown.runs.first()->run.key != before.m_shown.runs.first()->run.key;
}

QString describeRefusal(const QList<Problem>& problems)
{
    constexpr qsizetype MostNamed = 3;
    QStringList lines;
    for (const Problem& problem : problems.mid(0, MostNamed))
        lines += problem.describe();
    if (std::ranges::any_of(problems, &Problem::isForeignFile))
        lines += Problem::whereLogsAre();
    return lines.join(u'\n');
}

} // namespace headroom
