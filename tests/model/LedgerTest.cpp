#include "model/advice/FixText.h"
#include "model/reading/input/Unpacker.h"
#include "tests/support/Support.h"

#include <QJsonDocument>

namespace headroom {

class LedgerTest : public QObject
{
    Q_OBJECT

    static Fix fixOf(const Analysis& analysis, const char* id)
    {
        const auto found = std::ranges::find(analysis.advice.fixes, QString(id), &Fix::id);
        return found == analysis.advice.fixes.end() ? Fix() : *found;
    }

    static constexpr auto Recovered = R"(26/11/03 02:10:01 INFO SparkContext: Running Spark version 3.5.1
26/11/03 02:12:15 WARN TaskSetManager: Lost task 7.0 in stage 2.0 (TID 41) (h1 executor 1): java.lang.OutOfMemoryError: Java heap space
26/11/03 02:12:16 INFO TaskSetManager: Starting task 7.1 in stage 2.0 (TID 49) (h2, executor 2, partition 7, NODE_LOCAL, 7615 bytes)
26/11/03 02:12:50 INFO TaskSetManager: Finished task 7.1 in stage 2.0 (TID 49) in 34012 ms on h2 (executor 2) (8/8)
26/11/03 02:12:50 INFO DAGScheduler: ResultStage 2 (save at a.py:30) finished in 70.1 s
)";

private slots:
    void theVerdictIsAboutWhatEndedTheRun_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<bool>("isFinding");
        const QByteArray lost =
            "26/11/03 02:55:00 WARN TaskSetManager: Lost task 1.0 in stage 5.0 (TID 90) (h2 executor 2): ";
        const QByteArray abort =
            "\n26/11/03 02:55:01 ERROR TaskSetManager: Task 1 in stage 5.0 failed 1 times; aborting job\n";
        QTest::newRow("driver-heap")
            << QByteArray(
                   "26/11/03 02:55:02 INFO DAGScheduler: Job 9 finished: collect at a.py:88, took 41.0 s\nException in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n")
            << true;
        QTest::newRow("executor-native") << QByteArray(lost + "java.lang.OutOfMemoryError: Metaspace" + abort) << true;
        QTest::newRow("none") << QByteArray(lost + "java.lang.ArithmeticException: / by zero" + abort) << true;
        QTest::newRow("executor-heap")
            << QByteArray("26/11/03 02:55:31 INFO SparkContext: Successfully stopped SparkContext\n") << false;
    }

    void theVerdictIsAboutWhatEndedTheRun()
    {
        QFETCH(QByteArray, ending);
        const AnalysisPointer analysis = analyseText(Recovered + ending);
        const Diagnosis& diagnosis = analysis->diagnosis;
        QCOMPARE(idOf(diagnosis.verdict.boundary), QTest::currentDataTag());
        QTEST(diagnosis.findings.value(0).id == u"recovered", "isFinding");
        QCOMPARE(diagnosis.rootOf.first(), 0);
    }

    void entriesHoldWhatTheLogsMeasured()
    {
        const auto decisive = [](const AnalysisPointer& analysis) {
            const Entry& entry = *analysis->diagnosis.decisiveEntry();
            return QString("%1 %2 x%3 %4")
                .arg(idOf(entry.holder))
                .arg(entry.size.low / MiB)
                .arg(entry.copies)
                .arg(idOf(entry.basis));
        };
        QCOMPARE(decisive(sample("catalog-enrich")), "broadcast 513 x1 measured");
        QCOMPARE(decisive(sample("clicks-sessions")), "cache 412 x1 measured");
        QCOMPARE(decisive(sample("invoices-match")), "join 159 x2 inferred");
        QCOMPARE(decisive(sample("payments-feed")), "state 367 x1 inferred");
        QCOMPARE(decisive(sample("basket-pricing")), "cache 301 x1 measured");
        QCOMPARE(decisive(onlyRun(loadPath(sourcePath("tests/data/reports/report-39/logs")))),
                 "python 4957 x1 measured");
    }

    void whatCanSpillIsNotCounted()
    {
        Ledger ledger = sample("shipments-tracking")->diagnosis.ledger;
        const Range need = ledger.need();
        QCOMPARE(ledger.entries.removeIf(
                     [](const Entry& entry) { return entry.holder == Holder::Sort && entry.size.low > 0; }),
                 1);
        QCOMPARE(ledger.need().high, need.high);
    }

    void aHealthyRunHasALedgerToo()
    {
        const Ledger& ledger = sample("ledger-balances")->diagnosis.ledger;
        QCOMPARE(sample("ledger-balances")->run.stages[ledger.stage].id, 1);
        QVERIFY(ledger.entries.size() >= 2);
    }

    // The smallest heaps that passed on Spark are in the labels.
    void noHeapThatFailedIsSaidToFit()
    {
        int measured = 0;
        for (const char* folder : {"resources/samples", "tests/data/incidents"}) {
            for (const QFileInfo& entry : QDir(sourcePath(folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const QJsonValue minimum =
                    QJsonDocument::fromJson(readAll(entry.filePath() + u"/case.json"))["minimum"];
                if (!minimum.isObject())
                    continue;
                ++measured;
                const Fix fix = fixOf(*onlyRun(loadPath(entry.filePath() + u"/logs.tar.zst")), "more-heap");
                QVERIFY2(fits(fix) != true ||
                             parseSize(fix.conf.first(), MiB) > parseSize(minimum["failsAt"].toString(), MiB),
                         qPrintable(entry.fileName()));
            }
        }
        QVERIFY(measured >= 10);
    }

    void eventsAndTextGiveTheSameBatches()
    {
        const AnalysisPointer both = sample("payments-feed");
        QCOMPARE(both->run.batches.size(), 6);
        Scratch scratch;
        Progress progress;
        unpack(Input::fromPath(sampleLogs("payments-feed")), progress, [&](const Leaf& leaf, ByteStream& stream) {
            if (leaf.name.endsWith(u"driver.log"))
                scratch.write("driver.log", QByteArray::fromStdString(std::string(stream.peek(size_t(16) << 20))));
        });
        const AnalysisPointer text = onlyRun(loadPath(scratch.path()));
        for (const AnalysisPointer& analysis : {both, text}) {
            const Batch& last = analysis->run.batches.last();
            QCOMPARE((QList<qint64>{last.id, last.inputRows, last.stateRows, last.removedRows, last.watermark}),
                     (QList<qint64>{5, 12'000, 72'000, 0, Unknown}));
        }
    }

    void joinCodeKeepsThePlansType_data()
    {
        QTest::addColumn<QString>("salted");
        // The hot key is on the right.
        QTest::newRow("Inner") << "\"inner\"";
        QTest::newRow("RightOuter") << "\"right\"";
        for (const char* type : {"LeftOuter", "FullOuter", "LeftSemi", "LeftAnti"})
            QTest::newRow(type) << QString();
    }

    void joinCodeKeepsThePlansType()
    {
        QFETCH(QString, salted);
        Run run = sample("shipments-tracking")->run;
        for (PlanNode& node : run.queries.last().plan)
            node.detail.replace(", Inner", QString(", ") + QTest::currentDataTag());
        const AnalysisPointer analysis = analyse(run);
        const QString code = textOf(fixOf(*analysis, "salt-join"), FixForm::PySpark);
        QCOMPARE(code.isEmpty(), salted.isEmpty());
        QVERIFY(code.contains(salted));
        QCOMPARE(fixOf(*analysis, "split-skewed-join").id.isEmpty(), salted.isEmpty());
        QVERIFY(!analysis->advice.fixes.first().removesRows);
    }

    void anUnknownHeapIsNeverSet()
    {
        const AnalysisPointer analysis = analyseText(
            "26/01/01 10:00:00 INFO TaskSetManager: Finished task 3.0 in stage 1.0 (TID 9) in 5 ms on h (executor 1) (4/8)\n26/01/01 10:00:01 ERROR TaskSetManager: Total size of serialized results of 4 tasks (1030.2 MiB) is bigger than spark.driver.maxResultSize (1024.0 MiB)\n");
        QCOMPARE(fixOf(*analysis, "raise-result-limit").conf.keys(), QStringList{Key::MaxResultSize});
    }

    void aNamedLimitGetsItsRemedy_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("larger-kryo-buffer") << QByteArray("Kryo serialization failed: Buffer overflow. Available: 0");
        QTest::newRow("larger-rpc-messages") << QByteArray(
            "Serialized task 3:0 was 171500246 bytes, which exceeds max allowed: spark.rpc.message.maxSize (134217728 bytes).");
        QTest::newRow("smaller-grpc-messages")
            << QByteArray("Received message larger than max (163577856 vs. 134217728)");
        QTest::newRow("more-local-disk") << QByteArray("No space left on device");
        QTest::newRow("fetch-to-disk") << QByteArray("Too large frame: 5454002341");
        QTest::newRow("more-partitions") << QByteArray("Cannot allocate a page with more than 17179869176 bytes");
        QTest::newRow("narrower-rows") << QByteArray(
            "Cannot grow BufferHolder by size 8 because the size after growing exceeds");
    }

    void aNamedLimitGetsItsRemedy()
    {
        QFETCH(QByteArray, message);
        const AnalysisPointer analysis = analyseText("org.apache.spark.SparkException: " + message + '\n');
        QCOMPARE(analysis->advice.fixes.value(0).id, QTest::currentDataTag());
        QVERIFY(fixOf(*analysis, "more-heap").id.isEmpty());
    }
};

HEADROOM_TEST(LedgerTest)

} // namespace headroom

#include "LedgerTest.moc"
