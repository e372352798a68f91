#pragma once

#include "model/analysis/Analysis.h"
#include "model/analysis/Comparison.h"
#include "model/report/Document.h"

namespace headroom {

// Verdict, evidence, fixes and findings: what `headroom diagnose` prints.
Document diagnosisDocument(const Analysis& analysis);

// The same with charts (Image blocks), the checklist, notes and, if there is one, the comparison with a rerun.
Document fullReport(const Analysis& analysis, const Notes& notes, const Document& charts, const Analysis* rerun);

Document comparisonDocument(const Analysis& before, const Analysis& after, const Comparison& comparison);

// A header, and rows for time, memory-hours and each changed setting.
QList<QStringList> changeTable(const Comparison& comparison);

// "Executor heap · Skew · High confidence"
QString labelsOf(const Verdict& verdict);

// Five lines for a chat, and the conclusion with its actions.
QString chatSummary(const Analysis& analysis, const Notes& notes = {});

} // namespace headroom
