#include "widgets/stream/BatchChart.h"

#include "widgets/common/Theme.h"

#include <qcustomplot.h>

namespace headroom {

BatchChart::BatchChart() : Chart(tr("Batches"))
{
    plot().xAxis->setVisible(false);
    plot().yAxis->setVisible(false);
}

void BatchChart::setFigures(QList<Figure> figures, QList<qint32> batchIds)
{
    m_figures = std::move(figures);
    m_batchIds = std::move(batchIds);
    setCurrent(Unknown);
}

void BatchChart::setCurrent(qint32 batch)
{
    m_current = batch;
    refresh();
}

void BatchChart::arrange()
{
    plot().axisRect()->setMargins({});
}

QRectF BatchChart::areaOf(qsizetype figure) const
{
    const double wide = double(width()) / double(std::max<qsizetype>(1, m_figures.size()));
    return QRectF(wide * double(figure), 0, wide, height()).adjusted(2, Theme::px(33), -Theme::px(14), -Theme::px(16));
}

QPointF BatchChart::centreOf(qsizetype figure, qint32 batch) const
{
    const QRectF area = areaOf(figure);
    return {area.left() + area.width() * (batch + 0.5) / double(m_batchIds.size()), area.center().y()};
}

void BatchChart::paint(QPainter& painter)
{
    const Colours& colours = Theme::colours();
    const double line = Theme::px(15);
    const auto count = double(m_batchIds.size());
    for (qsizetype index = 0; index < m_figures.size(); ++index) {
        const Figure& figure = m_figures.at(index);
        const QRectF area = areaOf(index);
        const qint64 most = figure.values.highest(0, m_batchIds.size())->value;
        painter.setFont(Theme::font(12, QFont::DemiBold));
        label(painter, {area.left(), 0, area.width() + Theme::px(10), line}, Qt::AlignLeft, figure.name, colours.text);
        painter.setFont(Theme::font(11));
        label(painter, {area.left(), line, area.width(), line}, Qt::AlignLeft,
              tr("max %1").arg(formatOn(figure.scale, most)), colours.muted);
        const QRectF foot(area.left(), area.bottom() + 1, area.width(), line);
        label(painter, foot, Qt::AlignLeft, tr("batch %1").arg(m_batchIds.first()), colours.muted);
        label(painter, foot, Qt::AlignRight, QString::number(m_batchIds.last()), colours.muted);
        painter.fillRect(QRectF(area.bottomLeft(), QSizeF(area.width(), 1)), colours.neutral);
        const double wide = std::max(1.0, area.width() / count - (area.width() / count >= 4 ? 1 : 0));
        const auto bar = [&](const Series::Point& point, const QColor& colour) {
            const double tall = ratio(point.value, most) * area.height();
            painter.fillRect(QRectF(centreOf(index, qint32(point.at)).x() - wide / 2, area.bottom() - tall, wide, tall),
                             colour);
        };
        if (known(m_current))
            painter.fillRect(QRectF(centreOf(index, m_current).x() - wide / 2 - 1, area.top(), wide + 2, area.height()),
                             colours.accentSoft);
        for (const Series::Point& point : figure.values.outline(0, count, std::max(1, int(area.width()))))
            bar(point, colours.accentPale);
        if (const Series::Point* chosen = figure.values.highest(m_current, m_current + 1))
            bar(*chosen, colours.accent);
    }
}

qint32 BatchChart::batchAt(QPoint point) const
{
    if (m_figures.isEmpty())
        return Unknown;
    const QRectF area = areaOf(std::clamp<qsizetype>(point.x() * m_figures.size() / width(), 0, m_figures.size() - 1));
    return qint32(std::clamp((point.x() - area.left()) / std::max(1.0, area.width()) * double(m_batchIds.size()), 0.0,
                             double(m_batchIds.size() - 1)));
}

QString BatchChart::describe(QPoint point) const
{
    const qint32 batch = batchAt(point);
    QStringList lines = {known(batch) ? tr("batch %1").arg(m_batchIds[batch]) : QString()};
    for (const Figure& figure : m_figures)
        if (const Series::Point* found = figure.values.highest(batch, batch + 1))
            lines += figure.name + u": " + formatOn(figure.scale, found->value);
    return lines.join(u'\n');
}

void BatchChart::click(QPoint point)
{
    if (known(batchAt(point)))
        emit batchChosen(batchAt(point));
}

void BatchChart::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (step != 0 && !m_batchIds.isEmpty())
        emit batchChosen(std::clamp(m_current + step, 0, qint32(m_batchIds.size() - 1)));
    else
        Chart::keyPressEvent(event);
}

} // namespace headroom
