#include "widgets/Session.h"

#include <mutex>

namespace headroom {

struct Session::Found {
    std::mutex mutex;
    QMap<QString, Identity> byId;
};

Session::Session(const QString& notesFolder) : m_notes(notesFolder), m_found(std::make_shared<Found>()) {}

Session::Loaded Session::Loaded::of(const LoadResult& plain, bool aliased)
{
    const LoadResult shown = aliased ? withAliases(plain) : plain;
    return {plain, shown, std::make_shared<History>(shown.runCount() > 1 ? shown.history() : History())};
}

void Session::startLoad(const QList<Input>& inputs, std::function<void(const Loaded&)> done)
{
    m_found = std::make_shared<Found>();
    m_loading.start(
        [inputs, found = m_found, aliased = m_aliased](Progress& progress) {
            LoadOptions options{.mostHeld = HeldInHistory, .aliasesSummaries = aliased};
            options.found = [found](const Identity& identity) {
                const std::lock_guard lock(found->mutex);
                found->byId[identity.id + identity.attempt] = identity;
            };
            return Loaded::of(load(inputs, progress, options), aliased);
        },
        [this, inputs, done = std::move(done), aliased = m_aliased](const Loaded& loaded) {
            if (aliased != m_aliased)
                return startLoad(inputs, done);
            emit loadingChanged();
            loaded.plain.runs.isEmpty() ? refuse(loaded.shown.problems) : done(loaded);
        });
    emit loadingChanged();
}

void Session::refuse(const QList<Problem>& problems)
{
    constexpr qsizetype MostNamed = 3;
    QStringList lines;
    for (const Problem& problem : problems.mid(0, MostNamed))
        lines += problem.describe();
    if (std::ranges::any_of(problems, &Problem::isForeignFile))
        lines += Problem::whereLogsAre();
    emit refused(lines.join(u'\n'));
}

void Session::fetch(const RunSummary& run, std::function<void(qsizetype)> done)
{
    const auto held = std::ranges::find_if(m_shown.runs, [&](const AnalysisPointer& analysis) {
        return run.whole ? analysis == run.whole : analysis->run.key == run.key;
    });
    if (held != m_shown.runs.end())
        return done(held - m_shown.runs.begin());
    m_found = std::make_shared<Found>();
    m_loading.start([run](Progress& progress) { return load(run, progress); },
                    [this, key = run.key, done = std::move(done)](const LoadResult& plain) {
                        emit loadingChanged();
                        const LoadResult shown = m_aliased ? withAliases(plain) : plain;
                        if (plain.runs.isEmpty())
                            return refuse(shown.problems);
                        m_loaded.runs += plain.runs.first();
                        m_shown.runs += shown.runs.first();
                        for (LoadResult* result : {&m_loaded, &m_shown})
                            result->shelved.removeIf([&](const RunSummary& other) { return other.key == key; });
                        done(m_shown.runs.size() - 1);
                    });
    emit loadingChanged();
}

void Session::showRun(const RunSummary& run, const std::optional<RunSummary>& toCompare)
{
    fetch(run, [this, toCompare](qsizetype index) {
        showRun(index);
        if (toCompare)
            fetch(*toCompare, [this](qsizetype other) { setOther(m_loaded.runs[other]); });
    });
}

QList<Identity> Session::foundSoFar() const
{
    const std::lock_guard lock(m_found->mutex);
    return m_found->byId.values();
}

void Session::replace(const QList<Input>& inputs, bool keepRun, bool concealed, const QList<Input>& toCompare)
{
    startLoad(inputs, [=, this](const Loaded& loaded) {
        const LoadResult& shown = loaded.shown;
        const QString key = keepRun && current() ? current()->run.key : QString();
        const Notes notes = m_notes.notes();
        // With the same inputs, a new key means that a rerun has overwritten the log.
        const bool staysOne =
            keepRun && inputs.size() > m_inputs.size() && m_shown.runs.size() == 1 && shown.runs.size() == 1;
        const bool gainedRuns = shown.runCount() > m_shown.runCount() && shown.shelved.isEmpty();
        take(inputs, loaded);
        const auto same =
            std::ranges::find_if(shown.runs, [&](const AnalysisPointer& analysis) { return analysis->run.key == key; });
        if (shown.runs.size() == 1 || (same != shown.runs.end() && !gainedRuns))
            showRun(shown.runs.size() == 1 ? 0 : same - shown.runs.begin(), concealed);
        else if (const auto shelved = std::ranges::find(shown.shelved, key, &RunSummary::key);
                 shelved != shown.shelved.end())
            showRun(*shelved);
        // A pasted trace gains an id, and so a new key, when its event log is added. Its notes come along.
        if (staysOne && current()->run.key != key) {
            m_notes.open(current()->run, notes);
            m_notes.save();
        }
        if (!toCompare.isEmpty() && current())
            compareWith(toCompare);
    });
}

void Session::take(const QList<Input>& inputs, const Loaded& loaded)
{
    m_inputs = inputs;
    m_loaded = loaded.plain;
    m_shown = loaded.shown;
    m_history = loaded.history;
    m_index = -1;
    emit runsListed();
}

void Session::receive(const QList<Input>& inputs)
{
    startLoad(inputs, [=, this](const Loaded& loaded) {
        const LoadResult& shown = loaded.shown;
        const Identity mine = current()->run.identity;
        const Identity theirs = shown.runs.first()->run.identity;
        const bool isOne = shown.runs.size() == 1;
        const bool sameId = mine.id == theirs.id && !mine.id.isEmpty();
        // An executor's log names no application; a run's own event log does.
        const bool isFragment = theirs.id.isEmpty() && !known(theirs.start) &&
                                !shown.runs.first()->run.hasTextLogOf(Process::Driver) &&
                                shown.runs.first()->run.hasTextLogOf(Process::Executor);
        if (isOne && (sameId || isFragment)) {
            addFiles(inputs);
        } else if (isOne && !mine.name.isEmpty() && mine.name == theirs.name) {
            setOther(loaded.plain.runs.first());
        } else {
            take(inputs, loaded);
            if (isOne)
                showRun(0);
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
    replace(m_inputs + inputs, true, false);
}

void Session::reload()
{
    replace(m_inputs, true, m_selection.isConcealed());
}

void Session::compareWith(const QList<Input>& inputs)
{
    startLoad(inputs, [this](const Loaded& loaded) {
        // A folder of event logs usually holds the open run too.
        QList<AnalysisPointer> others = loaded.plain.runs;
        others.removeIf(
            [this](const AnalysisPointer& analysis) { return current() && analysis->run.key == current()->run.key; });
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
    take({}, Loaded::of(result, false));
    if (result.runs.size() == 1)
        showRun(0);
}

void Session::showRun(qsizetype index, bool concealed)
{
    m_index = index;
    m_other = m_otherLoaded = nullptr;
    m_notes.open(current()->run, current()->notes);
    m_selection.setAnalysis(current(), concealed);
    emit runShown();
}

void Session::setConcealed(bool concealed)
{
    m_selection.setAnalysis(current(), concealed);
    emit runShown();
}

void Session::setOther(const AnalysisPointer& loaded)
{
    m_otherLoaded = loaded;
    m_other = m_aliased ? withAliases(*loaded) : loaded;
    emit compared();
}

// At once and not in the background, so that nothing can be copied or exported with real names after the switch.
void Session::setAliased(bool aliased)
{
    m_aliased = aliased;
    if (m_loaded.runs.isEmpty())
        return;
    const AnalysisPointer other = m_otherLoaded;
    // Summaries were made with or without aliases, and have to be made again.
    const bool hadShelved = !std::exchange(m_loaded.shelved, {}).isEmpty();
    const Loaded loaded = Loaded::of(m_loaded, aliased);
    m_shown = loaded.shown;
    m_history = hadShelved ? std::make_shared<History>() : loaded.history;
    emit runsListed();
    if (current())
        showRun(m_index, m_selection.isConcealed());
    if (other)
        setOther(other);
    if (hadShelved)
        reload();
}

} // namespace headroom
