#include "tests/support/SyntheticLog.h"
#include "tests/widgets/Desk.h"
#include "widgets/common/Theme.h"
#include "widgets/histogram/HistogramChart.h"
#include "widgets/log/LogArea.h"
#include "widgets/memory/MemoryChart.h"
#include "widgets/timeline/TimelineChart.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLineEdit>

namespace headroom {

class LinkingTest : public QObject
{
    Q_OBJECT

    static QPointF stageBar(Desk& desk, qint32 id)
    {
        const TimelineLayout& places = desk.find<TimelineChart>()->places();
        return places
            .rectOf(*std::ranges::find_if(places.bars,
                                          [&](auto& bar) { return desk.run().stages[bar.stage->stage].id == id; }))
            .center();
    }
    static QPointF taskBar(Desk& desk, qint32 id)
    {
        return desk.find<TimelineChart>()
            ->places()
            .rectOf(Lanes::spanOf(desk.run(), desk.run().findTask(id)), 1)
            .center();
    }
    static qint32 selectedTaskId(Desk& desk)
    {
        return known(desk.focus().task) ? desk.run().tasks[size_t(desk.focus().task)].id : Unknown;
    }
    static int fullestBin(const Bins& bins)
    {
        return int(std::ranges::max_element(bins.bins, {}, &Bins::Bin::count) - bins.bins.begin());
    }

private slots:
    void theFirstScreenNeedsNoClick()
    {
        Desk desk(sampleLogs("orders-daily"));
        QVERIFY(desk.shows("An executor's heap ran out in stage 2"));
        QCOMPARE(selectedTaskId(desk), 41);
        const Bins& bins = desk.find<HistogramChart>()->bins();
        QVERIFY(bins.casualties.first().value > 50 * bins.spread.median);
        QCOMPARE(desk.find<MemoryChart>()->content().crossed, Boundary::ExecutorHeap);
        QVERIFY(desk.shows("java.lang.OutOfMemoryError"));
        QVERIFY(desk.shows("Group by a finer key"));
    }

    void aStageMovesTheHistogramAndTheMemoryChart()
    {
        Desk desk(sampleLogs("orders-daily"));
        const Focus first = desk.focus();
        Desk::click(desk.find<TimelineChart>(), stageBar(desk, 0));
        QCOMPARE(desk.find<HistogramChart>()->bins().spread.count, 12);
        QCOMPARE(desk.find<MemoryChart>()->content().caption, "Peaks in stage 0");
        QCOMPARE(desk.find<MemoryChart>()->content().crossed, Boundary::None);
        desk.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(desk.focus() == first);
        QCOMPARE(desk.find<HistogramChart>()->bins().spread.count, 31);
        desk.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(desk.run().stages[desk.focus().stage].id, 0);
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.run().stages[desk.focus().stage].id, 2);
        desk.press(Qt::Key_F);
        QVERIFY(desk.focus() == first);
    }

    void aBarMarksItsTasksInTheTimelineAndTheTable()
    {
        Desk desk(sampleLogs("orders-daily"));
        auto* histogram = desk.find<HistogramChart>();
        auto* timeline = desk.find<TimelineChart>();
        const int bin = fullestBin(histogram->bins());
        Desk::click(histogram, histogram->barOf(bin).center());
        const std::vector<qint32> marked = desk.session.selection().markedTasks();
        QCOMPARE(qint32(marked.size()), histogram->bins().bins[size_t(bin)].count);
        const QImage picture = timeline->grab().toImage();
        for (const Task& task : desk.session.selection().stageTasks().first(10))
            QCOMPARE(picture.pixelColor(taskBar(desk, task.id).toPoint()) == Theme::colours().accent,
                     std::ranges::count(marked, desk.run().positionOf(task)) == 1);
        QCOMPARE(desk.openTab(DetailsView::TasksTab)->rows().rowCount(), int(marked.size()));

        Desk::drag(histogram, {40, 60}, {histogram->width() - 20.0, 60});
        QCOMPARE(desk.find<TableView>()->rows().rowCount(), 31);
        Desk::click(histogram, histogram->barOf(histogram->bins().casualties.first()).center());
        QCOMPARE(selectedTaskId(desk), 41);
    }

    void aTaskAndItsLineSelectEachOther()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.openTab(DetailsView::LogTab);
        auto* log = desk.find<LogArea>();

