#pragma once

#include "model/analysis/Analysis.h"

namespace headroom {

// What the people in a review decided. It is kept among the run's notes, so it is saved, merged and shared with them.
struct Conclusion {
    struct Action {
        QString what;
        QString owner;

        QString describe() const;
        bool operator==(const Action&) const = default;
    };

    Cause cause = Cause::None;
    Holder holder = Holder::None;
    QString summary = {};
    QList<Action> actions = {};

    static Conclusion in(const Notes& notes);
    // Has every key, with no text for what is not set.
    Notes toNotes() const;
    Conclusion masked(const Redactor& redactor) const;

    bool isEmpty() const { return *this == Conclusion(); }
    bool differsFrom(const Verdict& verdict) const;
    // "Skew · Aggregate"
    QString labels() const;
    // The summary, or else the labels, or else the verdict's.
    QString headline(const Verdict& verdict) const;
    bool operator==(const Conclusion&) const = default;
};

// "Headroom's verdict: …"
Phrase markedVerdict(const Verdict& verdict);

} // namespace headroom
