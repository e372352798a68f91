#pragma once

#include "model/reading/draft/Draft.h"
#include "model/reading/draft/Provenance.h"

namespace headroom {

// What one file says about one application, or about one of its processes.
struct Fragment {
    Draft draft;
    LogFile file;
    QString location;
    // Of an export, the draft counts the lines of the unwrapped log. These are the file's lines for them.
    std::shared_ptr<const std::vector<quint32>> sourceLines;

    bool startsApplication = false;
    Process process = Process::Unclear;
    QString executorId;
    QString container;
    QHash<QString, QString> executorOfContainer;
    QString contextId; // Databricks ties the parts of an event log together with this
    qint32 rollover = Unknown;
    bool isHearsay = false; // a JSON document that quotes an error: a job's status, or only someone's notes
    bool recognised = false; // it has a line that Spark writes, or a failure
    bool isBySpark = false;
    bool isSystemKill = false; // one line of a machine's log
    Provenance provenance;
    bool isShelved = false; // `draft` holds only what grouping reads
    qint32 summary = Unknown; // on the shelf, of the run that it makes alone
};

} // namespace headroom
