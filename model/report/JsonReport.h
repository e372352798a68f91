#pragma once

#include "model/analysis/Comparison.h"
#include "model/load/Loader.h"

#include <QJsonObject>

namespace headroom {

// The formats in docs/command-line.md.
QJsonObject diagnosisJson(const LoadResult& result);
QJsonObject historyJson(const History& history, const QList<Problem>& problems);
QJsonObject comparisonJson(const Analysis& before, const Analysis& after, const Comparison& comparison);

} // namespace headroom
