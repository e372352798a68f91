#pragma once

#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"

namespace headroom {

// A claim, and a link to its line if it has one.
QLayout* makeEvidenceRow(Selection& selection, const Evidence& evidence, QObject* context);
QToolButton* makeEvidenceLink(Selection& selection, const Evidence& evidence, QObject* context);

} // namespace headroom
