#pragma once

#include "model/analysis/Analysis.h"
#include "model/report/Document.h"

namespace headroom {

bool isExportFormat(const QString& path);

// Writes .html, .pdf, .md or .headroom, by the ending of `path`. Returns what went wrong, or nothing.
// It may run on any thread.
QString exportTo(const QString& path, const Analysis& analysis, const Notes& notes, const Document& charts,
                 const Analysis* rerun);

} // namespace headroom
