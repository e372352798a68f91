#include "model/history/Changes.h"

#include <algorithm>

namespace headroom {

namespace {

Phrase inputChange(const RunSummary& before, const RunSummary& after, InputUnit unit)
{
    constexpr double Noticeable = 0.01;
    const double growth = ratio(inputOf(after, unit), inputOf(before, unit));
    // A run that stopped early read only a part of its input.
    if (!before.isComplete() || growth <= 0 || std::abs(growth - 1) < Noticeable || (!after.isComplete() && growth < 1))
        return {};
    if (growth < 1)
        return Phrase::tr("Input shrank by %1.").percent(1 - growth);
    return (after.isComplete() ? Phrase::tr("Input grew by %1.") : Phrase::tr("Input grew by at least %1."))
        .percent(growth - 1);
}

void addSettings(QList<SettingChange> settings, QList<Phrase>& changes)
{
    constexpr qsizetype MostNamed = 4;
    constexpr qsizetype LongestValue = 40;
    std::ranges::stable_partition(settings, [](const SettingChange& change) {
        return change.key.contains(u"memory", Qt::CaseInsensitive) || change.key.contains(u"cores") ||
               change.key.contains(u"partition", Qt::CaseInsensitive);
    });
    for (const SettingChange& change : settings.first(std::min(settings.size(), MostNamed)))
        changes += change.before.isEmpty()
                       ? Phrase::tr("%1 was set to %2.").arg(change.key).arg(change.after, LongestValue)
                   : change.after.isEmpty()        ? Phrase::tr("%1 is no longer set.").arg(change.key)
                   : change.before == change.after ? Phrase::tr("%1 changed.").arg(change.key)
                                                   : Phrase::tr("%1 went from %2 to %3.")
                                                         .arg(change.key)
                                                         .arg(change.before, LongestValue)
                                                         .arg(change.after, LongestValue);
    if (settings.size() > MostNamed)
        changes += Phrase::tr("%n more setting(s) changed.", nullptr, int(settings.size() - MostNamed));
}

void addPlan(const RunSummary& before, const RunSummary& after, QList<Phrase>& changes)
{
    const auto onlyIn = [](const PlanOutline& one, const PlanOutline& other) {
        QStringList names;
        for (auto join = one.joins.cbegin(); join != one.joins.cend(); ++join)
            if (!other.joins.contains(join.key()))
                names +=
                    other.joins.values().contains(*join) ? QString(*join + u" (" + join.key().left(40) + u')') : *join;
        for (const QString& name : one.operators)
            if (!other.operators.contains(name))
                names += name;
        names.removeDuplicates();
        return names.join(u", ");
    };
    constexpr qsizetype MostJoins = 3;
    changes += changedJoins(before.plan, after.plan).mid(0, MostJoins);
    // A run that stopped early, or has no event log, lacks plans that its code has.
    const auto showsAll = [](const RunSummary& run) { return run.isComplete() && run.settings.complete; };
    if (const QString gained = onlyIn(after.plan, before.plan); !gained.isEmpty() && showsAll(before))
        changes += Phrase::tr("The plan gained %1.").arg(gained);
    if (const QString lost = onlyIn(before.plan, after.plan); !lost.isEmpty() && showsAll(after))
        changes += Phrase::tr("The plan lost %1.").arg(lost);
}

} // namespace

QList<QList<Phrase>> changesOver(const QList<RunSummary>& runs, InputUnit unit)
{
    QList<QList<SettingChange>> settings(runs.size());
    QHash<QString, qsizetype> timesChanged;
    for (qsizetype position = 1; position < runs.size(); ++position) {
        settings[position] = changedSettings(runs[position - 1].settings, runs[position].settings);
        for (const SettingChange& change : std::as_const(settings[position]))
            ++timesChanged[change.key];
    }
    // One of the job's own that is new in each of several runs is a date or an id.
    const auto isPerRun = [&](const SettingChange& change) {
        return runs.size() > 3 && timesChanged[change.key] == runs.size() - 1 &&
               !change.key.contains(u"memory", Qt::CaseInsensitive) && !change.key.contains(u"cores") &&
               !change.key.startsWith(u"spark.sql.");
    };
    QList<QList<Phrase>> changes(runs.size());
    for (qsizetype position = 1; position < runs.size(); ++position) {
        const RunSummary& before = runs[position - 1];
        const RunSummary& after = runs[position];
        QList<Phrase>& list = changes[position];
        if (const Phrase input = inputChange(before, after, unit); !input.isEmpty())
            list += input;
        if (!before.sparkVersion.isEmpty() && !after.sparkVersion.isEmpty() &&
            before.sparkVersion != after.sparkVersion)
            list += Phrase::tr("%1 went from %2 to %3.")
                        .arg(QStringLiteral("Spark"))
                        .arg(before.sparkVersion)
                        .arg(after.sparkVersion);
        settings[position].removeIf(isPerRun);
        addSettings(settings[position], list);
        addPlan(before, after, list);
    }
    return changes;
}

} // namespace headroom
