#pragma once

#include "model/log/LogDocument.h"
#include "model/run/Activities.h"

namespace headroom {

// A failure's trace, read back from its log for people to look at.
struct StackTrace {
    // Neighbouring frames that were doing one thing, the innermost first.
    struct Fold {
        std::optional<Activity> activity;
        QString userCode; // "job.py:41", if these frames are the job's own
        QString method; // of the frame that showed it
        QStringList frames;
    };

    QString root; // the innermost exception and its message
    QStringList wrappers; // from the inside out
    QList<Fold> folds; // of the root exception
    QString text; // as a JVM or Python prints it

    static StackTrace parse(const QStringList& lines);
    // The trace that `line` is part of. This blocks.
    static StackTrace read(const LogDocument& log, quint32 line, bool isEventLog);
};

} // namespace headroom
