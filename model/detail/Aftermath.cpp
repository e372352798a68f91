#include "model/detail/Aftermath.h"

#include "model/incident/Episodes.h"
#include "model/incident/Sites.h"
#include "model/incident/StageProfile.h"
#include "model/run/Activities.h"

namespace headroom {

namespace {

Phrase circumstancesOf(const Run& run, const Failure& failure)
{
    const qint32 position = known(failure.stage) ? run.findTask(failure.taskId, failure.stage) : Unknown;
    const Task task = known(position) ? run.tasks[size_t(position)] : Task();
    Phrase all;
    const auto add = [&](bool isKnown, const auto& make) {
        if (isKnown)
            all = all.isEmpty() ? make() : Phrase::tr("%1 · %2").arg(all).arg(make());
    };
    add(known(failure.time), [&] { return Phrase::verbatim(Format::clock(failure.time, run.zoneOffset)); });
    add(known(failure.executor), [&] { return nameOf(run.executors[failure.executor]); });
    add(!known(failure.executor) && failure.process == Process::Driver, [&] { return Phrase::tr("driver"); });
    add(known(failure.stage), [&] { return Phrase::tr("stage %1").id(run.stages[failure.stage].id); });
    add(known(task.partition), [&] { return Phrase::tr("partition %1").id(task.partition); });
    add(task.duration > 0, [&] { return Phrase::tr("after %1").duration(task.duration); });
    add(valueOf(run, task, Metric::Input) > 0,
        [&] { return Phrase::tr("%1 read").size(valueOf(run, task, Metric::Input)); });
    return all;
}

// The failures of one kind: how many, and the first.
struct Tally {
    int count = 0;
    qint32 first = Unknown;

    void add(qint32 failure) { first = count++ == 0 ? failure : first; }
};

} // namespace

Phrase describeFailure(const Failure& failure)
{
    const Phrase what = failure.scope == Failure::Scope::Task           ? Phrase::tr("task %1").id(failure.taskId)
                        : failure.scope == Failure::Scope::LostExecutor ? Phrase::tr("executor lost")
                        : failure.scope == Failure::Scope::Job          ? Phrase::tr("job aborted")
                                                                        : Phrase::tr("process");
    return Phrase::tr("%1: %2", "what ran out, and why").arg(what).arg(nameOf(failure.fault));
}

Aftermath::Aftermath(const Analysis& analysis, qint32 failure)
{
    const Run& run = analysis.run;
    const QList<qint32>& rootOf = analysis.diagnosis.rootOf;
    const Failure& chosen = run.failures[failure];
    circumstances = circumstancesOf(run, chosen);
    if (rootOf[failure] != failure)
        followsFrom += {describeFailure(run.failures[rootOf[failure]]), rootOf[failure]};

    Tally lost;
    Tally lostTasks;
    Tally fetches;
    Tally aborts;
    QMap<std::pair<int, Fault>, Tally> attempts; // by activity, or else by fault
    for (qint32 position = 0; position < run.failures.size(); ++position) {
        const Failure& other = run.failures[position];
        if (position == failure)
            continue;
        const bool isAttempt = other.scope == chosen.scope && !other.lostWithExecutor && other.fault != Fault::Fetch &&
                               (other.scope == Failure::Scope::Task
                                    ? run.stages[other.stage].id == run.stages[chosen.stage].id
                                    : other.scope == Failure::Scope::Process && rootOf[position] == rootOf[failure]);
        if (isAttempt) {
            const auto site = siteIn(other.activities, processOf(run, other));
            attempts[site ? std::pair(int(site->activity), Fault::Other) : std::pair(-1, other.fault)].add(position);
        } else if (rootOf[position] == failure && other.scope != Failure::Scope::Process) {
            (other.scope == Failure::Scope::LostExecutor              ? lost
             : other.scope == Failure::Scope::Job                     ? aborts
             : other.fault == Fault::Fetch && !other.lostWithExecutor ? fetches
                                                                      : lostTasks)
                .add(position);
        }
    }
    for (const auto& [tally, text] : {std::pair(lost, Phrase::tr("%Ln executor(s) lost", nullptr, lost.count)),
                                      {lostTasks, Phrase::tr("%Ln more task(s) failed", nullptr, lostTasks.count)},
                                      {fetches, Phrase::tr("%Ln fetch failure(s)", nullptr, fetches.count)},
                                      {aborts, Phrase::tr("job aborted")}})
        if (tally.count > 0)
            ledTo += {text, tally.first};
    for (auto kind = attempts.cbegin(); kind != attempts.cend(); ++kind)
        otherAttempts +=
            {Phrase::tr("%1 × %2", "a number of failures, and their kind")
                 .count(kind->count)
                 .arg(known(kind.key().first) ? infoOf(Activity(kind.key().first)).title : nameOf(kind.key().second)),
             kind->first};
}

} // namespace headroom
