#include "tests/support/SyntheticLog.h"
#include "tests/widgets/Desk.h"
#include "widgets/checklist/StepHeader.h"
#include "widgets/histogram/HistogramChart.h"
#include "widgets/log/LogArea.h"
#include "widgets/overtime/OverTimeChart.h"
#include "widgets/plan/PlanChart.h"
#include "widgets/stream/BatchChart.h"
#include "widgets/timeline/TimelineChart.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTabBar>
#include <QTreeWidget>

namespace headroom {

class PanesTest : public QObject
{
    Q_OBJECT

private slots:
    void aFailedRunOpensOnItsTrace()
    {
        Desk desk(sampleLogs("contracts-index"));
        QVERIFY(desk.shows("java.lang.OutOfMemoryError") && desk.shows("Wrapped in"));
        auto* folds = desk.find<QTreeWidget>();
        Desk::click(folds->viewport(), folds->visualItemRect(folds->topLevelItem(0)).center());
        QVERIFY(folds->topLevelItem(0)->isExpanded());
        desk.click("copyTrace");
        QVERIFY(
            QGuiApplication::clipboard()->text().contains(QString(u"at " + folds->topLevelItem(0)->child(0)->text(0))));
        const qint32 root = desk.focus().failure;
        desk.click("aftermath");
        QVERIFY(desk.focus().failure != root && desk.shows("Follows from"));
        desk.click("failureInLog");
        QCOMPARE(desk.find<LogArea>()->currentRow() + 1, qint64(desk.focus().line.line));
    }

    void anEventOpensAsFieldsWithItsRawTextBehind()
    {
        const Scratch scratch;
        Desk desk(scratch.write("app", SyntheticLog().events()));
        QCOMPARE(desk.find<QTabBar>()->currentIndex(), int(DetailsView::StagesTab));
        desk.openTab(DetailsView::LogTab);
        Desk::click(desk.find<LogArea>()->viewport(), {300, 5});
        QTest::mouseDClick(desk.find<LogArea>()->viewport(), Qt::LeftButton, {}, {300, 5});
        Desk::settle();
        QCOMPARE(desk.find<QTreeWidget>()->topLevelItem(0)->text(0), "Event");
        desk.click("rawText");
        QVERIFY(desk.find<QTreeWidget>() == nullptr);
        desk.find<QDialog>()->close();
    }

    void memoryOverTimeSharesTheTimelinesRange()
    {
        Desk desk(sampleLogs("basket-pricing"));
        desk.openTab(DetailsView::MemoryTab);
        auto* chart = desk.find<OverTimeChart>();
        auto* timeline = desk.find<TimelineChart>();
        QVERIFY(desk.find<HistogramChart>() == nullptr);
        const Bytes peak = chart->peakOf(MemoryTrace::Left);
        QCOMPARE(peak, std::ranges::max(desk.run().collections, {}, &Collection::after).after);
        const double before = timeline->places().xOf(desk.run().end);
        chart->setFocus();
        desk.press(Qt::Key_Plus);
        desk.press(Qt::Key_Plus);
        QVERIFY(timeline->places().xOf(desk.run().end) > before + 100);
        QVERIFY(chart->peakOf(MemoryTrace::Left) < peak);
        const qint32 stage = desk.focus().stage;
        Desk::click(chart, chart->rect().center());
        QVERIFY(desk.focus().stage < stage);
        Desk::choose(desk.find<Chooser>("tracedProcess"), "executor 0");
        QVERIFY(desk.shows("did not measure") || desk.shows("sample"));
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.find<HistogramChart>() != nullptr);
    }

    void oneClickFindsTheWorstStage()
    {
        const Scratch scratch;
        const SyntheticLog log{.stages = 300,
                               .tasksInStage = 2,
                               .planNodes = 1,
                               .adjust = [](int task, TaskMetrics& metrics, Peaks&, Millis&) {
                                   metrics.memorySpill = task == 443 ? MiB : 0;
                               }};
        Desk desk(scratch.write("app", log.events()));
        auto* tabs = desk.find<QTabBar>();
        Desk::click(tabs, tabs->tabRect(DetailsView::StagesTab).center());
        desk.click("worstStage");
        QCOMPARE(desk.focus().stage, 221);
        auto* stages = desk.find<TableView>();
        QCOMPARE(stages->currentIndex().row(), 221);
        QCOMPARE(desk.find<TableView>("quartiles")->rows().table().columns.first().title, "Tasks of stage 221");
        Desk::choose(desk.find<Chooser>("grain"), "jobs");
        Desk::clickRow(stages, 0);
        QCOMPARE(desk.run().stages[desk.focus().stage].job, 0);
    }

