#pragma once

#include "model/sizing/Sizing.h"

namespace headroom {

// A process's ledger under other settings, or with more input.
struct Trial {
    enum class Fit : quint8 { Fits, MayFit, TooMuch, CannotTell };

    Fit fit = Fit::CannotTell;
    Ledger ledger; // at what is then the tightest moment
    Bytes neededHeap = Unknown;
    Bytes enoughHeap = Unknown;
    Bytes outside = Unknown;
    Phrase summary;
};

struct Change {
    Layout layout;
    double input = 1; // as a multiple of the run's
    qint64 shufflePartitions = Unknown; // as they were
};

Trial tryOut(const ProcessSizing& sizing, const Change& change);

// What else differs from `before`, a sentence each.
QList<Phrase> describeChange(const Layout& before, const Layout& after);

} // namespace headroom
