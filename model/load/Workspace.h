#pragma once

#include "model/load/Loader.h"

namespace headroom {

// What one window has open: the runs, the one that is shown, and the one that it is compared with.
class Workspace
{
public:
    // What the logs that were dropped on the open run are to it.
    enum class Relation : quint8 { MoreOfIt, RunOfSameJob, Unrelated };

    Workspace() = default;
    // This and setAliased() work through every run.
    Workspace(QList<Input> inputs, const LoadResult& loaded, bool aliased);

    const QList<Input>& inputs() const { return m_inputs; }
    const LoadResult& shown() const { return m_shown; }
    // Empty unless there are several runs.
    const std::shared_ptr<const History>& history() const { return m_history; }
    AnalysisPointer current() const { return m_shown.runs.value(m_index); }
    const AnalysisPointer& other() const { return m_other; }
    bool isAliased() const { return m_aliased; }

    void show(qsizetype index);
    // Takes the run as it was loaded, without aliases.
    void compareWith(const AnalysisPointer& loaded);
    // Summaries cannot be given aliases afterwards. Returns whether any were dropped, and need a reload.
    bool setAliased(bool aliased);

    AnalysisPointer loadedAt(qsizetype index) const { return m_loaded.runs.value(index); }
    // Unknown if only its summary is held.
    qsizetype indexOf(const RunSummary& run) const;
    // Holds a run that was shelved, and returns its position.
    qsizetype hold(const AnalysisPointer& loaded);

    Relation relationOf(const Workspace& dropped) const;
    // The runs of `loaded` other than the open one, which a folder of event logs usually holds too.
    QList<AnalysisPointer> othersIn(const Workspace& loaded) const;
    // Which of these runs to show in place of `before`'s: the only one, or the same unless more have come.
    std::optional<RunSummary> successorOf(const Workspace& before, bool keepRun) const;
    // A pasted trace gains an id, and so a new key, when its event log is added.
    bool renames(const Workspace& before) const;

private:
    void mask();

    QList<Input> m_inputs;
    LoadResult m_loaded;
    LoadResult m_shown; // the same, or with aliases
    std::shared_ptr<const History> m_history = std::make_shared<History>();
    qsizetype m_index = Unknown;
    AnalysisPointer m_otherLoaded;
    AnalysisPointer m_other; // the same, or with aliases
    bool m_aliased = false;
};

// Why nothing was opened.
QString describeRefusal(const QList<Problem>& problems);

} // namespace headroom
