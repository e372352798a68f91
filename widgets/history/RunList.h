#pragma once

#include "model/history/History.h"
#include "widgets/common/Controls.h"

namespace headroom {

class TableView;

// The applications in a folder or archive, failures first.
class RunList : public QFrame
{
    Q_OBJECT

public:
    RunList();

    void setRuns(const std::shared_ptr<const History>& history);
    // While loading: applications that have been found, but not diagnosed yet.
    void setFound(const QList<Identity>& found);

signals:
    void runChosen(const RunSummary& run);
    void historyWanted();

private:
    QLabel* m_title = makeLabel({}, "headline");
    TableView* m_table;
    QToolButton* m_toHistory;
    std::shared_ptr<const History> m_history;
    QList<const RunSummary*> m_runs; // in that; none while loading
};

} // namespace headroom
