#include "model/history/Trend.h"

#include <algorithm>

namespace headroom {

std::optional<double> risingSlope(const std::vector<Point>& points)
{
    constexpr double MostPairs = 0.75;
    constexpr double SmallestSpan = 0.1;
    if (points.size() < 3)
        return std::nullopt;
    const auto [least, most] = std::ranges::minmax(points, {}, &Point::x);
    std::vector<double> slopes;
    for (size_t first = 0; first < points.size(); ++first)
        for (size_t second = first + 1; second < points.size(); ++second)
            if (const double run = points[second].x - points[first].x; run != 0)
                slopes.push_back((points[second].y - points[first].y) / run);
    const auto rising = std::ranges::count_if(slopes, [](double slope) { return slope > 0; });
    if (slopes.empty() || most.x - least.x < SmallestSpan * most.x ||
        double(rising) < MostPairs * double(slopes.size()))
        return std::nullopt;
    const auto middle = slopes.begin() + std::ssize(slopes) / 2;
    std::ranges::nth_element(slopes, middle);
    return *middle;
}

} // namespace headroom
