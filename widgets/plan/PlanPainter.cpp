#include "widgets/plan/PlanPainter.h"

#include "widgets/common/Chart.h"
#include "widgets/common/Theme.h"

#include <QPainter>

#include <cmath>

namespace headroom {

QSizeF PlanPainter::pitch()
{
    return {double(Theme::px(290)), double(Theme::px(56))};
}

QRectF PlanPainter::rectOf(const PlanGraph::Node& node, QPointF origin, double scale)
{
    const QSizeF step = pitch() * scale;
    return {origin + QPointF((node.column + 0.04) * step.width(), (node.level + 0.14) * step.height()),
            QSizeF(step.width() * 0.72, step.height() * 0.64)};
}

bool PlanPainter::sharesStageWithParent(qint32 node) const
{
    const PlanGraph::Node& entry = graph.nodes[node];
    return known(entry.parent) && graph.nodes[entry.parent].stage == entry.stage;
}

QPolygonF PlanPainter::edgeOf(qint32 node) const
{
    const QRectF from = rectOf(node);
    const QRectF to = rectOf(graph.nodes[node].parent);
    const double bend = to.top() - (to.top() - from.bottom()) * 0.22;
    // Cut to the sight, since a painter takes long over a line of a million pixels.
    const auto middle = [this](const QRectF& box) {
        return std::clamp(box.center().x(), sight.left() - 500, sight.right() + 500);
    };
    return QList<QPointF>{
        {middle(from), from.bottom()}, {middle(from), bend}, {middle(to), bend}, {middle(to), to.top()}};
}

void PlanPainter::paint() const
{
    QList<qint32> inSight;
    const double margin = pitch().width() * scale / 3;
    for (qint32 node = 0; node < graph.nodes.size(); ++node) {
        const PlanGraph::Node& entry = graph.nodes[node];
        if (entry.isShown && (known(entry.parent) ? rectOf(node) | rectOf(entry.parent) : rectOf(node))
                                 .adjusted(-margin, -margin, margin, margin)
                                 .intersects(sight))
            inSight += node;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintStages(inSight);
    for (const qint32 node : std::as_const(inSight))
        if (known(graph.nodes[node].parent))
            paintEdge(node);
    painter.setRenderHint(QPainter::Antialiasing, showsText());
    for (const qint32 node : std::as_const(inSight))
        if (rectOf(node).intersects(sight))
            paintNode(node);
}

// A stage is a band behind its nodes and their edges, so two stages never overlap.
void PlanPainter::paintStages(const QList<qint32>& nodes) const
{
    const Colours& colours = Theme::colours();
    const double pad = Theme::px(5) * scale;
    const double side = pitch().width() * scale * 0.23;
    const auto isSelected = [this](qint32 node) { return run.stages[graph.nodes[node].stage].id == selectedStage; };
    const auto bandOf = [&](qint32 node) { return rectOf(node).adjusted(-pad, -pad, side, pad); };
    for (const qint32 node : nodes) {
        if (!known(graph.nodes[node].stage))
            continue;
        const QColor tint = isSelected(node) ? colours.accentSoft : colours.window;
        const QRectF band = bandOf(node);
        painter.fillRect(sharesStageWithParent(node)
                             ? QRectF(band | bandOf(graph.nodes[node].parent))
                                   .intersected(QRectF(QPointF(sight.left(), band.bottom()), sight.bottomRight()))
                             : QRectF(),
                         tint);
        painter.fillRect(band, tint);
    }
    painter.setFont(Theme::font(11 * scale, QFont::DemiBold));
    for (const qint32 node : showsText() ? nodes : QList<qint32>()) {
        const PlanGraph::Node& entry = graph.nodes[node];
        const bool startsStage =
            std::ranges::none_of(entry.children, [this](qint32 child) { return sharesStageWithParent(child); });
        if (known(entry.stage) && (startsStage || node == current || !sharesStageWithParent(node)))
            Chart::label(painter, {rectOf(node).right() + pad, rectOf(node).top(), side - pad, rectOf(node).height()},
                         Qt::AlignHCenter, tr("stage %1").arg(run.stages[entry.stage].id),
                         isSelected(node) ? colours.accent : colours.muted);
    }
}

void PlanPainter::paintEdge(qint32 node) const
{
    const qint64 rows = graph.nodes[node].rows;
    const QPolygonF edge = edgeOf(node);
    const double wide = std::max(1.0, (1 + std::log10(double(std::max<qint64>(1, rows))) / 2.5) * scale);
    for (qsizetype part = 0; part + 1 < edge.size(); ++part)
        painter.fillRect(
            QRectF(edge[part], edge[part + 1]).normalized().adjusted(-wide / 2, -wide / 2, wide / 2, wide / 2),
            Theme::colours().neutral);
    if (!showsText() || !known(rows) || !rectOf(node).intersects(sight))
        return;
    const double line = Theme::px(14) * scale;
    painter.setFont(Theme::font(10.5 * scale));
    Chart::label(painter, {edge[0].x() + wide + 2, edge[0].y() + 1, rectOf(node).width() / 2, line}, Qt::AlignLeft,
                 tr("%1 rows").arg(Format::briefCount(rows)), Theme::colours().muted);
}

void PlanPainter::paintNode(qint32 node) const
{
    const Colours& colours = Theme::colours();
    const PlanGraph::Node& entry = graph.nodes[node];
    const QRectF box = rectOf(node);
    const bool isMatch = std::ranges::binary_search(matches, node);
    const QColor mark = entry.failed    ? colours.danger
                        : entry.holds   ? colours.accent
                        : entry.adapted ? colours.good
                                        : colours.neutral;
    if (!showsText()) {
        // What is marked must stay visible among thousands.
        const bool standsOut = isMatch || entry.holds || node == current;
        const double grown = standsOut ? std::max(0.0, (Theme::px(6) - box.height()) / 2) : 0;
        return painter.fillRect(
            QRectF(box.topLeft(), box.size().expandedTo({1, 1})).adjusted(-grown, -grown, grown, grown),
            node == current ? colours.text
            : isMatch       ? colours.warning
                            : mark);
    }
    painter.setBrush(isMatch ? colours.warningSoft : entry.failed ? colours.dangerSoft : colours.card);
    painter.setPen(QPen(mark, mark == colours.neutral ? 1 : 2));
    painter.drawRoundedRect(box, 5 * scale, 5 * scale);
    if (node == current) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colours.text, 1.2));
        painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), 7 * scale, 7 * scale);
    }
    const QString detail = entry.hidden > 0 ? tr("%Ln more folded", nullptr, entry.hidden) : entry.figures.text();
    const QRectF text = box.adjusted(5 * scale, 2 * scale, -5 * scale, -2 * scale);
    const QRectF title(text.topLeft(), QSizeF(text.width(), detail.isEmpty() ? text.height() : text.height() / 2));
    painter.setFont(Theme::font(12 * scale, QFont::DemiBold));
    Chart::label(painter, title, Qt::AlignHCenter, graph.operatorOf(node).name.trimmed(),
                 entry.failed ? colours.danger : colours.text);
    painter.setFont(Theme::font(10.5 * scale));
    Chart::label(painter, title.translated(0, title.height()), Qt::AlignHCenter, detail,
                 entry.hidden > 0 ? colours.accent : colours.muted);
}

} // namespace headroom
