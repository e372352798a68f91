#include "model/log/StackTrace.h"

#include "model/reading/text/Frames.h"
#include "model/reading/text/Unwrap.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace headroom {

namespace {

constexpr quint32 MostLines = 2000;

bool isJavaFrame(const QString& line)
{
    return !stackFrameIn(line.trimmed().toStdString()).empty();
}

bool isPythonFrame(const QString& line)
{
    return line.contains(u"File \"") && line.contains(u", line ");
}

bool continuesTrace(const QString& line)
{
    static const QRegularExpression Continuation(
        QStringLiteral(R"(^\s+\S|Caused by: |Suppressed: |\.\.\. \d+ (?:more|common))"));
    return isJavaFrame(line) || isPythonFrame(line) || Continuation.match(line).hasMatch();
}

bool startsRecord(const QString& line)
{
    return line.contains(u"Exception in thread ") ||
           (shapeOf(line.toStdString()).level != Level::None && !continuesTrace(line));
}

QStringList linesAround(const LogDocument& log, quint32 row)
{
    // A message may have a few lines of its own between its frames.
    constexpr quint32 LongestMessage = 4;
    constexpr size_t LongestLine = 100'000;
    quint32 first = row;
    while (first > 0 && row - first < MostLines && !startsRecord(log.text(first)) &&
           (continuesTrace(log.text(first)) ||
            (log.text(first - 1).startsWith(u' ') && !isJavaFrame(log.text(first - 1)))))
        --first;
    quint32 last = row;
    for (quint32 next = row + 1; next < log.rowCount() && next - last <= LongestMessage && next - row < MostLines;
         ++next) {
        const QString line = log.text(next);
        // A case file's excerpts have gaps, and an error right after a frame is another failure.
        const bool isAnother = next == last + 1 && isJavaFrame(log.text(last)) && line.startsWith(u"java.");
        if (startsRecord(line) || isAnother || log.lineOf(next) > log.lineOf(next - 1) + LongestMessage)
            break;
        const bool endsPython = next == last + 1 && log.text(last).startsWith(u' ') && !isJavaFrame(log.text(last)) &&
                                line.contains(u"Error");
        last = continuesTrace(line) || endsPython ? next : last;
    }
    QStringList lines;
    for (quint32 at = first; at <= last; ++at)
        unwrap(log.text(at, LongestLine).toStdString(),
               [&](std::string_view plain) { lines += QString::fromUtf8(QByteArrayView(plain)); });
    return lines;
}

QStringList linesOfEvent(const QJsonObject& event)
{
    for (const QStringView key : {u"Task End Reason", u"Job Result", u"Exception", u"Stage Info"})
        if (event[key].isObject())
            return linesOfEvent(event[key].toObject());
    for (const QStringView key : {u"Full Stack Trace", u"Message", u"Loss Reason", u"Removed Reason", u"Failure Reason",
                                  u"errorMessage", u"exception"})
        if (const QString text = event[key].toString(); !text.isEmpty())
            return text.split(u'\n');
    // Old and trimmed logs have only the frames.
    QStringList lines;
    if (event.contains(u"Class Name"))
        lines += event[u"Class Name"].toString() + u": " + event[u"Description"].toString();
    for (const QJsonValue frame : event[u"Stack Trace"].toArray())
        lines += QStringLiteral("\tat %1.%2(%3:%4)")
                     .arg(frame[u"Declaring Class"].toString(), frame[u"Method Name"].toString(),
                          frame[u"File Name"].toString(), QString::number(frame[u"Line Number"].toInt()));
    return lines;
}

struct Thrown {
    QString message;
    QStringList frames = {};
};

// From the outside in. Python prints its frames first, and the outermost of them first.
QList<Thrown> chainOf(const QStringList& lines)
{
    static const QRegularExpression Name(QStringLiteral(R"((?<![\w.$])[\w.$]*(?:Error|Exception|Throwable)(?=:|$))"));
    QList<Thrown> chain;
    QStringList python;
    bool inDriverTrace = false;
    for (const QString& line : lines) {
        const QString text = line.trimmed();
        inDriverTrace |= text.startsWith(u"Driver stacktrace") || text.startsWith(u"Suppressed: ");
        if (isPythonFrame(line)) {
            python.prepend(text);
        } else if (isJavaFrame(line)) {
            if (!chain.isEmpty() && !inDriverTrace)
                chain.last().frames += text.mid(text.indexOf(u"at ") + 3);
        } else if (python.isEmpty() || !line.startsWith(u' ')) {
            // "Job aborted …: Lost task …: java.lang.OutOfMemoryError: …" names one after the other.
            QList<qsizetype> starts;
            for (const QRegularExpressionMatch& match : Name.globalMatch(text))
                starts += match.capturedStart();
            if (starts.isEmpty() || text.startsWith(u"Suppressed: "))
                continue;
            inDriverTrace = false;
            for (qsizetype position = 0; position < starts.size(); ++position)
                chain +=
                    {text.mid(starts[position], starts.value(position + 1, text.size()) - starts[position]).trimmed()};
            chain.last().frames = std::exchange(python, {});
        }
    }
    return chain;
}

// "ParquetFileReader.readNextRowGroup", or a Python function's name.
QString methodOf(const QString& frame)
{
    return isPythonFrame(frame) ? frame.section(QStringLiteral(", in "), 1)
                                : frame.section(u'(', 0, 0).section(u'.', -2);
}

// A frame that shows nothing, such as the JDK's, belongs to the first that called it and does.
QList<StackTrace::Fold> foldsOf(const QStringList& frames)
{
    QList<StackTrace::Fold> folds;
    QStringList unclaimed;
    for (const QString& frame : frames) {
        const std::string line = (isPythonFrame(frame) ? frame : u"at " + frame).toStdString();
        const FrameHits hits = activitiesIn(line);
        const QString own = userCodeIn(line);
        unclaimed += frame;
        if (hits.isEmpty() && own.isEmpty())
            continue;
        const auto activity = own.isEmpty() ? std::optional(hits.first().activity) : std::nullopt;
        if (folds.isEmpty() || folds.last().activity != activity)
            folds += {activity, own, methodOf(frame), {}};
        folds.last().frames += std::exchange(unclaimed, {});
    }
    if (!unclaimed.isEmpty() && folds.isEmpty())
        folds += {{}, {}, methodOf(unclaimed.first()), {}};
    if (!unclaimed.isEmpty())
        folds.last().frames += unclaimed;
    return folds;
}

} // namespace

