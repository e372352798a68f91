#pragma once

#include "model/analysis/Comparison.h"
#include "model/load/Workspace.h"
#include "model/review/NoteStore.h"
#include "widgets/common/Background.h"
#include "widgets/common/Selection.h"

namespace headroom {

// Connects a window's Workspace to its selection and notes. Loading happens off the GUI thread, and a load that fails
// changes nothing.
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
    bool isAliased() const { return m_open.isAliased(); }

    const QList<Input>& inputs() const { return m_open.inputs(); }
    const QList<AnalysisPointer>& runs() const { return m_open.shown().runs; }
    qsizetype runCount() const { return m_open.shown().runCount(); }
    const std::shared_ptr<const History>& history() const { return m_open.history(); }
    const QList<Problem>& problems() const { return m_open.shown().problems; }
    AnalysisPointer current() const { return m_open.current(); }
    const AnalysisPointer& other() const { return m_open.other(); }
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
    void startLoad(const QList<Input>& inputs, std::function<void(const Workspace&)> done);
    void fetch(const RunSummary& run, std::function<void(qsizetype)> done);
    void replace(const QList<Input>& inputs, bool keepRun, bool concealed, const QList<Input>& toCompare = {});
    void take(const Workspace& loaded, bool keepRun, bool concealed);
    void announceRun(bool concealed);

    Selection m_selection;
    NoteStore m_notes;
    Background m_loading;
    std::shared_ptr<Found> m_found;
    Workspace m_open;
};

} // namespace headroom
