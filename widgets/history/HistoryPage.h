#pragma once

#include "model/history/History.h"
#include "widgets/common/Controls.h"

namespace headroom {

class JobPane;
class TableView;

// The jobs in a folder of many runs, and the history of the chosen one.
class HistoryPage : public QFrame
{
    Q_OBJECT

public:
    HistoryPage();
    void setHistory(const std::shared_ptr<const History>& history);

signals:
    void runChosen(const RunSummary& run, const std::optional<RunSummary>& toCompare);
    void listWanted();
    void exported(const QString& path, const QString& error);

private:
    void listJobs();
    void showJob(qint32 job);
    void exportTable();

    std::shared_ptr<const History> m_history;
    qint32 m_current = Unknown;
    QLabel* m_title = makeLabel({}, "headline");
    Chooser* m_kind;
    TableView* m_jobs;
    JobPane* m_pane;
};

} // namespace headroom
