#include "model/detail/Series.h"

#include <algorithm>
#include <cmath>

namespace headroom {

namespace {

constexpr size_t PointsInBlock = 64;

} // namespace

Series::Series(std::vector<Point> points) : m_points(std::move(points))
{
    std::ranges::stable_sort(m_points, {}, &Point::at);
    for (size_t position = 0; position < m_points.size(); ++position) {
        if (position % PointsInBlock == 0)
            m_peaks.push_back(position);
        else if (m_points[position].value > m_points[m_peaks.back()].value)
            m_peaks.back() = position;
    }
}

const Series::Point* Series::highest(qint64 from, qint64 to) const
{
    const auto positionOf = [this](qint64 at) {
        return size_t(std::ranges::lower_bound(m_points, at, {}, &Point::at) - m_points.begin());
    };
    const size_t end = positionOf(to);
    const Point* found = nullptr;
    for (size_t position = positionOf(from); position < end;) {
        const bool wholeBlock = position % PointsInBlock == 0 && position + PointsInBlock <= end;
        const Point& point = m_points[wholeBlock ? m_peaks[position / PointsInBlock] : position];
        found = found == nullptr || point.value > found->value ? &point : found;
        position += wholeBlock ? PointsInBlock : 1;
    }
    return found;
}

const Series::Point* Series::nearest(qint64 at) const
{
    const auto after = std::ranges::lower_bound(m_points, at, {}, &Point::at);
    if (after == m_points.begin())
        return isEmpty() ? nullptr : &*after;
    return after == m_points.end() || at - (after - 1)->at <= after->at - at ? &*(after - 1) : &*after;
}

std::vector<Series::Point> Series::outline(double from, double to, int columns) const
{
    const auto edge = [&](int column) { return qint64(std::ceil(from + (to - from) * column / columns)); };
    const auto first = std::ranges::lower_bound(m_points, edge(0), {}, &Point::at);
    const auto end = std::ranges::lower_bound(m_points, edge(columns), {}, &Point::at);
    std::vector<Point> points(first - int(first != m_points.begin()), first);
    if (end - first <= columns)
        points.insert(points.end(), first, end);
    else
        for (int column = 0; column < columns; ++column)
            if (const Point* peak = highest(edge(column), edge(column + 1)))
                points.push_back(*peak);
    if (end != m_points.end())
        points.push_back(*end);
    return points;
}

} // namespace headroom
