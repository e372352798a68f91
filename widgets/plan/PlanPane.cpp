#include "widgets/plan/PlanPane.h"

#include "model/incident/Operators.h"
#include "widgets/common/Legend.h"
#include "widgets/plan/PlanChart.h"

#include <QRegularExpression>
#include <QScrollArea>

namespace headroom {

PlanPane::PlanPane(Selection& selection)
    : Pane(selection, tr("Plan")), m_queries(new Chooser(tr("Query"))), m_chart(new PlanChart(selection))
{
    m_queries->setObjectName("query");
    m_firstPlan->setObjectName("firstPlan");
    m_firstPlan->setText(tr("Show the first plan"));
    m_firstPlan->setCheckable(true);
    addControl(m_queries);
    QToolButton* fit = makeLink(tr("Fit"), this, [this] { m_chart->fit(); });
    fit->setObjectName("fitPlan");
    fit->setToolTip(plainTip(tr("Wheel: zoom. Drag: pan. Double click or Space: fold.")));

    auto* side = new QWidget;
    auto* lines = makeBox<QVBoxLayout>(side, 0, 4);
    for (QLabel* label : {m_name, m_metrics, m_detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        lines->addWidget(label);
    }
    lines->addStretch();
    QScrollArea* scroll = makeScrollArea(side);
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* columns = makeBox<QHBoxLayout>(nullptr, 0, 10);
    columns->addWidget(m_chart, 3);
    columns->addWidget(scroll, 1);
    auto* footer = makeBox<QHBoxLayout>(nullptr, 0, 6);
    footer->addWidget(new Legend(
        {{&Colours::danger, tr("ran out")}, {&Colours::accent, tr("holds memory")}, {&Colours::good, tr("adapted")}}));
    m_adaptations->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    footer->addWidget(m_adaptations, 1);
    footer->addWidget(m_firstPlan);
    footer->addWidget(fit);
    auto* body = new QWidget;
    auto* box = makeBox<QVBoxLayout>(body, 0, 2);
    box->addLayout(columns, 1);
    box->addLayout(footer);
    setBody(body);

    connect(m_queries, &Chooser::chosen, this,
            [this](int query) { this->selection().select({.line = run().queries[query].where, .query = query}); });
    connect(m_firstPlan, &QToolButton::clicked, this, &PlanPane::showQuery);
    connect(m_chart, &PlanChart::currentChanged, this, &PlanPane::describeOperator);
}

void PlanPane::setFilter(const QString& text)
{
    m_chart->find(text);
}

void PlanPane::goToNextMatch()
{
    m_chart->goToNextMatch();
}

void PlanPane::forget()
{
    m_readingShares.cancel();
    m_isListed = false;
    m_query = m_stage = Unknown;
    m_chart->setGraph({});
}

void PlanPane::follow()
{
    if (!std::exchange(m_isListed, true)) {
        QStringList names;
        for (const Query& query : run().queries)
            names += QString(tr("query %1").arg(query.id) + u' ' + userCodeOf(query.callSite)).trimmed();
        m_queries->setChoices(names);
        m_queries->setVisible(!names.isEmpty());
    }
    // A driver may die on a query before any of its stages starts.
    const qint32 query =
        known(selection().query()) || known(focus().stage) ? selection().query() : qint32(run().queries.size() - 1);
    if (!known(query) || run().queries[query].plan.isEmpty()) {
        m_query = Unknown;
        m_queries->setText(tr("choose a query") + u" ▾");
        return explainEmpty(!run().hasEventLog() ? tr("Query plans are in the event log.")
                            : known(query) || !known(focus().stage)
                                ? tr("These logs hold no plan to show.")
                                : tr("This stage belongs to no SQL query. Its RDDs: %1.")
                                      .arg(run().stages[focus().stage].scopes.join(u", ")));
    }
    explainEmpty({});
    m_queries->setCurrent(query);
    if (std::exchange(m_query, query) != query) {
        m_firstPlan->setChecked(false);
        m_shares.clear();
        showQuery();
        m_readingShares.start([analysis = selection().analysis(),
                               query](Progress& progress) { return taskSharesOf(analysis->run, query, progress); },
                              [this](const QHash<qint64, TaskShare>& shares) {
                                  m_shares = shares;
                                  describeOperator();
                              });
    } else if (m_stage != focus().stage) {
        revealStage();
    }
}

void PlanPane::showQuery()
{
    const Query& query = run().queries[m_query];
    const Phrase changes = Phrase::joined(adaptationsOf(query));
    m_adaptations->setText(changes.isEmpty() ? QString() : tr("Adaptive execution: %1").arg(changes.text()));
    m_firstPlan->setVisible(!query.firstPlan.isEmpty());
    m_chart->setGraph(PlanGraph(*selection().analysis(), m_query, m_firstPlan->isChecked(), selection().isConcealed()));
    revealStage();
}

void PlanPane::revealStage()
{
    m_stage = focus().stage;
    const QList<PlanGraph::Node>& nodes = m_chart->graph().nodes;
    const auto isOfStage = [this](const PlanGraph::Node& node) {
        return known(node.stage) && known(m_stage) && run().stages[node.stage].id == run().stages[m_stage].id;
    };
    const bool isNew = !known(m_chart->current());
    if (nodes.isEmpty() || (!isNew && isOfStage(nodes[m_chart->current()])))
        return;
    const auto best = std::ranges::max_element(nodes, {}, [&](const PlanGraph::Node& node) {
        return std::tuple(isNew && node.failed, isOfStage(node), node.failed, node.holds,
                          node.adapted && !known(node.stage));
    });
    if (isNew || isOfStage(*best))
        m_chart->reveal(qint32(best - nodes.begin()));
}

void PlanPane::describeOperator()
{
    const PlanNode node = known(m_chart->current()) ? m_chart->graph().operatorOf(m_chart->current()) : PlanNode();
    QStringList lines;
    for (const PlanMetric& metric : node.metrics)
        if (metric.value > 0) {
            lines += metric.name + u": " + formatValue(metric);
            if (const auto share = m_shares.constFind(metric.accumulator); share != m_shares.cend())
                lines += tr("  a task: %1 to %2, median %3")
                             .arg(Format::size(share->least), Format::size(share->most), Format::size(share->median));
        }
    m_name->setText(node.name);
    m_metrics->setText(!lines.isEmpty()         ? lines.join(u'\n')
                       : node.metrics.isEmpty() ? QString()
                                                : tr("No finished task reported its metrics."));
    m_metrics->setVisible(!m_metrics->text().isEmpty());
    // A label wraps only between words, and Spark's names are long.
    static const QRegularExpression Joints(QStringLiteral(R"((?<=[a-z(])(?=[A-Z]))"));
    m_detail->setText(QString(node.detail)
                          .replace(u',', QStringLiteral(", "))
                          .replace(Joints, QStringLiteral("\u200B"))
                          .simplified());
    m_chart->setAccessibleDescription(node.name + u'\n' + m_metrics->text());
}

} // namespace headroom
