#pragma once

#include "widgets/common/Chart.h"
#include "widgets/common/Legend.h"
#include "widgets/histogram/Bins.h"

namespace headroom {

class HistogramChart : public Chart
{
    Q_OBJECT

public:
    explicit HistogramChart(Selection& selection);

    void setBins(Bins bins);
    const Bins& bins() const { return m_bins; }
    QRectF barOf(int bin) const;
    QRectF idleBar() const;
    QRectF barOf(const Bins::Casualty& casualty) const;
    QString describe(QPoint point) const override;

private:
    void arrange() override;
    void paint(QPainter& painter) override;
    void click(QPoint point) override;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, bool finished) override;
    void keyPressEvent(QKeyEvent* event) override;

    void countMarked();
    double xOf(double place) const;
    int binAt(double x) const;
    const Bins::Casualty* casualtyAt(QPoint point) const;
    void selectBins(int first, int last);
    void paintGuides(QPainter& painter) const;
    void paintBars(QPainter& painter) const;
    void paintCallout(QPainter& painter) const;
    QStringList calloutFor(const Bins::Casualty& casualty) const;
    QList<LegendEntry> legend() const;
    QString footer() const;

    Selection& m_selection;
    Bins m_bins;
    QRect m_area;
    double m_tallest = 1;
    std::vector<qint32> m_marked; // a count for each bin; empty when nothing is marked
    std::optional<std::pair<int, int>> m_brushing;
    int m_cursor = -1; // for the keyboard
};

} // namespace headroom
