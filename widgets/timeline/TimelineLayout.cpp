#include "widgets/timeline/TimelineLayout.h"

#include "widgets/common/Axes.h"
#include "widgets/common/Theme.h"

namespace headroom {

TimelineLayout::TimelineLayout(const Run& run, const Lanes& lanes, QSize size, Zoom zoom)
    : m_run(&run), m_lanes(&lanes), m_zoom(zoom)
{
    const int labels = timeLabelsWidth(size.width());
    plot =
        QRect(labels, 0, std::max(1, size.width() - labels - Theme::px(8)), std::max(1, size.height() - Theme::px(20)));
    m_pixelsPerMs = plot.width() / (zoom.to - zoom.from);

    const int memory = run.samples.size() >= 2 && plot.height() >= Theme::px(140)
                           ? std::clamp(plot.height() / 5, Theme::px(32), Theme::px(110))
                           : 0;
    const int gap = Theme::px(5);
    const auto laneCount = int(lanes.lanes.size());
    const int room = plot.height() - memory - gap;
    const int forStages = std::max(room * 2 / 5, room - std::min(laneCount, 100) * Theme::px(17));
    placeStages(forStages);
    if (const double needed = stageArea.height() + double(laneCount) * Theme::px(45);
        plot.height() > Theme::px(260) && needed < room) {
        m_stretch = std::min(room / needed, 4.0);
        bars.clear();
        placeStages(forStages);
    }
    laneArea = QRect(plot.left(), stageArea.bottom() + 1 + gap, plot.width(), std::max(1, room - stageArea.height()));
    memoryArea = QRect(plot.left(), plot.bottom() + 1 - memory + gap, plot.width(), std::max(0, memory - gap));
    laneHeight =
        std::min(double(laneArea.height()) / std::max(1, laneCount), Theme::px(70) * m_stretch) * zoom.laneScale;
    m_lanesTop = laneArea.top() - zoom.laneScroll * std::max(0.0, laneHeight * laneCount - laneArea.height());
}

void TimelineLayout::placeStages(int room)
{
    const auto mostRows = room / Theme::px(14);
    QHash<qint32, qint32> rowOfId;
    qint32 packedRows = 1;
    for (const Lanes::StageBar& bar : m_lanes->stages) {
        if (double(bar.end) < m_zoom.from || double(bar.start) > m_zoom.to)
            continue;
        bars.push_back({&bar, bar.row});
        packedRows = std::max(packedRows, bar.row + 1);
        if (const qint32 id = m_run->stages[bar.stage].id; rowOfId.size() <= mostRows && !rowOfId.contains(id))
            rowOfId.insert(id, qint32(rowOfId.size()));
    }
    stagesHaveOwnRows = rowOfId.size() <= mostRows;
    if (stagesHaveOwnRows)
        for (Bar& bar : bars)
            bar.row = rowOfId[m_run->stages[bar.stage->stage].id];
    const int rows = stagesHaveOwnRows ? std::max(1, int(rowOfId.size())) : packedRows;
    stageRowHeight = std::min(double(room) / rows, Theme::px(23) * m_stretch);
    stageArea = QRect(plot.left(), 0, plot.width(), std::max(qCeil(stageRowHeight * rows), Theme::px(14)));
}

QRectF TimelineLayout::span(Millis start, Millis end, double top, double height, double narrowest) const
{
    constexpr double Beyond = 20;
    const double left = std::clamp(xOf(start), plot.left() - Beyond, plot.right() + Beyond);
    const double right = std::clamp(xOf(end), plot.left() - Beyond, plot.right() + Beyond);
    return {left, top, std::max(right - left, narrowest), height};
}

QRectF TimelineLayout::rectOf(const Bar& bar) const
{
    const double inset = stageRowHeight >= 8 ? stageRowHeight * (stagesHaveOwnRows ? 0.14 : 0.07) : 0;
    return span(bar.stage->start, bar.stage->end, bar.row * stageRowHeight + inset,
                std::max(1.0, stageRowHeight - 2 * inset), 2);
}

std::pair<double, double> TimelineLayout::rowTopAndHeight(qint32 row) const
{
    const qint32 lane = m_lanes->laneOfRow[size_t(row)];
    const Lanes::Lane& entry = m_lanes->lanes[size_t(lane)];
    const double height =
        std::min(laneHeight * (laneHeight >= 6 ? 0.84 : 1) / entry.rowCount, Theme::px(13) * m_stretch);
    return {laneTop(lane) + (laneHeight - height * entry.rowCount) / 2 + (row - entry.firstRow) * height, height};
}

QRectF TimelineLayout::rectOf(const Lanes::Span& task, double narrowest) const
{
    const auto [top, height] = rowTopAndHeight(m_lanes->rowOfTask[size_t(task.task)]);
    return span(task.start, task.end(), top, std::max(height >= 4 ? height - 1 : height, narrowest), narrowest);
}

std::optional<QPointF> TimelineLayout::markOf(const Failure& failure) const
{
    if (!known(failure.time) || failure.scope == Failure::Scope::Task || failure.afterStop ||
        failure.shows(Activity::Relayed))
        return std::nullopt;
    // An executor's own last words would only double the mark of its loss.
    if (failure.scope == Failure::Scope::Process && known(failure.executor) &&
        known(m_run->executors[failure.executor].removed))
        return std::nullopt;
    const qint32 lane = known(failure.executor) ? m_lanes->laneOfExecutor[size_t(failure.executor)] : Unknown;
    const double y = known(lane) ? laneTop(lane) + laneHeight / 2 : double(laneArea.top());
    const QPointF point(xOf(failure.time), y);
    return point.x() >= plot.left() && point.x() <= plot.right() && y >= laneArea.top() && y <= laneArea.bottom() + 1
               ? std::optional(point)
               : std::nullopt;
}

qint32 TimelineLayout::stageAt(QPoint point) const
{
    if (point.y() > stageArea.bottom() || (point.x() < plot.left() && !stagesHaveOwnRows))
        return Unknown;
    const auto row = qint32(point.y() / stageRowHeight);
    double nearest = stagesHaveOwnRows ? plot.right() * 2 : Theme::px(4);
    qint32 stage = Unknown;
    for (const Bar& bar : bars) {
        const QRectF rect = rectOf(bar);
        const double distance = std::max({0.0, rect.left() - point.x(), point.x() - rect.right()});
        if (bar.row == row && distance < nearest) {
            nearest = distance;
            stage = bar.stage->stage;
        }
    }
    return stage;
}

qint32 TimelineLayout::laneAt(QPoint point) const
{
    if (m_lanes == nullptr || point.y() < laneArea.top() || point.y() > laneArea.bottom())
        return Unknown;
    const auto lane = qint32((point.y() - m_lanesTop) / laneHeight);
    return lane < std::ssize(m_lanes->lanes) ? lane : Unknown;
}

qint32 TimelineLayout::taskAt(QPoint point) const
{
    const qint32 lane = laneAt(point);
    if (!known(lane) || point.x() < plot.left())
        return Unknown;
    // A failed task is drawn larger than it is, and can be clicked where it is drawn.
    for (const qint32 task : m_lanes->failedTasks)
        if (rectOf(Lanes::spanOf(*m_run, task), Theme::px(3)).adjusted(-1, -1, 1, 1).contains(point))
            return task;
    const Lanes::Lane& entry = m_lanes->lanes[size_t(lane)];
    const auto [top, height] = rowTopAndHeight(entry.firstRow);
    const auto& row = m_lanes->rows[size_t(entry.firstRow) +
                                    size_t(std::clamp(qint32((point.y() - top) / height), 0, entry.rowCount - 1))];
    for (const int reach : {0, 2}) {
        const auto found = std::ranges::lower_bound(row, Millis(timeAt(point.x() - reach)), {}, &Lanes::Span::end);
        if (found != row.end() && xOf(found->start) <= point.x() + reach)
            return found->task;
    }
    return Unknown;
}

qint32 TimelineLayout::failureAt(QPoint point) const
{
    for (qint32 position = 0; m_run != nullptr && position < m_run->failures.size(); ++position)
        if (const auto mark = markOf(m_run->failures[position]);
            mark && (*mark - point).manhattanLength() <= Theme::px(7))
            return position;
    return Unknown;
}

} // namespace headroom
