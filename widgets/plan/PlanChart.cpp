#include "widgets/plan/PlanChart.h"

#include "widgets/common/Theme.h"
#include "widgets/plan/PlanPainter.h"

#include <qcustomplot.h>

namespace headroom {

namespace {

constexpr double Readable = 0.9;

} // namespace

PlanChart::PlanChart(Selection& selection) : Chart(tr("Query plan")), m_selection(selection)
{
    plot().xAxis->setVisible(false);
    plot().yAxis->setVisible(false);
    connect(&selection, &Selection::changed, this, &Chart::refresh);
}

void PlanChart::setGraph(PlanGraph graph)
{
    m_graph = std::move(graph);
    m_folded.clear();
    m_matches.clear();
    m_current = Unknown;
    m_followsSize = true;
    refresh();
    emit currentChanged();
}

QRectF PlanChart::rectOf(qint32 node) const
{
    return PlanPainter::rectOf(m_graph.nodes[node], m_origin, m_scale);
}

void PlanChart::fit()
{
    const QSizeF whole(std::max(1, m_graph.columns) * PlanPainter::pitch().width(),
                       std::max(1, m_graph.levels) * PlanPainter::pitch().height());
    m_scale = std::min({1.15, width() / whole.width(), height() / whole.height()});
    m_origin = QPointF(width() - whole.width() * m_scale, height() - whole.height() * m_scale) / 2;
    m_followsSize = false;
    refresh();
}

// The whole plan if it can be read that small; else the current node, with no empty room beyond the plan's edges.
void PlanChart::arrange()
{
    plot().axisRect()->setMargins({});
    if (!m_followsSize)
        return;

    const QSizeF whole(m_graph.columns * PlanPainter::pitch().width(), m_graph.levels * PlanPainter::pitch().height());
    m_scale = std::clamp(std::min(width() / std::max(1.0, whole.width()), height() / std::max(1.0, whole.height())),
                         Readable, 1.15);
    const QPointF centre =
        known(m_current) ? PlanPainter::rectOf(m_graph.nodes.at(m_current), {}, m_scale).center() : QPointF();
    const auto place = [](double room, double size, double middle) {
        return size <= room ? (room - size) / 2 : std::clamp(room / 2 - middle, room - size, 0.0);
    };
    m_origin = {place(width(), whole.width() * m_scale, centre.x()),
                place(height(), whole.height() * m_scale, centre.y())};
}

void PlanChart::paint(QPainter& painter)
{
    const Run& run = m_selection.run();
    PlanPainter{painter,   run,      m_graph, rect(), m_origin, m_scale, run.stages.value(m_selection.focus().stage).id,
                m_current, m_matches}
        .paint();
}

void PlanChart::bringIntoSight()
{
    if (!m_followsSize && !QRectF(rect()).contains(rectOf(m_current)))
        m_origin += QRectF(rect()).center() - rectOf(m_current).center();
    refresh();
}

void PlanChart::reveal(qint32 node)
{
    if (!m_graph.nodes[node].isShown) {
        for (qint32 above = m_graph.nodes[node].parent; known(above); above = m_graph.nodes[above].parent)
            m_folded.remove(above);
        m_graph.place(m_folded);
    }
    m_current = node;
    bringIntoSight();
    emit currentChanged();
}

void PlanChart::choose(qint32 node)
{
    m_followsSize = false;
    reveal(node);
    const qint32 stage = m_graph.nodes[node].stage;
    if (const Run& run = m_selection.run();
        known(stage) && run.stages[stage].id != run.stages.value(m_selection.focus().stage).id)
        m_selection.selectStage(stage);
}

void PlanChart::find(const QString& text)
{
    m_matches.clear();
    for (qint32 node = 0; node < m_graph.nodes.size() && !text.isEmpty(); ++node)
        if (m_graph.operatorOf(node).name.contains(text, Qt::CaseInsensitive) ||
            m_graph.operatorOf(node).detail.contains(text, Qt::CaseInsensitive))
            m_matches += node;
    if (!m_matches.isEmpty() && !m_matches.contains(m_current))
        goToNextMatch();
    refresh();
}

void PlanChart::goToNextMatch()
{
    if (m_matches.isEmpty())
        return;
    const auto next = std::ranges::upper_bound(m_matches, m_current);
    m_followsSize = true;
    reveal(next == m_matches.end() ? m_matches.first() : *next);
}

void PlanChart::toggleFold(qint32 node)
{
    if (!known(node) || m_graph.nodes[node].children.isEmpty())
        return;
    // The node stays under the pointer.
    const QPointF before = rectOf(node).center();
    if (!m_folded.remove(node))
        m_folded += node;
    m_graph.place(m_folded);
    m_origin += before - rectOf(node).center();
    choose(node);
}

void PlanChart::zoomAround(QPointF point, double factor)
{
    const double scale = std::clamp(m_scale * factor, 0.002, 2.0);
    m_origin = point - (point - m_origin) * (scale / m_scale);
    m_scale = scale;
    m_followsSize = false;
    refresh();
}

qint32 PlanChart::nodeAt(QPoint point) const
{
    for (qint32 node = 0; node < m_graph.nodes.size(); ++node)
        if (m_graph.nodes[node].isShown && rectOf(node).adjusted(-2, -2, 2, 2).contains(point))
            return node;
    return Unknown;
}

QString PlanChart::describe(QPoint point) const
{
    constexpr qsizetype Longest = 300;
    const qint32 node = nodeAt(point);
    return known(node) ? QString(m_graph.operatorOf(node).name + u'\n' + m_graph.operatorOf(node).detail.left(Longest))
                             .trimmed()
                       : QString();
}

void PlanChart::click(QPoint point)
{
    if (const qint32 node = nodeAt(point); known(node))
        choose(node);
}

void PlanChart::drag(QPoint from, QPoint to, Qt::KeyboardModifiers /*modifiers*/, bool finished)
{
    const QPointF start = m_originAtDrag.value_or(m_origin);
    m_originAtDrag = finished ? std::nullopt : std::optional(start);
    m_origin = start + to - from;
    m_followsSize = false;
    refresh();
}

void PlanChart::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()))
        drag({}, {turn.x(), 0}, {}, true);
    else
        zoomAround(event->position(), std::pow(1.25, turn.y() / 120.0));
}

