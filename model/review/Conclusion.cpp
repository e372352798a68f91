#include "model/review/Conclusion.h"

namespace headroom {

namespace {

constexpr QLatin1String CauseKey("conclusion/cause");
constexpr QLatin1String HolderKey("conclusion/holder");
constexpr QLatin1String SummaryKey("conclusion/summary");
constexpr QLatin1String ActionsKey("conclusion/actions");

} // namespace

QString Conclusion::Action::describe() const
{
    return owner.isEmpty() ? what : Phrase::tr("%1 (owner: %2)").arg(what).arg(owner).text();
}

Conclusion Conclusion::in(const Notes& notes)
{
    // Notes merge line by line, and this user's line comes last.
    const auto choice = [&](QLatin1String key) { return notes.value(key).text.section(u'\n', -1); };
    Conclusion read{causeNamed(choice(CauseKey)).value_or(Cause::None),
                    holderNamed(choice(HolderKey)).value_or(Holder::None), notes.value(SummaryKey).text};
    for (const QString& line : notes.value(ActionsKey).text.split(u'\n', Qt::SkipEmptyParts))
        read.actions += {line.section(u'\t', 0, 0), line.section(u'\t', 1)};
    return read;
}

Notes Conclusion::toNotes() const
{
    QStringList lines;
    for (const Action& action : actions)
        lines += action.what.simplified() + u'\t' + action.owner.simplified();
    return {{CauseKey, {cause == Cause::None ? QString() : idOf(cause)}},
            {HolderKey, {holder == Holder::None ? QString() : idOf(holder)}},
            {SummaryKey, {summary}},
            {ActionsKey, {lines.join(u'\n')}}};
}

Conclusion Conclusion::masked(const Redactor& redactor) const
{
    Conclusion copy{cause, holder, redactor.apply(summary)};
    for (const Action& action : actions)
        copy.actions += {redactor.apply(action.what), redactor.apply(action.owner)};
    return copy;
}

bool Conclusion::differsFrom(const Verdict& verdict) const
{
    return (isNamed(cause) && cause != verdict.cause) || (isNamed(holder) && holder != verdict.holder);
}

QString Conclusion::labels() const
{
    QStringList names;
    if (isNamed(cause))
        names += nameOf(cause).text();
    if (isNamed(holder))
        names += nameOf(holder).text();
    return names.join(u" · ");
}

QString Conclusion::headline(const Verdict& verdict) const
{
    return !summary.isEmpty() ? summary.simplified() : differsFrom(verdict) ? labels() : verdict.summary.text();
}

Phrase markedVerdict(const Verdict& verdict)
{
    return Phrase::tr("Headroom's verdict: %1").arg(verdict.summary);
}

} // namespace headroom
