#include "widgets/histogram/HistogramChart.h"

#include "model/learn/Glossary.h"
#include "widgets/common/Theme.h"

#include <qcustomplot.h>

namespace headroom {

HistogramChart::HistogramChart(Selection& selection) : Chart(tr("Task histogram")), m_selection(selection)
{
    for (QCPAxis* axis : {plot().xAxis, plot().yAxis}) {
        axis->setTicker(QSharedPointer<QCPAxisTickerText>::create());
        axis->grid()->setVisible(false);
    }
    connect(&selection, &Selection::analysisChanged, this, [this] { setBins({}); });
    connect(&selection, &Selection::changed, this, &HistogramChart::countMarked);
}

void HistogramChart::setBins(Bins bins)
{
    m_bins = std::move(bins);
    m_cursor = -1;
    countMarked();
}

void HistogramChart::countMarked()
{
    const Run& run = m_selection.run();
    const Focus& focus = m_selection.focus();
    m_marked.assign(!m_bins.bins.empty() && (focus.values.isSet() || focus.time.isSet()) ? Bins::Count : 0, 0);
    for (const Task& task : m_marked.empty() ? std::span<const Task>() : m_selection.stageTasks())
        if (const qint64 value = valueOf(run, task, m_bins.metric);
            known(value) && task.outcome == TaskOutcome::Succeeded && m_selection.isMarked(task) &&
            (m_bins.idle == 0 || valueOf(run, task, Metric::Records) != 0))
            ++m_marked[size_t(m_bins.binOf(value))];
    setAccessibleDescription(m_bins.bins.empty() ? QString() : footer());
    refresh();
}

void HistogramChart::arrange()
{
    qint32 tallest = std::max(1, m_bins.idle);
    for (const Bins::Bin& bin : m_bins.bins)
        tallest = std::max(tallest, bin.count);
    m_tallest = tallest;
    const int left = QFontMetrics(Theme::font(11.5)).horizontalAdvance(Format::count(tallest)) + Theme::px(12);
    const int forIdle = m_bins.idle > 0 ? Theme::px(46) : 0;
    const QMargins margins(left + forIdle, Theme::px(18), Theme::px(8), Theme::px(38));
    plot().yAxis->setOffset(forIdle);
    m_area = rect().marginsRemoved(margins);
    plot().axisRect()->setMargins(margins);
    plot().xAxis->setRange(m_bins.from, m_bins.to);
    plot().xAxis->setBasePen(Theme::colours().neutral);
    plot().yAxis->setRange(0, m_tallest);

    QMap<double, QString> ticks = m_bins.ticks(std::max(2, m_area.width() / Theme::px(72)));
    ticks.removeIf([this](const QMap<double, QString>::iterator& tick) {
        return xOf(tick.key()) > width() - Theme::px(26) ||
               xOf(tick.key()) < (m_bins.idle > 0 ? m_area.left() + Theme::px(24) : Theme::px(18));
    });
    plot().xAxis->ticker().staticCast<QCPAxisTickerText>()->setTicks(ticks);
    plot().yAxis->ticker().staticCast<QCPAxisTickerText>()->setTicks(
        {{0, Format::count(0)}, {m_tallest, Format::count(tallest)}});
}

double HistogramChart::xOf(double place) const
{
    return m_area.left() + (place - m_bins.from) / (m_bins.to - m_bins.from) * m_area.width();
}

int HistogramChart::binAt(double x) const
{
    return std::clamp(int((x - m_area.left()) / m_area.width() * Bins::Count), 0, Bins::Count - 1);
}

// One task among a hundred thousand still gets a bar that can be seen and clicked.
QRectF HistogramChart::barOf(int bin) const
{
    const double tall = std::max(m_bins.bins[size_t(bin)].count / m_tallest * m_area.height(), double(Theme::px(6)));
    return {QPointF(xOf(m_bins.edge(bin)) + 0.5, m_area.bottom() + 1 - tall),
            QPointF(xOf(m_bins.edge(bin + 1)) - 0.5, m_area.bottom() + 1)};
}

QRectF HistogramChart::barOf(const Bins::Casualty& casualty) const
{
    const double wide = std::max(double(m_area.width()) / Bins::Count, double(Theme::px(10)));
    const double tall = Theme::px(14);
    return {xOf(m_bins.placeOf(casualty.value)) - wide / 2, m_area.bottom() + 1 - tall, wide, tall};
}

QRectF HistogramChart::idleBar() const
{
    const double tall = std::max(m_bins.idle / m_tallest * m_area.height(), double(Theme::px(6)));
    return m_bins.idle > 0 ? QRectF(m_area.left() - Theme::px(34), m_area.bottom() + 1 - tall, Theme::px(14), tall)
                           : QRectF();
}

void HistogramChart::paint(QPainter& painter)
{
    if (m_bins.bins.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipping(false);
    paintBars(painter);
    paintGuides(painter);
    paintCallout(painter);
    if (m_bins.idle > 0) {
        painter.fillRect(idleBar(), Theme::colours().neutral);
        painter.setFont(Theme::font(11.5));
        label(painter,
              {idleBar().center().x() - Theme::px(30), m_area.bottom() + 4.0, double(Theme::px(60)),
               double(Theme::px(16))},
              Qt::AlignHCenter, tr("idle"), Theme::colours().muted);
    }
    Legend::paint(painter, QRectF(2, height() - Theme::px(16), width() - 4, Theme::px(16)), legend());
}

void HistogramChart::paintBars(QPainter& painter) const
{
    const Colours& colours = Theme::colours();
    const Focus& focus = m_selection.focus();
    const auto fillColumn = [&](double from, double to, const QColor& colour) {
        painter.fillRect(QRectF(QPointF(xOf(from), m_area.top()), QPointF(xOf(to), m_area.bottom() + 1)) & m_area,
                         colour);
    };
    if (m_bins.metric == Metric::Input)
        fillColumn(m_bins.placeOf(Bins::TargetBand.from), m_bins.placeOf(Bins::TargetBand.to), colours.goodSoft);
    if (m_brushing)
        fillColumn(m_bins.edge(m_brushing->first), m_bins.edge(m_brushing->second + 1), colours.accentSoft);

    const Task* task = known(focus.task) ? &m_selection.run().tasks[size_t(focus.task)] : nullptr;
    const qint64 chosen = task != nullptr && task->outcome == TaskOutcome::Succeeded
                              ? valueOf(m_selection.run(), *task, m_bins.metric)
                              : Unknown;
    for (int index = 0; index < Bins::Count; ++index) {
        const Bins::Bin& bin = m_bins.bins[size_t(index)];
        if (bin.count == 0)
            continue;
        QRectF bar = barOf(index);
        const QColor colour = m_bins.isOutlier(bin) ? colours.warning : colours.accent;
        painter.setPen(known(chosen) && m_bins.binOf(chosen) == index ? QPen(colours.text, Theme::px(1.5))
                                                                      : QPen(Qt::NoPen));
        painter.setBrush(m_marked.empty() ? colour : colours.accentPale);
        painter.drawRoundedRect(bar, 1.5, 1.5);
        if (!m_marked.empty() && m_marked[size_t(index)] > 0) {
            bar.setTop(bar.bottom() -
                       std::max(2.0, bar.height() * std::min(1.0, ratio(m_marked[size_t(index)], bin.count))));
            painter.fillRect(bar, colour);
        }
    }
    // Measured is solid; inferred is hatched.
    QSet<int> drawn;
    for (const Bins::Casualty& casualty : m_bins.casualties) {
        const QRectF bar = barOf(casualty);
        if (drawn.contains(int(bar.left()) / 3))
            continue;
        drawn += int(bar.left()) / 3;
        painter.fillRect(bar, colours.card);
        painter.setPen(QPen(colours.danger, Theme::px(1.4)));
        painter.setBrush(QBrush(colours.danger, casualty.inferred ? Qt::BDiagPattern : Qt::SolidPattern));
        painter.drawRect(bar.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void HistogramChart::paintGuides(QPainter& painter) const
{
    const Colours& colours = Theme::colours();
    painter.setFont(Theme::font(11.5, QFont::Medium));
    QList<QRectF> taken;
    const auto caption = [&](double x, const QString& text, const QColor& colour) {
        const double wide = painter.fontMetrics().horizontalAdvance(text) + 8;
        const QRectF box(std::max(double(m_area.left()), std::min(x - wide / 2, width() - wide)), 0, wide,
                         m_area.top() - 1);
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            return;
        taken += box;
        label(painter, box, Qt::AlignHCenter, text, colour);
    };
    const auto guide = [&](qint64 value, const QString& text, const QColor& colour, Qt::PenStyle style) {
        const double x = xOf(m_bins.placeOf(value));
        painter.setPen(QPen(colour, Theme::px(1.2), style));
        painter.drawLine(QLineF(x, m_area.top(), x, m_area.bottom()));
        caption(x, text, colour);
    };
    if (m_bins.spread.count > 0)
        guide(m_bins.spread.median, tr("median %1").arg(formatValue(m_bins.metric, m_bins.spread.median)), colours.text,
              Qt::DashLine);
    const double band = m_bins.placeOf((Bins::TargetBand.from + Bins::TargetBand.to) / 2);
    if (m_bins.metric == Metric::Input && band > m_bins.from && band < m_bins.to)
        caption(xOf(band), QStringLiteral("128–200 MiB"), colours.good);
    if (m_bins.spread.count >= 20)
        guide(m_bins.spread.p95, QStringLiteral("p95"), colours.muted, Qt::DotLine);
}

QStringList HistogramChart::calloutFor(const Bins::Casualty& casualty) const
{
    const TroubledPartition& partition = casualty.partition;
    const QString value = (casualty.inferred    ? u"≈ "
                           : partition.finished ? u""
                                                : u"≥ ") +
                          formatValue(m_bins.metric, casualty.value);
    const double times = ratio(casualty.value, m_bins.spread.medianOfNonZero);
    QStringList lines = {tr("partition %1, failed %n time(s)", nullptr, partition.failures).arg(partition.partition),
                         times >= 2 ? tr("%1, %2 the median").arg(value, Format::times(times)) : value};
    if (casualty.inferred)
        lines += tr("inferred from shuffle totals");
    return lines;
}

void HistogramChart::paintCallout(QPainter& painter) const
{
    const Colours& colours = Theme::colours();
    const Spread& spread = m_bins.spread;
    QStringList lines;
    QRectF bar;
    if (!m_bins.casualties.isEmpty()) {
        lines = calloutFor(m_bins.casualties.first());
        bar = barOf(m_bins.casualties.first());
    } else if (spread.count > 0 && m_bins.isOutlier(m_bins.bins[size_t(m_bins.binOf(spread.largest))])) {
        lines = {tr("partition %1").arg(m_selection.run().tasks[size_t(spread.largestTask)].partition),
                 tr("%1, %2 the median")
                     .arg(formatValue(m_bins.metric, spread.largest),
                          Format::times(ratio(spread.largest, spread.medianOfNonZero)))};
        bar = barOf(m_bins.binOf(spread.largest));
    }
    if (lines.isEmpty() || m_selection.isConcealed())
        return;
    const QColor colour = m_bins.casualties.isEmpty() ? colours.warning : colours.danger;
    painter.setFont(Theme::font(12, QFont::DemiBold));
    double wide = 0;
    for (const QString& line : std::as_const(lines))
        wide = std::max(wide, painter.fontMetrics().horizontalAdvance(line) + 8.0);
    const double lineHeight = Theme::px(15);
    const double tall = lineHeight * double(lines.size());
    QRectF box(0, std::max(double(m_area.top()), (m_area.top() + bar.top() - tall) / 2 - Theme::px(4)),
               std::min(wide, double(m_area.width())), tall);

    // Above its bar, or else wherever it covers least.
    const auto covered = [&](double left) {
        double cost = std::abs(left + box.width() / 2 - bar.center().x()) / m_area.width();
        for (int bin = binAt(left); bin <= binAt(left + box.width()); ++bin)
            cost += m_bins.bins[size_t(bin)].count > 0 && barOf(bin).top() < box.bottom() ? 10 : 0;
        return cost;
    };
    double best = m_area.left();
    for (int left = m_area.left(); left + box.width() <= width(); left += 4)
        best = covered(left) < covered(best) ? left : best;
    box.moveLeft(best);
    painter.setPen(QPen(colour, Theme::px(1)));
    if (box.bottom() + 4 < bar.top())
        painter.drawLine(QPointF(bar.center().x(), bar.top() - 2),
                         QPointF(std::clamp(bar.center().x(), box.left(), box.right()), box.bottom() + 1));
    painter.fillRect(box, colours.card);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        painter.setFont(Theme::font(index == 2 ? 11.5 : 12, index == 0 ? QFont::DemiBold : QFont::Normal));
        label(painter, {box.left(), box.top() + double(index) * lineHeight, box.width() - 3, lineHeight},
              Qt::AlignRight, lines[index], index == 2 ? colours.muted : colour);
    }
}

QList<LegendEntry> HistogramChart::legend() const
{
    const Spread& spread = m_bins.spread;
    QList<LegendEntry> entries = {{&Colours::accent, tr("%Ln finished", nullptr, spread.count)}};
    if (std::ranges::any_of(m_bins.bins,
                            [this](const Bins::Bin& bin) { return bin.count > 0 && m_bins.isOutlier(bin); }))
        entries += {&Colours::warning, tr("skewed")};
    if (m_bins.failedPartitions > 0)
        entries += {&Colours::danger, tr("%Ln failed", nullptr, m_bins.failedPartitions)};
    if (m_bins.idle > 0)
        entries += {&Colours::neutral, tr("%Ln read no record", nullptr, m_bins.idle)};
    if (spread.count > 0) {
        entries += {nullptr,
                    tr("max %1").arg(formatValue(m_bins.metric, spread.largest)) +
                        (spread.median > 0 ? QString(u" (" + Format::times(ratio(spread.largest, spread.median)) + u')')
                                           : QString())};
        entries += {nullptr, u"p95 " + formatValue(m_bins.metric, spread.p95)};
    }
    return entries;
}

QString HistogramChart::footer() const
{
    QStringList parts;
    for (const LegendEntry& entry : legend())
        parts += entry.text;
    return parts.join(u" · ");
}

const Bins::Casualty* HistogramChart::casualtyAt(QPoint point) const
{
    const auto found = std::ranges::find_if(m_bins.casualties, [&](const Bins::Casualty& casualty) {
        const QRectF bar = barOf(casualty).adjusted(-2, -2, 2, 2);
        return bar.contains(point) || (point.x() >= bar.left() && point.x() <= bar.right() &&
                                       m_bins.bins[size_t(binAt(point.x()))].count == 0);
    });
    return found == m_bins.casualties.end() ? nullptr : &*found;
}

QString HistogramChart::describe(QPoint point) const
{
    if (m_bins.bins.empty())
        return {};
    if (const Bins::Casualty* casualty = casualtyAt(point))
        return calloutFor(*casualty).join(u'\n') +
               (casualty->inferred ? QString(u'\n' + Glossary::explain(QStringLiteral("inferred"))) : QString());
    if (m_bins.idle > 0 && point.x() < m_area.left())
        return tr("%Ln task(s) read no record, and do not count in the median.", nullptr, m_bins.idle);
    if (!m_area.contains(point))
        return footer() + u'\n' + Glossary::explain(QString::fromLatin1(point.y() < m_area.top() ? "median" : "p95"));
    const Bins::Bin& bin = m_bins.bins[size_t(binAt(point.x()))];
    if (bin.count > 0)
        return tr("%Ln task(s), from %1 to %2", nullptr, bin.count)
            .arg(formatValue(m_bins.metric, bin.values.from), formatValue(m_bins.metric, bin.values.to));
    const bool inBand =
        m_bins.metric == Metric::Input && Bins::TargetBand.contains(m_bins.valueAt(m_bins.edge(binAt(point.x()))));
    return inBand ? Glossary::explain(QStringLiteral("target-band")) : QString();
}

void HistogramChart::selectBins(int first, int last)
{
    Bins::Bin all;
    for (const Bins::Bin& bin : std::span(m_bins.bins).subspan(size_t(first), size_t(last - first) + 1))
        if (bin.count > 0)
            all = {{earliest(all.values.from, bin.values.from), bin.values.to}, all.count + bin.count, bin.anyTask};
    if (all.count == 1)
        m_selection.selectTask(all.anyTask);
    else
        m_selection.selectValues(m_bins.metric, all.values);
}

void HistogramChart::click(QPoint point)
{
    if (m_bins.bins.empty())
        return;
    if (m_bins.idle > 0 && point.x() < m_area.left())
        return m_selection.selectValues(Metric::Records, {0, 0});
    m_cursor = binAt(point.x());
    if (const Bins::Casualty* casualty = casualtyAt(point))
        m_selection.selectTask(casualty->partition.task);
    else
        selectBins(m_cursor, m_cursor);
}

void HistogramChart::drag(QPoint from, QPoint to, Qt::KeyboardModifiers /*modifiers*/, bool finished)
{
    if (m_bins.bins.empty())
        return;
    const auto [first, last] = std::minmax({binAt(from.x()), binAt(to.x())});
    m_brushing = finished ? std::nullopt : std::optional(std::pair(first, last));
    if (finished)
        selectBins(first, last);
    refresh();
}

void HistogramChart::keyPressEvent(QKeyEvent* event)
{
    const int direction = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (direction == 0 || m_bins.bins.empty()) {
        Chart::keyPressEvent(event);
        return;
    }
    for (int bin = (m_cursor < 0 && direction < 0 ? Bins::Count : m_cursor) + direction; bin >= 0 && bin < Bins::Count;
         bin += direction) {
        const auto casualty = std::ranges::find_if(
            m_bins.casualties, [&](const Bins::Casualty& any) { return m_bins.binOf(any.value) == bin; });
        if (m_bins.bins[size_t(bin)].count == 0 && casualty == m_bins.casualties.end())
            continue;
        m_cursor = bin;
        if (m_bins.bins[size_t(bin)].count > 0)
            selectBins(bin, bin);
        else
            m_selection.selectTask(casualty->partition.task);
        return;
    }
}

} // namespace headroom
