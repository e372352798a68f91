#include "model/learn/Answers.h"

#include "model/incident/StageProfile.h"
#include "model/learn/Glossary.h"

namespace headroom {

using Ask = Question::Kind;

namespace {

QString sentences(const QStringList& parts)
{
    return parts.join(u' ').simplified();
}

QList<Answer> boundaryChoices(const Question& question, const Analysis& analysis)
{
    const Verdict& verdict = analysis.diagnosis.verdict;
    const Boundary crossed = boundaryNamed(question.answer).value_or(verdict.boundary);
    QList<Boundary> options = {Boundary::DriverHeap,        Boundary::DriverResultSize, Boundary::ExecutorHeap,
                               Boundary::ExecutorContainer, Boundary::PythonWorker,     Boundary::None};
    if (!options.contains(crossed))
        options.insert(2, crossed);
    const Quote quote = verdict.evidence.value(0).quote;
    const QString line = quote.where.isValid() && crossed == verdict.boundary
                             ? Phrase::tr("That is not what %1 shows.").arg(analysis.run.cite(quote.where)).text()
                             : QString();
    QList<Answer> answers;
    for (const Boundary option : std::as_const(options))
        answers +=
            {nameOf(option).text(), option == crossed,
             option == crossed ? question.why
                               : sentences({Phrase::tr("That would mean:").text(),
                                            Glossary::explain(u"boundary-" + idOf(option)), line, question.hint})};
    return answers;
}

QList<Answer> causeChoices(const Question& question, const Analysis& analysis)
{
    constexpr qsizetype Offered = 6;
    const Diagnosis& diagnosis = analysis.diagnosis;
    const Cause cause = causeNamed(question.answer).value_or(diagnosis.verdict.cause);
    QList<Explanation> options = {{.cause = isNamed(cause) ? cause : Cause::Undecided}};
    QList<Explanation> others = diagnosis.causes;
    for (const Cause filler :
         {Cause::Skew, Cause::LargePartitions, Cause::Broadcast, Cause::Caching, Cause::Collect, Cause::Leak})
        others += {.cause = filler};
    for (const Explanation& other : std::as_const(others))
        if (options.size() < Offered && std::ranges::count(options, other.cause, &Explanation::cause) == 0)
            options += other;
    const Cause right = options.first().cause;
    std::ranges::sort(options, {}, &Explanation::cause);
    QList<Answer> answers;
    for (const Explanation& option : std::as_const(options)) {
        const Phrase against = !option.isOpen() ? option.evidence.claim
                               : cause == diagnosis.verdict.cause
                                   ? option.evidence.claim.then(Phrase::tr("But another cause has stronger evidence."))
                                   : Phrase();
        answers += {nameOf(option.cause).text(), option.cause == right,
                    option.cause == right ? question.why
                    : against.isEmpty()   ? sentences({Phrase::tr("That would mean:").text(),
                                                       Glossary::explain(u"cause-" + idOf(option.cause)), question.hint})
                                          : sentences({against.text(), question.hint})};
    }
    return answers;
}

QList<Answer> fixChoices(const Question& question, const Analysis& analysis, const QString& rerunLogs)
{
    QList<Answer> answers;
    for (const Question::WrongFix& wrong : question.wrongFixes)
        answers += {wrong.label, false, wrong.result, wrong.logs};
    // Only a fix that the lesson states is known to be the one that its rerun used.
    if (!question.answer.isEmpty())
        answers += {question.answer, true, question.why, rerunLogs};
    else
        answers +=
            {(analysis.advice.fixes.isEmpty() ? Phrase::tr("Nothing to fix.") : analysis.advice.fixes.first().summary)
                 .text(),
             true, question.why};
    std::ranges::sort(answers, {}, &Answer::label); // so that the right one has no fixed place
    return answers;
}

Answer judgeStatedTask(const Question& question, const Run& run, qint32 task, qint32 failure)
{
    const qint64 chosen = known(task)      ? run.tasks[size_t(task)].id
                          : known(failure) ? run.failures[failure].taskId
                                           : Unknown;
    const bool right = question.number == double(chosen);
    return {{}, right, right ? question.why : question.hint};
}

Answer judgeFirstFailure(const Question& question, const Analysis& analysis, qint32 task, qint32 failure, LineRef line)
{
    constexpr quint32 LinesOfATrace = 3;
    const Run& run = analysis.run;
    const qint32 root = analysis.diagnosis.verdict.failure;
    if (!known(root))
        return {{}, true, question.why};
    const auto isSelected = [&](const Failure& candidate) {
        return (known(task) && run.tasks[size_t(task)].id == candidate.taskId) ||
               std::ranges::any_of(candidate.quotes, [&](const Quote& quote) {
                   return quote.where.file == line.file && line.line + 1 >= quote.where.line &&
                          line.line <= quote.where.line + LinesOfATrace;
               });
    };
    if (!known(failure))
        if (const auto found = std::ranges::find_if(run.failures, isSelected); found != run.failures.end())
            failure = qint32(found - run.failures.begin());
    if (!known(failure))
        return {{},
                false,
                sentences({Phrase::tr(
                               "Select the error itself: a red task, a row of the Failure tab, or its line in the log.")
                               .text(),
                           question.hint})};

    // The same error is often reported twice, or by neighbouring tasks in the same second.
    const Failure& first = run.failures[root];
    const Failure& chosen = run.failures[failure];
    const bool sameMoment = !known(chosen.time) || !known(first.time) || chosen.time <= first.time + Second;
    const bool isOwnReport = first.scope != Failure::Scope::Task || chosen.scope != Failure::Scope::Job;
    if (failure == root ||
        (chosen.fault == first.fault && isOwnReport && (sameMoment || first.scope != Failure::Scope::Task)))
        return {{}, true, question.why};
    return {{},
            false,
            sentences({Phrase::tr("That one (%1, %2) only follows from an earlier failure.")
                           .arg(nameOf(chosen.fault))
                           .arg(Format::clock(chosen.time, run.zoneOffset))
                           .text(),
                       question.hint})};
}

} // namespace

QList<Answer> choicesFor(const Question& question, const Analysis& analysis, const QString& rerunLogs)
{
    if (question.kind == Ask::Boundary)
        return boundaryChoices(question, analysis);
    if (question.kind == Ask::Cause)
        return causeChoices(question, analysis);
    return question.kind == Ask::Fix ? fixChoices(question, analysis, rerunLogs) : QList<Answer>();
}

Answer judgeSelection(const Question& question, const Analysis& analysis, qint32 task, qint32 failure, LineRef line)
{
    if (question.number)
        return judgeStatedTask(question, analysis.run, task, failure);
    if (question.kind == Ask::FirstFailure)
        return judgeFirstFailure(question, analysis, task, failure, line);
    const Run& run = analysis.run;
    const qint32 stage = analysis.diagnosis.verdict.stage;
    if (!known(task) || !known(stage))
        return {{}, !known(stage), sentences({Phrase::tr("The selection is not one task.").text(), question.hint})};
    const StageProfile profile(run, stage);
    const qint32 outlier = profile.culprit() != nullptr ? profile.culprit()->task : profile.input.largestTask;
    const Task& chosen = run.tasks[size_t(task)];
    const bool inStage = chosen.stage >= profile.firstAttempt && chosen.stage < profile.endAttempt;
    if (!known(outlier) || (inStage && chosen.partition == run.tasks[size_t(outlier)].partition))
        return {{}, true, question.why};
    return {
        {},
        false,
        sentences({Phrase::tr("That task read %1. One read far more.").size(valueOf(run, chosen, Metric::Input)).text(),
                   question.hint})};
}

Answer judgeNumber(const Question& question, double number)
{
    const double wanted = question.number.value_or(0);
    const bool right = std::abs(number - wanted) <= std::abs(wanted) * question.tolerance;
    return {{}, right, right ? question.why : question.hint};
}

bool overrulesVerdict(const Lesson& lesson, const Verdict& verdict)
{
    return std::ranges::any_of(lesson.questions, [&](const Question& question) {
        return question.logs == lesson.questions.last().logs && !question.answer.isEmpty() &&
               ((question.kind == Ask::Boundary && question.answer != idOf(verdict.boundary)) ||
                (question.kind == Ask::Cause && question.answer != idOf(verdict.cause)));
    });
}

} // namespace headroom
