#pragma once

#include "model/detail/MemoryTrace.h"
#include "widgets/common/Chart.h"
#include "widgets/common/Selection.h"

namespace headroom {

// One process's memory against its limits, over the times that the timeline shows.
class OverTimeChart : public Chart
{
    Q_OBJECT

public:
    explicit OverTimeChart(Selection& selection);

    void setTrace(MemoryTrace trace);
    // The highest value in sight, or Unknown.
    Bytes peakOf(MemoryTrace::Kind kind) const;
    QString describe(QPoint point) const override;

private:
    void arrange() override;
    void paint(QPainter& painter) override;
    void click(QPoint point) override;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, bool finished) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Sight sight() const;
    QPointF pixelOf(Series::Point point) const;
    bool showsContainer() const;
    void paintLimits(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    Selection& m_selection;
    MemoryTrace m_trace;
    std::optional<Sight> m_sightAtDrag;
    int m_scaleWidth = 0;
};

} // namespace headroom
