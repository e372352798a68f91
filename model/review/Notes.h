#pragma once

#include "model/analysis/Analysis.h"

#include <QJsonObject>

namespace headroom {

struct Anchor {
    std::optional<StepId> step = {};
    qint32 task = Unknown; // position
    Millis time = Unknown;
    LineRef line = {};

    QString toKey(const Run& run) const;
    static Anchor fromKey(const QString& key, const Run& run);
    static QString describe(const QString& key, const Run& run, const Advice& advice);
};

// Without the conclusion and the scenes, which are stored as notes too.
Notes remarksIn(Notes notes);

QJsonObject notesToJson(const Notes& notes);
Notes notesFromJson(const QJsonObject& json);

} // namespace headroom
