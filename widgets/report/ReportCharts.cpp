#include "widgets/report/ReportCharts.h"

#include "widgets/common/Chart.h"
#include "widgets/common/Theme.h"
#include "widgets/histogram/HistogramView.h"
#include "widgets/memory/MemoryView.h"
#include "widgets/timeline/TimelineView.h"

#include <QBuffer>

namespace headroom {

ReportCharts::ReportCharts(const AnalysisPointer& analysis)
{
    m_selection.setAnalysis(analysis);
    const auto add = [this](std::unique_ptr<View> view, int height) {
        view->setAttribute(Qt::WA_DontShowOnScreen);
        view->findChild<Chart*>()->setFixedSize(860, height);
        view->show();
        m_views.push_back(std::move(view));
    };
    add(std::make_unique<TimelineView>(m_selection), 280);
    add(std::make_unique<HistogramView>(m_selection), 200);
    add(std::make_unique<MemoryView>(m_selection), 280);
}

Document ReportCharts::draw()
{
    const Theme::ForPaper paper;
    Document charts;
    for (const std::unique_ptr<View>& view : m_views) {
        charts += {Block::Kind::Subheading, view->title()};
        if (view->isEmpty()) {
            charts += {Block::Kind::Paragraph, view->whyEmpty()};
            continue;
        }
        const QImage image = view->findChild<Chart*>()->toImage();
        QBuffer png;
        image.save(&png, "PNG");
        charts += {Block::Kind::Image, view->title(), {}, png.data(), ratio(image.height(), image.width())};
    }
    return charts;
}

} // namespace headroom
