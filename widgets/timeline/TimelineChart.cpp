#include "widgets/timeline/TimelineChart.h"

#include "model/incident/Operators.h"
#include "widgets/common/Axes.h"
#include "widgets/common/Theme.h"
#include "widgets/timeline/TimelinePainter.h"

#include <qcustomplot.h>

namespace headroom {

TimelineChart::TimelineChart(Selection& selection) : Chart(tr("Stage timeline")), m_selection(selection)
{
    plot().yAxis->setVisible(false);

    connect(&selection, &Selection::analysisChanged, this, &TimelineChart::loadRun);
    connect(&selection, &Selection::changed, this, &TimelineChart::followSelection);
    connect(&selection, &Selection::sightChanged, this, &TimelineChart::followSight);
    loadRun();
}

void TimelineChart::loadRun()
{
    m_lanes = {};
    m_layout = {};
    m_marked = {};
    m_zoom = {};
    followSight();
    m_packing.startUnlessSmall(
        m_selection.run().tasks.size(),
        [analysis = m_selection.analysis()](Progress&) { return Lanes::of(analysis->run); },
        [this](Lanes lanes) {
            m_lanes = std::move(lanes);
            refresh();
        });
}

void TimelineChart::followSelection()
{
    const Run& run = m_selection.run();
    const Focus& focus = m_selection.focus();
    m_marked = focus.values.isSet() ? m_selection.markedTasks() : std::vector<qint32>();
    // What was selected in another view comes into sight, at the same zoom.
    Interval wanted = focus.time;
    if (known(focus.task))
        wanted = {run.tasks[size_t(focus.task)].launch, Lanes::spanOf(run, focus.task).end()};
    else if (known(focus.failure))
        wanted = {run.failures[focus.failure].time, run.failures[focus.failure].time};
    else if (known(focus.stage) && !wanted.isSet())
        wanted = {run.stages[focus.stage].start,
                  known(run.stages[focus.stage].end) ? run.stages[focus.stage].end : run.end};
    const double half = (m_zoom.to - m_zoom.from) / 2;
    if (wanted.isSet() && (double(wanted.to) < m_zoom.from || double(wanted.from) > m_zoom.to))
        m_selection.showTimes(double(wanted.from) - half, double(wanted.from) + half);
    refresh();
}

void TimelineChart::followSight()
{
    m_zoom.from = m_selection.sight().from;
    m_zoom.to = m_selection.sight().to;
    refresh();
}

void TimelineChart::arrange()
{
    const Run& run = m_selection.run();
    m_layout = TimelineLayout(run, m_lanes, size(), m_zoom);
    const QRect area = m_layout.plot;
    plot().axisRect()->setMargins({area.left(), 0, width() - area.right() - 1, height() - area.bottom() - 1});

    showClock(*plot().xAxis, m_selection.sight(), area.width(), run.zoneOffset);
}

void TimelineChart::paint(QPainter& painter)
{
    if (!m_packing.isRunning())
        TimelinePainter{painter,  m_selection, m_lanes,
                        m_layout, m_marked,    m_brushing.isSet() ? m_brushing : m_selection.focus().time}
            .paint();
}

QString TimelineChart::describe(QPoint point) const
{
    const Run& run = m_selection.run();
    if (const qint32 failure = m_layout.failureAt(point); known(failure))
        return Format::clock(run.failures[failure].time, run.zoneOffset) + u'\n' +
               run.failures[failure].quotes.first().text;
    if (const qint32 position = m_layout.taskAt(point); known(position)) {
        const Task& task = run.tasks[size_t(position)];
        return tr("Task %1, stage %2, partition %3\n%4 after %5\nInput: %6")
            .arg(QString::number(task.id), numberOf(run.stages[task.stage]),
                 QString::number(known(task.partition) ? task.partition : task.index), nameOf(task.outcome).text(),
                 Format::duration(Lanes::spanOf(run, position).length),
                 Format::size(valueOf(run, task, Metric::Input)));
    }
    if (const qint32 position = m_layout.stageAt(point); known(position)) {
        const Stage& stage = run.stages[position];
        return tr("Stage %1: %2\nTasks: %3\nDuration: %4\n%5")
            .arg(numberOf(stage), titleOf(run, stage).text(), Format::count(stage.taskCount),
                 Format::duration(known(stage.end) ? stage.end - stage.start : Unknown), stage.callSite);
    }
    const qint32 lane = m_layout.laneAt(point);
    const qint32 executor = known(lane) ? m_lanes.lanes[size_t(lane)].executor : Unknown;
    return known(executor) ? QString(nameOf(run.executors[executor]).text() + u'\n' + run.executors[executor].host)
                           : QString();
}

void TimelineChart::click(QPoint point)
{
    const qint32 lane = m_layout.laneAt(point);
    if (const qint32 failure = m_layout.failureAt(point); known(failure))
        m_selection.selectFailure(failure);
    else if (const qint32 task = m_layout.taskAt(point); known(task))
        m_selection.selectTask(task);
    else if (const qint32 stage = m_layout.stageAt(point); known(stage))
        m_selection.selectStage(stage);
    else if (known(lane) && known(m_lanes.lanes[size_t(lane)].executor))
        m_selection.selectExecutor(m_lanes.lanes[size_t(lane)].executor);
}

void TimelineChart::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, bool finished)
{
    if (!m_zoomAtDrag && (modifiers.testFlag(Qt::ShiftModifier) || m_brushing.isSet())) {
        const auto [left, right] = std::minmax({from.x(), to.x()});
        m_brushing = {std::max<Millis>(0, Millis(m_layout.timeAt(left))), Millis(m_layout.timeAt(right))};
        if (finished)
            m_selection.selectTime(std::exchange(m_brushing, {}));
        refresh();
        return;
    }
    const TimelineLayout::Zoom start = m_zoomAtDrag.value_or(m_zoom);
    m_zoomAtDrag = finished ? std::nullopt : std::optional(start);
    const double shift = (from.x() - to.x()) * (start.to - start.from) / m_layout.plot.width();
    const double hidden = m_layout.laneHeight * double(m_lanes.lanes.size()) - m_layout.laneArea.height();
    if (hidden > 1)
        m_zoom.laneScroll = std::clamp(start.laneScroll + (from.y() - to.y()) / hidden, 0.0, 1.0);
    m_selection.showTimes(start.from + shift, start.to + shift);
}

