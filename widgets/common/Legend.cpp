#include "widgets/common/Legend.h"

#include "widgets/common/Chart.h"

#include <QPainter>

namespace headroom {

namespace {

int markWidth(const LegendEntry& entry)
{
    return entry.colour == nullptr
               ? 0
               : Theme::px(entry.mark == LegendEntry::Line || entry.mark == LegendEntry::Dashes ? 19 : 13);
}

int widthOf(const LegendEntry& entry, const QFontMetrics& metrics)
{
    return markWidth(entry) + metrics.horizontalAdvance(entry.text) + Theme::px(10);
}

} // namespace

Legend::Legend(QList<LegendEntry> entries) : m_entries(std::move(entries))
{
    connect(&Theme::instance(), &Theme::changed, this, &QWidget::updateGeometry);
}

QSize Legend::sizeHint() const
{
    int width = Theme::px(6);
    for (const LegendEntry& entry : m_entries)
        width += widthOf(entry, QFontMetrics(Theme::font(11.5)));
    return {width, Theme::px(16)};
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paint(painter, rect(), m_entries);
}

void Legend::paint(QPainter& painter, const QRectF& line, const QList<LegendEntry>& entries)
{
    painter.setFont(Theme::font(11.5));
    const double half = Theme::px(4);
    double left = line.left();
    for (const LegendEntry& entry : entries) {
        const double wide = widthOf(entry, painter.fontMetrics());
        if (left + wide - Theme::px(10) > line.right() && left > line.left())
            break;
        const QRectF mark(left, line.center().y() - half, markWidth(entry) - Theme::px(5), 2 * half);
        if (entry.colour != nullptr) {
            const QColor colour = Theme::colours().*entry.colour;
            painter.setPen(QPen(colour, 1.6, entry.mark == LegendEntry::Dashes ? Qt::DashLine : Qt::SolidLine));
            if (entry.mark == LegendEntry::Square)
                painter.fillRect(mark, colour);
            else if (entry.mark == LegendEntry::Cross)
                painter.drawLines(
                    QList<QLineF>{{mark.topLeft(), mark.bottomRight()}, {mark.bottomLeft(), mark.topRight()}});
            else
                painter.drawLine(QLineF(mark.left(), mark.center().y(), mark.right(), mark.center().y()));
        }
        Chart::label(painter, line.adjusted(left + markWidth(entry) - line.left(), 0, 0, 0), Qt::AlignLeft, entry.text,
                     Theme::colours().muted);
        left += wide;
    }
}

} // namespace headroom
