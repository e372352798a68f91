#include "model/load/Loader.h"

#include "model/load/FileLoader.h"
#include "model/load/Shelf.h"
#include "model/reading/assembly/Assembly.h"
#include "model/review/AtomicWrite.h"
#include "model/run/Limits.h"

#include <QFileInfo>
#include <variant>

namespace headroom {

namespace {

QList<Input> listAll(const QList<Input>& inputs, Progress& progress, QList<Problem>& problems)
{
    QList<Input> files;
    QSet<QString> seen;
    for (const Input& input : inputs) {
        for (const Input& file : listFiles(input, problems)) {
            if (!seen.contains(file.path)) {
                seen += file.path;
                files += file;
                progress.total += QFileInfo(file.path).size();
            }
        }
    }
    return files;
}

// Names each file that is in no group, and the first kill that was left out of a file that is.
QList<Problem> leftOut(const std::vector<FileContents>& contents, const std::vector<Group>& groups)
{
    QSet<const Fragment*> grouped;
    QSet<QString> used;
    for (const Group& group : groups) {
        for (const Fragment* text : group.texts) {
            grouped += text;
            used += text->location;
        }
    }
    QList<Problem> problems;
    for (const FileContents& file : contents) {
        for (const auto& [location, problem] : file.ifUnused)
            if (!used.contains(location))
                problems += problem;
        for (const Fragment& kill : file.fragments) {
            if (!kill.isSystemKill || grouped.contains(&kill) || !used.remove(kill.location))
                continue;
            const quint32 line = kill.draft.run.failures.first().quotes.first().where.line;
            problems += {Problem::Kind::UnrelatedKills, kill.file.name,
                         kill.sourceLines ? (*kill.sourceLines)[line - 1] : line};
        }
    }
    return problems;
}

// One call of load().
class Loading
{
public:
    Loading(Progress& progress, const LoadOptions& options)
        : m_progress(progress), m_options(options), m_workers(options.threads),
          m_shelf(options.mostHeld, options.aliasesSummaries)
    {
    }

    // With `only`, just those of the files' leaves.
    LoadResult run(const QList<Input>& inputs, const QList<Origin>& only)
    {
        m_files = listAll(inputs, m_progress, m_result.problems);
        m_contents.resize(size_t(m_files.size()));
        m_workers.forEach(m_contents.size(), [&](size_t file) { read(file, only); });
        if (m_progress.cancelled)
            return {};

        std::vector<Fragment*> fragments;
        for (FileContents& file : m_contents) {
            m_result.runs += file.cases;
            m_result.problems += file.problems;
            for (Fragment& fragment : file.fragments)
                fragments.push_back(&fragment);
        }
        if (std::ssize(fragments) > Limits::Files)
            return {{}, {{Problem::Kind::TooManyFiles, inputs.first().name}}};
        m_groups = groupFragments(fragments);
        m_result.problems += leftOut(m_contents, m_groups);
        diagnoseGroups();

        std::ranges::stable_sort(m_result.runs, {}, [](const AnalysisPointer& analysis) {
            return urgencyOf(analysis->diagnosis.verdict.boundary, analysis->run.outcome, analysis->run.start);
        });
        for (const Group& group : m_groups)
            for (const auto* kind : {&group.events, &group.texts})
                for (const Fragment* fragment : *kind)
                    protectInput(fragment->file.origin.file.path);
        // An empty stdout beside a real log is normal.
        if (m_result.runCount() > 0)
            m_result.problems.removeIf([](const Problem& problem) { return problem.kind == Problem::Kind::Empty; });
        else if (m_result.problems.isEmpty() && !inputs.isEmpty())
            m_result.problems += {Problem::Kind::Empty, inputs.first().name};
        return m_progress.cancelled ? LoadResult() : m_result;
    }

private:
    void read(size_t file, const QList<Origin>& only)
    {
        FileContents& mine = m_contents[file];
        FileLoader loader(m_workers, m_options, mine);
        mine.problems += unpack(m_files.at(qsizetype(file)), m_progress, [&](const Leaf& leaf, ByteStream& stream) {
            if (!only.isEmpty() && std::ranges::none_of(only, [&](const Origin& origin) {
                    return origin.file.path == leaf.origin.file.path && origin.entries == leaf.origin.entries;
                }))
                return;
            const size_t before = mine.fragments.size();
            loader.readLeaf(leaf, stream);
            for (size_t position = before; position < mine.fragments.size(); ++position)
                if (mine.fragments[position].file.isEventLog)
                    m_shelf.offer(mine.fragments[position]);
        });
    }

