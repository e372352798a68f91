#include "model/log/EventFields.h"

#include <QRegularExpression>

namespace headroom {

QString readableValue(const QString& name, qint64 value, Millis zoneOffset)
{
    constexpr Millis Year2001 = 1'000'000'000'000;
    const bool isTime = name.endsWith(u"time", Qt::CaseInsensitive) || name == u"Timestamp";
    if (value <= 0)
        return {};
    // These are in nanoseconds.
    if (name.contains(u"CPU Time") || name == u"Shuffle Write Time")
        return Format::duration(value / 1'000'000);
    if (isTime)
        return value >= Year2001 && value <= LargestFigure ? Format::clock(value, zoneOffset) : Format::duration(value);
    return name.contains(u"Bytes") || name.contains(u"Memory") || name.endsWith(u" Size") ? Format::size(value)
                                                                                          : QString();
}

QString asFields(const QString& line, Millis zoneOffset)
{
    constexpr qsizetype MostFields = 24;
    constexpr qsizetype LongestValue = 120;
    // Not a JSON parser: the line is cut to what can be shown, long before its end.
    static const QRegularExpression Field(
        QStringLiteral(R"re("([^"\\]+)": ?(?:"((?:[^"\\]|\\.)*+)"?|(-?\d+|true)))re"));
    if (!line.startsWith(u"{\"Event\""))
        return line;
    QString event;
    QStringList fields;
    for (auto matches = Field.globalMatch(line); matches.hasNext() && fields.size() < MostFields;) {
        const QRegularExpressionMatch match = matches.next();
        const QString name = match.captured(1);
        const QString readable = readableValue(name, match.captured(3).toLongLong(), zoneOffset);
        const QString value =
            readable.isEmpty()
                ? match.captured(match.lastCapturedIndex()).section(QStringLiteral("\\n"), 0, 0).left(LongestValue)
                : readable;
        if (event.isEmpty())
            event = value.section(u'.', -1).section(u'$', -1).remove(QStringLiteral("SparkListener"));
        else if (!value.isEmpty())
            fields += name + u": " + value;
    }
    return event + u"   " + fields.join(u" · ");
}

} // namespace headroom
