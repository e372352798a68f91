#include "model/ledger/holders/Parts.h"

#include <QRegularExpression>

namespace headroom {

namespace {

struct Table {
    const PlanNode* exchange = nullptr;
    const PlanNode* join = nullptr;
    Bytes filesRead = Unknown; // by the scans below it
    bool followsShuffle = false;
    Bytes others = 0; // the tables that are held at the same time
};

// An executor reads the stage's largest. A driver dies on one that has not reported its size yet.
Table tableOf(const Incident& incident)
{
    Table table;
    if (incident.query == nullptr)
        return table;
    const QList<PlanNode>& plan = incident.query->plan;
    const auto rank = [&](const PlanNode* node) {
        return incident.inDriver() && incident.failure != nullptr && !known(node->metric(u"data size"))
                   ? LargestFigure
                   : node->metric(u"data size");
    };
    for (const PlanNode& node : plan) {
        if (node.name != u"BroadcastExchange" || (!incident.inDriver() && !incident.operators.contains(&node)))
            continue;
        table.others = sumOfKnown(table.others, node.metric(u"data size"));
        if (table.exchange == nullptr || rank(&node) > rank(table.exchange))
            table.exchange = &node;
    }
    if (table.exchange == nullptr)
        return table;
    table.others -= std::max<Bytes>(0, table.exchange->metric(u"data size"));
    qint32 depth = table.exchange->depth;
    for (const PlanNode* node = table.exchange; node != plan.data() && table.join == nullptr;) {
        --node;
        if (node->depth < depth && node->name.contains(u"Join"))
            table.join = node;
        depth = std::min(depth, node->depth);
    }
    for (const PlanNode* node = table.exchange + 1;
         node != plan.data() + plan.size() && node->depth > table.exchange->depth; ++node) {
        table.filesRead = sumOfKnown(table.filesRead, node->metric(u"size of files read"));
        table.followsShuffle |= node->name.contains(u"Shuffle");
    }
    return table;
}

// The driver holds the rows as they arrived, the table, and the table compressed for sending. One that died building
// the table never reported its size, which then has to come from the rows.
void expectInDriver(const Incident& incident, const Table& table, Entry& entry)
{
    static const QRegularExpression LongKey(
        QStringLiteral(R"(Mode\(\w+\((?:input\[\d+, bigint, \w+\]|cast\(input\[\d+, \w+, \w+\] as bigint\))\))"));
    const bool doubles = LongKey.match(table.exchange->detail).hasMatch();
    const Results results = incident.isBroadcastJob() ? resultsOf(incident.run, *incident.job) : Results();
    const auto arrived = double(std::max<Bytes>(0, results.bytes));
    auto size = double(table.exchange->metric(u"data size"));
    const bool arrivedWhole = arrived > 0 && results.tasksDone >= incident.run.stages[results.stage].taskCount;
    const auto rows = double(size > 0       ? table.exchange->metric(u"number of output rows")
                             : arrivedWhole ? rowsReturned(incident.run, results.stage)
                                            : Unknown);
    const double keys = 16 * nextPowerOfTwo(2 * rows);
    if (size <= 0) {
        if (rows <= 0)
            return;
        const double data = arrived * Factors::UsualUnpacked;
        size = doubles ? nextPowerOfTwo(data) + keys : data + rows * Factors::KeyInTable;
        entry.size = Range::exactly(results.bytes) * Factors::Collected;
        entry.sizing = incident.atJob(Phrase::tr("%1 rows arrived for the table, in %2 when compressed.")
                                          .count(qint64(rows))
                                          .size(results.bytes));
    }
    // The rows and the keys are an array each, and only the larger decides how much room in one piece it takes.
    const double smaller = std::clamp(std::min(keys, size - keys), 0.0, size / 2);
    entry.expect((doubles ? (size - smaller) * Factors::DoubledTable + smaller : size) + 2 * arrived +
                 double(table.others));
}

void addJoinLevers(const Incident& incident, const Table& table, Levers& levers)
{
    const Config& config = incident.config;
    const QString join = table.join != nullptr ? table.join->detail : QString();
    const Phrase turnOff = Phrase::tr("Setting autoBroadcastJoinThreshold to -1");
    // JoinSelection has no other plan for NOT IN, nor for an outer join without an equality.
    static const QRegularExpression NotIn(QStringLiteral(R"(LeftAnti, (?:BuildRight, true|.*isnull\())"));
    if (NotIn.match(join).hasMatch()) {
        levers.add(
            {.id = "not-exists",
             .step = StepId::DriverData,
             .summary = Phrase::tr("Rewrite NOT IN as NOT EXISTS, or a left_anti join"),
             .reason = Phrase::tr(
                 "Spark broadcasts the subquery of NOT IN whatever its size. NOT EXISTS can use a sort-merge join."),
             .snippet = {.name = "not-exists"},
             .caveat = Phrase::tr("The rows are the same only if no key is null."),
             .keeps = 0});
        levers.warnAgainst(turnOff, Phrase::tr("Spark has no other plan for this join."));
        return;
    }
    if (join.contains(u"NestedLoop")) {
        levers.add(
            {.id = "join-on-equality",
             .step = StepId::DriverData,
             .summary = Phrase::tr("Give the join an equality to match on"),
             .reason = Phrase::tr(
                 "Without one, Spark compares every pair of rows and holds one side whole. For a range, also join on a bucket of the value."),
             .keeps = 0});
        if (!join.contains(u"Inner") && !join.contains(u"Cross")) {
            levers.warnAgainst(turnOff, Phrase::tr("Spark has no other plan for this join."));
            return;
        }
    }
    // Logs do not show hints. Spark chooses by the size of the files, less unread columns, or by a shuffle's.
    constexpr Bytes UnreadColumns = 20;
    const Bytes threshold =
        std::max(config.size(Key::BroadcastThreshold), config.size(Key::AdaptiveBroadcastThreshold));
    const bool raised = threshold > parseSize(config.defaultOf(Key::BroadcastThreshold), 1);
    const bool sparkMayHaveChosen =
        threshold > 0 && (table.exchange == nullptr || raised || table.followsShuffle ||
                          (known(table.filesRead) && table.filesRead <= threshold * UnreadColumns));
    if (sparkMayHaveChosen) {
        Settings conf = {{Key::BroadcastThreshold, "-1"}};
        if (config.platform == Platform::Databricks)
            conf[QStringLiteral("spark.databricks.adaptive.autoBroadcastJoinThreshold")] = QStringLiteral("-1");
        else if (config.isSet(Key::AdaptiveBroadcastThreshold))
            conf[Key::AdaptiveBroadcastThreshold] = QStringLiteral("-1");
        levers.add(
            {.id = "no-auto-broadcast",
             .step = StepId::DriverData,
             .summary = Phrase::tr("Stop Spark from choosing this broadcast"),
             .reason = Phrase::tr(
                 "Spark compares its threshold with an estimate from the files. In memory the table is many times larger. A hint in the code overrides this setting."),
             .conf = conf,
             .keeps = 0});
    } else {
        levers.warnAgainst(
            turnOff,
            Phrase::tr(
                "A hint in the code overrides it, and a table this far above the threshold was probably hinted."));
    }
    if (!join.contains(u"NestedLoop"))
        levers.add(mergeJoin(incident, table.join, StepId::DriverData,
                             Phrase::tr("Take the broadcast hint out, and use a sort-merge join"),
                             Phrase::tr("No process then holds the whole table. The rows are the same.")));
}

} // namespace

std::optional<Entry> broadcastEntry(const Incident& incident, const Workload& /*workload*/)
{
    const Run& run = incident.run;
    const Table table = tableOf(incident);
    const Site* site = incident.siteOf(Holder::Broadcast);
    const bool isStated = isOneOf(incident.fault, Fault::BroadcastBuild, Fault::BroadcastLimit);
    const bool inItsJob = incident.inDriver() && incident.isBroadcastJob() && incident.siteOf(Holder::Plan) == nullptr;
    // The pieces in a log are compressed; the plan and the driver's own copy give the size in memory.
    const Sign sign = run.largest(Sign::BroadcastTooBig) > run.largest(Sign::BroadcastSize) ? Sign::BroadcastTooBig
                                                                                            : Sign::BroadcastSize;
    const Bytes planned = table.exchange != nullptr ? table.exchange->metric(u"data size") : Unknown;
    const Bytes logged = incident.inDriver() || ratio(run.largest(sign), incident.layout.heap) < Factors::Negligible
                             ? Unknown
                             : run.largest(sign);
    if (site == nullptr && !isStated && !inItsJob && (incident.inDriver() || (!known(planned) && !known(logged))))
        return std::nullopt;

    Entry entry = entryFromTraces(incident, Holder::Broadcast);
    entry.title = nameOf(Holder::Broadcast);
    if (const Bytes size = known(planned) ? planned : logged; known(size)) {
        const Phrase claim = Phrase::tr("A broadcast takes %1 in memory, and every heap holds a copy.").size(size);
        entry.size = Range::exactly(size) * (incident.inDriver() ? Factors::BroadcastInDriver : Factor());
        entry.basis = incident.inDriver() ? Basis::Inferred : Basis::Measured;
        entry.sizing = known(planned) ? incident.atNode(claim, *table.exchange) : incident.atSign(claim, sign);
        if (ratio(entry.size.low, incident.layout.heap) >= 0.3)
            entry.why = {Cause::Broadcast, Support::Pattern, entry.sizing,
                         Phrase::tr("a %1 broadcast has to fit in it").size(size)};
        else if (site == nullptr)
            entry.why = {
                Cause::Broadcast, Support::RuledOut, {Phrase::tr("The largest broadcast takes only %1.").size(size)}};
    }
    entry.grows = Grows::WithInput;
    if (incident.inDriver() && table.exchange != nullptr)
        expectInDriver(incident, table, entry);
    else if (known(planned))
        entry.expect(double(planned + table.others));
    const Phrase headline = Phrase::tr("a broadcast table was too large");
    if (isStated)
        entry.why = {Cause::Broadcast, Support::Stated,
                     incident.atFailure(Phrase::tr("Spark itself names the broadcast.")), headline};
    else if (inItsJob && entry.why.support < Support::Pattern)
        entry.why = {Cause::Broadcast, run.hasEventLog() ? Support::Pattern : Support::Typical,
                     incident.atJob(Phrase::tr("The last job gathered a table for a broadcast.")), headline};

    const bool isVariable =
        table.exchange == nullptr && !isStated && !inItsJob && !incident.shows(Activity::HashTable) &&
        (run.hasEventLog() || incident.shows(Activity::UserCode) || incident.shows(Activity::PythonProcess));
    const Levers own = std::exchange(entry.levers, {});
    if (isVariable)
        entry.levers.add({.id = "join-not-broadcast",
                          .step = StepId::DriverData,
                          .summary = Phrase::tr("Join with the data instead of broadcasting it"),
                          .reason = Phrase::tr("Every process holds a broadcast variable whole."),
                          .keeps = 0});
    else
        addJoinLevers(incident, table, entry.levers);
    entry.levers.fixes += own.fixes;
    return entry;
}

} // namespace headroom
