#include "tests/support/SyntheticLog.h"
#include "tests/widgets/Desk.h"
#include "widgets/compare/CompareView.h"
#include "widgets/history/HistoryChart.h"
#include "widgets/memory/MemoryChart.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>

namespace headroom {

class HistoryPageTest : public QObject
{
    Q_OBJECT

    static QString cell(TableView* table, int row, int column)
    {
        return table->rows().index(row, column).data().toString();
    }

private slots:
    void aFailedRunComparesWithItsLastGoodOneInAClick()
    {
        Desk desk(sourcePath("tests/data/history/price-lookup"));
        QVERIFY(desk.shows("The latest run ran out of memory") || desk.shows("May have run out") ||
                desk.shows("It will pass"));
        desk.click("compareWithLastGood");
        QVERIFY(desk.find<CompareView>() != nullptr);
        QCOMPARE(desk.run().identity.name, "price-lookup 2026-12-06");
        QCOMPARE(desk.session.other()->run.identity.name, "price-lookup 2026-12-05");
    }

    void theChartAndTheKeysChooseARun()
    {
        Desk desk(sourcePath("tests/data/history/price-lookup/earlier.tar.zst"));
        QVERIFY(desk.shows("It will pass the driver's heap of 640 MiB"));
        auto* chart = desk.find<HistoryChart>();
        Desk::click(chart, chart->centreOf(0));
        QVERIFY(desk.shows("This is the first run") && desk.find<QToolButton>("compareWithPrevious") == nullptr);
        desk.press(Qt::Key_Right);
        QVERIFY(desk.shows("Input grew by 50%"));
        Desk::choose(desk.find<Chooser>("plotted"), "input");
        QVERIFY(chart->describe(chart->centreOf(1).toPoint()).endsWith(u"210,000"));
        desk.click("openRun");
        QCOMPARE(desk.run().identity.name, "price-lookup 2026-12-02");
        desk.click("allRuns");
        desk.click("listRuns");
        QVERIFY(desk.shows("4 applications"));
    }

    void jobsAreFilteredAndExportedAsShown()
    {
        Desk desk;
        desk.session.open(Input::fromPaths({sourcePath("tests/data/history/basket-history"),
                                            sourcePath("tests/data/history/orders-sort"), sampleLogs("fx-rates")}));
        Desk::settle();
        auto* jobs = desk.find<TableView>("jobs");
        QCOMPARE(jobs->rows().rowCount(), 3);
        QCOMPARE(cell(jobs, 0, 0), "basket-history");
        Desk::choose(desk.find<Chooser>("whichJobs"), "with memory to save");
        QCOMPARE(jobs->rows().rowCount(), 1);
        QVERIFY(desk.shows("History: fx-rates"));

        const Scratch scratch;
        const QString path = scratch.filePath("jobs.csv");
        QTimer::singleShot(0, [&] {
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        desk.click("exportCsv");
        const QList<QByteArray> lines = readAll(path).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[1].startsWith("fx-rates,1,"));
    }

    void aRunThatWasOnlySummarisedOpensAndTakesAliases()
    {
        const Scratch scratch;
        for (int number = 0; number < HeldInHistory + 3; ++number)
            scratch.write(QString("app-%1").arg(1000 + number),
                          SyntheticLog{.number = number, .stages = 1, .tasksInStage = 1, .planNodes = 1}.events());
        Desk desk(scratch.path());
        const QString key = desk.session.history()->first().latest().key;
        QVERIFY(!desk.session.history()->first().latest().whole);
        desk.click("compareWithPrevious");
        QCOMPARE(desk.run().key, key);
        QVERIFY(desk.session.other() != nullptr);
        desk.session.setAliased(true);
        QVERIFY(desk.run().aliased && desk.session.history()->isEmpty());
        Desk::settle();
        QVERIFY(desk.run().aliased && desk.run().key == key);
        QCOMPARE(desk.session.runCount(), HeldInHistory + 3);
    }

    void theBannerLeadsToASizeThatCanBeTriedAndShaped()
    {
        Desk desk(sampleLogs("stock-moves"));
        desk.click("howMuch");
        QVERIFY(desk.shows("Executors: Ran out. A heap of 3.8 GiB"));
        desk.click("trySize");
        QVERIFY(desk.shows("Fits: a heap of 3.8 GiB would do"));
        const auto shown = [&] {
            return desk.find<MemoryChart>()->content().ledger.value_or(LedgerPainter::Content()).ledger.need().low;
        };
        const Bytes before = shown();
        auto* input = desk.find<QDoubleSpinBox>("input");
        input->setFocus();
        input->selectAll();
        desk.type("2");
        QVERIFY(desk.shows("Does not fit"));
        QVERIFY(shown() > before * 3 / 2);
        auto* shapes = desk.find<TableView>("shapes");
        Desk::clickRow(shapes, 1);
        desk.click("copyShape");
        QVERIFY(QGuiApplication::clipboard()->text().contains(QString(u"spark.executor.cores=" + cell(shapes, 1, 0))));
    }
};

HEADROOM_TEST(HistoryPageTest)

} // namespace headroom

#include "HistoryPageTest.moc"
