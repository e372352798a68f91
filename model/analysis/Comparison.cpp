#include "model/analysis/Comparison.h"

#include "model/analysis/Analysis.h"
#include "model/analysis/Prediction.h"
#include "model/analysis/SameJob.h"
#include "model/incident/Operators.h"
#include "model/incident/StageProfile.h"
#include "model/memory/Cost.h"
#include <QRegularExpression>

namespace headroom {

using Result = Comparison::Result;

QString idOf(Result result)
{
    return QStringList{"cured", "same-failure", "different-failure", "cannot-tell"}[int(result)];
}

namespace {

// What kind of thing went wrong first, for failures that are not about memory.
std::pair<Fault, QString> kindOfRoot(const Analysis& analysis)
{
    static const QRegularExpression Thrown(QStringLiteral(R"(\b(?!Spark|Py4J|Python)\w+(?:Exception|Error)\b)"));
    if (!known(analysis.diagnosis.verdict.failure))
        return {Fault::Other, {}};
    const Failure& root = analysis.run.failures[analysis.diagnosis.verdict.failure];
    return {root.fault, root.fault == Fault::Other ? Thrown.match(root.quotes.first().text).captured() : QString()};
}

void judge(const Analysis& before, const Analysis& after, Comparison& comparison)
{
    const Verdict& was = before.diagnosis.verdict;
    const Verdict& now = after.diagnosis.verdict;
    if (!mayBeSameJob(before.run, after.run)) {
        comparison.summary = Phrase::tr("These are runs of two different jobs, so one says nothing about the other");
    } else if (now.boundary == Boundary::None && after.run.outcome == Outcome::Succeeded) {
        comparison.result = Result::Cured;
        comparison.summary = was.boundary == Boundary::None && before.run.outcome == Outcome::Succeeded
                                 ? Phrase::tr("Both runs succeeded with no memory failure")
                                 : Phrase::tr("Cured: the rerun succeeded with no memory failure");
        if (isInDriver(was.boundary) && now.confidence != Confidence::High)
            comparison.warning = now.settle;
    } else if (now.boundary == Boundary::Undecided ||
               (now.boundary == Boundary::None && after.run.outcome == Outcome::Incomplete)) {
        comparison.summary = Phrase::tr("The later logs cannot tell how that run ended");
        comparison.warning = now.settle;
    } else if (now.boundary == was.boundary &&
               (now.boundary != Boundary::None ||
                (before.run.outcome == Outcome::Failed && kindOfRoot(before) == kindOfRoot(after))) &&
               (now.cause == was.cause || now.cause == Cause::Undecided || was.cause == Cause::Undecided)) {
        comparison.result = Result::SameFailure;
        comparison.summary = Phrase::tr("The same failure again. %1").arg(now.summary);
    } else {
        comparison.result = Result::DifferentFailure;
        comparison.summary = (before.run.outcome == Outcome::Succeeded ? Phrase::tr("The earlier run succeeded. %1")
                                                                       : Phrase::tr("A different failure. %1"))
                                 .arg(now.summary);
    }
}

// Each piece of work once: a shuffle that is computed again has the same RDD.
QList<qint32> distinctStages(const Run& run)
{
    QList<qint32> stages;
    QSet<qint64> seen;
    for (qint32 position = 0; position < run.stages.size(); ++position) {
        const Stage& stage = run.stages[position];
        const qint64 work = known(stage.rddId) ? stage.rddId : -qint64(stage.id) - 1;
        if (run.ran(position) && !seen.contains(work)) {
            seen += work;
            stages += position;
        }
    }
    return stages;
}

// By the same operators first; what is left, such as a join that changed its kind, in order.
QList<StagePair> matchStages(const Run& before, const Run& after)
{
    QHash<QString, QList<qint32>> bySignature;
    const QList<qint32> later = distinctStages(after);
    for (const qint32 stage : later)
        bySignature[signatureOf(after, after.stages[stage])] += stage;
    QList<StagePair> pairs;
    QSet<qint32> taken;
    for (const qint32 stage : distinctStages(before)) {
        QList<qint32>& candidates = bySignature[signatureOf(before, before.stages[stage])];
        pairs += {stage, candidates.isEmpty() ? Unknown : candidates.takeFirst()};
        taken += pairs.last().after;
    }
    const auto isJoin = [](const Run& run, qint32 stage) {
        return signatureOf(run, run.stages[stage]).contains(u"Join");
    };
    QList<qint32> joins;
    for (const qint32 stage : later)
        if (!taken.contains(stage) && isJoin(after, stage))
            joins += stage;
    for (StagePair& pair : pairs)
        if (!known(pair.after) && !joins.isEmpty() && isJoin(before, pair.before))
            taken += pair.after = joins.takeFirst();
    for (const qint32 stage : later)
        if (!taken.contains(stage))
            pairs += {Unknown, stage};
    return pairs;
}

double skewIn(const StageProfile& profile)
{
    const Bytes largest =
        std::max(profile.input.largest, profile.culprit() != nullptr ? profile.culprit()->bytes : Unknown);
    return profile.input.count - profile.input.zeros >= 3 ? ratio(largest, profile.input.medianOfNonZero) : 0;
}

void observe(const Run& before, const Run& after, StagePair pair, QList<Phrase>& observations)
{
    const auto profileOf = [](const Run& run, qint32 stage) {
        return run.stages[stage].failed ? StageProfile(run, stage) : StageProfile::ofFinishedTasks(run, stage);
    };
    const StageProfile was = profileOf(before, pair.before);
    const StageProfile now = profileOf(after, pair.after);
    const qint32 id = after.stages[pair.after].id;
    const auto totalOf = [](const StageProfile& profile) {
        return profile.finishedCount >= profile.partitions ? profile.input.total : profile.parentBytes;
    };
    const double growth = ratio(totalOf(now), totalOf(was));
    if (std::max(totalOf(was), totalOf(now)) >= MiB && growth > 0 && (growth >= 1.3 || growth <= 1 / 1.3))
        observations += Phrase::tr("Stage %1 reads %2 instead of %3.").id(id).size(totalOf(now)).size(totalOf(was));
    if (skewIn(now) >= SkewedFrom && skewIn(now) >= 2 * skewIn(was) && skewIn(was) > 0)
        observations += Phrase::tr("New skew in stage %1: the largest task reads %2 the median, up from %3.")
                            .id(id)
                            .times(skewIn(now))
                            .times(skewIn(was));
    else if (skewIn(was) >= SkewedFrom && skewIn(now) > 0 && skewIn(was) >= 2 * skewIn(now))
        observations += Phrase::tr("Less skew in stage %1: the largest task reads %2 the median, down from %3.")
                            .id(id)
                            .times(skewIn(now))
                            .times(skewIn(was));
    if (was.partitions > 0 && now.partitions > 0 &&
        std::abs(was.partitions - now.partitions) * qint64(5) >= was.partitions)
        observations +=
            Phrase::tr("Stage %1 has %2 tasks instead of %3.").id(id).count(now.partitions).count(was.partitions);
}

} // namespace

Comparison compare(const Analysis& before, const Analysis& after)
{
    constexpr qsizetype MostObservations = 12;
    Comparison comparison;
    judge(before, after, comparison);
    comparison.settings = changedSettings(ComparableSettings(before), ComparableSettings(after));
    weighChange(before, after, comparison);
    comparison.stages = matchStages(before.run, after.run);
    const auto failedIn = [](const Analysis& analysis, qint32 stage) {
        const qint32 failed = analysis.diagnosis.verdict.stage;
        return known(stage) && known(failed) && analysis.run.stages[stage].id == analysis.run.stages[failed].id;
    };
    const auto focus = std::ranges::find_if(comparison.stages, [&](StagePair pair) {
        return failedIn(before, pair.before) || failedIn(after, pair.after);
    });
    comparison.focus = focus == comparison.stages.end() ? 0 : focus - comparison.stages.begin();
    comparison.observations = changedJoins(PlanOutline(before.run), PlanOutline(after.run));
    for (qsizetype step = 0; step < comparison.stages.size() && comparison.observations.size() < MostObservations;
         ++step)
        if (const StagePair pair = comparison.stages[(comparison.focus + step) % comparison.stages.size()];
            known(pair.before) && known(pair.after))
            observe(before.run, after.run, pair, comparison.observations);

    for (const size_t side : {0U, 1U}) {
        const Run& run = side == 0 ? before.run : after.run;
        comparison.duration[side] = known(run.start) ? run.end - run.start : Unknown;
        comparison.gibHours[side] = gibHoursOf(run);
    }
    return comparison;
}

} // namespace headroom
