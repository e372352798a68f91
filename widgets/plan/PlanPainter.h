#pragma once

#include "model/detail/PlanGraph.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;
class QPolygonF;

namespace headroom {

// Draws the part of a plan's graph that is in sight, with less detail the smaller it is.
struct PlanPainter {
    Q_DECLARE_TR_FUNCTIONS(PlanPainter)

public:
    // At a scale of 1.
    static QSizeF pitch();
    static QRectF rectOf(const PlanGraph::Node& node, QPointF origin, double scale);

    QPainter& painter;
    const Run& run;
    const PlanGraph& graph;
    QRectF sight;
    QPointF origin;
    double scale;
    qint32 selectedStage; // an id
    qint32 current;
    const QList<qint32>& matches; // in order

    void paint() const;

private:
    QRectF rectOf(qint32 node) const { return rectOf(graph.nodes[node], origin, scale); }
    bool showsText() const { return scale >= 0.5; }
    bool sharesStageWithParent(qint32 node) const;
    QPolygonF edgeOf(qint32 node) const;
    void paintStages(const QList<qint32>& nodes) const;
    void paintEdge(qint32 node) const;
    void paintNode(qint32 node) const;
};

} // namespace headroom
