#pragma once

#include "model/reading/input/ByteStream.h"
#include "model/review/Notes.h"

#include <variant>

namespace headroom {

// A run with its notes and the log lines that matter, in one small file. The layout is in docs/architecture.md.
struct Case {
    Run run;
    Notes notes;
    std::optional<Run> compared;
};

constexpr quint32 CaseFormat = 1;

// Reads the excerpts from the original logs, so it may take as long as loading them did.
QByteArray caseFileOf(const Analysis& analysis, const Notes& notes, const Analysis* compared = nullptr);

std::variant<Case, Problem> readCaseFile(ByteStream& stream);

} // namespace headroom
