#pragma once

#include "model/sizing/WhatIf.h"
#include "widgets/common/View.h"
#include "widgets/memory/MemoryChart.h"
#include "widgets/memory/ProcessChooser.h"

namespace headroom {

class ShapesPane;
class SizingCard;
class WhatIfPanel;

class MemoryView : public View
{
    Q_OBJECT

public:
    explicit MemoryView(Selection& selection, const QString& prefix = {});

    void setWhatIf(bool open);
    void showDriver();
    // Opens the what-if on the process whose size matters most.
    void showSizing();
    // For a comparison: the bytes that its chart spans by itself, and at least those of the other side.
    Bytes extent() const { return m_chart->ownExtent(); }
    void shareScale(Bytes extent) { m_chart->shareScale(extent); }

signals:
    void whatIfChanged(const Change& change);
    void extentChanged();

private:
    void showProcess();
    std::optional<LedgerPainter::Content> ledgerFor(bool isDriver, const Layout& sizes) const;
    const ProcessSizing& sizing() const;
    void draw();

    MemoryChart* m_chart = new MemoryChart;
    ProcessChooser* m_processes;
    Chooser* m_shown = new Chooser(tr("Below the container"));
    QToolButton* m_whatIf = new QToolButton;
    QHBoxLayout* m_body = nullptr;
    QVBoxLayout* m_column = nullptr;
    SizingCard* m_answer = nullptr;
    ShapesPane* m_shapes = nullptr;
    WhatIfPanel* m_panel = nullptr; // made when first opened
    MemoryChart::Content m_measured;

    bool m_isAlone;
    bool m_showsPeaks = false;
};

} // namespace headroom
