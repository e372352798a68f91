#include "model/ledger/holders/Parts.h"

namespace headroom {

namespace {

// The part of the stage's input that goes into the table.
double buildShare(const Incident& incident, const PlanNode* join)
{
    const QList<const PlanNode*> exchanges = incident.exchanges();
    if (join == nullptr || exchanges.size() != 2)
        return 1;
    const Bytes left = exchanges[0]->metric(u"data size");
    const Bytes right = exchanges[1]->metric(u"data size");
    return left > 0 && right > 0 ? ratio(join->detail.contains(u"BuildLeft") ? left : right, left + right) : 1;
}

// With one whole-number key, Spark builds a LongToUnsafeRowMap. A plan marks such a column with an L.
bool hasLongKey(const PlanNode& join)
{
    const QString keys = join.detail.section(u'[', 1).section(u']', 0, 0);
    return !keys.contains(u',') && (keys.endsWith(u'L') || keys.endsWith(u"as bigint)"));
}

void expectTable(const Incident& incident, const Workload& workload, const PlanNode& join, Entry& entry)
{
    const QList<const PlanNode*> exchanges = incident.exchanges();
    if (workload.basis == Basis::Assumed || !entry.size.isKnown() || exchanges.size() != 2)
        return;
    const PlanNode& side = *exchanges[join.detail.contains(u"BuildLeft") ? 0 : 1];
    const double rows = double(entry.size.low) / Factors::HashTable.low;
    const double keys = rows * ratio(side.metric(u"shuffle records written"), side.metric(u"data size"));
    // Its page and its array of keys each double, and hold the old half meanwhile.
    entry.expect(hasLongKey(join) ? 1.5 * (nextPowerOfTwo(rows + 8 * keys) + 16 * nextPowerOfTwo(2 * keys))
                                  : rows + keys * Factors::KeyInTable);
}

// A merge join streams one side, and keeps the other's rows of the present key as objects.
void expectHotKey(const Incident& incident, const Workload& workload, Entry& entry)
{
    const PlanNode* join = incident.findOperator(u"SortMergeJoin");
    const QList<const PlanNode*> exchanges = incident.exchanges();
    if (entry.perTask || !entry.size.isKnown() || workload.basis == Basis::Assumed || join == nullptr ||
        exchanges.size() != 2 || incident.config.isSet(Key::JoinBuffer))
        return;
    const bool keepsLeft = join->detail.contains(u"RightOuter");
    const PlanNode& kept = *exchanges[keepsLeft ? 0 : 1];
    const Bytes hot = workload.failedRows.low - std::max<Bytes>(0, workload.typicalRows.low);
    const bool keepsOne = join->detail.endsWith(u"LeftSemi") || join->detail.endsWith(u"LeftAnti");
    // Without a failure, only a streamed side that is too small for them shows where the rows are.
    if (incident.failure != nullptr || (exchanges[keepsLeft ? 1 : 0]->metric(u"data size") < hot / 2 && !keepsOne))
        entry.expect(double(hot) *
                     (Factors::HotKey + Factors::RowAsObject *
                                            ratio(kept.metric(u"shuffle records written"), kept.metric(u"data size"))));
}

} // namespace

std::optional<Entry> joinEntry(const Incident& incident, const Workload& workload)
{
    const PlanNode* hashJoin = incident.findOperator(u"ShuffledHashJoin");
    const bool buildsTable =
        hashJoin != nullptr || incident.shows(Activity::HashJoin) || incident.shows(Activity::HashTable);
    const bool merges = incident.runs(u"SortMergeJoin") || incident.shows(Activity::MergeJoin) ||
                        incident.shows(Activity::FullOuterJoin) || incident.shows(Activity::KeyBuffer);
    if (incident.siteOf(Holder::Join) == nullptr &&
        (incident.inDriver() || (hashJoin == nullptr && !incident.runs(u"SortMergeJoin"))))
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Join);
    if (merges && !buildsTable) {
        if (incident.siteOf(Holder::Join) == nullptr)
            entry.title = Phrase::tr("One join key's rows");
        holdsRows(incident, workload, Workload::Holds::OneGroup, Factors::Objects, entry);
        expectHotKey(incident, workload, entry);
        return entry;
    }
    const double share = buildShare(incident, hashJoin);
    holdsRows(incident, workload, Workload::Holds::Partition,
              {Factors::HashTable.low * share, Factors::HashTable.high * share}, entry);
    if (hashJoin != nullptr)
        expectTable(incident, workload, *hashJoin, entry);
    if (buildsTable) {
        entry.isGranted = true;
        entry.title = Phrase::tr("Hash join table");
        entry.levers.add(mergeJoin(incident, hashJoin, StepId::Operators, Phrase::tr("Use a sort-merge join"),
                                   Phrase::tr("A hash join's table cannot spill; a sort can.")));
    }
    return entry;
}

} // namespace headroom
