#pragma once

#include "model/analysis/Comparison.h"
#include "model/load/Loader.h"
#include "model/review/NoteStore.h"
#include "widgets/common/Background.h"
#include "widgets/common/Selection.h"

namespace headroom {

// What one window has open: the runs, the one that is shown, its notes, and the run that it is compared with.
// Loading happens off the GUI thread, and a load that fails changes nothing.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(const QString& notesFolder = NoteStore::defaultFolder());

    void open(const QList<Input>& inputs, const QList<Input>& toCompare = {});
    void addFiles(const QList<Input>& inputs);
    // Dropped on the open run: more of its logs are added, another run of the same job is compared, and anything
    // else is opened.
    void receive(const QList<Input>& inputs);
    void reload();
    void compareWith(const QList<Input>& inputs);
    // Opens a run with its verdict hidden.
    void openConcealed(const QList<Input>& inputs);
    void cancel();
    bool isLoading() const { return m_loading.isRunning(); }
    double fractionLoaded() const { return m_loading.fractionDone(); }
    QList<Identity> foundSoFar() const;

    void adopt(const LoadResult& result);
    void showRun(qsizetype index, bool concealed = false);
    // A run of the history, which is read again if only its summary was kept.
    void showRun(const RunSummary& run, const std::optional<RunSummary>& toCompare = {});
    void setConcealed(bool concealed);
    void setOther(const AnalysisPointer& loaded);
    void showComparison() { emit compared(); }
    void setAliased(bool aliased);
    bool isAliased() const { return m_aliased; }

    const QList<Input>& inputs() const { return m_inputs; }
    const QList<AnalysisPointer>& runs() const { return m_shown.runs; }
    qsizetype runCount() const { return m_shown.runCount(); }
    // Empty unless there are several runs.
    const std::shared_ptr<const History>& history() const { return m_history; }
    const QList<Problem>& problems() const { return m_shown.problems; }
    AnalysisPointer current() const { return m_shown.runs.value(m_index); }
    const AnalysisPointer& other() const { return m_other; }
    Selection& selection() { return m_selection; }
    NoteStore& notes() { return m_notes; }

signals:
    void loadingChanged();
    void refused(const QString& message);
    void runsListed();
    void runShown();
    void compared();

private:
    struct Found;
    struct Loaded {
        LoadResult plain;
        LoadResult shown; // the same, or with aliases
        std::shared_ptr<const History> history;

        static Loaded of(const LoadResult& plain, bool aliased);
    };
    void startLoad(const QList<Input>& inputs, std::function<void(const Loaded&)> done);
    void refuse(const QList<Problem>& problems);
    void fetch(const RunSummary& run, std::function<void(qsizetype)> done);
    void replace(const QList<Input>& inputs, bool keepRun, bool concealed, const QList<Input>& toCompare = {});
    void take(const QList<Input>& inputs, const Loaded& loaded);

    Selection m_selection;
    NoteStore m_notes;
    Background m_loading;
    std::shared_ptr<Found> m_found;
    QList<Input> m_inputs;
    LoadResult m_loaded;
    LoadResult m_shown; // the same, or with aliases
    std::shared_ptr<const History> m_history = std::make_shared<History>();
    qsizetype m_index = -1;
    AnalysisPointer m_otherLoaded;
    AnalysisPointer m_other; // the same, or with aliases
    bool m_aliased = false;
};

} // namespace headroom