void TimelineChart::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    const double factor = std::pow(0.8, turn.y() / 120.0);
    if (event->modifiers().testFlag(Qt::ControlModifier) && std::abs(turn.x()) <= std::abs(turn.y())) {
        // The lane under the pointer stays there.
        const double area = m_layout.laneArea.height();
        const double y = std::clamp(event->position().y() - m_layout.laneArea.top(), 0.0, area);
        const double share = (y + m_zoom.laneScroll * area * (m_zoom.laneScale - 1)) / (area * m_zoom.laneScale);
        m_zoom.laneScale = std::clamp(m_zoom.laneScale / factor, 1.0, std::max(1.0, double(m_lanes.lanes.size())));
        m_zoom.laneScroll =
            m_zoom.laneScale > 1
                ? std::clamp((share * area * m_zoom.laneScale - y) / (area * (m_zoom.laneScale - 1)), 0.0, 1.0)
                : 0;
        refresh();
    } else {
        moveSight(*event, m_layout.timeAt(event->position().x()), m_selection);
    }
}

void TimelineChart::stepStage(int direction)
{
    const auto& stages = m_lanes.stages;
    const auto next =
        std::ranges::find(stages, m_selection.focus().stage, &Lanes::StageBar::stage) - stages.begin() + direction;
    if (next >= 0 && next < std::ssize(stages))
        m_selection.selectStage(stages[size_t(next)].stage);
}

void TimelineChart::keyPressEvent(QKeyEvent* event)
{
    if (isOneOf(event->key(), Qt::Key_Home, Qt::Key_0))
        m_zoom = {};
    if (movesSight(*event, m_selection))
        return;
    switch (event->key()) {
    case Qt::Key_Up: stepStage(-1); break;
    case Qt::Key_Down: stepStage(1); break;
    case Qt::Key_Return: m_selection.selectTime({std::max<Millis>(0, Millis(m_zoom.from)), Millis(m_zoom.to)}); break;
    default: Chart::keyPressEvent(event);
    }
}

} // namespace headroom
