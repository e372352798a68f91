#include "model/detail/Aftermath.h"
#include "model/detail/MemoryTrace.h"
#include "model/detail/PlanGraph.h"
#include "model/detail/TaskShares.h"
#include "model/detail/Totals.h"
#include "model/log/EventFields.h"
#include "model/log/StackTrace.h"
#include "model/review/CaseFile.h"
#include "tests/support/Support.h"
#include "tests/support/SyntheticLog.h"

#include <QDir>
#include <QRandomGenerator>

namespace headroom {

class DetailTest : public QObject
{
    Q_OBJECT

    static StackTrace traceOf(const AnalysisPointer& analysis, LineRef where)
    {
        Progress progress;
        return StackTrace::read(*LogDocument::open(analysis, where.file, progress), where.line,
                                analysis->run.files[where.file].isEventLog);
    }

    static LineRef rootLine(const AnalysisPointer& analysis)
    {
        return analysis->run.failures[analysis->diagnosis.verdict.failure].quotes.first().where;
    }

private slots:
    void aTraceIsFoldedByWhatItsFramesWereDoing()
    {
        const StackTrace trace = StackTrace::parse(
            {"26/11/03 02:12:15 WARN TaskSetManager: Lost task 7.0 in stage 2.0 (TID 41): org.apache.spark.SparkException: Task failed while writing rows",
             "\tat org.apache.spark.sql.execution.datasources.FileFormatWriter$.executeTask(FileFormatWriter.scala:420)",
             "Caused by: java.lang.OutOfMemoryError: Java heap space",
             "\tat java.base/java.nio.HeapByteBuffer.<init>(HeapByteBuffer.java:64)",
             "\tat org.apache.parquet.hadoop.ParquetFileReader.readNextRowGroup(ParquetFileReader.java:941)",
             "\tat com.acme.Orders$.enrich(Orders.scala:41)", "\t... 12 more"});
        QCOMPARE(trace.root, "java.lang.OutOfMemoryError: Java heap space");
        QCOMPARE(trace.wrappers, {"SparkException: Task failed while writing rows"});
        QCOMPARE(trace.folds.size(), 2);
        QCOMPARE(trace.folds[0].activity, Activity::ParquetRowGroup);
        QCOMPARE(trace.folds[0].frames.size(), 2);
        QCOMPARE(trace.folds[0].method, "ParquetFileReader.readNextRowGroup");
        QCOMPARE(trace.folds[1].userCode, "Orders.scala:41");
    }

    void pythonsFramesAreTurnedInnermostFirst()
    {
        const StackTrace trace =
            StackTrace::parse({"org.apache.spark.api.python.PythonException: Traceback (most recent call last):",
                               R"(  File "/opt/spark/python/pyspark/worker.py", line 830, in main)", "    process()",
                               R"(  File "/srv/job.py", line 12, in score)", "    raise MemoryError", "MemoryError"});
        QCOMPARE(trace.root, "MemoryError");
        QCOMPARE(trace.folds.first().userCode, "job.py:12");
        QCOMPARE(trace.folds.first().method, "score");
    }

    void anEventATextLogAndACaseFileGiveOneTrace()
    {
        const AnalysisPointer both = sample("contracts-index");
        const Failure& root = both->run.failures[both->diagnosis.verdict.failure];
        QVERIFY(root.quotes.size() >= 2);
        const StackTrace first = traceOf(both, root.quotes[0].where);
        QVERIFY(first.root.contains(u"OutOfMemoryError") && first.folds.size() >= 3 && !first.wrappers.isEmpty());
        for (const Quote& quote : root.quotes) {
            QCOMPARE(traceOf(both, quote.where).root, first.root);
            QCOMPARE(traceOf(both, quote.where).folds.first().frames, first.folds.first().frames);
        }
        const AnalysisPointer events = analyseText(sampleFile("orders-daily", "app-"));
        const AnalysisPointer saved = analyseText(caseFileOf(*events, {}));
        QCOMPARE(traceOf(saved, rootLine(saved)).text, traceOf(events, rootLine(events)).text);
    }

