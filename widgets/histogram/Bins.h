#pragma once

#include "widgets/common/Selection.h"

namespace headroom {

// One stage's partitions by one metric. The axis runs in "places": log2 of the value, or the value itself.
struct Bins {
    struct Bin {
        Interval values;
        qint32 count = 0;
        qint32 anyTask = Unknown;
    };
    // A partition that failed, with its value where that is measured or can be inferred.
    struct Casualty {
        TroubledPartition partition;
        qint64 value = Unknown;
        bool inferred = false;
    };

    static constexpr int Count = 44;
    static constexpr Interval TargetBand = {128 * MiB, 200 * MiB};

    qint32 stage = Unknown;
    Metric metric = Metric::Input;
    bool logarithmic = true;
    Spread spread;
    Interval extent; // of the values, without the axis' margins
    double from = 0;
    double to = 1;
    std::vector<Bin> bins;
    QList<Casualty> casualties;
    qint32 failedPartitions = 0;
    qint32 idle = 0; // tasks that read no record: in no bin, and not in `spread`

    // `also` widens the axis, so that two charts can share one.
    static Bins of(const Run& run, qint32 stage, std::optional<Metric> metric, bool logarithmic, Interval also = {});

    bool isEmpty() const { return spread.count == 0 && casualties.isEmpty(); }
    double placeOf(qint64 value) const;
    qint64 valueAt(double place) const;
    int binOf(qint64 value) const;
    double edge(int bin) const { return from + (to - from) * bin / Count; }
    bool isOutlier(const Bin& bin) const;
    QMap<double, QString> ticks(int most) const;
};

} // namespace headroom
