#pragma once

#include "model/run/Phrase.h"

namespace headroom {

// "TaskEnd   Stage ID: 2 · Reason: Success · …", from an event's line or the start of one. Other text stays as it is.
QString asFields(const QString& line, Millis zoneOffset);

// A number as its field's name says to read it: a size, a time or a duration. Empty if the name says nothing.
QString readableValue(const QString& name, qint64 value, Millis zoneOffset);

} // namespace headroom
