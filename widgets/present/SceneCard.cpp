#include "widgets/present/SceneCard.h"

#include "model/advice/FixText.h"
#include "model/memory/Config.h"
#include "model/report/Chronology.h"
#include "model/report/Report.h"
#include "widgets/common/Theme.h"
#include "widgets/history/HistoryChart.h"

#include <QScrollArea>

namespace headroom {

namespace {

void addSection(QVBoxLayout* column, const QString& title)
{
    if (column->count() > 0)
        column->addStretch();
    column->addWidget(makeLabel(title, "small"));
}

void addText(QVBoxLayout* column, const QString& text, const char* role = "")
{
    if (!text.isEmpty())
        column->addWidget(makeParagraph(text, role));
}

} // namespace

SceneCard::SceneCard() : m_box(makeBox<QHBoxLayout>(this, 20, 36))
{
    setRole(this, "card");
    setAccessibleName(tr("Scene"));
}

std::pair<QVBoxLayout*, QVBoxLayout*> SceneCard::startColumns()
{
    clearLayout(m_box);
    const auto addColumn = [this](int stretch) {
        auto* page = new QWidget;
        auto* column = makeBox<QVBoxLayout>(page, 0, 8);
        m_box->addWidget(makeScrollArea(page), stretch);
        return column;
    };
    QVBoxLayout* left = addColumn(3);
    return {left, addColumn(2)};
}

void SceneCard::showConclusion(const Analysis& analysis, const Conclusion& conclusion)
{
    const Verdict& verdict = analysis.diagnosis.verdict;
    const auto [ours, beside] = startColumns();
    if (!conclusion.labels().isEmpty()) {
        addSection(ours, tr("Cause"));
        addText(ours, conclusion.labels(), "headline");
    }
    if (!conclusion.actions.isEmpty())
        addSection(ours, tr("Actions"));
    for (const Conclusion::Action& action : conclusion.actions)
        addText(ours, u"• " + action.describe(), "title");
    if (const QList<Happening> happenings = chronologyOf(analysis); !happenings.isEmpty()) {
        addSection(ours, tr("What happened"));
        for (const Happening& happening : happenings)
            addText(ours, Format::clock(happening.time, analysis.run.zoneOffset) + u"   " + happening.what.text());
    }
    addSection(beside, tr("Headroom's verdict"));
    addText(beside, verdict.summary.text(), "title");
    addText(beside, labelsOf(verdict), "muted");
    for (const Evidence& evidence : verdict.evidence)
        addText(beside, u"• " + evidence.claim.text());
    if (const Phrase cost = describeWhenAndCost(analysis.run); !cost.isEmpty()) {
        addSection(beside, tr("Cost"));
        addText(beside, cost.text());
    }
    for (QVBoxLayout* column : {ours, beside})
        column->addStretch();
}

void SceneCard::showFix(const Analysis& analysis)
{
    const Advice& advice = analysis.advice;
    const Fix& fix = advice.fixes.first();
    const auto [first, rest] = startColumns();
    addSection(first, tr("Why it helps"));
    addText(first, fix.reason.text(), "title");
    addText(first, fix.caveat.text(), "warningText");
    if (const QString code = textOf(fix, Config(analysis.run).python); !code.isEmpty()) {
        addSection(first, tr("The change"));
        first->addWidget(new CodeBox(code));
    }
    if (const Phrase outcome = describeOutcome(fix).then(fix.cost); !outcome.isEmpty()) {
        addSection(first, tr("What to expect"));
        addText(first, describeOutcome(fix).text(), "title");
        addText(first, fix.cost.text());
    }
    if (advice.fixes.size() > 1)
        addSection(rest, tr("If that is not enough"));
    for (const Fix& next : advice.fixes.mid(1, 4)) {
        addText(rest, next.summary.text(), "title");
        addText(rest, describeOutcome(next).text(), "muted");
    }
    if (!advice.tempting.fix.isEmpty()) {
        addSection(rest, tr("What would not help"));
        addText(rest, advice.tempting.fix.text(), "title");
        addText(rest, advice.tempting.whyNot.text());
    }
    for (QVBoxLayout* column : {first, rest})
        column->addStretch();
    m_box->itemAt(1)->widget()->setVisible(rest->count() > 1);
}

void SceneCard::showHistory(const JobHistory& job, const Run& run)
{
    clearLayout(m_box);
    auto* chart = new HistoryChart;
    m_box->addWidget(chart);
    chart->setJob(job,
                  job.process == Process::Driver ? HistoryChart::Shows::DriverHeap : HistoryChart::Shows::ExecutorHeap);
    chart->setCurrent(std::ranges::find(job.runs, run.key, &RunSummary::key) - job.runs.begin());
}

} // namespace headroom
