#include "model/learn/Practice.h"

#include "model/incident/StageProfile.h"

namespace headroom {

namespace {

using Ask = Question::Kind;

void askOfSkew(const Analysis& analysis, const QString& reason, Lesson& lesson)
{
    const StageProfile profile(analysis.run, analysis.diagnosis.verdict.stage);
    if (profile.input.count == 0)
        return;
    const Bytes largest =
        std::max(profile.input.largest, profile.culprit() != nullptr ? profile.culprit()->bytes : Unknown);
    if (profile.input.medianOfNonZero > 0)
        lesson.questions += {.kind = Ask::Number,
                             .prompt = Phrase::tr("How many times the median did the largest task read?").text(),
                             .why = reason,
                             .number = std::round(ratio(largest, profile.input.medianOfNonZero)),
                             .unit = QStringLiteral("×")};
    lesson.questions +=
        {Ask::Outlier, Phrase::tr("Click the task that stands out in the histogram.").text(), {}, reason};
}

} // namespace

Lesson practiceLesson(const Analysis& analysis, const Conclusion& conclusion)
{
    const Diagnosis& diagnosis = analysis.diagnosis;
    const Verdict& verdict = diagnosis.verdict;
    const Advice& advice = analysis.advice;
    const bool disagrees = conclusion.differsFrom(verdict);
    const Cause cause = isNamed(conclusion.cause) ? conclusion.cause : verdict.cause;
    Lesson lesson;
    lesson.title = Phrase::tr("Practice: %1").arg(analysis.run.displayName()).text();
    lesson.intro = Phrase::tr("The verdict is hidden. Work it out from the views.").text();
    lesson.takeaway = conclusion.masked(analysis.redactor).headline(verdict);
    const QString reason = disagrees ? lesson.takeaway : diagnosis.causes.value(0).evidence.claim.text();
    const QString limit = advice.steps[int(StepId::Limit)].points.value(0).text();
    if (known(verdict.failure))
        lesson.questions += {Ask::FirstFailure, Phrase::tr("Select the first failure.").text(),
                             Phrase::tr("The Failure tab lists them in order of time.").text(), verdict.detail.text()};
    lesson.questions +=
        {Ask::Boundary, Phrase::tr("Which limit did it cross?").text(), {}, limit, idOf(verdict.boundary)};
    if (const Layout& sizes = diagnosis.sizing.foremost().layout;
        known(sizes.heap) && diagnosis.ledger.process == sizes.process)
        lesson.questions += {.kind = Ask::Number,
                             .prompt = Phrase::tr("How large is that process's heap?").text(),
                             .hint = Phrase::tr("Container memory shows it.").text(),
                             .number = std::round(ratio(sizes.heap, MiB)),
                             .unit = QStringLiteral("MiB")};
    if (cause == Cause::Skew && verdict.cause == Cause::Skew && known(verdict.stage))
        askOfSkew(analysis, reason, lesson);
    if (isNamed(cause))
        lesson.questions += {Ask::Cause, Phrase::tr("Why did the data not fit?").text(), {}, reason, idOf(cause)};
    // What tempts against one cause may be right for another.
    if (!disagrees && !advice.fixes.isEmpty() && !advice.tempting.fix.isEmpty())
        lesson.questions += {.kind = Ask::Fix,
                             .prompt = Phrase::tr("Which change would you try first?").text(),
                             .why = advice.fixes.first().reason.text(),

                             .wrongFixes = {{advice.tempting.fix.text(), advice.tempting.whyNot.text()}}};
    return lesson;
}

} // namespace headroom
