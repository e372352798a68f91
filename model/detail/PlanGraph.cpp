#include "model/detail/PlanGraph.h"

#include "model/analysis/Differences.h"

#include <QRegularExpression>

#include <algorithm>

namespace headroom {

namespace {

bool onlyWraps(const PlanNode& node)
{
    return isOneOf(node.name, u"InputAdapter", u"AdaptiveSparkPlan") || node.name.startsWith(u"WholeStageCodegen") ||
           node.name.endsWith(u"QueryStage");
}

Holder holderOf(const PlanNode& node)
{
    static const std::pair<QStringView, Holder> Parts[] = {{u"BroadcastExchange", Holder::Broadcast},
                                                           {u"InMemory", Holder::Cache},
                                                           {u"StateStore", Holder::State},
                                                           {u"Streaming", Holder::State},
                                                           {u"WithState", Holder::State},
                                                           {u"Python", Holder::Python},
                                                           {u"InPandas", Holder::Python},
                                                           {u"InArrow", Holder::Python},
                                                           {u"ShuffledHashJoin", Holder::Join},
                                                           {u"SortMergeJoin", Holder::Join},
                                                           {u"Aggregate", Holder::Aggregate},
                                                           {u"MapGroups", Holder::Aggregate},
                                                           {u"Window", Holder::Window},
                                                           {u"Generate", Holder::Generator},
                                                           {u"Scan", Holder::Reader},
                                                           {u"WriteFiles", Holder::Writer},
                                                           {u"InsertInto", Holder::Writer},
                                                           {u"TakeOrdered", Holder::Sort},
                                                           {u"Sort", Holder::Sort}};
    for (const auto& [part, holder] : Parts)
        if (node.name.contains(part))
            return holder;
    return Holder::None;
}

Phrase figuresOf(const PlanNode& node)
{
    Phrase all;
    const std::pair<QStringView, Phrase> figures[] = {{u"data size", Phrase::tr("%1", "a size by itself")},
                                                      {u"data size of build side", Phrase::tr("table %1")},
                                                      {u"size of files read", Phrase::tr("files %1")},
                                                      {u"written output", Phrase::tr("files %1")},
                                                      {u"memory used by state", Phrase::tr("state %1")},
                                                      {u"peak memory", Phrase::tr("peak %1")},
                                                      {u"spill size", Phrase::tr("spill %1")}};
    for (const auto& [metric, words] : figures)
        if (const Bytes size = node.metric(metric); size > 0)
            all = all.isEmpty() ? words.size(size) : Phrase::tr("%1 · %2").arg(all).arg(words.size(size));
    return all;
}

// Those that pass on every row, and count none themselves.
bool keepsRowCount(const PlanNode& node)
{
    return isOneOf(node.name, u"Project", u"Sort", u"Window", u"Coalesce") || node.name.contains(u"ShuffleRead") ||
           node.name.contains(u"Exchange");
}

QMap<QString, int> countOperators(const QList<PlanNode>& plan)
{
    QMap<QString, int> counts;
    for (const PlanNode& node : plan)
        if (!onlyWraps(node) && !node.name.contains(u"Join") && !node.name.contains(u"ShuffleRead") &&
            !isOneOf(node.name, u"ColumnarToRow", u"Project"))
            ++counts[node.name.trimmed()];
    return counts;
}

void markHolders(const Analysis& analysis, qint32 query, PlanGraph& graph)
{
    const Run& run = analysis.run;
    const Ledger& ledger = analysis.diagnosis.ledger;
    const Verdict& verdict = analysis.diagnosis.verdict;
    const qint32 stage = known(ledger.stage)    ? ledger.stage
                         : run.stages.isEmpty() ? Unknown
                                                : qint32(run.stages.size() - 1);
    if (!known(stage) || run.stages[stage].query != query)
        return;
    const QList<qint32>& operators = run.stages[stage].operators;
    for (PlanGraph::Node& node : graph.nodes) {
        const Holder holder = holderOf(graph.plan[node.source]);
        const bool isThere =
            ledger.process == Process::Driver ? holder == Holder::Broadcast : operators.contains(node.source);
        node.holds =
            isThere && holder != Holder::None && std::ranges::count(ledger.entries, holder, &Entry::holder) > 0;
        node.failed = node.holds && holder == verdict.holder;
    }
}

} // namespace

PlanGraph::PlanGraph(const Analysis& analysis, qint32 query, bool firstVersion, bool concealed)
{
    const Run& run = analysis.run;
    const Query& source = run.queries[query];
    plan = firstVersion ? source.firstPlan : source.plan;
    QHash<qint32, qint32> stageOf;
    for (qint32 stage = 0; stage < run.stages.size() && !firstVersion; ++stage)
        if (run.stages[stage].query == query)
            for (const qint32 node : run.stages[stage].operators)
                stageOf.insert(node, stageOf.value(node, stage));
    const PlanOutline other(firstVersion ? source.plan : source.firstPlan);

    QList<std::pair<qint32, qint32>> ancestors; // depth and node
    for (qint32 position = 0; position < plan.size(); ++position) {
        const PlanNode& entry = plan.at(position);
        while (!ancestors.isEmpty() && ancestors.last().first >= entry.depth)
            ancestors.removeLast();
        if (onlyWraps(entry))
            continue;
        Node node{.source = position,
                  .parent = ancestors.isEmpty() ? Unknown : ancestors.last().second,
                  .stage = stageOf.value(position, Unknown),
                  .figures = figuresOf(entry)};
        const PlanOutline own(QList<PlanNode>{entry});
        node.adapted = entry.name.contains(u"ShuffleRead") || entry.name.contains(u"skew=true") ||
                       !changedJoins(other, own).isEmpty();
        if (known(node.parent))
            nodes[node.parent].children += qint32(nodes.size());
        ancestors += {entry.depth, qint32(nodes.size())};
        nodes += node;
    }
    for (qsizetype position = nodes.size() - 1; position >= 0; --position) {
        Node& node = nodes[position];
        const PlanNode& entry = plan.at(node.source);
        node.rows = std::max(entry.metric(u"number of output rows"), entry.metric(u"shuffle records written"));
        // Above an exchange, the rows are those that the next stage got to, which may have died on them.
        if (!known(node.rows) && keepsRowCount(entry) && !node.children.isEmpty())
            node.rows = nodes[node.children.first()].rows;
    }
    if (!concealed && !firstVersion)
        markHolders(analysis, query, *this);
    place({});
}

void PlanGraph::place(const QSet<qint32>& folded)
{
    levels = columns = 0;
    // Parents come before their children, so one pass in each direction does.
    for (qint32 position = 0; position < nodes.size(); ++position) {
        Node& node = nodes[position];
        node.isShown = !known(node.parent) || (nodes[node.parent].isShown && !folded.contains(node.parent));
        node.level = known(node.parent) ? nodes[node.parent].level + 1 : 0;
        node.hidden = 0;
        if (!node.isShown)
            continue;
        levels = std::max(levels, node.level + 1);
        if (node.children.isEmpty() || folded.contains(position))
            node.column = columns++;
    }
    for (qsizetype position = nodes.size() - 1; position >= 0; --position) {
        Node& node = nodes[position];
        node.level = levels - 1 - node.level;
        if (!node.isShown)
            nodes[node.parent].hidden += node.hidden + 1;
        else if (!node.children.isEmpty() && !folded.contains(qint32(position)))
            node.column = (nodes[node.children.first()].column + nodes[node.children.last()].column) / 2;
    }
}

QList<Phrase> adaptationsOf(const Query& query)
{
    if (query.firstPlan.isEmpty())
        return {};
    QList<Phrase> changes = changedJoins(PlanOutline(query.firstPlan), PlanOutline(query.plan));
    int merged = 0;
    int split = 0;
    for (const PlanNode& node : query.plan) {
        merged += int(node.name.contains(u"ShuffleRead") && node.detail.contains(u"coalesced"));
        split += int(node.name.contains(u"ShuffleRead") && node.detail.contains(u"skewed"));
    }
    if (merged > 0)
        changes += Phrase::tr("Small partitions were merged in %n shuffle(s).", nullptr, merged);
    if (split > 0)
        changes += Phrase::tr("Skewed partitions were split in %n shuffle(s).", nullptr, split);
    const QMap<QString, int> before = countOperators(query.firstPlan);
    const QMap<QString, int> after = countOperators(query.plan);
    const auto moreIn = [](const QMap<QString, int>& one, const QMap<QString, int>& other) {
        constexpr qsizetype MostNamed = 6;
        QStringList names;
        for (auto entry = one.cbegin(); entry != one.cend() && names.size() < MostNamed; ++entry)
            if (const int more = *entry - other.value(entry.key()); more > 0)
                names += more > 1 ? QString(entry.key() + u" ×" + QString::number(more)) : entry.key();
        return names.join(u", ");
    };
    if (const QString gained = moreIn(after, before); !gained.isEmpty())
        changes += Phrase::tr("The plan gained %1.").arg(gained);
    if (const QString lost = moreIn(before, after); !lost.isEmpty())
        changes += Phrase::tr("The plan lost %1.").arg(lost);
    return changes;
}

QString formatValue(const PlanMetric& metric)
{
    if (metric.type == u"size")
        return Format::size(metric.value);
    if (metric.type == u"timing" || metric.type == u"nsTiming")
        return Format::duration(metric.type == u"timing" ? metric.value : metric.value / 1'000'000);
    return Format::count(metric.type == u"average" ? metric.value / 10 : metric.value);
}

} // namespace headroom