    void thePlanSelectsFoldsAndFinds()
    {
        Desk desk(incidentLogs("shipments-enrich"));
        desk.openTab(DetailsView::PlanTab);
        auto* chart = desk.find<PlanChart>();
        const auto current = [&] { return chart->graph().operatorOf(chart->current()).name; };
        QCOMPARE(current(), "ShuffledHashJoin");
        const qint32 join = chart->current();
        chart->setFocus();
        desk.press(Qt::Key_Space);
        QCOMPARE(chart->graph().columns, 1);
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("range");
        QCOMPARE(current(), "Range");
        QCOMPARE(chart->graph().columns, 2);
        const qint32 first = chart->current();
        desk.press(Qt::Key_Return);
        QVERIFY(chart->current() > first);
        desk.click("fitPlan");
        Desk::click(chart, chart->rectOf(first).center());
        QCOMPARE(desk.focus().stage, chart->graph().nodes[first].stage);
        QVERIFY(desk.focus().stage != chart->graph().nodes[join].stage);
        QVERIFY(desk.shows("number of output rows: 3,000,000") && desk.shows("merged in 2 shuffles"));
        desk.click("firstPlan");
        QVERIFY(std::ranges::none_of(chart->graph().nodes, &PlanGraph::Node::adapted));
    }

    void aBatchSelectsItsTime()
    {
        Desk desk(sampleLogs("payments-feed"));
        TableView* batches = desk.openTab(DetailsView::StreamTab);
        QCOMPARE(batches->rows().rowCount(), 6);
        auto* chart = desk.find<BatchChart>();
        Desk::click(chart, chart->centreOf(2, 3));
        QCOMPARE(batches->currentIndex().row(), 3);
        QCOMPARE(desk.focus().time.to, desk.run().batches[3].time);
        QVERIFY(chart->describe(chart->centreOf(0, 3).toPoint()).contains(u"State rows: 48,000"));
        desk.press(Qt::Key_Right);
        QCOMPARE(batches->currentIndex().row(), 4);
    }

    void eachPaneSaysWhyItIsEmpty()
    {
        Desk desk(sourcePath("tests/data/reports/report-25/logs"));
        desk.openTab(DetailsView::MemoryTab);
        QVERIFY(desk.shows("did not measure"));
        desk.openTab(DetailsView::PlanTab);
        QVERIFY(desk.shows("Query plans are in the event log"));
        desk.session.open(Input::fromPaths({incidentLogs("parcel-scans")}));
        Desk::settle();
        desk.openTab(DetailsView::StreamTab);
        QVERIFY(desk.shows("no progress report"));
    }

    void tasksThatReadNothingStandApart()
    {
        const Scratch scratch;
        const SyntheticLog log{.stages = 1, .adjust = [](int task, TaskMetrics& metrics, Peaks&, Millis&) {
                                   metrics = {.inputBytes = task % 4 == 0 ? 300 * MiB : 40 * KiB,
                                              .inputRecords = task % 4 == 0 ? 9000 : 0,
                                              .shuffleReadBytes = 0,
                                              .shuffleReadRecords = 0};
                               }};
        Desk desk(scratch.write("app", log.events()));
        auto* chart = desk.find<HistogramChart>();
        QCOMPARE(chart->bins().idle, 15);
        QCOMPARE(chart->bins().spread.median, 300 * MiB);
        Desk::click(chart, {40, chart->height() / 2.0});
        QCOMPARE(desk.session.selection().markedTasks().size(), size_t(15));
    }

    void theChecklistLeadsWithWhatApplies()
    {
        Desk desk(sampleLogs("payments-feed"));
        const auto top = [&](const char* step) {
            return desk.find<StepHeader>(step)->mapTo(&desk.window, QPoint()).y();
        };
        QVERIFY(top("step7") < top("step1") && top("step1") < top("step6"));
        QVERIFY(desk.find<StepHeader>("step6")->height() * 3 < desk.find<StepHeader>("step1")->height() * 2);
        auto* code = desk.find<QTextEdit>();
        code->setFocus();
        desk.press(Qt::Key_A, Qt::ControlModifier);
        desk.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            u"--conf spark.sql.streaming.stateStore.providerClass=org."));
        const QLabel* line = desk.find<QLabel>("code");
        QVERIFY(line->text() == u"job.py:14" && line->width() >= line->sizeHint().width());
    }
};

HEADROOM_TEST(PanesTest)

} // namespace headroom

#include "PanesTest.moc"
