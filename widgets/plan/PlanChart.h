#pragma once

#include "model/detail/PlanGraph.h"
#include "widgets/common/Chart.h"
#include "widgets/common/Selection.h"

namespace headroom {

// A plan as a graph in which rows flow downwards. It zooms, pans, folds and finds.
class PlanChart : public Chart
{
    Q_OBJECT

public:
    explicit PlanChart(Selection& selection);

    void setGraph(PlanGraph graph);
    const PlanGraph& graph() const { return m_graph; }
    qint32 current() const { return m_current; }
    // Unfolds what hides the node, and brings it into sight.
    void reveal(qint32 node);
    // Marks the operators whose text holds this, and goes to the first.
    void find(const QString& text);
    void goToNextMatch();
    void fit();
    QRectF rectOf(qint32 node) const;
    QString describe(QPoint point) const override;

signals:
    void currentChanged();

private:
    void arrange() override;
    void paint(QPainter& painter) override;
    void click(QPoint point) override;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, bool finished) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    qint32 nodeAt(QPoint point) const;
    qint32 neighbourOf(qint32 node, int key) const;
    void choose(qint32 node);
    void toggleFold(qint32 node);
    void zoomAround(QPointF point, double factor);
    void bringIntoSight();

    Selection& m_selection;
    PlanGraph m_graph;
    QSet<qint32> m_folded;
    QList<qint32> m_matches;
    qint32 m_current = Unknown;
    double m_scale = 1;
    QPointF m_origin; // where the graph's corner is
    std::optional<QPointF> m_originAtDrag;
    bool m_followsSize = true; // until the user moves it
};

} // namespace headroom