        const auto rows = log->rowsInSight();
        Desk::click(log->viewport(),
                    {300, (double(std::ranges::find(rows, 269U) - rows.begin()) + 0.5) * log->lineHeight()});
        QCOMPARE(selectedTaskId(desk), 43);
        Desk::click(desk.find<TimelineChart>(), taskBar(desk, 0));
        QCOMPARE(selectedTaskId(desk), 0);
        QCOMPARE(desk.find<LogArea>()->currentRow() + 1, qint64(desk.run().tasks[0].line));
        desk.openTab(DetailsView::PlanTab);
        desk.click("evidence");
        QCOMPARE(desk.find<LogArea>()->currentRow(), 270);
    }

    void theTimelineZoomsPansAndBrushes()
    {
        Desk desk(sampleLogs("orders-daily"));
        auto* timeline = desk.find<TimelineChart>();
        const QPointF middle = stageBar(desk, 2);
        const double time = timeline->places().timeAt(middle.x());
        const double perPixel = timeline->places().timeAt(middle.x() + 1) - time;
        QWheelEvent wheel(middle, middle, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(timeline, &wheel);
        Desk::settle();
        QVERIFY(std::abs(timeline->places().timeAt(middle.x()) - time) < 1);
        QVERIFY(timeline->places().timeAt(middle.x() + 1) - time < 0.6 * perPixel);
        Desk::drag(timeline, middle, middle + QPointF(100, 0));
        QVERIFY(std::abs(timeline->places().timeAt(middle.x() + 100) - time) < perPixel);
        desk.press(Qt::Key_Home);

        Desk::drag(timeline, taskBar(desk, 0), taskBar(desk, 0) + QPointF(12, 0), Qt::ShiftModifier);
        QVERIFY(desk.focus().time.isSet());
        QCOMPARE(desk.openTab(DetailsView::TasksTab)->rows().rowCount(), 2);
        QVERIFY(timeline->describe(taskBar(desk, 41).toPoint()).contains("partition 29"));
    }

    void tablesSelectAndFollow()
    {
        Desk desk(sampleLogs("orders-daily"));
        TableView* failures = desk.openTab(DetailsView::FailureTab);
        QCOMPARE(failures->currentIndex().row(), 0);
        Desk::clickRow(failures, 3);
        QCOMPARE(desk.focus().failure, failures->rows().itemAt(3));
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.focus().failure, failures->rows().itemAt(4));

        Desk::clickRow(desk.openTab(DetailsView::ExecutorsTab), 0);
        QCOMPARE(desk.find<MemoryChart>()->content().layout.heap, GiB);
        Desk::choose(desk.find<QToolButton>("process"), "executor 1");
        QCOMPARE(desk.find<TableView>()->currentIndex().row(), 2);
        QCOMPARE(desk.find<MemoryChart>()->content().layout.heap, 512 * MiB);
    }

    void everyTableIsASoundModel_data()
    {
        QTest::addColumn<QString>("logs");
        QTest::newRow("events and text") << sampleLogs("clicks-sessions");
        QTest::newRow("a pasted trace") << sourcePath("tests/data/reports/report-25/logs");
    }
    void everyTableIsASoundModel()
    {
        QFETCH(QString, logs);
        Desk desk(logs);
        for (int tab = DetailsView::FailureTab; tab <= DetailsView::SettingsTab; ++tab) {
            TableView* table = desk.openTab(DetailsView::Tab(tab));
            if (table == nullptr)
                continue;
            const QAbstractItemModelTester tester(&table->rows());
            QVERIFY(table->rows().rowCount() > 0 || !table->rows().table().whyEmpty.isEmpty());
            for (int column = 0; column < table->rows().columnCount(); column += 3)
                table->sortByColumn(column, Qt::DescendingOrder);
            table->rows().setFilter("no such text");
            Desk::settle();
            QCOMPARE(table->rows().rowCount(), 0);
        }
    }

    void aTableSortsFiltersAndCopies()
    {
        Desk desk(sampleLogs("orders-daily"));
        TableView* tasks = desk.openTab(DetailsView::TasksTab);
        constexpr int InputColumn = 6;
        const QPointF header(tasks->horizontalHeader()->sectionViewportPosition(InputColumn) + 15, 8);
        Desk::click(tasks->horizontalHeader()->viewport(), header);
        Desk::click(tasks->horizontalHeader()->viewport(), header);
        QCOMPARE(tasks->rows().index(0, InputColumn).data().toString(), "35 MiB");
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("failed");
        QCOMPARE(tasks->rows().rowCount(), 5);
        Desk::clickRow(tasks, 1);
        desk.press(Qt::Key_C, Qt::ControlModifier);
        const QStringList lines = QGuiApplication::clipboard()->text().split(u'\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[1].startsWith(QString::number(selectedTaskId(desk)) + u"\t2"));
    }

    void theLogSearchesFiltersAndFolds()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.openTab(DetailsView::LogTab);
        auto* log = desk.find<LogArea>();
        const auto inSight = [&](quint32 row) { return std::ranges::count(log->rowsInSight(), row) > 0; };
        QVERIFY(inSight(273) && !inSight(274));
        const auto rows = log->rowsInSight();
        Desk::click(log->viewport(),
                    {300, (double(std::ranges::find(rows, 273U) - rows.begin()) + 0.5) * log->lineHeight()});
        QVERIFY(inSight(274));

        desk.press(Qt::Key_F8);
        QVERIFY(log->currentRow() > 300);
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("lost executor");
        QVERIFY(desk.shows("2 lines"));
        desk.press(Qt::Key_Return);
        QVERIFY(known(desk.focus().executor) && std::ranges::count(log->matches(), log->currentRow()) == 1);
        desk.press(Qt::Key_Escape);
        QVERIFY(log->matches().empty());

        desk.press(Qt::Key_Home);
        Desk::choose(desk.find<QToolButton>("logOptions"), "Errors only");
        QVERIFY(log->rowsInSight().at(1) > 270);
    }

    void theChecklistCopiesShowsEvidenceAndRemembers()
    {
        Desk desk(sampleLogs("shipments-tracking"));
        Desk::choose(desk.find<QPushButton>("copyFix"), "As PySpark");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("spark.conf.set(\"spark.sql.adaptive.advisory"));
        Desk::click(desk.find<TimelineChart>(), stageBar(desk, 1));
        desk.click("showEvidence");
        QCOMPARE(desk.run().tasks[size_t(desk.focus().task)].partition, 33);
        desk.click("markTried");
        desk.click("addNote");
        desk.type("from 10 am");
        desk.click("nextFix");
        desk.click("nextFix");
        QVERIFY(desk.shows("Salt the join key"));
        desk.click("step2");
        QVERIFY(desk.shows("Exit code 3 means") && !desk.shows("Salt the join key"));

        NoteStore reopened(desk.notes.path());
        reopened.open(sample("shipments-tracking")->run);
        QCOMPARE(reopened.notes(), (Notes{{"step/4", {"from 10 am", true}}}));
    }

    void whatIfMovesTheRegionsAndCopiesSettings()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.click("whatIf");
        const auto enter = [&](const QString& key, const char* value) {
            auto* field = desk.find<QDoubleSpinBox>(key);
            field->setFocus();
            field->selectAll();
            desk.type(value);
        };
        enter(Key::ExecutorMemory, "8g");
        enter(Key::ExecutorCores, "4");
        auto* node = desk.find<QSpinBox>("nodeMemory");
        node->setFocus();
        node->selectAll();
        desk.type("32");
        QCOMPARE(desk.find<MemoryChart>()->content().layout.container, 9011 * MiB);
        QVERIFY(desk.shows("A task's share: 1.2 GiB") && desk.shows("3 containers fit"));
        desk.click("copySettings");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "--conf spark.executor.cores=4 \\\n--conf spark.executor.memory=8g");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.find<MemoryChart>()->content().layout.heap, 512 * MiB);
    }

    void oneOutlierAmongManyCanBeSeenAndClicked()
    {
        const Scratch scratch;
        const SyntheticLog log{.stages = 1,
                               .tasksInStage = 3000,
                               .executors = 300,
                               .adjust = [](int task, TaskMetrics& metrics, Peaks&, Millis&) {
                                   metrics.shuffleReadBytes *= task == 1234 ? 200 : 1;
                               }};
        Desk desk(scratch.write("events", log.events()));
        auto* histogram = desk.find<HistogramChart>();
        const QRectF bar = histogram->barOf(histogram->bins().binOf(histogram->bins().spread.largest));
        QVERIFY(bar.height() >= 6);
        QCOMPARE(histogram->grab().toImage().pixelColor(bar.center().toPoint()), Theme::colours().warning);
        Desk::click(histogram, bar.center());
        QCOMPARE(selectedTaskId(desk), 1234);
        Desk::choose(desk.find<QToolButton>("metric"), "Duration");
        QCOMPARE(histogram->bins().metric, Metric::Duration);
    }
};

HEADROOM_TEST(LinkingTest)

} // namespace headroom

#include "LinkingTest.moc"
