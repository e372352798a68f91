#include "model/reading/draft/PlanLinks.h"

#include <algorithm>
#include <cmath>

namespace headroom {

namespace {

// A plan cut at its exchanges: each section is what one stage runs.
struct PlanSections {
    QList<QList<qint32>> nodes;
    QHash<qint64, qint32> sectionOfAccumulator;
    QHash<QString, QList<qint32>> sectionsOfName;

    explicit PlanSections(const QList<PlanNode>& plan) : nodes(1)
    {
        QList<qint32> sectionAtDepth = {0};
        for (qint32 position = 0; position < plan.size(); ++position) {
            const PlanNode& node = plan[position];
            sectionAtDepth.resize(std::min<qsizetype>(sectionAtDepth.size(), node.depth + 1));
            const qint32 section = sectionAtDepth.last();
            nodes[section] += position;
            const bool cuts = node.name.contains(u"Exchange") || node.name.startsWith(u"Subquery");
            sectionAtDepth += cuts ? qint32(nodes.size()) : section;
            if (cuts) {
                // An exchange's metrics come from the stages on both its sides, so they identify neither.
                nodes.emplace_back();
                continue;
            }
            sectionsOfName[node.name.trimmed()] += section;
            for (const PlanMetric& metric : node.metrics)
                if (!sectionOfAccumulator.contains(metric.accumulator))
                    sectionOfAccumulator[metric.accumulator] = section;
        }
    }
};

// The section with the most votes, if one stands out.
qint32 elect(const QList<qint32>& votes)
{
    QHash<qint32, int> tally;
    qint32 winner = Unknown;
    int most = 0;
    for (const qint32 section : votes) {
        const int count = ++tally[section];
        if (count >= most)
            winner = count > most ? section : Unknown;
        most = std::max(most, count);
    }
    return winner;
}

void linkStage(Stage& stage, const PlanSections& sections, const QList<qint64>& accumulators)
{
    QList<qint32> votes;
    for (const qint64 id : accumulators)
        if (const auto section = sections.sectionOfAccumulator.constFind(id);
            section != sections.sectionOfAccumulator.cend())
            votes += *section;
    qint32 section = elect(votes);
    if (!known(section)) {
        // A stage without a successful task has no SQL metrics; its RDDs are named after its operators.
        for (const QString& scope : std::as_const(stage.scopes))
            votes += sections.sectionsOfName.value(scope.trimmed());
        section = elect(votes);
        stage.operatorsInferred = known(section);
    }
    if (known(section))
        stage.operators = sections.nodes[section];
}

// The share of these stages' work that was not a repeat. They are the attempts at one shuffle.
double firstTimeShare(const Run& run, const QList<qint32>& stages)
{
    QSet<qint32> partitions;
    qint64 tasks = 0;
    qint64 wanted = 0;
    qint64 all = 0;
    qint64 once = 0;
    bool isExact = true;
    for (const qint32 stage : stages) {
        wanted = std::max<qint64>(wanted, run.stages[stage].taskCount);
        for (const Task& task : run.tasksOf(stage)) {
            if (task.outcome != TaskOutcome::Succeeded)
                continue;
            const qint64 rows = std::max<qint64>(0, run.metricsOf(task).shuffleWriteRecords);
            ++tasks;
            isExact &= known(task.partition);
            all = sumOfKnown(all, rows);
            once = sumOfKnown(once, partitions.contains(task.partition) ? 0 : rows);
            partitions += task.partition;
        }
    }
    return all == 0 || tasks <= wanted ? 1 : isExact ? ratio(once, all) : ratio(wanted, tasks);
}

// Spark adds a recomputed task's rows to its operators' metrics again.
void discountRepeats(Run& run, qint32 query, const QList<qint32>& stages)
{
    QMap<qint32, QList<qint32>> attempts; // by RDD
    for (const qint32 stage : stages)
        if (known(run.stages[stage].rddId))
            attempts[run.stages[stage].rddId] += stage;
    QList<PlanNode>& plan = run.queries[query].plan;
    for (const QList<qint32>& same : std::as_const(attempts)) {
        const QList<qint32> operators = run.stages[same.first()].operators;
        const double share = operators.isEmpty() ? 1 : firstTimeShare(run, same);
        if (share >= 1)
            continue;
        const auto discount = [&](PlanNode& node, auto isOfTheseTasks) {
            for (PlanMetric& metric : node.metrics)
                if (metric.value > 0 && isOneOf(metric.type, u"sum", u"size") && isOfTheseTasks(metric.name))
                    metric.value = std::llround(double(metric.value) * share);
        };
        const auto isWritten = [](const QString& name) { return name == u"data size" || name.endsWith(u"written"); };
        // The driver reports files, partitions and broadcasts, once.
        for (const qint32 node : operators)
            discount(plan[node], [&](const QString& name) {
                return plan[node].name.contains(u"Exchange")
                           ? name.endsWith(u" read")
                           : name == u"number of output rows" || name == u"peak memory" || name == u"spill size";
            });
        if (operators.first() > 0 && plan[operators.first() - 1].name == u"Exchange")
            discount(plan[operators.first() - 1], isWritten);
    }
}

} // namespace

void linkPlans(Run& run, const QHash<qint32, QList<qint64>>& stageAccumulators, const QHash<qint64, qint64>& values)
{
    QHash<qint32, QList<qint32>> stagesOfQuery;
    for (qint32 stage = 0; stage < run.stages.size(); ++stage)
        if (run.ran(stage))
            stagesOfQuery[run.stages[stage].query] += stage;

    for (qint32 query = 0; query < run.queries.size(); ++query) {
        QList<PlanNode>& plan = run.queries[query].plan;
        for (PlanNode& node : plan)
            for (PlanMetric& metric : node.metrics)
                metric.value = values.value(metric.accumulator, Unknown);
        const PlanSections sections(plan);
        for (const qint32 stage : stagesOfQuery.value(query))
            linkStage(run.stages[stage], sections, stageAccumulators.value(run.stages[stage].id));
        if (!run.failures.isEmpty())
            discountRepeats(run, query, stagesOfQuery.value(query));
        QList<PlanNode>& first = run.queries[query].firstPlan;
        if (std::ranges::equal(first, plan, {}, &PlanNode::name, &PlanNode::name))
            first.clear();
    }
}

} // namespace headroom
