#include "model/report/HistoryReport.h"

#include "model/memory/Cost.h"

#include <QDateTime>
#include <QTimeZone>

namespace headroom {

Phrase nameOf(const RunSummary& run)
{
    return run.attempt.toInt() > 1 ? Phrase::tr("%1, attempt %2").arg(run.name).arg(run.attempt)
                                   : Phrase::verbatim(run.name);
}

QString formatInput(qint64 input, InputUnit unit)
{
    return unit == InputUnit::Size || !known(input) ? Format::size(input)
                                                    : Phrase::tr("%1 records").count(input).text();
}

Phrase describeRunsOut(const Outlook& outlook)
{
    const Phrase input =
        outlook.runsOutAtGrowth ? Phrase::tr("at %1 the input").times(*outlook.runsOutAtGrowth) : Phrase();
    const Phrase runs =
        known(outlook.runsLeft) ? Phrase::tr("in about %n run(s)", nullptr, int(outlook.runsLeft)) : Phrase();
    return input.isEmpty()  ? runs
           : runs.isEmpty() ? input
                            : Phrase::tr("%1, %2", "items of a list").arg(input).arg(runs);
}

QString idOf(Process process)
{
    return process == Process::Driver ? "driver" : process == Process::Executor ? "executor" : "";
}

QString isoTime(Millis time)
{
    return known(time) ? QDateTime::fromMSecsSinceEpoch(time, QTimeZone::utc()).toUTC().toString(Qt::ISODate)
                       : QString();
}

QList<QStringList> runTable(const QList<const RunSummary*>& runs)
{
    QList<QStringList> rows = {{Phrase::tr("Application").text(), Phrase::tr("Started").text(),
                                Phrase::tr("Outcome").text(), Phrase::tr("Verdict").text()}};
    for (const RunSummary* run : runs)
        rows += {nameOf(*run).text(), Format::dateTime(run->start, run->zoneOffset), nameOf(run->outcome).text(),
                 run->verdict.text()};
    return rows;
}

Document historyDocument(const History& history)
{
    constexpr qsizetype MostListed = 10;
    const auto size = [](Bytes bytes) { return known(bytes) ? Format::size(bytes) : QStringLiteral("–"); };
    Document document;
    for (const JobHistory& job : history) {
        document += {Block::Kind::Heading,
                     Phrase::tr("%1: %2", "what ran out, and why").arg(job.name).arg(job.describeRisk()).text()};
        const RunSummary& latest = job.latest();
        Phrase summary = Phrase::tr("Latest run: %1.").arg(latest.verdict);
        if (latest.margin() == Margin::Tight && latest.outcome == Outcome::Failed)
            summary = summary.then(Phrase::tr("Its memory was tight."));
        if (!isNamed(latest.boundary))
            summary =
                job.outlook.foreseesFailure() ? job.outlook.summary.then(summary) : summary.then(job.outlook.summary);
        if (job.gibHoursSaved() > 0)
            summary = summary.then(Phrase::tr("It could save %1 a run.").arg(describeGibHours(job.gibHoursSaved())));
        if (job.runs.size() > MostListed)
            summary = summary.then(Phrase::tr("The last %1 of its %2 runs:").count(MostListed).count(job.runs.size()));
        document += {Block::Kind::Paragraph, summary.text()};
        QList<QStringList> rows = {
            {Phrase::tr("Started").text(), Phrase::tr("Outcome").text(), Phrase::tr("Input").text(),
             (job.process == Process::Driver ? Phrase::tr("Driver heap") : Phrase::tr("Executor heap")).text(),
             Phrase::tr("Enough").text(), Phrase::tr("Changes").text()}};
        for (qsizetype position = std::max<qsizetype>(0, job.runs.size() - MostListed); position < job.runs.size();
             ++position) {
            const RunSummary& run = job.runs[position];
            rows += {Format::dateTime(run.start, latest.zoneOffset),
                     (isNamed(run.boundary) ? nameOf(Margin::Over) : nameOf(run.outcome)).text(),
                     formatInput(inputOf(run, job.unit), job.unit),
                     size(run.of(job.process).layout.heap),
                     size(run.of(job.process).enoughHeap),
                     Phrase::joined(job.changes[position]).text()};
        }
        document += {Block::Kind::Table, {}, rows};
    }
    return document;
}

QString historyCsv(const History& history)
{
    const auto figure = [](qint64 value) { return known(value) ? QString::number(value) : QString(); };
    QList<QStringList> rows = {{"job", "runs", "latest_id", "latest_start", "outcome", "boundary", "margin", "process",
                                "heap", "enough_heap", "gib_hours_saved", "runs_out_at_growth", "runs_left", "holder",
                                "outlook"}};
    for (const JobHistory& job : history) {
        const RunSummary& run = job.latest();
        const Outlook& outlook = job.outlook;
        rows += {job.name,
                 figure(job.runs.size()),
                 run.id,
                 isoTime(run.start),
                 idOf(run.outcome),
                 idOf(run.boundary),
                 idOf(run.margin()),
                 idOf(job.process),
                 figure(run.of(job.process).layout.heap),
                 figure(run.of(job.process).enoughHeap),
                 QString::number(job.gibHoursSaved(), 'f', 3),
                 outlook.runsOutAtGrowth ? QString::number(*outlook.runsOutAtGrowth) : QString(),
                 figure(outlook.runsLeft),
                 idOf(outlook.holder),
                 outlook.summary.text()};
    }
    return toCsv(rows);
}

} // namespace headroom
