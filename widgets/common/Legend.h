#pragma once

#include "widgets/common/Theme.h"

#include <QWidget>

namespace headroom {

struct LegendEntry {
    enum Mark : quint8 { Square, Line, Dashes, Cross };

    QColor Colours::* colour = nullptr; // none: only text
    QString text;
    Mark mark = Square;
};

// Says what colours mean, in one line.
class Legend : public QWidget
{
public:
    explicit Legend(QList<LegendEntry> entries);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

    // Entries that do not fit are left out.
    static void paint(QPainter& painter, const QRectF& line, const QList<LegendEntry>& entries);

private:
    void paintEvent(QPaintEvent* event) override;

    QList<LegendEntry> m_entries;
};

} // namespace headroom
