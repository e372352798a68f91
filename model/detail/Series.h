#pragma once

#include "model/run/Units.h"

#include <vector>

namespace headroom {

// Values along an axis, for a chart that must not lose a peak however far it is zoomed out.
class Series
{
public:
    struct Point {
        qint64 at = 0;
        qint64 value = 0;
    };

    Series() = default;
    explicit Series(std::vector<Point> points);

    bool isEmpty() const { return m_points.empty(); }
    const std::vector<Point>& points() const { return m_points; }
    // The highest point from `from` up to, and not with, `to`; null if there is none.
    const Point* highest(qint64 from, qint64 to) const;
    const Point* nearest(qint64 at) const;
    // The highest of each of `columns` equal parts, and the neighbour on either side.
    std::vector<Point> outline(double from, double to, int columns) const;

private:
    std::vector<Point> m_points; // in order
    std::vector<size_t> m_peaks; // of each block of points
};

} // namespace headroom