    void theTraceThatIsCitedShowsTheHolder()
    {
        const AnalysisPointer analysis =
            analyseText("20/04/05 16:40:00 INFO SparkContext: Running Spark version 2.3.1\n"
                        "Exception in thread \"netty\" java.lang.OutOfMemoryError: Java heap space\n"
                        "20/04/05 16:41:00 INFO BlockManager: idle\n"
                        "Exception in thread \"task-result-getter-0\" java.lang.OutOfMemoryError: Java heap space\n");
        QCOMPARE(analysis->diagnosis.verdict.holder, Holder::Result);
        QCOMPARE(rootLine(analysis).line, 4U);
    }

    void whatAFailureLedToIsCounted()
    {
        const AnalysisPointer analysis = sample("shipments-tracking");
        const Aftermath around(*analysis, analysis->diagnosis.verdict.failure);
        QVERIFY(around.followsFrom.isEmpty());
        QCOMPARE(around.ledTo.last().text.text(), "job aborted");
        QCOMPARE(Aftermath(*analysis, around.ledTo.last().failure).followsFrom.first().failure,
                 analysis->diagnosis.verdict.failure);
    }

    void anEventReadsAsFields()
    {
        QCOMPARE(
            asFields(
                "{\"Event\":\"SparkListenerTaskEnd\",\"Stage ID\":2,\"Info\":{\"Launch Time\":1798761600000,\"Bytes Read\":1048576,\"Host\":\"a \\\"b\\\"\",\"Cut\":\"unfini",
                Hour),
            "TaskEnd   Stage ID: 2 · Launch Time: 01:00:00 · Bytes Read: 1 MiB · Host: a \\\"b\\\" · Cut: unfini");
        QCOMPARE(asFields("plain text", 0), "plain text");
    }

