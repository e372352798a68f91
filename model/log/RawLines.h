#pragma once

#include "model/reading/input/ByteStream.h"
#include "model/run/Redactor.h"

#include <functional>

namespace headroom {

// A raw line as people see it: without colour codes or secrets, and cut to `limit` bytes.
QString presentLine(std::string_view line, const Redactor& redactor, size_t limit);

// Calls `read` unless the log has been deleted or replaced. Returns whether it did.
bool rereadLog(const LogFile& file, Progress& progress, const std::function<void(ByteStream&)>& read);

// Calls visit(line), cut to `limit` bytes, until it returns false or the stream ends.
void readLineByLine(ByteStream& stream, size_t limit, const std::function<bool(std::string_view)>& visit);

} // namespace headroom
