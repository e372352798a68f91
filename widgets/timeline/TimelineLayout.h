#pragma once

#include "widgets/common/Selection.h"
#include "widgets/timeline/Lanes.h"

#include <QRect>

namespace headroom {

// Where everything on the timeline is, for one size and zoom. Painting and clicking both ask here.
class TimelineLayout
{
public:
    struct Zoom {
        double from = 0; // milliseconds
        double to = 1;
        double laneScale = 1; // above 1, the lanes are taller than their area and scroll
        double laneScroll = 0; // from 0 to 1
    };
    struct Bar {
        const Lanes::StageBar* stage;
        qint32 row;
    };

    TimelineLayout() = default;
    TimelineLayout(const Run& run, const Lanes& lanes, QSize size, Zoom zoom);

    QRect plot; // right of the labels, above the time axis
    QRect stageArea;
    QRect laneArea;
    QRect memoryArea; // empty without samples or room
    std::vector<Bar> bars; // the stages in sight
    bool stagesHaveOwnRows = false; // few enough to be labelled on the left
    double stageRowHeight = 0;
    double laneHeight = 0;

    double xOf(Millis time) const { return plot.left() + (double(time) - m_zoom.from) * m_pixelsPerMs; }
    double timeAt(double x) const { return m_zoom.from + (x - plot.left()) / m_pixelsPerMs; }
    // Clipped a little outside the plot, and at least `narrowest` wide.
    QRectF span(Millis start, Millis end, double top, double height, double narrowest) const;
    QRectF rectOf(const Bar& bar) const;
    double laneTop(qint32 lane) const { return m_lanesTop + lane * laneHeight; }
    std::pair<double, double> rowTopAndHeight(qint32 row) const;
    QRectF rectOf(const Lanes::Span& task, double narrowest) const;
    // Nothing for a failure without a time, or that its task's bar already shows.
    std::optional<QPointF> markOf(const Failure& failure) const;

    qint32 stageAt(QPoint point) const;
    qint32 laneAt(QPoint point) const;
    qint32 taskAt(QPoint point) const;
    qint32 failureAt(QPoint point) const;

private:
    void placeStages(int room);

    const Run* m_run = nullptr;
    const Lanes* m_lanes = nullptr;
    Zoom m_zoom;
    double m_pixelsPerMs = 1;
    double m_lanesTop = 0;
    double m_stretch = 1; // of rows and lanes, in a chart that has the whole window
};

} // namespace headroom
