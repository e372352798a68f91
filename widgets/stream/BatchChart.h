#pragma once

#include "model/detail/Series.h"
#include "widgets/common/Axes.h"
#include "widgets/common/Chart.h"

namespace headroom {

// A small chart for each of a stream's figures, by batch.
class BatchChart : public Chart
{
    Q_OBJECT

public:
    struct Figure {
        QString name;
        Scale scale = Scale::Counts;
        Series values; // by position among the batches
    };

    BatchChart();
    void setFigures(QList<Figure> figures, QList<qint32> batchIds);
    void setCurrent(qint32 batch);
    QPointF centreOf(qsizetype figure, qint32 batch) const;
    QString describe(QPoint point) const override;

signals:
    void batchChosen(qint32 batch);

private:
    void arrange() override;
    void paint(QPainter& painter) override;
    void click(QPoint point) override;
    void keyPressEvent(QKeyEvent* event) override;

    QRectF areaOf(qsizetype figure) const;
    qint32 batchAt(QPoint point) const;

    QList<Figure> m_figures;
    QList<qint32> m_batchIds;
    qint32 m_current = Unknown;
};

} // namespace headroom
