#pragma once

#include "model/detail/Totals.h"
#include "widgets/common/Pane.h"
#include "widgets/tables/TableView.h"

namespace headroom {

// Queries, jobs or stages with their totals, and the quartiles of the selected stage's tasks.
class StagesPane : public Pane
{
    Q_OBJECT

public:
    explicit StagesPane(Selection& selection);

    bool takesFilter() const override { return true; }
    void setFilter(const QString& text) override { m_table->rows().setFilter(text); }

private:
    void forget() override;
    void follow() override;
    void resizeEvent(QResizeEvent* event) override;
    void fillTable();
    void fillQuartiles();

    Chooser* m_level;
    QToolButton* m_worst;
    TableView* m_table;
    TableView* m_quartiles;
    Background m_adding;
    Background m_ranking;
    std::shared_ptr<const RunTotals> m_totals;
    qint32 m_rankedStage = Unknown; // an id
};

} // namespace headroom
