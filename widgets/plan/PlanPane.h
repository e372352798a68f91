#pragma once

#include "model/detail/TaskShares.h"
#include "widgets/common/Background.h"
#include "widgets/common/Pane.h"

namespace headroom {

class PlanChart;

// The plan of any query, with the chosen operator's metrics beside it.
class PlanPane : public Pane
{
    Q_OBJECT

public:
    explicit PlanPane(Selection& selection);

    bool takesFilter() const override { return true; }
    void setFilter(const QString& text) override;
    void goToNextMatch() override;

private:
    void forget() override;
    void follow() override;
    void showQuery();
    void revealStage();
    void describeOperator();

    Chooser* m_queries;
    QToolButton* m_firstPlan = new QToolButton;
    PlanChart* m_chart;
    QLabel* m_name = makeParagraph({}, "strong");
    QLabel* m_metrics = makeParagraph({});
    QLabel* m_detail = makeParagraph({}, "small");
    ElidedLabel* m_adaptations = new ElidedLabel("small");
    QHash<qint64, TaskShare> m_shares;
    Background m_readingShares;
    bool m_isListed = false;
    qint32 m_query = Unknown;
    qint32 m_stage = Unknown; // that was last brought into sight
};

} // namespace headroom
