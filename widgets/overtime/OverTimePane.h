#pragma once

#include "widgets/common/Background.h"
#include "widgets/common/Pane.h"
#include "widgets/memory/ProcessChooser.h"

namespace headroom {

class OverTimeChart;

class OverTimePane : public Pane
{
    Q_OBJECT

public:
    explicit OverTimePane(Selection& selection);

private:
    void forget() override;
    void follow() override;

    ProcessChooser* m_process;
    OverTimeChart* m_chart;
    ElidedLabel* m_sources = new ElidedLabel("small");
    Background m_tracing;
    std::optional<std::pair<bool, qint32>> m_shown; // whether the driver, and which executor
};

} // namespace headroom
