#include "widgets/histogram/Bins.h"

#include <cmath>

namespace headroom {

namespace {

// Generated or cached data has no input bytes, and text logs have only durations.
Metric firstInformativeMetric(const StageProfile& profile)
{
    const TroubledPartition* culprit = profile.culprit();
    if (profile.input.largest > 0 || (culprit != nullptr && culprit->bytes > 0))
        return Metric::Input;
    return profile.records.largest > 0 || (culprit != nullptr && culprit->records > 0) ? Metric::Records
                                                                                       : Metric::Duration;
}

QList<Bins::Casualty> casualtiesOf(const Run& run, const StageProfile& profile, Metric metric)
{
    QList<Bins::Casualty> casualties;
    for (const TroubledPartition& partition : profile.troubled) {
        Bins::Casualty casualty{partition, valueOf(run, run.tasks[size_t(partition.task)], metric)};
        if (metric == Metric::Input)
            casualty = {partition, partition.bytes, partition.bytesInferred};
        else if (metric == Metric::Records)
            casualty = {partition, partition.records, partition.recordsInferred};
        if (casualty.value > 0)
            casualties += casualty;
    }
    return casualties;
}

} // namespace

Bins Bins::of(const Run& run, qint32 stage, std::optional<Metric> metric, bool logarithmic, Interval also)
{
    StageProfile profile(run, stage);
    Bins result{.stage = stage, .metric = metric.value_or(firstInformativeMetric(profile)), .logarithmic = logarithmic};
    result.idle = profile.setIdleApart(run);
    result.spread = profile.spreadOf(run, result.metric);
    result.casualties = casualtiesOf(run, profile, result.metric);
    result.failedPartitions = qint32(profile.troubled.size());

    const auto include = [&](qint64 value) {
        if (value > 0)
            result.extent = {earliest(result.extent.from, value), std::max(result.extent.to, value)};
    };
    for (const qint32 task : profile.finished)
        include(valueOf(run, run.tasks[size_t(task)], result.metric));
    for (const Casualty& casualty : std::as_const(result.casualties))
        include(casualty.value);
    Interval axis = {std::max<qint64>(1, earliest(result.extent.from, also.from)),
                     std::max<qint64>({1, result.extent.to, also.to})};
    if (result.metric == Metric::Input && logarithmic && axis.to * 8 >= TargetBand.from &&
        axis.from <= TargetBand.to * 8)
        axis = {std::min(axis.from, TargetBand.from), std::max(axis.to, TargetBand.to)};
    if (logarithmic) {
        const double margin = std::max(0.6, (4 - std::log2(ratio(axis.to, axis.from))) / 2);
        result.from = std::log2(double(axis.from)) - margin;
        result.to = std::log2(double(axis.to)) + margin;
    } else {
        result.to = double(axis.to) * 1.06;
    }

    result.bins.resize(Count);
    for (const qint32 task : profile.finished) {
        const qint64 value = valueOf(run, run.tasks[size_t(task)], result.metric);
        if (!known(value))
            continue;
        Bin& bin = result.bins[size_t(result.binOf(value))];
        bin = {{earliest(bin.values.from, value), std::max(bin.values.to, value)}, bin.count + 1, task};
    }
    return result;
}

double Bins::placeOf(qint64 value) const
{
    return !logarithmic ? double(value) : value > 0 ? std::log2(double(value)) : from;
}

qint64 Bins::valueAt(double place) const
{
    return std::llround(logarithmic ? std::exp2(place) : place);
}

int Bins::binOf(qint64 value) const
{
    return int(std::clamp((placeOf(value) - from) / (to - from) * Count, 0.0, Count - 1.0));
}

bool Bins::isOutlier(const Bin& bin) const
{
    return spread.count >= 5 && spread.medianOfNonZero > 0 &&
           ratio(bin.values.from, spread.medianOfNonZero) >= SkewedFrom;
}

QMap<double, QString> Bins::ticks(int most) const
{
    const bool isTime = metric == Metric::Duration || metric == Metric::Gc;
    QList<qint64> round;
    if (isTime) {
        round = {1,           3,          10,         30,          100,  300,      Second,    3 * Second, 10 * Second,
                 30 * Second, 2 * Minute, 5 * Minute, 20 * Minute, Hour, 3 * Hour, 10 * Hour, 100 * Hour};
    } else {
        for (qint64 power = 1; power <= LargestFigure * 4; power *= metric == Metric::Records ? 10 : 2)
            round += metric == Metric::Records ? QList<qint64>{power, 3 * power} : QList<qint64>{power};
    }
    QList<qint64> values;
    if (logarithmic) {
        values = round;
        values.removeIf([this](qint64 value) { return placeOf(value) < from || placeOf(value) > to; });
    } else if (const auto step = std::ranges::find_if(round, [&](qint64 value) { return double(value) * most >= to; });
               step != round.end()) {
        for (qint64 value = 0; double(value) <= to; value += *step)
            values += value;
    }
    QMap<double, QString> labels;
    const qsizetype every = logarithmic ? (values.size() + most - 1) / most : 1;
    for (qsizetype index = 0; index < values.size(); index += every)
        labels[placeOf(values[index])] = formatValue(metric, values[index]);
    return labels;
}

} // namespace headroom
