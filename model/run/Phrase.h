#pragma once

#include "model/run/Units.h"

#include <QList>

#include <functional>
#include <memory>

namespace headroom {

// Figures as people read them, in the current locale. Unknown gives "not measured".
namespace Format {
QString size(Bytes bytes);
QString sizes(Bytes low, Bytes high); // "0.2–1.5 GiB"
QString count(qint64 count);
QString briefCount(qint64 count); // "1.2M"
QString amount(double number); // to two or three digits, however small
QString times(double ratio); // "41×"
QString percent(double ratio);
QString duration(Millis time);
QString clock(Millis time, Millis zoneOffset);
QString dateTime(Millis time, Millis zoneOffset);
} // namespace Format

// Text from a data file in resources/, in the current language.
QString translateData(const QString& text);

// A sentence and its figures, worded only when shown, so that the language can change after a diagnosis.
class Phrase
{
public:
    Phrase() = default;
    // Named so that lupdate collects the text.
    static Phrase tr(const char* source, const char* disambiguation = nullptr, int n = -1);
    static Phrase verbatim(const QString& text);
    // Text from a data file in resources/, which translations/update.py collects.
    static Phrase data(const QString& text);

    // Each fills the next of %1, %2 and so on.
    // A text is cut to `limit` only when shown, so that masking sees all of it.
    Phrase arg(const QString& text, qsizetype limit = -1) const;
    Phrase arg(const Phrase& phrase) const;
    Phrase id(qint64 number) const;
    Phrase size(Bytes bytes) const;
    Phrase sizes(Bytes low, Bytes high) const;
    Phrase count(qint64 count) const;
    Phrase amount(double number) const;
    Phrase times(double ratio) const;
    Phrase percent(double ratio) const;
    Phrase duration(Millis time) const;
    // This sentence, then that one. Either may be empty.
    Phrase then(const Phrase& next) const;
    static Phrase joined(const QList<Phrase>& sentences);

    // With each text that was given as an argument, and so may come from a log, put through `change`.
    Phrase withTexts(const std::function<QString(const QString&)>& change) const;

    bool isEmpty() const { return m_source == nullptr; }
    QString text() const;

private:
    // One of a wording that depends on the language, a phrase and a text.
    struct Argument {
        std::function<QString()> wording = {};
        std::shared_ptr<const Phrase> phrase = {};
        QString text = {};
        qsizetype limit = -1;
    };

    Phrase with(Argument argument) const;
    Phrase worded(std::function<QString()> wording) const;

    const char* m_source = nullptr;
    const char* m_disambiguation = nullptr;
    int m_n = -1;
    QList<Argument> m_arguments;
};

} // namespace headroom
