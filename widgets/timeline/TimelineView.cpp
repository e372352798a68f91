#include "widgets/timeline/TimelineView.h"

#include "widgets/common/Legend.h"
#include "widgets/common/Theme.h"
#include "widgets/timeline/TimelineChart.h"

namespace headroom {

TimelineView::TimelineView(Selection& selection) : View(selection, tr("Stage timeline"))
{
    auto* hint = new ElidedLabel("small");
    auto* legend = new Legend({{&Colours::accent, tr("selected stage")},
                               {&Colours::accentPale, tr("other stages")},
                               {&Colours::danger, tr("failed")}});
    addControl(legend);
    addControl(hint);
    setBody(new TimelineChart(selection));
    const auto update = [this, hint, legend] {
        const bool hasTimes = std::ranges::any_of(run().stages, known, &Stage::start) ||
                              std::ranges::any_of(run().failures, [](const Failure& failure) {
                                  return known(failure.time) && known(failure.executor);
                              });
        explainEmpty(
            hasTimes
                ? QString()
                : tr("These logs have no stage with a time. The event log, or the driver's log at INFO level, would fill this view."));
        hint->setText(tr("wheel: zoom    drag: pan    Shift+drag: select") +
                      (this->selection().isConcealed() || !known(this->selection().verdict().failure)
                           ? QString()
                           : tr("    F: first failure")));
        legend->setVisible(hasTimes);
        hint->setVisible(hasTimes && !Theme::isPresenting());
    };
    connect(&selection, &Selection::analysisChanged, this, update);
    connect(&Theme::instance(), &Theme::changed, this, update);
    update();
}

} // namespace headroom
