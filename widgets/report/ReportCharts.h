#pragma once

#include "model/report/Document.h"
#include "widgets/common/View.h"

#include <memory>

namespace headroom {

// A run's charts for a report, in views of their own that are never on screen.
class ReportCharts
{
public:
    explicit ReportCharts(const AnalysisPointer& analysis);

    // Call once Background has no job left: the views of a large run fill there.
    Document draw();

private:
    Selection m_selection;
    std::vector<std::unique_ptr<View>> m_views;
};

} // namespace headroom
