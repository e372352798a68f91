#pragma once

#include "model/analysis/Analysis.h"

namespace headroom {

// What stands around one failure. Each link names a failure to go to.
struct Aftermath {
    struct Link {
        Phrase text;
        qint32 failure = Unknown;
    };

    Aftermath(const Analysis& analysis, qint32 failure);

    Phrase circumstances; // when, where and after how much work
    QList<Link> followsFrom;
    QList<Link> ledTo;
    QList<Link> otherAttempts; // of the same stage, by where they failed
};

// "task 12: heap full"
Phrase describeFailure(const Failure& failure);

} // namespace headroom
