#pragma once

#include <optional>
#include <vector>

namespace headroom {

struct Point {
    double x = 0;
    double y = 0;
};

// The median of the slopes between all pairs, which one odd run does not move. Nothing unless there are three points,
// most pairs rise, and x spans a tenth of its size.
std::optional<double> risingSlope(const std::vector<Point>& points);

} // namespace headroom
