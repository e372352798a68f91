#pragma once

#include "model/memory/Layout.h"
#include "model/run/Terms.h"
#include "widgets/common/Chart.h"
#include "widgets/memory/LedgerPainter.h"

namespace headroom {

// One process's container, to scale, with what needed its memory or with the peaks that were measured in it.
class MemoryChart : public Chart
{
    Q_OBJECT

public:
    struct Content {
        Layout layout;
        QString heapKey;
        Peaks peaks;
        QString caption;
        Boundary crossed = Boundary::None;
        Bytes widest = 0; // keeps the scale still while a what-if shrinks the container
        std::optional<LedgerPainter::Content> ledger = {}; // takes the place of the peaks
    };

    MemoryChart();
    void setContent(Content content);
    const Content& content() const { return m_content; }
    QString describe(QPoint point) const override;
    Bytes ownExtent() const;
    // Gives a byte the width that it has in any other chart of this size with the same `extent`.
    void shareScale(Bytes extent);
    double xOf(Bytes size) const;

private:
    void arrange() override;
    void paint(QPainter& painter) override;

    void paintRegions(QPainter& painter, const QRectF& band);
    void paintPeaks(QPainter& painter, const QRectF& area);
    void paintLimits(QPainter& painter, const QRectF& band, double bottom);
    void paintWithLedger(QPainter& painter, const LedgerPainter::Content& ledger);
    QString footer() const;

    Content m_content;
    Bytes m_sharedExtent = 0;
    Tips m_tips; // as last painted
};

} // namespace headroom
