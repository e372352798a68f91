#pragma once

#include "model/analysis/Analysis.h"

#include <QSet>

namespace headroom {

// A query's plan as a tree to draw: the root first, without the nodes that only wrap others.
struct PlanGraph {
    struct Node {
        qint32 source = 0; // position in the plan
        qint32 parent = Unknown;
        QList<qint32> children = {};
        qint32 stage = Unknown; // that runs it
        qint64 rows = Unknown; // that it passes on
        Phrase figures = {};
        bool holds = false; // the ledger has an entry for it
        bool failed = false;
        bool adapted = false; // adaptive execution put it there, or changed it

        // Set by place(). Rows flow down from level 0 to the root's.
        bool isShown = false;
        qint32 level = 0;
        double column = 0;
        qint32 hidden = 0; // the nodes folded into it
    };

    PlanGraph() = default;
    // `concealed` leaves out the marks that give the verdict away.
    PlanGraph(const Analysis& analysis, qint32 query, bool firstVersion, bool concealed);

    // Leaves take a column each, and a parent stands below the middle of its children.
    void place(const QSet<qint32>& folded);
    const PlanNode& operatorOf(qint32 node) const { return plan[nodes[node].source]; }

    QList<PlanNode> plan;
    QList<Node> nodes;
    qint32 levels = 0;
    qint32 columns = 0;
};

// What adaptive execution changed between the first plan and the last.
QList<Phrase> adaptationsOf(const Query& query);
QString formatValue(const PlanMetric& metric);

} // namespace headroom
