#include "widgets/Session.h"

#include <mutex>

namespace headroom {

struct Session::Found {
    std::mutex mutex;
    QMap<QString, Identity> byId;
};

Session::Session(const QString& notesFolder) : m_notes(notesFolder), m_found(std::make_shared<Found>()) {}

void Session::startLoad(const QList<Input>& inputs, std::function<void(const Workspace&)> done)
{
    m_found = std::make_shared<Found>();
    m_loading.start(
        [inputs, found = m_found, aliased = isAliased()](Progress& progress) {
            LoadOptions options{.mostHeld = HeldInHistory, .aliasesSummaries = aliased};
            options.found = [found](const Identity& identity) {
                const std::lock_guard lock(found->mutex);
                found->byId[identity.id + identity.attempt] = identity;
            };
            return Workspace(inputs, load(inputs, progress, options), aliased);
        },
        [this, done = std::move(done)](const Workspace& loaded) {
            if (loaded.isAliased() != isAliased())
                return startLoad(loaded.inputs(), done);
            emit loadingChanged();
            if (loaded.shown().runs.isEmpty())
                emit refused(describeRefusal(loaded.shown().problems));
            else
                done(loaded);
        });
    emit loadingChanged();
}

void Session::fetch(const RunSummary& run, std::function<void(qsizetype)> done)
{
    if (const qsizetype held = m_open.indexOf(run); known(held))
        return done(held);
    m_found = std::make_shared<Found>();
    m_loading.start([run](Progress& progress) { return load(run, progress); },
                    [this, done = std::move(done)](const LoadResult& loaded) {
                        emit loadingChanged();
                        if (loaded.runs.isEmpty())
                            emit refused(describeRefusal((isAliased() ? withAliases(loaded) : loaded).problems));
                        else
                            done(m_open.hold(loaded.runs.first()));
                    });
    emit loadingChanged();
}

QList<Identity> Session::foundSoFar() const
{
    const std::lock_guard lock(m_found->mutex);
    return m_found->byId.values();
}

void Session::replace(const QList<Input>& inputs, bool keepRun, bool concealed, const QList<Input>& toCompare)
{
    startLoad(inputs, [=, this](const Workspace& loaded) {
        const Notes notes = m_notes.notes();
        const bool notesComeAlong = keepRun && loaded.renames(m_open);
        take(loaded, keepRun, concealed);
        if (notesComeAlong) {
            m_notes.open(current()->run, notes);
            m_notes.save();
        }
        if (!toCompare.isEmpty() && current())
            compareWith(toCompare);
    });
}

void Session::take(const Workspace& loaded, bool keepRun, bool concealed)
{
    const auto successor = loaded.successorOf(m_open, keepRun);
    m_open = loaded;
    emit runsListed();
    if (successor)
        fetch(*successor, [this, concealed](qsizetype index) { showRun(index, concealed); });
}

void Session::receive(const QList<Input>& inputs)
{
    startLoad(inputs, [this](const Workspace& loaded) {
        switch (m_open.relationOf(loaded)) {
        case Workspace::Relation::MoreOfIt: return addFiles(loaded.inputs());
        case Workspace::Relation::RunOfSameJob: return setOther(loaded.loadedAt(0));
        case Workspace::Relation::Unrelated: return take(loaded, false, false);
        }
    });
}

void Session::open(const QList<Input>& inputs, const QList<Input>& toCompare)
{
    replace(inputs, false, false, toCompare);
}

void Session::openConcealed(const QList<Input>& inputs)
{
    replace(inputs, false, true);
}

void Session::addFiles(const QList<Input>& inputs)
{
    replace(m_open.inputs() + inputs, true, false);
}

void Session::reload()
{
    replace(inputs(), true, m_selection.isConcealed());
}

void Session::compareWith(const QList<Input>& inputs)
{
    startLoad(inputs, [this](const Workspace& loaded) {
        const QList<AnalysisPointer> others = m_open.othersIn(loaded);
        if (others.size() == 1 && current())
            setOther(others.first());
        else
            emit refused(others.isEmpty()
                             ? tr("Those are the logs of the open run. Choose another run to compare with.")
                             : tr("That holds several applications. Choose the logs of one."));
    });
}

void Session::cancel()
{
    m_loading.cancel();
    emit loadingChanged();
}

void Session::adopt(const LoadResult& result)
{
    take(Workspace({}, result, false), false, false);
}

void Session::showRun(qsizetype index, bool concealed)
{
    m_open.show(index);
    announceRun(concealed);
}

void Session::showRun(const RunSummary& run, const std::optional<RunSummary>& toCompare)
{
    fetch(run, [this, toCompare](qsizetype index) {
        showRun(index);
        if (toCompare)
            fetch(*toCompare, [this](qsizetype other) { setOther(m_open.loadedAt(other)); });
    });
}

void Session::announceRun(bool concealed)
{
    m_notes.open(current()->run, current()->notes);
    setConcealed(concealed);
}

void Session::setConcealed(bool concealed)
{
    m_selection.setAnalysis(current(), concealed);
    emit runShown();
}

void Session::setOther(const AnalysisPointer& loaded)
{
    m_open.compareWith(loaded);
    emit compared();
}

// At once and not in the background, so that nothing can be copied or exported with real names after the switch.
void Session::setAliased(bool aliased)
{
    const bool needsReload = m_open.setAliased(aliased);
    if (runs().isEmpty())
        return;
    emit runsListed();
    if (current())
        announceRun(m_selection.isConcealed());
    if (needsReload)
        reload();
}

} // namespace headroom
