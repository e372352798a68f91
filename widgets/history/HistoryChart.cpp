#include "widgets/history/HistoryChart.h"

#include "model/report/HistoryReport.h"
#include "widgets/common/Axes.h"
#include "widgets/common/Legend.h"
#include "widgets/common/Theme.h"

#include <qcustomplot.h>

namespace headroom {

namespace {

constexpr double FewestPlaces = 8;

} // namespace

HistoryChart::HistoryChart() : Chart(tr("History"))
{
    plot().xAxis->grid()->setVisible(false);
}

void HistoryChart::setJob(const JobHistory& job, Shows shows)
{
    m_job = job;
    m_shows = shows;
    setAccessibleDescription(job.outlook.summary.text());
    refresh();
}

void HistoryChart::setCurrent(qsizetype run)
{
    m_current = run;
    refresh();
}

HistoryChart::Bar HistoryChart::barOf(const RunSummary& run) const
{
    if (!showsHeap())
        return {m_shows == Shows::Input ? inputOf(run, m_job.unit) : run.duration};
    const ProcessSummary& summary = run.of(process());
    const bool ranOut = summary.margin == Margin::Over && isHeap(run.boundary);
    return {ranOut ? std::max(summary.neededHeap, summary.layout.heap) : summary.neededHeap, summary.enoughHeap,
            summary.layout.heap};
}

bool HistoryChart::showsOutlook() const
{
    return showsHeap() && m_job.outlook.foreseesFailure() && m_job.outlook.isOfHeap &&
           m_job.outlook.process == process();
}

QString HistoryChart::format(qint64 value) const
{
    return m_shows == Shows::Duration                     ? Format::duration(value)
           : showsHeap() || m_job.unit == InputUnit::Size ? Format::size(value)
                                                          : Format::count(value);
}

QPointF HistoryChart::pixelOf(double run, qint64 value) const
{
    return {plot().xAxis->coordToPixel(run), plot().yAxis->coordToPixel(double(value))};
}

QPointF HistoryChart::centreOf(qsizetype run) const
{
    return pixelOf(double(run), 0) - QPointF(0, 2);
}

void HistoryChart::arrange()
{
    qint64 top = 1;
    for (const RunSummary& run : std::as_const(m_job.runs)) {
        const Bar bar = barOf(run);
        top = std::max({top, bar.solid, bar.pale, bar.limit});
    }
    const bool isSize = showsHeap() || (m_shows == Shows::Input && m_job.unit == InputUnit::Size);
    const int widest = showScale(*plot().yAxis, top,
                                 isSize                       ? Scale::Sizes
                                 : m_shows == Shows::Duration ? Scale::Durations
                                                              : Scale::Counts,
                                 height());
    plot().axisRect()->setMargins({widest + Theme::px(12), Theme::px(22), Theme::px(6), Theme::px(22)});

    const auto count = double(m_job.runs.size());
    const double places = std::max(FewestPlaces, count * (showsOutlook() ? 1.45 : 1));
    plot().xAxis->setRange(-0.6, places - 0.4);
    const auto dates = QSharedPointer<QCPAxisTickerText>::create();
    const bool withinDays = count > 0 && m_job.latest().start - m_job.runs.first().start < qint64(count) * 12 * Hour;
    const double fitting = std::max(1.0, double(width() - widest) / Theme::px(withinDays ? 105 : 64));
    const auto step = qsizetype(std::ceil(places / fitting));
    for (qsizetype run = step / 2; run < m_job.runs.size(); run += step)
        if (const RunSummary& summary = m_job.runs.at(run); known(summary.start))
            dates->addTick(double(run), QLocale().toString(QDateTime::fromMSecsSinceEpoch(
                                                               summary.start + summary.zoneOffset, QTimeZone::utc()),
                                                           withinDays ? tr("d MMM HH:mm") : tr("d MMM")));
    plot().xAxis->setTicker(dates);
}

void HistoryChart::paint(QPainter& painter)
{
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBars(painter);
    paintLimit(painter);
    if (showsOutlook())
        paintOutlook(painter);
    paintLegend(painter);
}

void HistoryChart::paintBars(QPainter& painter) const
{
    const Colours& colours = Theme::colours();
    const double pitch = pixelOf(1, 0).x() - pixelOf(0, 0).x();
    const double wide = std::clamp(pitch * 0.72, 1.0, double(Theme::px(44)));
    for (qsizetype position = 0; position < m_job.runs.size(); ++position) {
        const RunSummary& run = m_job.runs[position];
        const Bar bar = barOf(run);
        const bool ranOut = run.boundary != Boundary::None;
        const QPointF foot = pixelOf(double(position), 0);
        const auto upTo = [&](qint64 value) {
            return QRectF(QPointF(foot.x() - wide / 2, pixelOf(0, value).y()), foot + QPointF(wide / 2, 0));
        };
        if (position == m_current)
            painter.fillRect(QRectF(QPointF(foot.x() - std::max(2.0, wide * 0.66), plot().axisRect()->top()),
                                    foot + QPointF(std::max(2.0, wide * 0.66), 0)),
                             colours.accentSoft);
        if (known(bar.pale))
            painter.fillRect(upTo(bar.pale),
                             ranOut ? QBrush(colours.danger, Qt::BDiagPattern) : QBrush(colours.accentPale));
        if (known(bar.solid))
            painter.fillRect(upTo(bar.solid), ranOut         ? colours.danger
                                              : run.isGood() ? colours.accent
                                                             : colours.neutral);
        if (run.isGood())
            continue;
        const double arm = std::clamp(wide / 2, 2.0, double(Theme::px(3.5)));
        const QPointF mark =
            pixelOf(double(position), std::max<qint64>({0, bar.solid, bar.pale})) - QPointF(0, arm + 4);
        painter.setPen(QPen(ranOut ? colours.danger : colours.muted, 1.6));
        painter.drawLine(mark - QPointF(arm, arm), mark + QPointF(arm, arm));
        painter.drawLine(mark - QPointF(arm, -arm), mark + QPointF(arm, -arm));
    }
}

void HistoryChart::paintLimit(QPainter& painter) const
{
    QPolygonF steps;
    qint64 last = Unknown;
    for (qsizetype position = 0; position < m_job.runs.size(); ++position) {
        const qint64 limit = barOf(m_job.runs[position]).limit;
        if (!known(limit) || limit == last)
            continue;
        if (known(last))
            steps << pixelOf(double(position) - 0.5, last);
        steps << pixelOf(double(position) - 0.5, last = limit);
    }
    if (!known(last))
        return;
    steps << pixelOf(plot().xAxis->range().upper, last);
    painter.setPen(QPen(Theme::colours().text, 1.3, Qt::DashLine));
    painter.drawPolyline(steps);
}

void HistoryChart::paintOutlook(QPainter& painter) const
{
    const qsizetype last = m_job.lastGoodBefore(m_job.runs.size());
    const Bar bar = barOf(m_job.runs[last]);
    const QPointF from = pixelOf(double(last) + 0.4, std::max<qint64>(0, bar.solid));
    const double end = plot().xAxis->range().upper;
    const QPointF to = pixelOf(
        known(m_job.outlook.runsLeft) ? std::min(end, double(m_job.runs.size() - 1 + m_job.outlook.runsLeft)) : end,
        bar.limit);
    const QColor colour = Theme::colours().accent;
    painter.setPen(QPen(colour, 2, Qt::DotLine));
    painter.drawLine(from, to);
    painter.setFont(Theme::font(12, QFont::DemiBold));
    painter.setPen(colour);
    const double left = pixelOf(double(m_job.runs.size()) - 0.4, 0).x() + Theme::px(4);
    painter.drawText(
        QRectF(QPointF(left, std::min(from.y() + Theme::px(8), pixelOf(0, 0).y() - Theme::px(52))), pixelOf(end, 0)),
        Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap, describeRunsOut(m_job.outlook).text());
}

void HistoryChart::paintLegend(QPainter& painter) const
{
    QList<LegendEntry> entries;
    if (showsHeap())
        entries = {{&Colours::accent, tr("needed")},
                   {&Colours::accentPale, tr("enough")},
                   {&Colours::text, tr("heap"), LegendEntry::Dashes}};
    if (std::ranges::any_of(m_job.runs, [](const RunSummary& run) { return run.boundary != Boundary::None; }))
        entries += {&Colours::danger, tr("out of memory"), LegendEntry::Cross};
    if (std::ranges::any_of(m_job.runs,
                            [](const RunSummary& run) { return run.boundary == Boundary::None && !run.isGood(); }))
        entries += {&Colours::muted, tr("other failure"), LegendEntry::Cross};
    const int left = plot().axisRect()->left();
    Legend::paint(painter, QRectF(left, 0, width() - left, Theme::px(16)), entries);
}

qsizetype HistoryChart::runAt(QPoint point) const
{
    const auto run = qsizetype(std::lround(plot().xAxis->pixelToCoord(point.x())));
    return run >= 0 && run < m_job.runs.size() ? run : Unknown;
}

QString HistoryChart::describe(QPoint point) const
{
    const qsizetype position = runAt(point);
    if (!known(position))
        return m_job.outlook.summary.text();
    const RunSummary& run = m_job.runs[position];
    const Bar bar = barOf(run);
    return Format::dateTime(run.start, run.zoneOffset) + u'\n' + run.verdict.text() + u'\n' +
           (showsHeap() ? tr("Heap: %1. Needed: %2. Enough: %3.")
                              .arg(format(bar.limit), format(run.of(process()).neededHeap), format(bar.pale))
                        : format(bar.solid));
}

void HistoryChart::click(QPoint point)
{
    if (known(runAt(point)))
        emit runClicked(runAt(point));
}

void HistoryChart::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (known(runAt(event->pos())))
        emit runActivated(runAt(event->pos()));
}

void HistoryChart::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (step != 0 && known(m_current))
        emit runClicked(std::clamp<qsizetype>(m_current + step, 0, m_job.runs.size() - 1));
    else if (isOneOf(event->key(), Qt::Key_Return, Qt::Key_Enter) && known(m_current))
        emit runActivated(m_current);
    else
        Chart::keyPressEvent(event);
}

} // namespace headroom
