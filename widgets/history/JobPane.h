#pragma once

#include "model/history/History.h"
#include "widgets/common/Controls.h"

namespace headroom {

class HistoryChart;
class TableView;

// One job's runs: a chart with the outlook, a table, and what can be done with the chosen run.
class JobPane : public QWidget
{
    Q_OBJECT

public:
    JobPane();
    void setJob(const JobHistory& job);

signals:
    void runChosen(const RunSummary& run, const std::optional<RunSummary>& toCompare);

private:
    void showChart();
    void listRuns();
    void choose(qsizetype run);
    void open(qsizetype run, qsizetype toCompare = Unknown);

    JobHistory m_job;
    qsizetype m_current = Unknown;
    ElidedLabel* m_title = new ElidedLabel("title");
    Chooser* m_shown;
    HistoryChart* m_chart;
    QLabel* m_outlook = makeParagraph({}, "strong");
    TableView* m_runs;
    QLabel* m_verdict = makeParagraph({}, "strong");
    QLabel* m_changes = makeParagraph({}, "muted");
    QToolButton* m_withPrevious;
    QToolButton* m_withLastGood;
};

} // namespace headroom
