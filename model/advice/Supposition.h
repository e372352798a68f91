#pragma once

#include "model/analysis/Analysis.h"

namespace headroom {

// What the logs say of a cause or a holder that someone else names, and what would help if they are right.
struct Supposition {
    Phrase standing;
    QList<Evidence> evidence;
    QList<Fix> fixes;
};

// Either may be None.
Supposition suppose(const Analysis& analysis, Cause cause, Holder holder);

} // namespace headroom
