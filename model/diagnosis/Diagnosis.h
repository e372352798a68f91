#pragma once

#include "model/sizing/Sizing.h"

namespace headroom {

struct Verdict {
    Boundary boundary = Boundary::None;
    Cause cause = Cause::None;
    Holder holder = Holder::None;
    Confidence confidence = Confidence::Low; // in all that it names
    Confidence boundaryConfidence = Confidence::Low;

    // Positions in the run, or Unknown.
    qint32 failure = Unknown;
    qint32 stage = Unknown;
    qint32 task = Unknown;
    qint32 executor = Unknown;

    Phrase event; // what ran out, without the cause
    Phrase summary;
    Phrase detail; // the first failure and its consequences
    Phrase operation; // the operator and its keys
    Phrase code; // the line of the job: "job.py:16"
    Phrase settle; // what would decide, where these logs cannot
    QList<Evidence> evidence;

    Cause runnerUp = Cause::None;
    Phrase whyNotRunnerUp;

    Phrase describeRunnerUp() const { return Phrase::tr("Runner-up: %1.").arg(nameOf(runnerUp)).then(whyNotRunnerUp); }
    Phrase describePlace() const
    {
        return code.isEmpty() ? operation : operation.then(Phrase::tr("Code: %1.").arg(code));
    }
    // Says which part is sure, where the limit is surer than the cause.
    Phrase describeConfidence() const;
};

struct Finding {
    QString id;
    Phrase summary;
    Evidence evidence;
    Settings conf = {};
};

struct Diagnosis {
    Verdict verdict;
    Ledger ledger;
    qsizetype decisive = Unknown; // the entry that the verdict is about
    QList<Explanation> causes; // each that could lead to this boundary: the verdict's, then by support
    QList<Finding> findings;
    Sizing sizing;
    QList<qint32> rootOf; // for each of the run's failures, the one that it repeats or follows from

    const Entry* decisiveEntry() const { return known(decisive) ? &ledger.entries[decisive] : nullptr; }
};

Diagnosis diagnose(const Incident& incident);

} // namespace headroom
