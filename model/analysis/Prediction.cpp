#include "model/analysis/Prediction.h"

#include "model/sizing/WhatIf.h"

namespace headroom {

namespace {

// The proposed fix that accounts for most of the changed settings.
const Fix* appliedFix(const Advice& advice, const QList<SettingChange>& changes)
{
    const Fix* applied = nullptr;
    for (const Fix& fix : advice.fixes)
        if (fix.conf.size() > (applied != nullptr ? applied->conf.size() : 0) &&
            std::ranges::all_of(fix.conf.keys(), [&](const QString& key) {
                return std::ranges::count(changes, key, &SettingChange::key) > 0;
            }))
            applied = &fix;
    return applied;
}

bool hasItsValues(const Fix& fix, const QList<SettingChange>& changes)
{
    return std::ranges::all_of(changes, [&](const SettingChange& change) {
        const QString value = fix.conf.value(change.key, change.after);
        return value == change.after ||
               (known(parseSize(value, 1)) && parseSize(value, 1) == parseSize(change.after, 1));
    });
}

// Whether the earlier run's ledger fits under the later run's sizes. Unset if anything else was changed.
std::optional<bool> fitsResized(const Analysis& before, const Analysis& after, const QList<SettingChange>& changes)
{
    const Config config(after.run);
    const bool ofDriver = isInDriver(before.diagnosis.verdict.boundary) || config.manager == Manager::Local;
    const Process process = ofDriver ? Process::Driver : Process::Executor;
    const QStringList sizes = {config.heapKey(process), config.overheadKey(process), Key::ExecutorCores,
                               Key::ShufflePartitions};
    if (changes.isEmpty() ||
        !std::ranges::all_of(changes, [&](const SettingChange& change) { return sizes.contains(change.key); }))
        return std::nullopt;
    const bool recut = std::ranges::count(changes, Key::ShufflePartitions, &SettingChange::key) > 0;
    const ProcessSizing& sizing = before.diagnosis.sizing.of(process);
    const Layout& layout = after.diagnosis.sizing.of(process).layout;
    if (!known(sizing.enoughHeap) || !known(layout.heap))
        return std::nullopt;
    const Trial::Fit fit =
        tryOut(sizing, {layout, 1, recut ? qint64(config.number(Key::ShufflePartitions)) : Unknown}).fit;
    return isOneOf(fit, Trial::Fit::Fits, Trial::Fit::TooMuch) ? std::optional(fit == Trial::Fit::Fits) : std::nullopt;
}

// The end of a class name or of a list of options says most.
QString briefly(const QString& value)
{
    constexpr qsizetype Longest = 28;
    return value.isEmpty() ? QStringLiteral("–") : value.size() > Longest ? u'…' + value.right(Longest - 3) : value;
}

Phrase describe(const QList<SettingChange>& changes, bool complete)
{
    constexpr qsizetype MostNamed = 2;
    if (changes.isEmpty())
        return complete ? Phrase::tr("No setting changed, so the code or the data did.")
                        : Phrase::tr("These logs show no changed setting.");
    QStringList named;
    for (const SettingChange& change : changes.mid(0, MostNamed))
        named += change.key + u" = " + briefly(change.after);
    return changes.size() > MostNamed
               ? Phrase::tr("Changed: %1 and %Ln more.", nullptr, int(changes.size() - MostNamed))
                     .arg(named.join(u", "))
               : Phrase::tr("Changed: %1.").arg(named.join(u", "));
}

} // namespace

void weighChange(const Analysis& before, const Analysis& after, Comparison& comparison)
{
    using Result = Comparison::Result;
    const QList<SettingChange>& changes = comparison.settings;
    comparison.change = describe(changes, before.run.settingsComplete && after.run.settingsComplete);
    const Fix* fix = appliedFix(before.advice, changes);
    if (changes.size() > (fix != nullptr ? fix->conf.size() : 1))
        comparison.warning = comparison.warning.then(
            Phrase::tr("%1 settings changed at once, so the logs cannot say which one mattered.")
                .count(changes.size()));

    const bool passed = comparison.result == Result::Cured;
    if (comparison.result == Result::CannotTell || (!passed && after.diagnosis.verdict.boundary == Boundary::None))
        return;
    const bool isAsProposed = fix != nullptr && hasItsValues(*fix, changes);
    const auto expected = isAsProposed && fits(*fix) ? fits(*fix) : fitsResized(before, after, changes);
    if (expected) {
        comparison.predictionHeld = *expected == passed;
        comparison.prediction =
            (*expected ? Phrase::tr("Headroom predicted that this would fit.")
                       : Phrase::tr("Headroom predicted that this would not fit."))
                .then(*expected == passed ? Phrase::tr("That came true.") : Phrase::tr("That was wrong."));
    } else if (fix != nullptr && fix->conf.size() == changes.size()) {
        comparison.prediction =
            (isAsProposed ? Phrase::tr("This is Headroom's fix “%1”, whose outcome it could not predict.")
                          : Phrase::tr("Headroom proposed another value: “%1”."))
                .arg(fix->summary);
    }
}

} // namespace headroom