    void aSeriesKeepsItsPeakAtEveryZoom()
    {
        QRandomGenerator random(15);
        std::vector<Series::Point> points(5000);
        for (Series::Point& point : points)
            point = {random.bounded(100'000), random.bounded(1'000'000)};
        const Series series(points);
        for (int round = 0; round < 300; ++round) {
            const qint64 from = random.bounded(90'000);
            const qint64 to = from + 1000 + random.bounded(60'000);
            const auto highestOf = [&](const std::vector<Series::Point>& some) {
                return std::ranges::max(
                           some, {},
                           [&](Series::Point point) { return point.at >= from && point.at < to ? point.value : -1; })
                    .value;
            };
            QCOMPARE(series.highest(from, to)->value, highestOf(points));
            QCOMPARE(highestOf(series.outline(double(from), double(to), 1 + random.bounded(300))), highestOf(points));
        }
    }

    void collectionsFallInsideTheRun()
    {
        const AnalysisPointer analysis = sample("basket-pricing");
        const MemoryTrace trace = MemoryTrace::of(analysis->run, true, Unknown);
        const auto& left = trace.series[MemoryTrace::Left].points();
        QCOMPARE(std::ssize(left), analysis->run.collections.size());
        QVERIFY(std::abs(left.back().at - trace.deaths.front()) < 3 * Second);
    }

    void residentMemoryIncludesPythonAndHasOneValue()
    {
        const AnalysisPointer analysis = sample("demand-forecast");
        const qint32 executor = analysis->diagnosis.verdict.executor;
        const Peaks peaks = analysis->run.executors[executor].peaks;
        QCOMPARE(analysis->diagnosis.decisiveEntry()->size.low, peaks.pythonRss);
        QVERIFY(MemoryTrace::of(analysis->run, false, executor)
                    .series[MemoryTrace::Resident]
                    .highest(0, LargestFigure)
                    ->value > peaks.pythonRss);
    }

    void recomputedRowsCountOnce()
    {
        const AnalysisPointer analysis = sample("shipments-tracking");
        QList<qint64> written;
        for (const PlanNode& node : analysis->run.queries.last().plan)
            if (node.name == u"Exchange")
                written += node.metric(u"shuffle records written");
        QCOMPARE(written, (QList<qint64>{5001, 330'000}));
    }

    void spillIsGivenInMemoryAndOnDisk()
    {
        const SyntheticLog log{.stages = 1,
                               .adjust = [](int, TaskMetrics& metrics, Peaks&, Millis&) { metrics.memorySpill = GiB; }};
        QCOMPARE(analyseText(log.events())->diagnosis.findings.first().summary.text(),
                 "Stage 0 spilled 20 GiB of memory, which took 0 B on disk.");
    }

    void totalsAddUpAndFindTheWorstStage()
    {
        const SyntheticLog log{
            .stages = 50, .tasksInStage = 4, .adjust = [](int task, TaskMetrics& metrics, Peaks&, Millis&) {
                metrics = {.shuffleReadBytes = task == 150 ? 9 * MiB : MiB,
                           .shuffleReadRecords = 5,
                           .memorySpill = task == 150 ? GiB : 0};
            }};
        const RunTotals totals = RunTotals::of(*analyseText(log.events()));
        QCOMPARE(totals.worstStage, 37);
        QCOMPARE(totals.stages[37].shuffleRead, 12 * MiB);
        QCOMPARE(totals.stages[37].skew, 9.0);
        Bytes read = 0;
        for (const Totals& job : totals.jobs)
            read += job.shuffleRead;
        QCOMPARE(read, 208 * MiB);
    }

    void aPlanIsMarkedAndLaidOutWithoutOverlap()
    {
        const AnalysisPointer analysis = incident("shipments-enrich");
        PlanGraph graph(*analysis, 0, false, false);
        const auto failed = std::ranges::find(graph.nodes, true, &PlanGraph::Node::failed);
        const auto join = qint32(failed - graph.nodes.begin());
        QCOMPARE(graph.operatorOf(join).name, "ShuffledHashJoin");
        QCOMPARE(graph.nodes[failed->children.last()].rows, 700'000);
        for (const PlanGraph::Node& one : std::as_const(graph.nodes))
            for (const PlanGraph::Node& other : std::as_const(graph.nodes))
                QVERIFY(&one == &other || one.level != other.level || std::abs(one.column - other.column) >= 1);
        graph.place({join});
        QCOMPARE(graph.nodes[join].hidden, graph.nodes.size() - join - 1);
        QCOMPARE(graph.columns, 1);
        QVERIFY(std::ranges::none_of(PlanGraph(*analysis, 0, false, true).nodes, &PlanGraph::Node::holds));
    }

    void anOperatorsSizesAreSplitByTask()
    {
        const Run& run = sample("sessions-match")->run;
        Progress progress;
        const QHash<qint64, TaskShare> shares = taskSharesOf(run, 0, progress);
        const auto join = std::ranges::find(run.queries[0].plan, QString("ShuffledHashJoin"), &PlanNode::name);
        const auto table = std::ranges::find(join->metrics, QString("data size of build side"), &PlanMetric::name);
        QCOMPARE(shares[table->accumulator].median * 6, table->value);
        QVERIFY(taskSharesOf(analyseText(caseFileOf(*sample("sessions-match"), {}))->run, 0, progress).isEmpty());
    }

    void whatAdaptiveExecutionChangedIsNamed()
    {
        const auto planOf = [](const char* kind, const char* join, const char* children) -> QByteArray {
            return QByteArray("{\"Event\":\"org.apache.spark.sql.execution.ui.SparkListenerSQL") + kind +
                   "\",\"executionId\":99,\"sparkPlanInfo\":{\"nodeName\":\"" + join +
                   "\",\"simpleString\":\"Join [k#1], [k#2]\",\"children\":[" + children + "]}}\n";
        };
        const QByteArray log =
            SyntheticLog().events() +
            planOf("ExecutionStart", "SortMergeJoin", R"({"nodeName":"Sort"},{"nodeName":"Sort"})") +
            planOf("AdaptiveExecutionUpdate", "SortMergeJoin", R"({"nodeName":"Sort"})") +
            planOf("AdaptiveExecutionUpdate", "BroadcastHashJoin", R"({"nodeName":"BroadcastExchange"})");
        for (const size_t blockBytes : {size_t(64), size_t(1) << 20}) {
            QStringList changes;
            for (const Phrase& change :
                 adaptationsOf(onlyRun(loadBytes(log, {.blockBytes = blockBytes}))->run.queries.last()))
                changes += change.text();
            QCOMPARE(changes, (QStringList{"The join on k changed from SortMergeJoin to BroadcastHashJoin.",
                                           "The plan gained BroadcastExchange.", "The plan lost Sort ×2."}));
        }
    }
};

HEADROOM_TEST(DetailTest)

} // namespace headroom

#include "DetailTest.moc"
