#pragma once

#include "model/run/Units.h"

#include <QWidget>

namespace headroom {

// Shows one whole line of a log: an event as a tree of its fields, with its raw text behind a button.
void showLineDialog(QWidget* parent, const QString& title, const QString& line, Millis zoneOffset);

} // namespace headroom
