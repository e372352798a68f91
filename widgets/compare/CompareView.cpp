#include "widgets/compare/CompareView.h"

#include "model/incident/Operators.h"
#include "model/report/Report.h"
#include "widgets/common/Theme.h"
#include "widgets/histogram/HistogramView.h"
#include "widgets/memory/MemoryView.h"
#include "widgets/tables/TableView.h"

#include <QGridLayout>

namespace headroom {

CompareView::CompareView(const AnalysisPointer& before, const AnalysisPointer& after, Comparison comparison)
    : m_comparison(std::move(comparison))
{
    m_before->setAnalysis(before);
    m_after->setAnalysis(after);
    auto* histogramBefore = new HistogramView(*m_before, tr("Before: "));
    auto* histogramAfter = new HistogramView(*m_after, tr("After: "));
    auto* memoryBefore = new MemoryView(*m_before, tr("Before: "));
    auto* memoryAfter = new MemoryView(*m_after, tr("After: "));
    const QList<View*> views = {histogramBefore, histogramAfter, memoryBefore, memoryAfter};
    showPair(m_comparison.focus);
    // Both sides show the process and the metric that the failure was about.
    if (isInDriver(m_before->verdict().boundary) || isInDriver(m_after->verdict().boundary)) {
        for (MemoryView* memory : {memoryBefore, memoryAfter})
            memory->showDriver();
        for (HistogramView* histogram : {histogramBefore, histogramAfter})
            histogram->showResults();
    }
    // On a projector there is room for one pair: the tasks for skew, and else the ledgers.
    const bool presentsTasks = m_before->verdict().cause == Cause::Skew;
    QWidget* banner = makeBanner();
    QWidget* tables = makeTables();
    for (View* view : views)
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* grid = makeBox<QGridLayout>(this, 0, 8);
    grid->addWidget(banner, 0, 0, 1, 2);
    for (int index = 0; index < views.size(); ++index)
        grid->addWidget(views[index], 1 + index / 2, index % 2);
    grid->addWidget(tables, 3, 0, 1, 2);
    const auto arrange = [=](View* maximised) {
        for (int index = 0; index < views.size(); ++index) {
            views[index]->setVisible(maximised != nullptr ? views[index] == maximised
                                                          : (index < 2) == presentsTasks || !Theme::isPresenting());
            views[index]->setMaximised(views[index] == maximised);
        }
        for (const int line : {0, 1}) {
            grid->setColumnStretch(line, int(!views[line]->isHidden() || !views[line + 2]->isHidden()));
            grid->setRowStretch(1 + line,
                                int(!views[qsizetype(2) * line]->isHidden() || !views[2 * line + 1]->isHidden()) * 10);
        }
        banner->setVisible(!Theme::isPresenting());
        tables->setVisible(maximised == nullptr && !Theme::isPresenting());
        grid->setRowStretch(3, tables->isHidden() ? 0 : 8);
    };
    for (View* view : views)
        connect(view, &View::maximiseRequested, this, [=](bool on) { arrange(on ? view : nullptr); });
    connect(&Theme::instance(), &Theme::changed, this, [=] { arrange(nullptr); });
    arrange(nullptr);

    connect(histogramBefore, &HistogramView::binsChanged, histogramAfter,
            [=] { histogramAfter->alignWith(histogramBefore->bins()); });
    connect(histogramAfter, &HistogramView::binsChanged, histogramBefore,
            [=] { histogramBefore->alignWith(histogramAfter->bins()); });
    histogramAfter->alignWith(histogramBefore->bins());
    histogramBefore->alignWith(histogramAfter->bins());
    const auto shareScale = [=] {
        for (MemoryView* memory : {memoryBefore, memoryAfter})
            memory->shareScale(std::max(memoryBefore->extent(), memoryAfter->extent()));
    };
    for (const MemoryView* memory : {memoryBefore, memoryAfter})
        connect(memory, &MemoryView::extentChanged, this, shareScale);
    shareScale();
}

QWidget* CompareView::makeBanner()
{
    auto* banner = new QFrame;
    const Comparison::Result result = m_comparison.result;
    setRole(banner, result == Comparison::Result::Cured        ? "good"
                    : result == Comparison::Result::CannotTell ? "warning"
                                                               : "danger");
    auto* text = makeBox<QVBoxLayout>(nullptr, 0, 2);
    text->addWidget(makeParagraph(m_comparison.summary.text(), "headline"));
    text->addWidget(makeParagraph(m_comparison.change.then(m_comparison.prediction).text()));
    if (!m_comparison.warning.isEmpty())
        text->addWidget(makeParagraph(m_comparison.warning.text(), "warningText"));
    constexpr qsizetype Shown = 3;
    const Phrase observations = Phrase::joined(m_comparison.observations.mid(0, Shown));
    if (!observations.isEmpty())
        text->addWidget(makeParagraph(observations.text(), "muted"));
    auto* box = makeBox<QHBoxLayout>(banner, 10, 12);
    box->addLayout(text, 1);
    QPushButton* back = makeButton(tr("Back to the run"), "", this, [this] { emit closeRequested(); });
    back->setObjectName("closeComparison");
    box->addWidget(back);
    return banner;
}

QWidget* CompareView::makeTables()
{
    const auto describeStage = [](const Run& run, qint32 position) {
        if (!known(position))
            return QStringLiteral("–");
        const Stage& stage = run.stages[position];
        return tr("stage %1, %2")
            .arg(numberOf(stage),
                 stage.failed ? tr("failed") : Format::duration(known(stage.end) ? stage.end - stage.start : Unknown));
    };
    Table pairs;
    const auto stages = m_comparison.stages;
    const AnalysisPointer before = m_before->analysis();
    const AnalysisPointer after = m_after->analysis();
    pairs.columns = {{tr("Stage"),
                      [=](qint32 item) {
                          const bool ranBefore = known(stages[item].before);
                          const Run& run = (ranBefore ? before : after)->run;
                          return titleOf(run, run.stages[ranBefore ? stages[item].before : stages[item].after]).text();
                      }},
                     {tr("Before"), [=](qint32 item) { return describeStage(before->run, stages[item].before); }},
                     {tr("After"), [=](qint32 item) { return describeStage(after->run, stages[item].after); }}};
    pairs.addRange(stages.size());
    pairs.whyEmpty = tr("These logs show no stage.");

    auto* changes = new TableView(tr("What changed"));
    changes->rows().setTable(Table::ofText(changeTable(m_comparison)));
    auto* matched = new TableView(tr("Matched stages"));
    matched->rows().setTable(pairs);
    matched->showItem(qint32(m_comparison.focus));
    connect(matched, &TableView::itemChosen, this, &CompareView::showPair);

    auto* tables = new QWidget;
    auto* box = makeBox<QHBoxLayout>(tables, 0, 8);
    for (TableView* table : {changes, matched}) {
        auto* card = new QFrame;
        setRole(card, "card");
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* column = makeBox<QVBoxLayout>(card, 6, 2);
        column->addWidget(makeLabel(table->accessibleName(), "title"));
        column->addWidget(table);
        box->addWidget(card, 1);
    }
    return tables;
}

void CompareView::showPair(qsizetype pair)
{
    const StagePair stages = m_comparison.stages.value(pair);
    for (const auto& [selection, stage] : {std::pair(m_before, stages.before), std::pair(m_after, stages.after)})
        if (known(stage) &&
            selection->run().stages.value(selection->focus().stage).id != selection->run().stages[stage].id)
            selection->selectStage(stage);
}

} // namespace headroom
