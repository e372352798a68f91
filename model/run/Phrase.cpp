#include "model/run/Phrase.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <cmath>

namespace headroom {

namespace {

// Two or three significant digits, without a trailing zero.
QString rounded(double value)
{
    const double tenths = std::round(value * 10) / 10;
    return QLocale().toString(value, 'f', value < 20 && tenths != std::floor(tenths) ? 1 : 0);
}

QString notMeasured()
{
    return QCoreApplication::translate("Format", "not measured");
}

QString formatTime(Millis time, Millis zoneOffset, QStringView format)
{
    return known(time) ? QDateTime::fromMSecsSinceEpoch(time + zoneOffset, QTimeZone::utc()).toString(format)
                       : QString();
}

} // namespace

QString Format::size(Bytes bytes)
{
    static constexpr std::array<QStringView, 6> Units = {u"B", u"KiB", u"MiB", u"GiB", u"TiB", u"PiB"};
    if (!known(bytes))
        return notMeasured();
    auto value = double(bytes);
    size_t unit = 0;
    for (; value >= 1023.5 && unit + 1 < Units.size(); ++unit)
        value /= 1024;
    return rounded(value) + u' ' + Units[unit];
}

QString Format::sizes(Bytes low, Bytes high)
{
    const QString upper = size(high);
    const QString unit = upper.section(u' ', -1);
    const QString lower = size(low);
    if (lower.endsWith(u' ' + unit))
        return lower.chopped(unit.size() + 1) + u'–' + upper;
    return (unit == u"GiB" && low >= GiB / 10 ? rounded(ratio(low, GiB)) : lower) + u'–' + upper;
}

QString Format::briefCount(qint64 count)
{
    static constexpr std::array<QStringView, 5> Prefixes = {u"", u"k", u"M", u"G", u"T"};
    auto value = double(count);
    size_t prefix = 0;
    for (; value >= 999.5 && prefix + 1 < Prefixes.size(); ++prefix)
        value /= 1000;
    return rounded(value) + Prefixes[prefix];
}

QString Format::amount(double number)
{
    return number >= 1 || number <= 0
               ? rounded(number)
               : QLocale().toString(number, 'f', std::min(6, 1 - int(std::floor(std::log10(number)))));
}

QString Format::count(qint64 count)
{
    return known(count) ? QLocale().toString(count) : notMeasured();
}

QString Format::times(double ratio)
{
    return rounded(ratio >= 10 ? std::round(ratio) : ratio) + u'×';
}

QString Format::percent(double ratio)
{
    return QCoreApplication::translate("Format", "%1%")
        .arg(rounded(ratio < 0.01 ? ratio * 100 : std::round(ratio * 100)));
}

QString Format::duration(Millis time)
{
    if (!known(time))
        return notMeasured();
    if (time < Second)
        return QCoreApplication::translate("Format", "%1 ms").arg(time);
    if (time < 2 * Minute)
        return QCoreApplication::translate("Format", "%1 s").arg(rounded(ratio(time, Second)));
    if (time < 2 * Hour)
        return QCoreApplication::translate("Format", "%1 min").arg(rounded(ratio(time, Minute)));
    return QCoreApplication::translate("Format", "%1 h").arg(rounded(ratio(time, Hour)));
}

QString Format::clock(Millis time, Millis zoneOffset)
{
    return formatTime(time, zoneOffset, u"HH:mm:ss");
}

QString Format::dateTime(Millis time, Millis zoneOffset)
{
    return formatTime(time, zoneOffset, u"yyyy-MM-dd HH:mm");
}

QString translateData(const QString& text)
{
    const QByteArray source = text.toUtf8();
    const char* context = "Data"; // as a variable, it is passed over by lupdate
    return QCoreApplication::translate(context, source.constData());
}

Phrase Phrase::tr(const char* source, const char* disambiguation, int n)
{
    Phrase phrase;
    phrase.m_source = source;
    phrase.m_disambiguation = disambiguation;
    phrase.m_n = n;
    return phrase;
}

Phrase Phrase::verbatim(const QString& text)
{
    Phrase phrase;
    phrase.m_source = text.isEmpty() ? nullptr : "%1";
    return phrase.arg(text);
}

Phrase Phrase::data(const QString& text)
{
    Phrase phrase;
    phrase.m_source = text.isEmpty() ? nullptr : "%1";
    return phrase.worded([text] { return translateData(text); });
}

Phrase Phrase::with(Argument argument) const
{
    Phrase copy = *this;
    copy.m_arguments += std::move(argument);
    return copy;
}

Phrase Phrase::worded(std::function<QString()> wording) const
{
    return with({.wording = std::move(wording)});
}

Phrase Phrase::arg(const QString& text, qsizetype limit) const
{
    return with({.text = text, .limit = limit});
}

Phrase Phrase::arg(const Phrase& phrase) const
{
    return with({.phrase = std::make_shared<Phrase>(phrase)});
}

Phrase Phrase::id(qint64 number) const
{
    return worded([number] { return QString::number(number); });
}

Phrase Phrase::size(Bytes bytes) const
{
    return worded([bytes] { return Format::size(bytes); });
}

Phrase Phrase::sizes(Bytes low, Bytes high) const
{
    return worded([=] { return Format::sizes(low, high); });
}

Phrase Phrase::count(qint64 count) const
{
    return worded([count] { return Format::count(count); });
}

Phrase Phrase::amount(double number) const
{
    return worded([number] { return Format::amount(number); });
}

Phrase Phrase::times(double ratio) const
{
    return worded([ratio] { return Format::times(ratio); });
}

Phrase Phrase::percent(double ratio) const
{
    return worded([ratio] { return Format::percent(ratio); });
}

Phrase Phrase::duration(Millis time) const
{
    return worded([time] { return Format::duration(time); });
}

Phrase Phrase::joined(const QList<Phrase>& sentences)
{
    Phrase all;
    for (const Phrase& sentence : sentences)
        all = all.then(sentence);
    return all;
}

Phrase Phrase::then(const Phrase& next) const
{
    if (isEmpty() || next.isEmpty())
        return isEmpty() ? next : *this;
    return Phrase::tr("%1 %2", "two sentences in a row").arg(*this).arg(next);
}

Phrase Phrase::withTexts(const std::function<QString(const QString&)>& change) const
{
    Phrase copy = *this;
    for (Argument& argument : copy.m_arguments) {
        if (argument.phrase)
            argument.phrase = std::make_shared<Phrase>(argument.phrase->withTexts(change));
        else if (!argument.wording)
            argument.text = change(argument.text);
    }
    return copy;
}

QString Phrase::text() const
{
    if (isEmpty())
        return {};
    // In one pass, so that a "%2" in text from a log is not filled in.
    const QString pattern = QCoreApplication::translate("headroom::Phrase", m_source, m_disambiguation, m_n);
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number > 0 && number <= m_arguments.size()) {
            const Argument& argument = m_arguments[number - 1];
            result += argument.phrase    ? argument.phrase->text()
                      : argument.wording ? argument.wording()
                                         : argument.text.left(argument.limit);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace headroom
