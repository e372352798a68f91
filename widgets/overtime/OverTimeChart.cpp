#include "widgets/overtime/OverTimeChart.h"

#include "widgets/common/Axes.h"
#include "widgets/common/Legend.h"

#include <qcustomplot.h>

namespace headroom {

namespace {

// By MemoryTrace::Kind.
constexpr std::array<QColor Colours::*, MemoryTrace::KindCount> Inks = {
    &Colours::text, &Colours::neutral, &Colours::accent, &Colours::accentPale, &Colours::good, &Colours::warning};

} // namespace

OverTimeChart::OverTimeChart(Selection& selection) : Chart(tr("Memory over time")), m_selection(selection)
{
    connect(&selection, &Selection::sightChanged, this, &Chart::refresh);
}

void OverTimeChart::setTrace(MemoryTrace trace)
{
    m_trace = std::move(trace);
    setAccessibleDescription(m_trace.sources.text());
    refresh();
}

Sight OverTimeChart::sight() const
{
    const Series& used = m_trace.series[MemoryTrace::Used];
    return m_trace.byUptime && !used.isEmpty() ? Sight{0, double(used.points().back().at) * 1.02 + 1}
                                               : m_selection.sight();
}

Bytes OverTimeChart::peakOf(MemoryTrace::Kind kind) const
{
    const Series::Point* peak = m_trace.series[kind].highest(qint64(std::ceil(sight().from)), qint64(sight().to) + 1);
    return peak == nullptr ? Unknown : peak->value;
}

bool OverTimeChart::showsContainer() const
{
    return !m_trace.series[MemoryTrace::Resident].isEmpty() && known(m_trace.layout.container);
}

void OverTimeChart::arrange()
{
    // The scale stays still while the sight moves.
    Bytes top = std::max(m_trace.layout.heap, showsContainer() ? m_trace.layout.container : 0);
    for (const Series& series : m_trace.series)
        if (const Series::Point* peak = series.highest(0, std::numeric_limits<qint64>::max()))
            top = std::max(top, peak->value);
    const int left = timeLabelsWidth(width());
    plot().axisRect()->setMargins({left, Theme::px(4), Theme::px(8), Theme::px(20)});
    m_scaleWidth = showScale(*plot().yAxis, top, Scale::Sizes, height());
    showClock(*plot().xAxis, sight(), width() - left, m_trace.byUptime ? 0 : m_selection.run().zoneOffset);
}

QPointF OverTimeChart::pixelOf(Series::Point point) const
{
    // A neighbour far outside the sight must not overflow the painter.
    constexpr double Far = 1e6;
    return {std::clamp(plot().xAxis->coordToPixel(double(point.at)), -Far, Far),
            plot().yAxis->coordToPixel(double(point.value))};
}

void OverTimeChart::paint(QPainter& painter)
{
    const QRect area = plot().axisRect()->rect();
    painter.setClipRect(area);
    for (int kind = 0; kind < MemoryTrace::KindCount; ++kind) {
        QPolygonF line;
        for (const Series::Point& point : m_trace.series[size_t(kind)].outline(sight().from, sight().to, area.width()))
            line += pixelOf(point);
        // Wide, smooth lines are slow to draw, and a dense line gains nothing from them.
        const bool isSparse = line.size() < 150;
        const bool isOnlyHeap = kind == MemoryTrace::Used && m_trace.series[MemoryTrace::Left].isEmpty();
        const QColor colour = Theme::colours().*Inks[isOnlyHeap ? size_t(MemoryTrace::Left) : size_t(kind)];
        painter.setRenderHint(QPainter::Antialiasing, isSparse);
        painter.setPen(QPen(colour, isSparse ? 1.6 : 1));
        painter.drawPolyline(line);
        painter.setPen(QPen(colour, Theme::px(4), Qt::SolidLine, Qt::RoundCap));
        if (line.size() < 60)
            painter.drawPoints(line);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintLimits(painter);
    painter.setClipping(false);
    paintLegend(painter);
}

void OverTimeChart::paintLimits(QPainter& painter) const
{
    const QRect area = plot().axisRect()->rect();
    const QColor colour = Theme::colours().danger;
    const double line = Theme::px(15);
    painter.setFont(Theme::font(11.5, QFont::DemiBold));
    const auto limit = [&](Bytes size, const QString& name, Qt::Alignment side) {
        const double y = pixelOf({0, size}).y();
        painter.setPen(QPen(colour, 1.3, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        label(painter, {area.left() + 4.0, std::max<double>(area.top(), y - line), area.width() - 8.0, line}, side,
              name.arg(Format::size(size)), colour);
    };
    if (known(m_trace.layout.heap))
        limit(m_trace.layout.heap, tr("heap %1"), Qt::AlignLeft);
    if (showsContainer())
        limit(m_trace.layout.container, tr("container %1"), Qt::AlignHCenter);
    int last = -1;
    const double arm = Theme::px(4);
    const bool atContainer = showsContainer() && isContainer(m_selection.verdict().boundary);
    painter.setPen(QPen(colour, 2));
    for (const Millis time : m_selection.isConcealed() ? std::vector<Millis>() : m_trace.deaths) {
        const QPointF mark =
            pixelOf({time, atContainer ? m_trace.layout.container : std::max<Bytes>(0, m_trace.layout.heap)});
        if (area.left() <= mark.x() && mark.x() <= area.right() &&
            std::exchange(last, int(mark.x() / arm / 2)) != int(mark.x() / arm / 2))
            painter.drawLines(QList<QLineF>{{mark - QPointF(arm, arm), mark + QPointF(arm, arm)},
                                            {mark - QPointF(arm, -arm), mark + QPointF(arm, -arm)}});
    }
}

void OverTimeChart::paintLegend(QPainter& painter) const
{
    const double line = Theme::px(15);
    QRectF row(2, Theme::px(2), timeLabelsWidth(width()) - m_scaleWidth - Theme::px(14), line);
    const auto count = std::ranges::count(m_trace.series, false, &Series::isEmpty);
    const bool hasRoom = double(count) * 2 * line + line <= height();
    for (int index = 0; index < MemoryTrace::KindCount; ++index) {
        const auto kind = MemoryTrace::Kind(index);
        if (m_trace.series[kind].isEmpty() || row.bottom() > height())
            continue;
        const bool isOnlyHeap = kind == MemoryTrace::Used && m_trace.series[MemoryTrace::Left].isEmpty();
        Legend::paint(painter, row,
                      {{Inks[isOnlyHeap ? MemoryTrace::Left : kind], nameOf(kind).text(), LegendEntry::Line}});
        row.translate(0, line);
        if (!hasRoom)
            continue;
        painter.setFont(Theme::font(11.5, QFont::DemiBold));
        label(painter, row.adjusted(Theme::px(19), 0, 0, 0), Qt::AlignLeft,
              known(peakOf(kind)) ? tr("peak %1").arg(Format::size(peakOf(kind))) : QStringLiteral("–"),
              Theme::colours().text);
        row.translate(0, line + 2);
    }
    if (!m_trace.deaths.empty() && !m_selection.isConcealed() && row.bottom() <= height())
        Legend::paint(painter, row, {{&Colours::danger, tr("out of memory"), LegendEntry::Cross}});
}

QString OverTimeChart::describe(QPoint point) const
{
    const bool onLegend = point.x() < plot().axisRect()->left();
    const auto timeAt = [&](int offset) { return qint64(plot().xAxis->pixelToCoord(point.x() + offset)); };
    QStringList lines;
    for (int index = 0; index < MemoryTrace::KindCount; ++index) {
        const auto kind = MemoryTrace::Kind(index);
        const Series& series = m_trace.series[kind];
        const Series::Point* peak = onLegend ? series.highest(qint64(sight().from), qint64(sight().to) + 1)
                                             : series.highest(timeAt(-3), timeAt(3) + 1);
        if (const Series::Point* found = peak != nullptr ? peak : series.nearest(timeAt(0)))
            lines += tr("%1: %2 at %3")
                         .arg(nameOf(kind).text(), Format::size(found->value),
                              Format::clock(found->at, m_trace.byUptime ? 0 : m_selection.run().zoneOffset));
    }
    return lines.join(u'\n');
}

// Selects the stage that had last started by then.
void OverTimeChart::click(QPoint point)
{
    const Run& run = m_selection.run();
    const auto time = Millis(plot().xAxis->pixelToCoord(point.x()));
    qint32 found = Unknown;
    for (qint32 stage = 0; stage < run.stages.size() && point.x() >= plot().axisRect()->left(); ++stage)
        if (known(run.stages[stage].start) && run.stages[stage].start <= time &&
            (!known(found) || run.stages[stage].start >= run.stages[found].start))
            found = stage;
    if (known(found))
        m_selection.select({.stage = found, .executor = m_selection.focus().executor, .line = run.stages[found].where});
}

void OverTimeChart::drag(QPoint from, QPoint to, Qt::KeyboardModifiers /*modifiers*/, bool finished)
{
    const Sight start = m_sightAtDrag.value_or(m_selection.sight());
    m_sightAtDrag = finished ? std::nullopt : std::optional(start);
    const double shift = (from.x() - to.x()) * start.length() / plot().axisRect()->width();
    m_selection.showTimes(start.from + shift, start.to + shift);
}

void OverTimeChart::wheelEvent(QWheelEvent* event)
{
    moveSight(*event, plot().xAxis->pixelToCoord(event->position().x()), m_selection);
}

void OverTimeChart::keyPressEvent(QKeyEvent* event)
{
    if (!movesSight(*event, m_selection))
        Chart::keyPressEvent(event);
}

} // namespace headroom
