#pragma once

#include "model/analysis/Analysis.h"

#include <QSet>

namespace headroom {

// The settings of a run that say something about it, without those that every launch makes anew.
struct ComparableSettings {
    struct Value {
        QString shown;
        QString unmasked; // never shown, but compared, to tell that a withheld value changed
    };

    ComparableSettings() = default;
    explicit ComparableSettings(const Analysis& analysis);

    QMap<QString, Value> values;
    bool complete = false;
};

struct SettingChange {
    QString key;
    QString before; // empty when not set
    QString after;
};

QList<SettingChange> changedSettings(const ComparableSettings& before, const ComparableSettings& after);

// What a run's plans do. From whole plans, since a driver that dies on a broadcast never runs the join's stage.
struct PlanOutline {
    PlanOutline() = default;
    explicit PlanOutline(const QList<PlanNode>& plan);
    explicit PlanOutline(const Run& run);

    QMap<QString, QString> joins; // the kind, by the keys
    QStringList operators; // the other kinds that hold memory

private:
    void add(const QList<PlanNode>& plan, QSet<QString>& seen);
};

QList<Phrase> changedJoins(const PlanOutline& before, const PlanOutline& after);

} // namespace headroom
