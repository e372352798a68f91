#pragma once

#include "model/history/RunSummary.h"

namespace headroom {

// Whether a job's input is told in bytes or, where its sources report none, in records.
enum class InputUnit : quint8 { Size, Records };
qint64 inputOf(const RunSummary& run, InputUnit unit);

// Where a job's growth leads.
struct Outlook {
    std::optional<double> runsOutAtGrowth; // of the input, as a multiple of the latest complete run's
    qint64 runsLeft = Unknown;
    Process process = Process::Unclear;
    Holder holder = Holder::None;
    bool isOfHeap = false; // and not of the container or the result limit
    Phrase summary;

    bool foreseesFailure() const { return runsOutAtGrowth || known(runsLeft); }
    // Before the input has trebled, or in a quarter of daily runs.
    bool isNear() const { return known(runsLeft) ? runsLeft <= 90 : runsOutAtGrowth && *runsOutAtGrowth <= 3; }
};

// `runs` are those of one job, the oldest first.
Outlook outlookOf(const QList<RunSummary>& runs, InputUnit unit);

} // namespace headroom
