#include "model/report/Report.h"

#include "model/advice/FixText.h"
#include "model/advice/Supposition.h"
#include "model/memory/Config.h"
#include "model/memory/Cost.h"
#include "model/memory/RunLabel.h"
#include "model/report/Chronology.h"
#include "model/review/Conclusion.h"
#include "model/review/Notes.h"
#include "model/sizing/SizingText.h"

namespace headroom {

using Kind = Block::Kind;

namespace {

void add(Document& document, Kind kind, const QString& text)
{
    if (!text.isEmpty())
        document += {kind, text};
}

void add(Document& document, Kind kind, const Phrase& phrase)
{
    add(document, kind, phrase.text());
}

void addOpening(Document& document, const Run& run)
{
    add(document, Kind::Title, run.displayName());
    add(document, Kind::Paragraph, describeRun(run));
}

void addEvidence(Document& document, const Run& run, const QList<Evidence>& all)
{
    LineRef quoted;
    for (const Evidence& evidence : all) {
        add(document, Kind::Bullet, evidence.claim);
        const Quote& quote = evidence.quote;
        // Of a collection's line, only the place is kept.
        const bool hasWords =
            std::ranges::any_of(quote.text, [](QChar character) { return character.isLetterOrNumber(); });
        if (std::exchange(quoted, quote.where) != quote.where && quote.where.isValid())
            add(document, Kind::Code,
                hasWords ? QString(run.cite(quote.where) + u": " + quote.text) : run.cite(quote.where));
    }
}

void addVerdict(Document& document, const Analysis& analysis, Kind lead)
{
    const Verdict& verdict = analysis.diagnosis.verdict;
    add(document, lead, verdict.summary);
    add(document, Kind::Paragraph, labelsOf(verdict));
    for (const Phrase& sentence : {verdict.detail, verdict.describePlace(), verdict.settle})
        add(document, Kind::Paragraph, sentence);
    if (!verdict.evidence.isEmpty())
        add(document, Kind::Heading, Phrase::tr("Evidence"));
    addEvidence(document, analysis.run, verdict.evidence);
    if (verdict.runnerUp != Cause::None)
        add(document, Kind::Bullet, verdict.describeRunnerUp());
}

void addFixList(Document& document, const Run& run, const QList<Fix>& fixes)
{
    for (const Fix& fix : fixes) {
        add(document, Kind::Subheading, QString(QString::number(&fix - fixes.data() + 1) + u". " + fix.summary.text()));
        add(document, Kind::Bullet, fix.reason.then(fix.caveat).then(describeOutcome(fix)).then(fix.cost));
        add(document, Kind::Code, textOf(fix, Config(run).python));
    }
}

// The verdict, after the conclusion if there is one.
void addDecision(Document& document, const Analysis& analysis, const Notes& notes)
{
    const Conclusion conclusion = Conclusion::in(notes).masked(analysis.redactor);
    if (conclusion.isEmpty())
        return addVerdict(document, analysis, Kind::Lead);
    add(document, Kind::Heading, Phrase::tr("Our conclusion"));
    add(document, Kind::Lead, conclusion.headline(analysis.diagnosis.verdict));
    add(document, Kind::Paragraph, conclusion.labels());
    Block actions{Kind::Table, {}, {{Phrase::tr("Action").text(), Phrase::tr("Owner").text()}}};
    for (const Conclusion::Action& action : conclusion.actions)
        actions.rows += {action.what, action.owner};
    if (!conclusion.actions.isEmpty())
        document += actions;
    if (conclusion.differsFrom(analysis.diagnosis.verdict)) {
        const Supposition supposed = suppose(analysis, conclusion.cause, conclusion.holder);
        add(document, Kind::Paragraph, supposed.standing);
        addEvidence(document, analysis.run, supposed.evidence);
        addFixList(document, analysis.run, supposed.fixes);
    }
    add(document, Kind::Heading, Phrase::tr("Headroom's verdict"));
    addVerdict(document, analysis, Kind::Subheading);
}

void addChronology(Document& document, const Analysis& analysis)
{
    Block table{Kind::Table, {}, {{Phrase::tr("When").text(), Phrase::tr("What").text()}}};
    for (const Happening& happening : chronologyOf(analysis))
        table.rows += {Format::clock(happening.time, analysis.run.zoneOffset), happening.what.text()};
    if (table.rows.size() == 1)
        return;
    add(document, Kind::Heading, Phrase::tr("What happened"));
    document += table;
}

void addLedger(Document& document, const Analysis& analysis)
{
    const Ledger& ledger = analysis.diagnosis.ledger;
    if (ledger.entries.isEmpty())
        return;
    add(document, Kind::Heading, titleOf(ledger, analysis.run, analysis.diagnosis.verdict.boundary != Boundary::None));
    for (const Entry& entry : ledger.entries)
        add(document, Kind::Bullet,
            entry.describe().then(entry.spills || entry.isBackground ? Phrase() : entry.sizing.claim));
    add(document, Kind::Paragraph, ledger.describe());
}

void addSizing(Document& document, const Analysis& analysis)
{
    const Sizing& sizing = analysis.diagnosis.sizing;
    if (!known(sizing.executor.layout.heap) && !known(sizing.driver.layout.heap))
        return;
    add(document, Kind::Heading, Phrase::tr("How much memory it needs"));
    for (const ProcessSizing* process : {&sizing.executor, &sizing.driver}) {
        if (!known(process->layout.heap))
            continue;
        add(document, Kind::Bullet,
            Phrase::tr("%1 (%2): %3").arg(nameOf(*process)).arg(nameOf(process->margin)).arg(describe(*process)));
        add(document, Kind::Code, textOf({.conf = process->conf}, FixForm::SubmitFlags));
    }
}

void addFixes(Document& document, const Analysis& analysis)
{
    const Diagnosis& diagnosis = analysis.diagnosis;
    const Advice& advice = analysis.advice;
    if (!advice.fixes.isEmpty())
        add(document, Kind::Heading, Phrase::tr("Fixes, in the order to try"));
    addFixList(document, analysis.run, advice.fixes);
    if (!advice.tempting.fix.isEmpty())
        add(document, Kind::Paragraph, advice.tempting.describe());
    if (!diagnosis.findings.isEmpty())
        add(document, Kind::Heading, Phrase::tr("Findings"));
    for (const Finding& finding : diagnosis.findings) {
        add(document, Kind::Bullet, finding.summary);
        add(document, Kind::Code, textOf({.conf = finding.conf}, FixForm::SubmitFlags));
    }
}

void addChecklist(Document& document, const Analysis& analysis, const Notes& notes, const Phrase& rerunResult)
{
    add(document, Kind::Heading, Phrase::tr("Fix checklist"));
    Block table{
        Kind::Table, {}, {{Phrase::tr("Step").text(), Phrase::tr("State").text(), Phrase::tr("Reason").text()}}};
    for (qsizetype number = 0; number < analysis.advice.steps.size(); ++number) {
        Step step = analysis.advice.steps[number];
        if (StepId(number) == StepId::Rerun && !rerunResult.isEmpty()) {
            step.state = Step::State::Answered;
            step.reason = rerunResult;
        }
        const bool tried = notes.value(Anchor{.step = StepId(number)}.toKey(analysis.run)).tried;
        table.rows += {QString::number(number + 1) + u". " + step.title.text(),
                       (tried ? Phrase::tr("Tried") : nameOf(step.state)).text(), step.reason.text()};
    }
    document += table;
}

} // namespace

QString labelsOf(const Verdict& verdict)
{
    QStringList labels = {nameOf(verdict.boundary).text(), nameOf(verdict.cause).text(),
                          verdict.describeConfidence().text()};
    labels.removeAll(QString());
    return labels.join(u" · ");
}

Document diagnosisDocument(const Analysis& analysis)
{
    Document document;
    addOpening(document, analysis.run);
    addDecision(document, analysis, analysis.notes);
    addLedger(document, analysis);
    addSizing(document, analysis);
    addFixes(document, analysis);
    return document;
}

Document fullReport(const Analysis& analysis, const Notes& notes, const Document& charts, const Analysis* rerun)
{
    Document document;
    addOpening(document, analysis.run);
    add(document, Kind::Paragraph, describeWhenAndCost(analysis.run));
    addDecision(document, analysis, notes);
    for (const Problem& problem : analysis.run.problems)
        add(document, Kind::Bullet, problem.describe());
    addChronology(document, analysis);
    document += charts;
    addLedger(document, analysis);
    addSizing(document, analysis);
    addFixes(document, analysis);
    const auto [before, after] = inOrderOfTime(&analysis, rerun != nullptr ? rerun : &analysis);
    const Comparison comparison = rerun != nullptr ? compare(*before, *after) : Comparison();
    addChecklist(document, analysis, notes, after == rerun ? comparison.summary : Phrase());
    const Notes remarks = remarksIn(notes);
    if (!remarks.isEmpty())
        add(document, Kind::Heading, Phrase::tr("Notes"));
    for (auto note = remarks.cbegin(); note != remarks.cend(); ++note) {
        const QString place = Anchor::describe(note.key(), analysis.run, analysis.advice);
        add(document, Kind::Bullet, analysis.redactor.apply(note->text.isEmpty() ? place : place + u": " + note->text));
    }
    if (rerun != nullptr) {
        add(document, Kind::Heading, Phrase::tr("Comparison"));
        document += comparisonDocument(*before, *after, comparison);
    }
    return document;
}

Document comparisonDocument(const Analysis& before, const Analysis& after, const Comparison& comparison)
{
    Document document;
    add(document, Kind::Paragraph, QString(before.run.displayName() + u" → " + after.run.displayName()));
    add(document, Kind::Lead, comparison.summary);
    add(document, Kind::Paragraph, comparison.prediction);
    add(document, Kind::Paragraph, comparison.warning);
    for (const Phrase& observation : comparison.observations)
        add(document, Kind::Bullet, observation);
    document += {Kind::Table, {}, changeTable(comparison)};
    return document;
}

QList<QStringList> changeTable(const Comparison& comparison)
{
    const auto hours = [](double value) { return value < 0 ? Format::count(Unknown) : describeGibHours(value).text(); };
    const auto setting = [](const QString& value) { return value.isEmpty() ? Phrase::tr("not set").text() : value; };
    QList<QStringList> rows = {{Phrase::tr("What").text(), Phrase::tr("Before").text(), Phrase::tr("After").text()}};
    for (const SettingChange& change : comparison.settings)
        rows += {change.key, setting(change.before), setting(change.after)};
    if (comparison.settings.isEmpty())
        rows += {Phrase::tr("No setting changed").text(), {}, {}};
    rows +=
        {Phrase::tr("Time").text(), Format::duration(comparison.duration[0]), Format::duration(comparison.duration[1])};
    rows += {Phrase::tr("Memory held").text(), hours(comparison.gibHours[0]), hours(comparison.gibHours[1])};
    return rows;
}

QString chatSummary(const Analysis& analysis, const Notes& notes)
{
    const Run& run = analysis.run;
    const Verdict& verdict = analysis.diagnosis.verdict;
    const Quote quote = verdict.evidence.value(0).quote;
    const Fix fix = analysis.advice.fixes.value(0);
    QStringList lines = {
        run.displayName() + u" (" + describeRun(run) + u')',
        verdict.summary.text() + u" (" + verdict.describeConfidence().text() + u')',
        verdict.detail.then(verdict.describePlace()).text(),
        quote.where.isValid() ? QString(run.cite(quote.where) + u": " + quote.text.left(200))
                              : nameOf(run.outcome).text(),
        fix.id.isEmpty() ? (verdict.settle.isEmpty() ? Phrase::tr("Nothing to fix.") : verdict.settle).text()
                         : Phrase::tr("Try first: %1.")
                               .arg(fix.summary)
                               .then(Phrase::verbatim(textOf(fix, FixForm::SubmitFlags).remove("\\\n")))
                               .text(),
    };
    if (const Conclusion conclusion = Conclusion::in(notes).masked(analysis.redactor); !conclusion.isEmpty()) {
        lines[1] = markedVerdict(verdict).text();
        if (conclusion.differsFrom(verdict) || !conclusion.actions.isEmpty())
            lines.removeLast();
        lines.insert(1, Phrase::tr("Our conclusion: %1").arg(conclusion.headline(verdict)).text());
        for (const Conclusion::Action& action : conclusion.actions)
            lines += action.describe();
    }
    std::ranges::transform(lines, lines.begin(), asOneInertLine);
    return lines.join(u'\n');
}

} // namespace headroom
