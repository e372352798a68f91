#pragma once

#include "model/advice/Advice.h"
#include "model/run/Redactor.h"

namespace headroom {

// A note with no text is a bookmark.
struct Note {
    QString text;
    bool tried = false; // of a checklist step

    bool operator==(const Note&) const = default;
};
// By anchor, which names a step, task, time or line in a way that survives reopening the run.
using Notes = QMap<QString, Note>;

// A run and what Headroom makes of it, both masked after the diagnosis. The window, the command line and reports all
// show one of these.
struct Analysis {
    Run run;
    Redactor redactor;
    Diagnosis diagnosis;
    Advice advice;
    Notes notes; // those that came in a case file
    std::shared_ptr<const Analysis> compared; // the other run of a case file
    Settings unmaskedSettings; // as of the last job; never shown, but compared, to tell that a withheld value changed
};
using AnalysisPointer = std::shared_ptr<const Analysis>;

AnalysisPointer analyse(Run run, Notes notes = {}, AnalysisPointer compared = {});
AnalysisPointer withAliases(const Analysis& analysis);

} // namespace headroom
