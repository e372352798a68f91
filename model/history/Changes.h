#pragma once

#include "model/history/Outlook.h"

namespace headroom {

// For each of a job's runs, oldest first, what changed since the one before: input, settings and plan.
QList<QList<Phrase>> changesOver(const QList<RunSummary>& runs, InputUnit unit);

} // namespace headroom
