#include "model/history/Trend.h"
#include "model/report/HistoryReport.h"
#include "model/report/JsonReport.h"
#include "tests/support/Support.h"
#include "tests/support/SyntheticLog.h"

#include <QDir>
#include <QJsonArray>

namespace headroom {

class HistoryTest : public QObject
{
    Q_OBJECT

    static History historyAt(const QString& relative)
    {
        return loadPath(sourcePath(u"tests/data/history/" + relative)).history();
    }

    static JobName nameOf(const QString& name)
    {
        Run run;
        run.identity.name = name;
        return jobNameOf(run);
    }

private slots:
    void datesAndIdsDoNotMakeANewJob_data()
    {
        QTest::addColumn<QString>("job");
        for (const char* name : {"orders 2026-12-01", "orders_20261201", "orders-2026-12-01T02:00:00Z",
                                 "orders 01.12.2026", "orders (1 Dec 2026)", "orders-Dec-01-2026", "orders #17",
                                 "orders run 5", "orders-1796090400000", "2026_12_01_orders", "orders-3f9a1c2e",
                                 "orders [0b1f6c3a-7d52-4e8b-9c11-2a5d7e9f0b34]", "orders-2026-12"})
            QTest::newRow(name) << "orders";
        for (const char* name : {"q1", "s3-sync", "load_table_2", "decade-report", "订单汇总", "market-v2", "deadbeef"})
            QTest::newRow(name) << name;
        QTest::newRow("load_2026-12-01_emea") << "load_emea";
    }

    void datesAndIdsDoNotMakeANewJob() { QTEST(nameOf(QTest::currentDataTag()).shown, "job"); }

    void aShellsRunsAreToldApartByTheirCode()
    {
        Run run;
        run.identity.name = "pyspark-shell";
        run.stages += {.userCode = "orders.py:4"};
        const JobName orders = jobNameOf(run);
        run.stages[0].userCode = "orders.py:9";
        QCOMPARE(jobNameOf(run).key, orders.key);
        run.stages[0].userCode = "stock.py:4";
        QVERIFY(jobNameOf(run).key != orders.key);
    }

    void theOutlookAgreesWithWhatHappenedNext_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::newRow("basket-history") << "aggregate";
        QTest::newRow("price-lookup") << "broadcast";
        QTest::newRow("orders-sort") << "";
    }

    void theOutlookAgreesWithWhatHappenedNext()
    {
        const QString name = QTest::currentDataTag();
        const QJsonObject label = labelOf(sourcePath(u"tests/data/history/" + name));
        const History history = historyAt(name + u"/earlier.tar.zst");
        QCOMPARE(history.size(), 1);
        QCOMPARE(history[0].name, name);
        QCOMPARE(history[0].runs.size(), label[u"runs"].toInt());
        QTEST(idOf(history[0].outlook.holder), "holder");
        const double growth = history[0].outlook.runsOutAtGrowth.value_or(0);
        QVERIFY(growth <= label[u"growth"][u"failsAt"].toDouble());
        QVERIFY(label[u"growth"][u"failsAt"].isNull() || growth >= label[u"growth"][u"passesAt"].toDouble() * 0.9);
        QCOMPARE(Phrase::joined(history[0].changes[1]).text(), "Input grew by 50%.");
        QVERIFY(!history[0].needsAttention());
    }

    void aFailedRunKnowsItsLastGoodOne()
    {
        const JobHistory job = historyAt("price-lookup").first();
        QCOMPARE(job.runs.size(), 6);
        QVERIFY(job.needsAttention());
        QCOMPARE(job.lastGoodBefore(5), 4);
        QVERIFY(!known(job.lastGoodBefore(0)));
    }

    void settingsAndPlansThatChangedAreNamed()
    {
        const JobHistory job =
            load(Input::fromPaths({sampleLogs("store-totals"), sampleRerun("store-totals")})).history().first();
        const QString changes = Phrase::joined(job.changes[1]).text();
        QVERIFY2(changes.contains(u"spark.sql.autoBroadcastJoinThreshold went from") && changes.contains(u"to -1.") &&
                     changes.contains(u"to SortMergeJoin"),
                 qPrintable(changes));
    }

    void aHeapThatTheJobDiedInIsNeverProposed()
    {
        RunSummary passed = summarise(sample("fx-rates"));
        QCOMPARE(passed.executor.enoughHeap, GiB);
        RunSummary failed = passed;
        failed.start -= Hour;
        failed.boundary = Boundary::ExecutorHeap;
        failed.executor.margin = Margin::Over;
        failed.executor.layout.heap = 2 * GiB;
        QCOMPARE(historyOf({passed, failed}).first().latest().executor.enoughHeap, 3 * GiB);
    }

    void oneOddRunMakesNoTrendAndHidesNone()
    {
        QVERIFY(!risingSlope({{1, 5}, {2, 5}, {3, 5}, {4, 5}, {5, 50}}));
        QVERIFY(!risingSlope({{1, 5}, {2, 6}}));
        QCOMPARE(risingSlope({{1, 2}, {2, 4}, {3, 6}, {4, 8}, {5, 10}, {6, 90}}).value_or(0), 2.0);
    }

    void shelvedRunsGiveTheSameHistoryAndOpenWhole()
    {
        const Scratch scratch;
        for (int number = 0; number < 6; ++number) {
            const SyntheticLog log{.number = number, .failEvery = number % 3 == 0 ? 7 : 0};
            scratch.write(QString("events/app-%1").arg(number), log.events());
            if (number % 2 == 0)
                scratch.write(QString("logs/%1/driver.log").arg(number), log.driverLog());
        }
        const QList<Input> inputs =
            Input::fromPaths({scratch.path(), sampleLogs("orders-daily"), sampleLogs("store-totals"),
                              sourcePath("tests/data/formats"), sourcePath("tests/data/history/price-lookup")});
        const LoadResult whole = load(inputs);
        for (const int threads : {1, 3}) {
            const LoadResult lean = load(inputs, {.threads = threads, .mostHeld = 2});
            QVERIFY(lean.runs.size() <= 2);
            QCOMPARE(historyJson(lean.history(), {}), historyJson(whole.history(), {}));
            QCOMPARE(lean.allProblems().size(), whole.allProblems().size());
            for (const RunSummary& shelved : threads == 1 ? lean.shelved : QList<RunSummary>()) {
                Progress progress;
                const auto same = std::ranges::find_if(
                    whole.runs, [&](const AnalysisPointer& any) { return any->run.key == shelved.key; });
                QCOMPARE(fingerprint(onlyRun(load(shelved, progress))->run), fingerprint((*same)->run));
            }
        }
    }

    void aShelvedRunWhoseLogIsGoneSaysSo()
    {
        const Scratch scratch;
        const QString path = scratch.write("app", SyntheticLog().events());
        const RunSummary shelved = load(Input::fromPaths({path}), {.mostHeld = 0}).shelved.first();
        scratch.write("app", SyntheticLog{.number = 1}.events());
        Progress progress;
        const LoadResult result = load(shelved, progress);
        QVERIFY(result.runs.isEmpty());
        QCOMPARE(problemKinds(result), {Problem::Kind::Missing});
    }

    void aNameStaysTextInCsv()
    {
        RunSummary run = summarise(sample("fx-rates"));
        run.job.shown = "=HYPERLINK(\"x\"),\nb";
        const QStringList lines = historyCsv(historyOf({run})).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[1].startsWith(u"\"'=HYPERLINK(\"\"x\"\"), b\",1,"), qPrintable(lines[1]));
    }
};

HEADROOM_TEST(HistoryTest)

} // namespace headroom

#include "HistoryTest.moc"