void PlanChart::mouseDoubleClickEvent(QMouseEvent* event)
{
    toggleFold(nodeAt(event->pos()));
}

// Left and right go to the nearest node on the same level.
qint32 PlanChart::neighbourOf(qint32 node, int key) const
{
    const PlanGraph::Node& from = m_graph.nodes[node];
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        return key == Qt::Key_Down ? from.parent : from.children.value(0, Unknown);
    const qint32 step = key == Qt::Key_Right ? 1 : -1;
    for (qint32 other = node + step; other >= 0 && other < m_graph.nodes.size(); other += step)
        if (m_graph.nodes[other].isShown && m_graph.nodes[other].level == from.level)
            return other;
    return Unknown;
}

void PlanChart::keyPressEvent(QKeyEvent* event)
{
    const QPointF centre = known(m_current) ? rectOf(m_current).center() : QRectF(rect()).center();
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (const qint32 next = known(m_current) ? neighbourOf(m_current, event->key()) : 0;
            known(next) && next < m_graph.nodes.size())
            choose(next);
        break;
    case Qt::Key_Space:
    case Qt::Key_Return: toggleFold(m_current); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomAround(centre, 1.4); break;
    case Qt::Key_Minus: zoomAround(centre, 1 / 1.4); break;
    case Qt::Key_Home:
    case Qt::Key_0: fit(); break;
    default: Chart::keyPressEvent(event);
    }
}

} // namespace headroom
