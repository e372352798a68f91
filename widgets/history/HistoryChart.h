#pragma once

#include "model/history/History.h"
#include "widgets/common/Chart.h"

namespace headroom {

// A bar for each of a job's runs, with its limit and where the growth leads.
class HistoryChart : public Chart
{
    Q_OBJECT

public:
    enum class Shows : quint8 { ExecutorHeap, DriverHeap, Input, Duration };

    HistoryChart();
    void setJob(const JobHistory& job, Shows shows);
    void setCurrent(qsizetype run);
    QString describe(QPoint point) const override;
    QPointF centreOf(qsizetype run) const;

signals:
    void runClicked(qsizetype run);
    void runActivated(qsizetype run);

private:
    struct Bar {
        qint64 solid = Unknown;
        qint64 pale = Unknown;
        qint64 limit = Unknown;
    };

    void arrange() override;
    void paint(QPainter& painter) override;
    void click(QPoint point) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Bar barOf(const RunSummary& run) const;
    bool showsHeap() const { return isOneOf(m_shows, Shows::ExecutorHeap, Shows::DriverHeap); }
    Process process() const { return m_shows == Shows::DriverHeap ? Process::Driver : Process::Executor; }
    bool showsOutlook() const;
    QString format(qint64 value) const;
    QPointF pixelOf(double run, qint64 value) const;
    qsizetype runAt(QPoint point) const;
    void paintBars(QPainter& painter) const;
    void paintLimit(QPainter& painter) const;
    void paintOutlook(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    JobHistory m_job;
    Shows m_shows = Shows::ExecutorHeap;
    qsizetype m_current = Unknown;
};

} // namespace headroom