StackTrace StackTrace::parse(const QStringList& lines)
{
    StackTrace trace;
    trace.text = lines.join(u'\n').trimmed();
    const QList<Thrown> chain = chainOf(lines);
    if (chain.isEmpty()) {
        trace.folds = foldsOf(chainOf(QStringList{QStringLiteral("Error")} + lines).last().frames);
        return trace;
    }
    trace.root = chain.last().message;
    // The JVM prints no frames for an error that it threw too often, but a wrapper's still show the place.
    const auto framed =
        std::find_if(chain.rbegin(), chain.rend(), [](const Thrown& thrown) { return !thrown.frames.isEmpty(); });
    if (framed != chain.rend())
        trace.folds = foldsOf(framed->frames);
    QStringList seen = {trace.root.section(u':', 0, 0)};
    for (const Thrown& thrown : QList<Thrown>(chain.rbegin(), chain.rend())) {
        if (const QString name = thrown.message.section(u':', 0, 0); !seen.contains(name)) {
            seen += name;
            trace.wrappers += name.section(u'.', -1) + thrown.message.mid(name.size());
        }
    }
    return trace;
}

StackTrace StackTrace::read(const LogDocument& log, quint32 line, bool isEventLog)
{
    constexpr size_t LongestEvent = 1'000'000;
    if (log.rowCount() == 0 || log.lineOf(log.rowOf(line)) != line)
        return {};
    const quint32 row = log.rowOf(line);
    return parse(isEventLog ? linesOfEvent(QJsonDocument::fromJson(log.text(row, LongestEvent).toUtf8()).object())
                            : linesAround(log, row));
}

} // namespace headroom
