#include "model/analysis/Comparison.h"
#include "model/memory/Config.h"
#include "model/report/JsonReport.h"
#include "tests/support/Support.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace headroom {

// Every labelled case is a test of the rule that it exercises.
class VerdictsTest : public QObject
{
    Q_OBJECT

    static void addCases(const QStringList& folders)
    {
        QTest::addColumn<QString>("folder");
        for (const QString& folder : folders)
            for (const QFileInfo& entry : QDir(sourcePath(folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
                QTest::newRow(qPrintable(entry.fileName())) << entry.filePath();
    }
    static void addIncidents() { addCases({"resources/samples", "tests/data/incidents"}); }
    static QString logsIn(const QString& folder)
    {
        return folder + (QFileInfo::exists(folder + u"/logs") ? u"/logs" : u"/logs.tar.zst");
    }

    static void scaleSizes(Run& run, qint64 factor)
    {
        const auto scale = [=](auto&... sizes) { ((sizes = sizes > 0 ? sizes * factor : sizes), ...); };
        const auto scalePeaks = [&](Peaks& p) {
            scale(p.heap, p.execution, p.storage, p.offHeap, p.direct, p.jvmRss, p.pythonRss);
        };
        // The same rows, each that much longer.
        for (TaskMetrics& m : run.metrics)
            scale(m.inputBytes, m.shuffleReadBytes, m.shuffleWriteBytes, m.memorySpill, m.peakExecution, m.resultSize);
        for (Task& task : run.tasks)
            task.fetchedKiB = known(task.fetchedKiB) ? qint32(task.fetchedKiB * factor) : Unknown;
        for (Executor& executor : run.executors) {
            scalePeaks(executor.peaks);
            scale(executor.unifiedMemory);
        }
        for (Batch& batch : run.batches)
            scale(batch.stateBytes);
        for (Collection& collection : run.collections)
            scale(collection.before, collection.after, collection.capacity);
        for (Job& job : run.jobs)
            job.taskCount = qint32(std::min(job.taskCount * factor, GiB));
        for (const Sign id :
             {Sign::CachedInOneHeap, Sign::BroadcastSize, Sign::BroadcastTooBig, Sign::TaskResult, Sign::ResultsSoFar,
              Sign::ResultLimit, Sign::Requested, Sign::DirectLimit, Sign::DirectLimitReached})
            if (run.has(id))
                scale(run.mentions[id].largest, run.mentions[id].total);
        for (Query& query : run.queries)
            for (PlanNode& node : query.plan)
                for (PlanMetric& metric : node.metrics)
                    if (metric.type == u"size")
                        scale(metric.value);
        const Config config(run);
        for (const QString& key : {QStringLiteral("spark.hadoop.parquet.block.size"), Key::ExecutorMemory,
                                   Key::DriverMemory, Key::MaxResultSize, Key::PythonMemory, Key::MaxPartitionBytes})
            if (config.size(key) > 0)
                run.settings[key] = sizeSetting(config.size(key) * factor);
        run.settings[Key::ExecutorOverhead] =
            sizeSetting(std::max(384 * MiB, config.size(Key::ExecutorOverhead)) * factor);
    }

    static void renameAndRenumber(Run& run, qint32 shift)
    {
        run.identity.name = run.identity.user = "other";
        const auto shiftAll = [=](QList<qint32>& ids) { std::ranges::for_each(ids, [=](qint32& id) { id += shift; }); };
        for (Stage& stage : run.stages) {
            stage.id += shift;
            shiftAll(stage.parentIds);
            stage.callSite.replace("job.py", "other.py");
        }
        for (Job& job : run.jobs) {
            job.id += shift;
            shiftAll(job.stageIds);
        }
        for (Task& task : run.tasks)
            task.id += shift;
        for (Failure& failure : run.failures)
            failure.taskId += known(failure.taskId) ? shift : 0;
        for (Executor& executor : run.executors)
            if (!executor.isDriver())
                executor.id = executor.host = QString::number(executor.id.toInt() + shift);
        for (Query& query : run.queries)
            for (PlanNode& node : query.plan)
                node.detail.replace(QRegularExpression(R"(\w+#)"), "column#");
    }

    // "helps": the first two fixes name one; "neverSets": no fix sets any; "says" and "neverSays": patterns.
    static void checkAdvice(const QJsonValue& application, const QJsonObject& expect)
    {
        const auto listOf = [&](const char* key) { return expect[key].toVariant().toStringList(); };
        const auto textOf = [](const QJsonArray& parts) { return QString::fromUtf8(QJsonDocument(parts).toJson()); };
        const QJsonArray fixes = application["fixes"].toArray();
        const QString firstTwo = textOf({fixes.at(0), fixes.at(1)});
        QVERIFY2(
            !expect.contains("helps") ||
                std::ranges::any_of(listOf("helps"),
                                    [&](const QString& name) { return firstTwo.contains(name, Qt::CaseInsensitive); }),
            qPrintable(firstTwo));
        for (const QJsonValue fix : fixes)
            for (const QString& key : listOf("neverSets"))
                QVERIFY2(!fix["conf"].toObject().contains(key), qPrintable(key));
        const QString all = textOf({application["verdict"], fixes, application["findings"]});
        for (const QString& pattern : listOf("says"))
            QVERIFY2(all.contains(QRegularExpression(pattern)), qPrintable(pattern));
        for (const QString& pattern : listOf("neverSays"))
            QVERIFY2(!all.contains(QRegularExpression(pattern)), qPrintable(pattern));
        QVERIFY2(!all.contains("not measured"), qPrintable(all));
    }

private slots:
    void matchesItsLabel_data()
    {
        addCases({"resources/samples", "tests/data/incidents", "tests/data/reports", "tests/data/traps",
                  "tests/data/formats"});
    }
    void matchesItsLabel()
    {
        QFETCH(QString, folder);
        const QJsonObject expect = expectationOf(folder);
        const QJsonArray applications = diagnosisJson(loadPath(logsIn(folder)))["applications"].toArray();
        QCOMPARE(applications.size(), 1);
        const QJsonValue application = applications[0];
        QVERIFY(!expect.isEmpty());
        for (const char* key : {"boundary", "cause", "holder", "stage"})
            QVERIFY2(!expect.contains(key) || expect[key].toArray().contains(application["verdict"][key]),
                     qPrintable(application["verdict"]["summary"].toString()));
        for (const char* key : {"outcome", "counts"})
            if (expect.contains(key))
                QCOMPARE(application[key], expect[key]);
        checkAdvice(application, expect);
        for (const QJsonValue wanted : expect["findings"].toArray())
            QVERIFY(
                std::ranges::any_of(application["findings"].toArray().toVariantList(), [&](const QVariant& finding) {
                    return finding.toMap()["id"] == wanted.toString();
                }));
    }

    void confidenceFollowsTheKindsOfEvidence_data()
    {
        QTest::addColumn<QString>("logs");
        QTest::addColumn<QString>("inLimit");
        QTest::addColumn<QString>("inAll");
        const auto add = [](const char* why, const QString& folder, const char* inLimit, const char* inAll) {
            QTest::newRow(why) << logsIn(sourcePath(folder)) << inLimit << inAll;
        };
        add("a message states it", "resources/samples/store-totals", "high", "high");
        add("trace, sum and pattern", "resources/samples/orders-daily", "high", "high");
        add("a size against an innocent frame", "resources/samples/clicks-sessions", "high", "high");
        add("only an exit code", "resources/samples/shipments-tracking", "medium", "medium");
        add("only a pattern", "resources/samples/turbines-vibration", "high", "medium");
        add("only a trace", "tests/data/reports/paste-06", "high", "medium");
        add("a trace without its process", "tests/data/reports/paste-07", "low", "low");
        add("the likeliest of several", "tests/data/reports/paste-10", "high", "low");
    }

    void confidenceFollowsTheKindsOfEvidence()
    {
        QFETCH(QString, logs);
        const Verdict verdict = onlyRun(loadPath(logs))->diagnosis.verdict;
        QTEST(idOf(verdict.boundaryConfidence), "inLimit");
        QTEST(idOf(verdict.confidence), "inAll");
    }

    void halfOfTheLogsNeverMislead_data() { addCases({"resources/samples"}); }
    void halfOfTheLogsNeverMislead()
    {
        QFETCH(QString, folder);
        const QString name = QFileInfo(folder).fileName();
        const QJsonObject expect = expectationOf(folder);
        for (const QByteArray& log :
             QByteArrayList{sampleFile(name, "driver.log"), sampleFile(name, "app-") + sampleFile(name, "local-")}) {
            const Verdict verdict = analyseText(log)->diagnosis.verdict;
            const bool abstains = verdict.boundary == Boundary::Undecided ||
                                  (verdict.boundary == Boundary::None && verdict.confidence != Confidence::High);
            QVERIFY2(abstains || expect["boundary"].toArray().contains(idOf(verdict.boundary)),
                     qPrintable(verdict.summary.text()));
            QVERIFY2(!isNamed(verdict.cause) || verdict.confidence != Confidence::High ||
                         expect["cause"].toArray().contains(idOf(verdict.cause)),
                     qPrintable(verdict.summary.text()));
        }
    }

    void survivesScalingRenamingAndRenumbering_data() { addIncidents(); }
    void survivesScalingRenamingAndRenumbering()
    {
        QFETCH(QString, folder);
        const AnalysisPointer original = onlyRun(loadPath(logsIn(folder)));
        QRandomGenerator random(13);
        for (int round = 0; round < 4; ++round) {
            Run run = original->run;
            const qint64 factor = 2 + random.bounded(1 << (3 * round + 1));
            scaleSizes(run, factor);
            renameAndRenumber(run, 1 + random.bounded(5000));
            const Verdict verdict = analyse(run)->diagnosis.verdict;
            QCOMPARE(idOf(verdict.boundary), idOf(original->diagnosis.verdict.boundary));
            QCOMPARE(idOf(verdict.cause), idOf(original->diagnosis.verdict.cause));
            QCOMPARE(idOf(verdict.holder), idOf(original->diagnosis.verdict.holder));
            QCOMPARE(verdict.stage, original->diagnosis.verdict.stage);
        }
    }

    void aRerunComparesAsCured_data() { addIncidents(); }
    void aRerunComparesAsCured()
    {
        QFETCH(QString, folder);
        const AnalysisPointer before = onlyRun(loadPath(logsIn(folder)));
        if (QFileInfo::exists(folder + u"/rerun.tar.zst"))
            QCOMPARE(idOf(compare(*before, *onlyRun(loadPath(folder + u"/rerun.tar.zst"))).result), "cured");
        const bool isClean =
            before->diagnosis.verdict.boundary == Boundary::None && before->run.outcome == Outcome::Succeeded;
        QCOMPARE(idOf(compare(*before, *before).result), isClean ? "cured"
                                                         : before->diagnosis.verdict.boundary == Boundary::Undecided
                                                             ? "cannot-tell"
                                                             : "same-failure");
    }

    void unrelatedJobsCannotBeCompared()
    {
        const QStringList names = QDir(":/samples").entryList();
        for (const QString& name : names)
            for (const char* healthy : {"revenue-by-region", "fx-rates"})
                if (name != healthy)
                    QVERIFY2(compare(*sample(name), *sample(healthy)).result == Comparison::Result::CannotTell,
                             qPrintable(name));
        Run renamed = onlyRun(loadPath(sampleRerun("orders-daily")))->run;
        renamed.identity.name = "second try";
        QCOMPARE(idOf(compare(*sample("orders-daily"), *analyse(renamed)).result), "cured");
    }

    void aComparisonSaysWhatChanged()
    {
        const AnalysisPointer good = onlyRun(loadPath(sampleRerun("shipments-tracking")));
        const Comparison cured = compare(*sample("shipments-tracking"), *good);
        QCOMPARE(cured.settings.size(), 2);
        QVERIFY(cured.change.text().startsWith("Changed: spark.sql.adaptive.advisoryPartitionSizeInBytes = 4m, "));
        const Comparison skewed = compare(*onlyRun(loadPath(sampleRerun("orders-daily"))), *sample("orders-daily"));
        QCOMPARE(idOf(skewed.result), "different-failure");
        QVERIFY(skewed.observations.value(0).text().startsWith("Stage 2 reads"));
        QVERIFY(skewed.observations.value(1).text().startsWith("New skew in stage 2"));
        const Comparison joined = compare(*onlyRun(loadPath(sampleRerun("store-totals"))), *sample("store-totals"));
        QVERIFY(joined.observations.value(0).text().endsWith("from SortMergeJoin to BroadcastHashJoin."));
    }
};

HEADROOM_TEST(VerdictsTest)

} // namespace headroom

#include "VerdictsTest.moc"
