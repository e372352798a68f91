#include "widgets/timeline/TimelinePainter.h"

#include "model/incident/Operators.h"
#include "widgets/common/Chart.h"
#include "widgets/common/Theme.h"

#include <QPainter>

namespace headroom {

void TimelinePainter::paint() const
{
    const Colours& colours = Theme::colours();
    paintStageLabels();
    paintLaneLabels();
    painter.fillRect(QRect(0, layout.laneArea.top() - Theme::px(3), layout.plot.right(), 1), colours.border);
    paintMemory();
    painter.setClipRect(layout.plot);
    paintFirstFailure();
    paintStages();
    painter.setClipRect(layout.laneArea);
    paintTasks();
    painter.setClipRect(layout.plot);
    if (range.isSet()) {
        QColor tint = colours.accent;
        tint.setAlpha(45);
        painter.fillRect(layout.span(range.from, range.to, 0, layout.plot.height(), 1), tint);
    }
    painter.setClipping(false);
    paintFailures();
}

void TimelinePainter::paintStageLabels() const
{
    const Run& run = selection.run();
    const Colours& colours = Theme::colours();
    const qint32 selected = selection.focus().stage;
    const auto drawName = [&](const Stage& stage, const QRectF& row, bool isSelected) {
        painter.setFont(Theme::font(12, isSelected ? QFont::DemiBold : QFont::Normal));
        Chart::label(painter, {2, row.top(), layout.plot.left() - 10.0, row.height()}, Qt::AlignLeft,
                     QString::number(stage.id) + u"  " + titleOf(run, stage).text(), colours.text);
    };
    if (!layout.stagesHaveOwnRows) {
        const QRectF line(2, 0, layout.plot.left() - 10, Theme::px(16));
        if (known(selected))
            drawName(run.stages[selected], line, true);
        painter.setFont(Theme::font(12));
        if (layout.stageArea.height() >= 2 * line.height())
            Chart::label(painter, line.translated(0, line.height()), Qt::AlignLeft,
                         tr("%Ln stage(s) in sight", nullptr, int(layout.bars.size())), colours.muted);
        return;
    }
    qint32 nextRow = 0;
    for (const TimelineLayout::Bar& bar : layout.bars) {
        if (bar.row != nextRow)
            continue;
        const Stage& stage = run.stages[bar.stage->stage];
        const QRectF row(0, nextRow++ * layout.stageRowHeight, layout.plot.right(), layout.stageRowHeight);
        const bool isSelected = known(selected) && run.stages[selected].id == stage.id;
        if (isSelected)
            painter.fillRect(row, colours.accentSoft);
        drawName(stage, row, isSelected);
    }
}

void TimelinePainter::paintStages() const
{
    const Run& run = selection.run();
    const Colours& colours = Theme::colours();
    const QFont font = Theme::font(11, QFont::DemiBold);
    const int textHeight = Theme::px(10);
    const int roomForText = Theme::px(44);
    painter.setFont(font);
    std::vector<int> paintedTo(size_t(layout.stageArea.height()) + 2, -1);
    // Failed and selected stages come last, so that no crowd of others hides them.
    for (const bool standOut : {false, true}) {
        for (const TimelineLayout::Bar& bar : layout.bars) {
            const Stage& stage = run.stages[bar.stage->stage];
            const bool isSelected = bar.stage->stage == selection.focus().stage;
            const QRectF rect = layout.rectOf(bar);
            if ((stage.failed || isSelected) != standOut ||
                (!standOut && std::exchange(paintedTo[size_t(rect.top())], int(rect.right())) == int(rect.right())))
                continue;
            const QColor colour = stage.failed ? colours.danger : isSelected ? colours.accent : colours.accentPale;
            if (rect.width() < 8 || rect.height() < 6) {
                painter.fillRect(rect.toRect(), colour);
                continue;
            }
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawRoundedRect(rect.adjusted(0, 0, -1, 0), 3, 3);
            painter.setRenderHint(QPainter::Antialiasing, false);
            if (rect.width() < roomForText || rect.height() < textHeight)
                continue;
            QString text = stage.attempt > 0 ? tr("retry %1").arg(stage.attempt) : QString();
            if (stage.failed)
                text = u"× " + (text.isEmpty() ? tr("failed") : text);
            if (!layout.stagesHaveOwnRows)
                text = numberOf(stage) + u' ' + titleOf(run, stage).text();
            Chart::label(painter, rect.intersected(layout.plot).adjusted(2, 0, -2, 0), Qt::AlignHCenter, text,
                         standOut ? colours.onStrong : colours.text);
        }
    }
}

void TimelinePainter::paintLaneLabels() const
{
    const Run& run = selection.run();
    const double height = std::max(layout.laneHeight, double(Theme::px(13)));
    const auto boxOf = [&](qint32 lane) {
        return QRectF(2, layout.laneTop(lane) + (layout.laneHeight - height) / 2, layout.plot.left() - 10, height);
    };
    const qint32 chosen =
        known(selection.focus().executor) ? lanes.laneOfExecutor[size_t(selection.focus().executor)] : Unknown;
    const auto step = qint32(std::ceil(height / layout.laneHeight - 0.01));
    for (qint32 lane = 0; lane < std::ssize(lanes.lanes); ++lane) {
        QRectF box = boxOf(lane);
        const bool crowdsChosen = known(chosen) && std::abs(lane - chosen) < 2 * step - 1;
        const bool inSight =
            box.center().y() >= layout.laneArea.top() && box.center().y() <= layout.laneArea.bottom() + 1;
        if (!inSight || (lane != chosen && (lane % step != step / 2 || crowdsChosen)))
            continue;
        box.moveTop(std::max(box.top(), double(layout.laneArea.top() - 2)));
        const qint32 executor = lanes.lanes[size_t(lane)].executor;
        painter.setFont(Theme::font(12, lane == chosen ? QFont::DemiBold : QFont::Normal));
        Chart::label(painter, box, Qt::AlignLeft,
                     known(executor) ? nameOf(run.executors[executor]).text() : tr("other tasks"),
                     lane == chosen ? Theme::colours().text : Theme::colours().muted);
    }
}

// Tasks narrower than a few pixels merge into runs, and the search leaps to the next pixel.
void TimelinePainter::paintRow(qint32 row, std::pair<qint32, qint32> selectedTasks) const
{
    const std::vector<Lanes::Span>& spans = lanes.rows[size_t(row)];
    const auto [top, height] = layout.rowTopAndHeight(row);
    const int y = qRound(top);
    const int pixels = std::max(1, qRound(top + height) - y - (height >= 4 ? 1 : 0));
    const int right = layout.plot.right() + 1;
    int runStart = 0;
    int runEnd = 0;
    bool runSelected = false;
    const auto flush = [&] {
        if (runEnd > runStart)
            painter.fillRect(runStart, y, runEnd - runStart, pixels,
                             runSelected ? Theme::colours().accent : Theme::colours().accentPale);
    };
    auto span = std::ranges::lower_bound(spans, Millis(layout.timeAt(layout.plot.left())), {}, &Lanes::Span::end);
    while (span != spans.end() && layout.xOf(span->start) < right) {
        const int from = int(std::max(layout.xOf(span->start), double(layout.plot.left())));
        const int to = int(std::clamp(layout.xOf(span->end()), from + 1.0, double(right)));
        const bool isSelected = span->task >= selectedTasks.first && span->task < selectedTasks.second;
        const bool isWide = to - from >= 4;
        if (from > runEnd || isSelected != runSelected || isWide) {
            flush();
            runStart = from;
            runSelected = isSelected;
        }
        runEnd = isWide ? to - 1 : to;
        const auto next = Millis(layout.timeAt(isWide ? to : to + 1));
        qint64 leap = 1;
        while (leap < spans.end() - span && span[leap].end() < next)
            leap *= 2;
        span = std::ranges::lower_bound(span + leap / 2 + 1, span + std::min<qint64>(leap, spans.end() - span), next,
                                        {}, &Lanes::Span::end);
    }
    flush();
}

void TimelinePainter::paintOnTop(const std::vector<qint32>& tasks, const QColor& colour, double narrowest) const
{
    const QRect area = layout.laneArea;
    if (tasks.empty() || area.isEmpty())
        return;
    // A crowd of tasks falls on few pixels, so the pixels are set first and drawn once.
    QImage marks(area.size(), QImage::Format_ARGB32_Premultiplied);
    marks.fill(Qt::transparent);
    auto* const pixels = reinterpret_cast<QRgb*>(marks.bits());
    const QRgb ink = colour.rgb();
    std::vector<QRect> rowRects(lanes.rows.size());
    for (const qint32 task : tasks) {
        const qint32 row = lanes.rowOfTask[size_t(task)];
        if (!known(row))
            continue;
        const Lanes::Span span = Lanes::spanOf(selection.run(), task);
        QRect& rect = rowRects[size_t(row)];
        if (rect.isNull())
            rect = layout.rectOf(span, narrowest).toRect().translated(-area.topLeft());
        const double left = layout.xOf(span.start) - area.left() + 0.5;
        const double width = std::max(layout.xOf(span.end()) - layout.xOf(span.start), narrowest);
        const int from = int(std::clamp<double>(left, 0, area.width()));
        const int to = int(std::clamp<double>(left + width - double(width > 5), 0, area.width()));
        for (qsizetype y = std::max(0, rect.top()); y <= std::min(rect.bottom(), area.height() - 1); ++y)
            std::fill(pixels + y * area.width() + from, pixels + y * area.width() + to, ink);
    }
    painter.drawImage(area.topLeft(), marks);
}

void TimelinePainter::paintTasks() const
{
    const Run& run = selection.run();
    const Focus& focus = selection.focus();
    const auto inStage = selection.stageTasks();
    const qint32 first = inStage.empty() ? 0 : run.positionOf(inStage.front());
    const std::pair selected(first, focus.values.isSet() ? first : first + qint32(inStage.size()));
    int paintedY = -1;
    for (qint32 row = 0; row < std::ssize(lanes.rows); ++row) {
        const auto [top, height] = layout.rowTopAndHeight(row);
        if (top + height >= layout.laneArea.top() && top <= layout.laneArea.bottom() &&
            std::exchange(paintedY, qRound(top)) != qRound(top))
            paintRow(row, selected);
    }
    paintOnTop(marked, Theme::colours().accent, 2);
    paintOnTop(lanes.failedTasks, Theme::colours().danger, Theme::px(3));
    if (known(focus.task) && known(lanes.rowOfTask[size_t(focus.task)])) {
        painter.setPen(QPen(Theme::colours().text, Theme::px(1.5)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(layout.rectOf(Lanes::spanOf(run, focus.task), Theme::px(3)).adjusted(-1, -1, 0, 0));
    }
}

// Each pixel shows its highest sample: thinning by any other rule could hide the peak.
void TimelinePainter::paintMemory() const
{
    const QRect area = layout.memoryArea;
    if (area.isEmpty())
        return;
    const Run& run = selection.run();
    const Colours& colours = Theme::colours();
    const qint32 executor = selection.focus().executor;
    const bool ownSamples =
        known(executor) && run.executors[executor].peaks.isSampled() && known(lanes.laneOfExecutor[size_t(executor)]);
    std::vector<std::array<Bytes, 2>> columns(size_t(area.width()));
    std::array<Bytes, 2> highest = {0, 0};
    for (auto sample =
             std::ranges::lower_bound(run.samples, Millis(layout.timeAt(area.left())), {}, &MemorySample::time);
         sample != run.samples.end(); ++sample) {
        const double x = layout.xOf(sample->time) - area.left();
        if (x >= area.width())
            break;
        if (ownSamples ? sample->executor != executor : !known(lanes.laneOfExecutor[size_t(sample->executor)]))
            continue;
        auto& column = columns[size_t(std::max(0.0, x))];
        column = {std::max(column[0], sample->peaks.heap), std::max(column[1], sample->peaks.resident())};
        highest = {std::max(highest[0], column[0]), std::max(highest[1], column[1])};
    }
    painter.fillRect(QRect(0, area.top() - Theme::px(2), area.right(), 1), colours.border);
    painter.setFont(Theme::font(11));
    const Bytes scale = std::max({highest[0], highest[1], lanes.heap, Bytes(1)});
    if (lanes.heap > 0) {
        const double y = area.bottom() - ratio(lanes.heap, scale) * (area.height() - 3);
        painter.setPen(QPen(colours.muted, 1, Qt::DotLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
    }
    for (const size_t series : {0U, 1U}) {
        const QColor colour = series == 0 ? colours.accent : colours.warning;
        const QString name = series > 0 ? tr("-- resident, peak %1") : tr("— heap, peak %1");
        const double line = Theme::px(13);
        if (series == 0 || highest[series] > 0)
            Chart::label(painter, {2, area.top() + double(series) * line, area.left() - 10.0, line}, Qt::AlignLeft,
                         name.arg(Format::size(highest[series] > 0 ? highest[series] : Unknown)), colour);
        QPolygonF points;
        for (size_t x = 0; x < columns.size(); ++x)
            if (columns[x][series] > 0)
                points += QPointF(area.left() + double(x),
                                  area.bottom() - ratio(columns[x][series], scale) * (area.height() - 3));
        const bool sparse = points.size() < 100;
        painter.setRenderHint(QPainter::Antialiasing, sparse);
        painter.setPen(QPen(colour, sparse ? Theme::px(1.4) : 1, series == 0 ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(points);
        painter.setPen(QPen(colour, Theme::px(4), Qt::SolidLine, Qt::RoundCap));
        if (sparse)
            painter.drawPoints(points);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

void TimelinePainter::paintFailures() const
{
    const Run& run = selection.run();
    const Colours& colours = Theme::colours();
    const double arm = Theme::px(3.5);
    QSet<std::pair<int, int>> taken;
    QList<QLineF> crosses;
    for (const Failure& failure : run.failures) {
        const auto mark = layout.markOf(failure);
        const qsizetype before = taken.size();
        if (!mark)
            continue;
        taken.insert({int(mark->x() / (3 * arm)), int(mark->y() / (3 * arm))});
        if (taken.size() > before)
            crosses << QLineF(*mark - QPointF(arm, arm), *mark + QPointF(arm, arm))
                    << QLineF(*mark - QPointF(arm, -arm), *mark + QPointF(arm, -arm));
    }
    painter.setRenderHint(QPainter::Antialiasing, crosses.size() < 400);
    for (const QPen& pen : {QPen(colours.card, Theme::px(4)), QPen(colours.danger, Theme::px(2))}) {
        painter.setPen(pen);
        painter.drawLines(crosses);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void TimelinePainter::paintFirstFailure() const
{
    const Run& run = selection.run();
    const qint32 root = selection.verdict().failure;
    if (selection.isConcealed() || !known(root) || !known(run.failures[root].time))
        return;
    const double x = layout.xOf(run.failures[root].time);
    if (x < layout.plot.left() || x > layout.plot.right())
        return;
    painter.setPen(QPen(Theme::colours().danger, Theme::px(1.4), Qt::DashLine));
    painter.drawLine(QLineF(x, 0, x, layout.plot.bottom()));
}

} // namespace headroom
