#include "model/review/Excerpts.h"

#include "model/log/RawLines.h"

#include <set>

namespace headroom {

QStringList unreadableLogsOf(const Run& run)
{
    QStringList labels;
    Progress unwatched;
    QSet<QString> checked; // one of an archive's logs stands for all
    for (const LogFile& file : run.files) {
        const QString& path = file.origin.file.path;
        if (!path.isEmpty() && !checked.contains(path) && !rereadLog(file, unwatched, [](ByteStream&) {}))
            labels += file.label;
        checked += path;
    }
    return labels;
}

QList<LogFile> filesWithExcerpts(const Analysis& analysis, const Notes& notes)
{
    constexpr quint32 Before = 15;
    constexpr quint32 After = 100;
    constexpr size_t LongestLine = 3000;
    constexpr size_t LongestFailure = 100'000; // an event holds its whole trace
    constexpr qsizetype MostFailures = 60;
    const Run& run = analysis.run;
    QHash<qint32, std::set<quint32>> wanted;
    const auto want = [&](LineRef where) {
        if (!where.isValid())
            return;
        const bool alone = run.files[where.file].isEventLog;
        for (quint32 line = alone ? where.line : where.line - std::min(where.line - 1, Before);
             line <= where.line + (alone ? 0 : After); ++line)
            wanted[where.file].insert(line);
    };
    QList<Quote> quotes;
    std::set<LineRef> traces;
    QList<Failure> failures = run.failures.mid(0, MostFailures);
    if (known(analysis.diagnosis.verdict.failure))
        failures += run.failures[analysis.diagnosis.verdict.failure];
    for (const Failure& failure : std::as_const(failures)) {
        quotes += failure.quotes.first();
        traces.insert(failure.quotes.first().where);
    }
    for (const Step& step : analysis.advice.steps)
        for (const Evidence& evidence : step.evidence + analysis.diagnosis.verdict.evidence)
            quotes += evidence.quote;
    for (const Quote& quote : std::as_const(quotes))
        want(quote.where);
    // The key of an added scene joins several anchors.
    for (const QString& key : notes.keys().join(u'|').split(u'|')) {
        const Anchor anchor = Anchor::fromKey(key, run);
        want(known(anchor.task) ? run.tasks[size_t(anchor.task)].where() : anchor.line);
    }

    QList<LogFile> files = run.files;
    Progress unwatched;
    for (auto lines = wanted.cbegin(); lines != wanted.cend(); ++lines) {
        LogFile& file = files[lines.key()];
        rereadLog(file, unwatched, [&](ByteStream& stream) {
            quint32 number = 0;
            readLineByLine(stream, 2 * LongestFailure, [&](std::string_view line) {
                if (lines->contains(++number))
                    file.excerpt[number] = presentLine(
                        line, analysis.redactor, traces.contains({lines.key(), number}) ? LongestFailure : LongestLine);
                return number < *lines->rbegin();
            });
        });
    }
    // What could not be read again is at least as much as the run quotes of it.
    for (const Quote& quote : std::as_const(quotes))
        if (quote.where.isValid() && !files[quote.where.file].excerpt.contains(quote.where.line))
            files[quote.where.file].excerpt[quote.where.line] = quote.text;
    return files;
}

} // namespace headroom
