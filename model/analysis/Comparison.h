#pragma once

#include "model/analysis/Differences.h"

namespace headroom {

// Positions of the first attempts of two stages that do the same; Unknown where one run has no such stage.
struct StagePair {
    qint32 before = Unknown;
    qint32 after = Unknown;
};

struct Comparison {
    enum class Result : quint8 { Cured, SameFailure, DifferentFailure, CannotTell };

    Result result = Result::CannotTell;
    Phrase summary;
    Phrase warning;
    Phrase change; // the settings, in a sentence
    Phrase prediction;
    std::optional<bool> predictionHeld;
    QList<SettingChange> settings;
    QList<StagePair> stages;
    qsizetype focus = 0; // the pair with the failure
    QList<Phrase> observations; // input that grew, new skew, a join that changed
    std::array<Millis, 2> duration = {Unknown, Unknown};
    std::array<double, 2> gibHours = {Unknown, Unknown}; // containers times their lifetimes
};

Comparison compare(const Analysis& before, const Analysis& after);

// The other run is the rerun if it started later, and the last good run if it started earlier.
template <class Pointer>
std::pair<Pointer, Pointer> inOrderOfTime(const Pointer& open, const Pointer& other)
{
    const bool otherIsEarlier = known(other->run.start) && other->run.start < open->run.start;
    return otherIsEarlier ? std::pair(other, open) : std::pair(open, other);
}

QString idOf(Comparison::Result result);

} // namespace headroom
