#pragma once

#include "widgets/common/Background.h"
#include "widgets/common/Chart.h"
#include "widgets/timeline/TimelineLayout.h"

namespace headroom {

class TimelineChart : public Chart
{
    Q_OBJECT

public:
    explicit TimelineChart(Selection& selection);

    const TimelineLayout& places() const { return m_layout; }
    QString describe(QPoint point) const override;

private:
    void arrange() override;
    void paint(QPainter& painter) override;
    void click(QPoint point) override;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, bool finished) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void loadRun();
    void followSelection();
    void followSight();
    void stepStage(int direction);

    Selection& m_selection;
    Background m_packing;
    Lanes m_lanes;
    TimelineLayout m_layout;
    TimelineLayout::Zoom m_zoom;
    std::optional<TimelineLayout::Zoom> m_zoomAtDrag;
    Interval m_brushing;
    std::vector<qint32> m_marked;
};

} // namespace headroom
