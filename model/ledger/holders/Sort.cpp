#include "model/ledger/holders/Parts.h"

namespace headroom {

std::optional<Entry> sortEntry(const Incident& incident, const Workload& workload)
{
    const bool sorts =
        std::ranges::any_of(incident.operators, [](const PlanNode* node) { return node->name == u"Sort"; });
    // A sort with a limit keeps that many rows in a queue, which cannot spill.
    constexpr qint64 FewRows = 10'000;
    const PlanNode* top = incident.findOperator(u"TakeOrderedAndProject(limit=");
    const qint64 limit = top != nullptr ? top->detail.section(u'=', 1).section(u',', 0, 0).toLongLong() : Unknown;
    const bool keepsTop = limit > FewRows || incident.shows(Activity::TopRows);
    if (incident.siteOf(Holder::Sort) == nullptr && ((!sorts && !keepsTop) || incident.inDriver()))
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Sort);
    entry.spills = !keepsTop;
    if (limit > FewRows)
        entry.why = {
            Cause::LargePartitions, Support::Typical,
            incident.atNode(
                Phrase::tr("Each task keeps its first %1 rows in order, and cannot spill them.").count(limit), *top),
            infoOf(Activity::TopRows).because};
    if (!keepsTop) {
        holdsRows(incident, workload, Workload::Holds::Partition, {1, Factors::Sorted}, entry);
        if (entry.size.isKnown())
            entry.likely = entry.basis == Basis::Assumed ? entry.size.low : entry.size.high;
        return entry;
    }
    entry.title = infoOf(Activity::TopRows).title;
    heldByEachTask(incident, entry);
    addRemedies(incident, Activity::TopRows, entry.levers);
    return entry;
}

} // namespace headroom
