#include "model/advice/FixText.h"
#include "tests/support/Support.h"
#include "tests/support/SyntheticLog.h"

namespace headroom {

class AdviceTest : public QObject
{
    Q_OBJECT

    static QStringList findingIds(const SyntheticLog& log)
    {
        QStringList ids;
        const AnalysisPointer analysis = analyseText(log.events());
        for (const Finding& finding : analysis->diagnosis.findings)
            ids += finding.id;
        return ids;
    }
    static QList<Fix> fixesWith(const char* name, const Settings& settings)
    {
        Run run = sample(name)->run;
        run.settings.insert(settings);
        return analyse(run)->advice.fixes;
    }

private slots:
    // Each of these cured its job when it was rerun on Spark.
    void theFirstSettingsAreThoseThatCured_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::newRow("demand-forecast") << "--conf spark.executor.memoryOverhead=1408m";
        QTest::newRow("invoice-archive") << "--conf spark.sql.execution.arrow.maxRecordsPerBatch=1000";
        QTest::newRow("pageviews-share") << "--conf spark.sql.windowExec.buffer.in.memory.threshold=4096";
        QTest::newRow("refunds-reconcile") << "--conf spark.task.cpus=2";
        QTest::newRow("review-embeddings") << "--conf spark.sql.execution.arrow.maxRecordsPerBatch=10000";
        QTest::newRow("store-totals") << "--conf spark.sql.autoBroadcastJoinThreshold=-1";
        QTest::newRow("turbines-vibration") << "--conf spark.task.cpus=4";
    }
    void theFirstSettingsAreThoseThatCured()
    {
        QFETCH(QString, flags);
        QCOMPARE(textOf(sample(QTest::currentDataTag())->advice.fixes.first(), FixForm::SubmitFlags), flags);
    }

    void everyDiagnosisIsWholeAndOrdered()
    {
        for (const QString& name : QDir(":/samples").entryList()) {
            const Diagnosis& diagnosis = sample(name)->diagnosis;
            const Advice& advice = sample(name)->advice;
            const Config config(sample(name)->run, diagnosis.verdict.stage);
            QCOMPARE(advice.steps.size(), 10);
            for (const Step& step : advice.steps)
                QVERIFY2(!step.reason.isEmpty() && !step.reason.text().contains(u'%' + QString("1")),
                         qPrintable(name + step.title.text()));
            QVERIFY(!advice.fixes.value(0).removesRows);
            QVERIFY(!advice.fixes.isEmpty() || diagnosis.verdict.boundary == Boundary::None);
            QVERIFY(!isHeap(diagnosis.verdict.boundary) || advice.fixes.last().id == u"more-heap");
            for (const Fix& fix : advice.fixes) {
                QVERIFY2(fix.snippet.name.isEmpty() ||
                             (!textOf(fix, FixForm::Scala).isEmpty() && !textOf(fix, FixForm::PySpark).contains("{{")),
                         qPrintable(fix.id));
                for (const QString& key : fix.conf.keys())
                    QVERIFY2(fix.conf[key] != config.value(key), qPrintable(name + key));
            }
        }
    }

    void fixesFitThePlatform()
    {
        QCOMPARE(sample("invoices-match")->advice.fixes.last().conf.keys(), QStringList{Key::DriverMemory});
        QCOMPARE(fixesWith("turbines-vibration", {{Key::Master, "yarn"}}).first().conf,
                 (Settings{{Key::ExecutorCores, "2"}}));
        for (const char* key : {"spark.databricks.clusterUsageTags.clusterId", "spark.glue.JOB_NAME"}) {
            const Fix heap = fixesWith("orders-daily", {{key, "x"}}).last();
            QVERIFY(heap.conf.isEmpty() && heap.summary.text().contains("worker type"));
        }
        Run old = sample("shipments-tracking")->run;
        old.identity.sparkVersion = "2.4.8";
        QCOMPARE(analyse(old)->advice.fixes.first().id, "spill-key-buffer");
    }

    void codeCarriesOnlyWhatCanChangeAtRuntime()
    {
        QCOMPARE(textOf(sample("demand-forecast")->advice.fixes.first(), FixForm::PySpark), QString());
        QCOMPARE(textOf(sample("store-totals")->advice.fixes.first(), FixForm::PySpark),
                 R"(spark.conf.set("spark.sql.autoBroadcastJoinThreshold", "-1"))");
    }

    void copiedTextFromALogStaysInert()
    {
        QCOMPARE(textOf({.conf = {{"spark.x", "a'; $(b)"}}}, FixForm::SubmitFlags), "--conf 'spark.x=a'\\''; $(b)'");
        QVERIFY(!textOf({.snippet = {.name = "finer-key", .key = "\"); evil(\""}}, FixForm::PySpark).contains("evil"));
    }

    void aFixNeverHoldsAMaskedValue()
    {
        const auto optionsAfter = [](const char* options) {
            Run run = sample("invoice-archive")->run;
            run.settings[Key::ExecutorOptions] = options;
            return analyse(run)->advice.fixes[1].conf.value(Key::ExecutorOptions);
        };
        QCOMPARE(optionsAfter("-Xss4m -XX:MaxDirectMemorySize=256m"), "-Xss4m -XX:MaxDirectMemorySize=1g");
        QCOMPARE(optionsAfter("-Da=b -XX:MaxDirectMemorySize=256m"), QString());
        QCOMPARE(optionsAfter("-Ddb.password=Hunter2x -XX:MaxDirectMemorySize=256m"), QString());
    }

    void aHealthyRunGetsNoAlarm()
    {
        QVERIFY(sample("revenue-by-region")->diagnosis.findings.isEmpty());
        QCOMPARE(findingIds({}), QStringList());
    }

    void aRunThatSucceededGetsFindings()
    {
        QCOMPARE(findingIds({.taskTime = 5000,
                             .adjust = [](int, TaskMetrics& metrics, Peaks&,
                                          Millis& duration) { metrics.gcTime = duration / 2; }}),
                 QStringList{"gc-pressure"});
        QCOMPARE(findingIds({.adjust = [](int, TaskMetrics&, Peaks& peaks, Millis&) { peaks.jvmRss = 4400 * MiB; }}),
                 QStringList{"near-limit"});
        QCOMPARE(findingIds({.stages = 10,
                             .taskTime = Minute,
                             .adjust = [](int task, TaskMetrics&, Peaks& peaks,
                                          Millis&) { peaks.heap = (300 + 18 * task) * MiB; }}),
                 QStringList{"memory-growth"});
        QCOMPARE(sample("fx-rates")->diagnosis.findings.first().conf,
                 (Settings{{Key::ExecutorMemory, "1g"}, {Key::ExecutorOverhead, "384m"}}));
    }

    void consequencesAreGroupedUnderTheirRoot()
    {
        const AnalysisPointer analysis = sample("orders-daily");
        const Diagnosis& diagnosis = analysis->diagnosis;
        QCOMPARE(analysis->run.failures[diagnosis.verdict.failure].taskId, 41);
        QCOMPARE(diagnosis.rootOf.count(diagnosis.verdict.failure), analysis->run.failures.size());
        QCOMPARE(diagnosis.verdict.runnerUp, Cause::LargePartitions);
    }
};

HEADROOM_TEST(AdviceTest)

} // namespace headroom

#include "AdviceTest.moc"
