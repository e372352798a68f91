#include "model/ledger/holders/Parts.h"

namespace headroom {

namespace {

// The compressed bytes of a record in the task whose records are smallest.
double leanestRecord(const Incident& incident)
{
    double leanest = 0;
    for (const qint32 position : incident.profile.finished) {
        const TaskMetrics& metrics = incident.run.metricsOf(incident.run.tasks[size_t(position)]);
        if (const double record = ratio(metrics.shuffleReadBytes, metrics.shuffleReadRecords); record > 0)
            leanest = leanest > 0 ? std::min(leanest, record) : record;
    }
    return leanest;
}

// How many rows went into the partial aggregate below `exchange`: each becomes a value in some list.
qint64 valuesGathered(const Incident& incident, const PlanNode* exchange)
{
    const PlanNode* end = incident.query->plan.data() + incident.query->plan.size();
    for (const PlanNode* node = exchange + 1; node != end && node->depth > exchange->depth; ++node)
        if (const qint64 rows = node->metric(u"number of output rows"); rows > 0 && !node->name.contains(u"Aggregate"))
            return rows;
    return Unknown;
}

// ObjectHashAggregate keeps its first groups, then sorts the rest of its input and builds one group at a time. Each
// shuffle record is one mapper's part of one group, so a task with few, large records has a large group.
void expectGroups(const Incident& incident, const Workload& workload, const PlanNode& aggregate, Entry& entry)
{
    constexpr double KeptUntilSorting = 128;
    const StageProfile& profile = incident.profile;
    const QList<const PlanNode*> exchanges = incident.exchanges();
    const TroubledPartition* culprit = profile.culprit();
    const Task* largest = culprit == nullptr && known(profile.input.largestTask)
                              ? &incident.run.tasks[size_t(profile.input.largestTask)]
                              : nullptr;
    const qint64 records = largest != nullptr ? valueOf(incident.run, *largest, Metric::Records)
                           : culprit != nullptr && culprit->bytes >= profile.typicalBytes() && known(culprit->records)
                               ? culprit->records
                               : profile.typicalRecords();
    if (workload.basis == Basis::Assumed || !entry.size.isKnown() || records <= 0 || exchanges.size() != 1)
        return;
    const auto rows = double(workload.failedRows.low);
    const double byMappers = double(records) / std::max(1, profile.parentTasks);
    const double byOutput = double(records) * ratio(aggregate.metric(u"number of output rows"), profile.records.total);
    const double groups = std::max(1.0, culprit == nullptr && byOutput > 0 ? byOutput : byMappers);
    const double ordinary = double(records) * leanestRecord(incident) * workload.unpacking.low;
    const double largestGroup = std::max(rows / groups, ordinary > 0 ? rows - ordinary : 0);
    const bool sorts = groups > KeptUntilSorting;
    const double held = sorts ? largestGroup + (rows - largestGroup) * KeptUntilSorting / groups : rows;
    const double asObjects =
        1 + Factors::ValueInList * ratio(valuesGathered(incident, exchanges[0]), exchanges[0]->metric(u"data size"));
    // The sorter's pages stay while the group is built from them.
    entry.expect(held * asObjects + largestGroup * (Factors::GroupCopies + int(sorts)));
    if (largestGroup >= SkewedFrom * rows / groups && largestGroup * 2 >= rows) {
        entry.copies = 1;
        entry.perTask = false;
    }
    if (!entry.perTask || groups < KeptUntilSorting)
        entry.grows = Grows::WithInput;
}

} // namespace

std::optional<Entry> aggregateEntry(const Incident& incident, const Workload& workload)
{
    const bool hasSite = incident.siteOf(Holder::Aggregate) != nullptr;
    const auto collector = std::ranges::find_if(incident.operators, [](const PlanNode* node) {
        return node->name.contains(u"Aggregate") &&
               (node->detail.contains(u"collect_") || node->detail.contains(u"percentile("));
    });
    const bool collects =
        (hasSite && incident.shows(Activity::CollectingAggregate)) || collector != incident.operators.end();
    const bool keepsValues = collects || groupsRddValues(incident) || incident.runs(u"MapGroups");
    if ((!keepsValues && !hasSite && !incident.runs(u"HashAggregate")) || incident.inDriver())
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Aggregate);
    entry.spills = !keepsValues && !incident.shows(Activity::ObjectAggregate);
    if (keepsValues && isFixedLimit(incident.fault))
        entry.why = {Cause::HugeGroups, Support::Pattern,
                     incident.atFailure(Phrase::tr("One group passed the 2 GiB that a single array can hold.")),
                     Phrase::tr("a few groups are too large to hold whole")};
    else if (collects && hasSite && !entry.why.isOpen() && !workload.typicalRows.isKnown())
        entry.why = {Cause::HugeGroups, Support::Guess,
                     incident.atFailure(Phrase::tr("Memory ran out while a group's values were being gathered.")),
                     Phrase::tr("a few groups are too large to hold whole")};
    // A group that passes the array limit does so however its partition compares.
    const Explanation stated = entry.why;
    holdsRows(incident, workload,
              keepsValues || !entry.spills ? Workload::Holds::EveryGroup : Workload::Holds::Partition, Factors::Objects,
              entry);
    if (stated.support == Support::Pattern && entry.why.cause == Cause::LargePartitions) {
        entry.levers = {};
        explainBy(incident, workload, stated, entry);
    }
    if (collector != incident.operators.end())
        expectGroups(incident, workload, **collector, entry);
    // A plain aggregate's map is as large as its groups, which the input does not show.
    else if (entry.spills && entry.size.isKnown())
        entry.likely = entry.size.low;
    return entry;
}

} // namespace headroom
