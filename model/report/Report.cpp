#include "model/report/Report.h"

#include "model/advice/FixText.h"
#include "model/memory/Config.h"
#include "model/memory/Cost.h"
#include "model/memory/RunLabel.h"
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

void addVerdict(Document& document, const Analysis& analysis)
{
    const Run& run = analysis.run;
    const Verdict& verdict = analysis.diagnosis.verdict;
    add(document, Kind::Title, run.displayName());
    add(document, Kind::Paragraph, describeRun(run));
    add(document, Kind::Lead, verdict.summary);
    add(document, Kind::Paragraph, labelsOf(verdict));
    for (const Phrase& sentence : {verdict.detail, verdict.describePlace(), verdict.settle})
        add(document, Kind::Paragraph, sentence);
    if (!verdict.evidence.isEmpty())
        add(document, Kind::Heading, Phrase::tr("Evidence"));
    LineRef quoted;
    for (const Evidence& evidence : verdict.evidence) {
        add(document, Kind::Bullet, evidence.claim);
        if (std::exchange(quoted, evidence.quote.where) != evidence.quote.where)
            add(document, Kind::Code, QString(run.cite(evidence.quote.where) + u": " + evidence.quote.text));
    }
    if (verdict.runnerUp != Cause::None)
        add(document, Kind::Bullet, verdict.describeRunnerUp());
}

void addLedger(Document& document, const Analysis& analysis)
{
    const Ledger& ledger = analysis.diagnosis.ledger;
    if (ledger.entries.isEmpty())
        return;
    add(document, Kind::Heading, titleOf(ledger, analysis.run, analysis.diagnosis.verdict.boundary != Boundary::None));
    for (const Entry& entry : ledger.entries)
        add(document, Kind::Bullet,
            Phrase::tr("%1: %2.", "a holder of memory, and its size")
                .arg(entry.title)
                .arg(entry.describeSize())
                .then(entry.spills || entry.isBackground ? Phrase() : entry.sizing.claim));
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
    for (const Fix& fix : advice.fixes) {
        add(document, Kind::Subheading,
            QString(QString::number(&fix - advice.fixes.data() + 1) + u". " + fix.summary.text()));
        add(document, Kind::Bullet, fix.reason.then(fix.caveat).then(describeOutcome(fix)).then(fix.cost));
        add(document, Kind::Code, textOf(fix, Config(analysis.run).python));
    }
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
    addVerdict(document, analysis);
    addLedger(document, analysis);
    addSizing(document, analysis);
    addFixes(document, analysis);
    return document;
}

Document fullReport(const Analysis& analysis, const Notes& notes, const Document& charts, const Analysis* rerun)
{
    Document document;
    addVerdict(document, analysis);
    for (const Problem& problem : analysis.run.problems)
        add(document, Kind::Bullet, problem.describe());
    document += charts;
    addLedger(document, analysis);
    addSizing(document, analysis);
    addFixes(document, analysis);
    const auto [before, after] = inOrderOfTime(&analysis, rerun != nullptr ? rerun : &analysis);
    const Comparison comparison = rerun != nullptr ? compare(*before, *after) : Comparison();
    addChecklist(document, analysis, notes, after == rerun ? comparison.summary : Phrase());
    if (!notes.isEmpty())
        add(document, Kind::Heading, Phrase::tr("Notes"));
    for (auto note = notes.cbegin(); note != notes.cend(); ++note) {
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

QString chatSummary(const Analysis& analysis)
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
    std::ranges::transform(lines, lines.begin(), asOneInertLine);
    return lines.join(u'\n');
}

} // namespace headroom
