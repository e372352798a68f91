#pragma once

#include "model/history/History.h"
#include "model/report/Document.h"

namespace headroom {

Document historyDocument(const History& history);
// A row for each job, under column names that stay the same in every language; sizes are bytes.
QString historyCsv(const History& history);
// A row for each run, after a header.
QList<QStringList> runTable(const QList<const RunSummary*>& runs);

Phrase nameOf(const RunSummary& run);
QString formatInput(qint64 input, InputUnit unit);
// "1.4× input, 13 runs", or empty.
Phrase describeRunsOut(const Outlook& outlook);
// "executor" or "driver"; empty if unclear.
QString idOf(Process process);
QString isoTime(Millis time);

} // namespace headroom
