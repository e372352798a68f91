#include "model/report/Story.h"

#include "model/detail/MemoryTrace.h"
#include "model/memory/Layout.h"
#include "model/review/Conclusion.h"

namespace headroom {

namespace {

constexpr QLatin1String Added("scene/added/");
constexpr QLatin1String Dropped("scene/dropped/");

const QStringList& pictureIds()
{
    static const QStringList Ids = {"failure",   "log",       "memory",     "stages",   "plan",     "stream",
                                    "tasks",     "executors", "cache",      "settings", "timeline", "histogram",
                                    "container", "checklist", "conclusion", "fix",      "history",  "rerun"};
    return Ids;
}

bool canShow(const Analysis& analysis, Picture picture)
{
    const Run& run = analysis.run;
    const Verdict& verdict = analysis.diagnosis.verdict;
    const bool inDriver = isInDriver(verdict.boundary);
    switch (picture) {
    case Picture::Failure: return known(verdict.failure);
    case Picture::OverTime:
        return std::ranges::any_of(MemoryTrace::of(run, inDriver, verdict.executor).series,
                                   [](const Series& series) { return series.points().size() >= 3; });
    case Picture::Plan:
        return std::ranges::any_of(run.queries, [](const Query& query) { return !query.plan.isEmpty(); });
    case Picture::Stream: return run.batches.size() > 1;
    case Picture::Timeline: return std::ranges::any_of(run.stages, known, &Stage::start);
    case Picture::Histogram: return run.hasEventLog() && std::ranges::any_of(run.tasks, known, &Task::metrics);
    case Picture::Container:
        return known(analysis.diagnosis.sizing.of(inDriver ? Process::Driver : Process::Executor).layout.heap) ||
               (Config(run).manager == Manager::Local && known(analysis.diagnosis.sizing.driver.layout.heap));
    default: return true;
    }
}

// The pictures that show a cause, the best first.
QList<Picture> picturesOf(Cause cause, Holder holder)
{
    using enum Cause;
    if (isOneOf(cause, GrowingState, Backlog))
        return {Picture::Stream, Picture::OverTime, Picture::Plan};
    if (isOneOf(cause, Leak, Caching, PythonMemory, Overhead))
        return {Picture::OverTime, Picture::Plan};
    if (isOneOf(cause, Skew, Collect) || (cause == LargePartitions && holder != Holder::Join))
        return {Picture::Histogram};
    if (isOneOf(cause, Broadcast, Explode, HugeGroups, LargePartitions) || holder == Holder::Plan)
        return {Picture::Plan};
    return {};
}

// That a message names the cause says nothing of why. The size does.
Phrase reasonOf(const Diagnosis& diagnosis)
{
    const Explanation& why = diagnosis.causes.first();
    const Entry* entry = diagnosis.decisiveEntry();
    return why.support == Support::Stated && entry != nullptr && !entry->sizing.claim.isEmpty() ? entry->sizing.claim
                                                                                                : why.evidence.claim;
}

// Empty unless the job grew on its way to this run, or is heading for a limit.
Phrase describeGrowth(const JobHistory& job, const Run& run)
{
    constexpr double Grown = 1.2;
    if (job.outlook.foreseesFailure() && job.latest().key == run.key)
        return job.outlook.summary;
    QList<qint64> inputs;
    for (const RunSummary& earlier : job.runs)
        if (earlier.isComplete() && earlier.start <= run.start)
            inputs += inputOf(earlier, job.unit);
    const double growth = inputs.size() < 2 ? 0 : ratio(inputs.last(), inputs.first());
    return growth < Grown
               ? Phrase()
               : Phrase::tr("Over %1 good runs, the input grew to %2 its size.").count(inputs.size()).times(growth);
}

QList<Scene> addedScenes(const Analysis& analysis, const Notes& notes)
{
    const Run& run = analysis.run;
    QList<Scene> scenes;
    for (auto note = notes.lowerBound(Added); note != notes.cend() && note.key().startsWith(Added); ++note) {
        const QStringList parts = note.key().mid(Added.size()).split(u'|');
        const auto picture = pictureNamed(parts.value(1));
        if (!picture || *picture > Picture::Checklist || parts.size() != 9)
            continue;
        const auto positionIn = [](const auto& entries, const QString& id) {
            const auto found = std::ranges::find(entries, id.toInt(), [](const auto& entry) { return entry.id; });
            return found == entries.end() ? Unknown : qint32(found - entries.begin());
        };
        scenes += {*picture,
                   Phrase::tr("From the review"),
                   Phrase::verbatim(analysis.redactor.apply(note->text)),
                   {positionIn(run.stages, parts[2]), Anchor::fromKey(parts[3], run).task,
                    Anchor::fromKey(parts[4], run).time, Anchor::fromKey(parts[5], run).time,
                    Anchor::fromKey(parts[6], run).line, run.findExecutor(parts[7]), positionIn(run.queries, parts[8])},
                   note.key()};
    }
    return scenes;
}

} // namespace

QString idOf(Picture picture)
{
    return pictureIds()[int(picture)];
}

std::optional<Picture> pictureNamed(const QString& id)
{
    const qsizetype position = pictureIds().indexOf(id);
    return known(position) ? std::optional(Picture(position)) : std::nullopt;
}

QString Scene::droppingKey() const
{
    return Dropped + (noteKey.isEmpty() ? idOf(picture) : noteKey.mid(Added.size()));
}

QString keyOfNewScene(const Run& run, const Notes& notes, Picture picture, const Scene::Place& place)
{
    int last = 0;
    for (auto note = notes.lowerBound(Added); note != notes.cend() && note.key().startsWith(Added); ++note)
        last = std::max(last, int(note.key().mid(Added.size()).section(u'|', 0, 0).toShort()));
    return Added + QStringList{QString::number(last + 1).rightJustified(4, u'0'),
                               idOf(picture),
                               QString::number(known(place.stage) ? run.stages[place.stage].id : Unknown),
                               Anchor{.task = place.task}.toKey(run),
                               Anchor{.time = place.from}.toKey(run),
                               Anchor{.time = place.to}.toKey(run),
                               Anchor{.line = place.line}.toKey(run),
                               run.executors.value(place.executor).id,
                               QString::number(known(place.query) ? run.queries[place.query].id : Unknown)}
                       .join(u'|');
}

QStringList droppedScenesIn(const Notes& notes)
{
    QStringList keys = notes.keys();
    keys.removeIf([](const QString& key) { return !key.startsWith(Dropped); });
    return keys;
}

QList<Scene> storyOf(const Analysis& analysis, const Notes& notes, const Comparison* comparison,
                     const JobHistory* history)
{
    const Diagnosis& diagnosis = analysis.diagnosis;
    const Verdict& verdict = diagnosis.verdict;
    const Conclusion conclusion = Conclusion::in(notes).masked(analysis.redactor);
    const bool disagrees = conclusion.differsFrom(verdict);
    const bool failed = verdict.boundary != Boundary::None;
    QList<Scene> story;
    // Each picture is used once.
    const auto add = [&](const QList<Picture>& pictures, const Phrase& title, const Phrase& point) {
        const auto picture = std::ranges::find_if(pictures, [&](Picture candidate) {
            return std::ranges::count(story, candidate, &Scene::picture) == 0 && canShow(analysis, candidate);
        });
        if (picture != pictures.end() && !point.isEmpty())
            story += {*picture, title, point};
    };

    if (!conclusion.isEmpty())
        add({Picture::Conclusion}, Phrase::tr("Our conclusion"), Phrase::verbatim(conclusion.headline(verdict)));
    add({Picture::Timeline, Picture::Failure, Picture::Log}, Phrase::tr("What happened"),
        disagrees && !verdict.event.isEmpty() ? verdict.event : verdict.summary);
    if (isNamed(verdict.cause))
        add(picturesOf(verdict.cause, verdict.holder) << Picture::Failure,
            disagrees ? Phrase::tr("Why, by Headroom's verdict") : Phrase::tr("Why the data did not fit"),
            reasonOf(diagnosis));
    else
        add({Picture::Failure}, Phrase::tr("The first failure"), verdict.detail);
    if (history != nullptr)
        add({Picture::History}, Phrase::tr("How it got here"), describeGrowth(*history, analysis.run));
    const Entry* entry = diagnosis.decisiveEntry();
    const Phrase holder = entry != nullptr && isNamed(entry->holder) ? entry->describe() : Phrase();
    add({Picture::Container}, Phrase::tr("Where the memory went"),
        !failed                             ? diagnosis.sizing.foremost().decides.claim
        : diagnosis.ledger.need().isKnown() ? holder.then(diagnosis.ledger.describeSum())
                                            : analysis.advice.steps[int(StepId::Limit)].reason);
    story += addedScenes(analysis, notes);
    if (!analysis.advice.fixes.isEmpty())
        add({Picture::Fix}, disagrees ? Phrase::tr("The fix, by Headroom's verdict") : Phrase::tr("The fix"),
            analysis.advice.fixes.first().summary);
    if (comparison != nullptr)
        add({Picture::Rerun}, Phrase::tr("The rerun"),
            Phrase::tr("%1. %2").arg(comparison->summary).arg(comparison->change));

    QList<Scene> kept = story;
    kept.removeIf([&](const Scene& scene) { return notes.contains(scene.droppingKey()); });
    return kept.isEmpty() ? story.first(1) : kept;
}

} // namespace headroom