    void diagnoseGroups()
    {
        m_outcomes.resize(m_groups.size());
        m_missing = std::vector<std::atomic<qint64>>(m_groups.size());
        std::vector<size_t> ready;
        for (size_t position = 0; position < m_groups.size(); ++position) {
            if (auto summary = m_shelf.summaryOf(m_groups[position])) {
                m_outcomes[position] = std::move(*summary);
                continue;
            }
            for (const Fragment* events : m_groups[position].events) {
                if (events->isShelved) {
                    m_wantedBy[events] = position;
                    ++m_missing[position];
                }
            }
            if (m_missing[position] == 0)
                ready.push_back(position);
        }
        m_workers.forEach(ready.size(), [&](size_t position) { diagnose(ready[position]); });
        if (!m_wantedBy.isEmpty())
            m_workers.forEach(m_contents.size(), [this](size_t file) { readAgain(file); });

        for (size_t position = 0; position < m_groups.size(); ++position) {
            if (auto* summary = std::get_if<RunSummary>(&m_outcomes[position]))
                m_result.shelved += std::move(*summary);
            else if (const AnalysisPointer& analysis = std::get<AnalysisPointer>(m_outcomes[position]))
                m_result.runs += analysis;
            else
                m_result.problems += {Problem::Kind::Missing, m_groups[position].events.front()->file.name};
        }
    }

    void diagnose(size_t group)
    {
        const AnalysisPointer analysis = analyse(assembleRun(m_groups[group]));
        if (auto summary = m_shelf.summariseIfFull(analysis))
            m_outcomes[group] = std::move(*summary);
        else
            m_outcomes[group] = analysis;
        for (const auto* kind : {&m_groups[group].events, &m_groups[group].texts})
            for (Fragment* fragment : *kind)
                fragment->draft = {};
    }

    // A shelved event log turned out to have other files beside it. One pass serves all that an archive holds.
    void readAgain(size_t file)
    {
        QHash<QList<int>, QList<Fragment*>> stubs; // by leaf
        bool isWanted = false;
        for (Fragment& fragment : m_contents[file].fragments) {
            stubs[fragment.file.origin.entries] += &fragment;
            isWanted |= m_wantedBy.contains(&fragment);
        }
        if (!isWanted)
            return;
        unpack(m_files.at(qsizetype(file)), m_progress, [&](const Leaf& leaf, ByteStream& stream) {
            const QList<Fragment*> ofLeaf = stubs.value(leaf.origin.entries);
            if (std::ranges::none_of(ofLeaf, [this](const Fragment* stub) { return m_wantedBy.contains(stub); }))
                return;
            FileContents again;
            FileLoader(m_workers, m_options, again).readLeaf(leaf, stream);
            for (qsizetype position = 0; position < std::min(ofLeaf.size(), qsizetype(again.fragments.size()));
                 ++position) {
                const auto group = m_wantedBy.constFind(ofLeaf[position]);
                if (group == m_wantedBy.cend())
                    continue;
                // Grouping may have completed it from the file's name.
                Draft& whole = again.fragments[size_t(position)].draft;
                whole.run.identity = ofLeaf[position]->draft.run.identity;
                ofLeaf[position]->draft = std::move(whole);
                if (--m_missing[*group] == 0)
                    diagnose(*group);
            }
        });
    }

    Progress& m_progress;
    const LoadOptions& m_options;
    Workers m_workers;
    Shelf m_shelf;
    LoadResult m_result;
    QList<Input> m_files;
    std::vector<FileContents> m_contents; // by file
    std::vector<Group> m_groups;
    std::vector<std::variant<AnalysisPointer, RunSummary>> m_outcomes; // by group
    std::vector<std::atomic<qint64>> m_missing; // by group: its shelved fragments that have not been read again
    QHash<const Fragment*, size_t> m_wantedBy;
};

LoadResult loadOnly(const QList<Input>& inputs, const QList<Origin>& only, Progress& progress,
                    const LoadOptions& options)
{
    try {
        return Loading(progress, options).run(inputs, only);
    } catch (const std::bad_alloc&) {
        // Part of the logs could give a wrong verdict, so none counts.
        return {{}, {{Problem::Kind::OutOfMemory, inputs.value(0).name}}};
    }
}

} // namespace

LoadResult withAliases(const LoadResult& result)
{
    LoadResult aliased = result;
    for (AnalysisPointer& analysis : aliased.runs)
        analysis = withAliases(*analysis);
    const Redactor redactor = Redactor().withAliases({});
    for (Problem& problem : aliased.problems)
        redactor.apply(problem);
    return aliased;
}

QList<Problem> LoadResult::allProblems() const
{
    QList<Problem> all = problems;
    for (const AnalysisPointer& analysis : runs)
        all += analysis->run.problems;
    for (const RunSummary& summary : shelved)
        all += summary.problems;
    return all;
}

History LoadResult::history() const
{
    QList<RunSummary> summaries = shelved;
    std::ranges::transform(runs, std::back_inserter(summaries), summarise);
    return historyOf(std::move(summaries));
}

LoadResult load(const QList<Input>& inputs, Progress& progress, const LoadOptions& options)
{
    return loadOnly(inputs, {}, progress, options);
}

LoadResult load(const RunSummary& shelved, Progress& progress)
{
    QList<Input> files;
    for (const Origin& origin : shelved.origins)
        files += origin.file;
    LoadResult result = loadOnly(files, shelved.origins, progress, {});
    result.runs.removeIf([&](const AnalysisPointer& analysis) { return analysis->run.key != shelved.key; });
    if (result.runs.isEmpty() && result.problems.isEmpty())
        result.problems += {Problem::Kind::Missing, files.value(0).name};
    return result;
}

LoadResult load(const QList<Input>& inputs, const LoadOptions& options)
{
    Progress unwatched;
    return load(inputs, unwatched, options);
}

} // namespace headroom
