#include "model/report/JsonReport.h"
#include "model/sizing/Shapes.h"
#include "tests/support/Support.h"
#include "tests/support/SyntheticLog.h"

#include <QDir>
#include <QJsonArray>
#include <QRandomGenerator>

namespace headroom {

class SizingTest : public QObject
{
    Q_OBJECT

    static AnalysisPointer measured(const QString& name, const QString& run)
    {
        const QString folder = sourcePath(u"tests/data/sizing/" + name);
        const QString elsewhere = run == u"logs" ? labelOf(folder)[u"failedRun"].toString() : QString();
        return onlyRun(loadPath((elsewhere.isEmpty() ? folder : sourcePath(elsewhere)) + u'/' + run + u".tar.zst"));
    }

    // Twenty minutes of tasks on YARN, each with these peaks.
    static SyntheticLog steady(Peaks peaks, const QString& heap = "16g")
    {
        return {.stages = 2,
                .tasksInStage = 40,
                .taskTime = Minute,
                .settings = {{Key::Master, "yarn"}, {Key::ExecutorMemory, heap}},
                .adjust = [peaks](int, TaskMetrics& metrics, Peaks& sampled, Millis&) {
                    metrics = {.inputBytes = MiB, .inputRecords = 10, .gcTime = 1};
                    sampled = peaks;
                }};
    }

    static Trial::Fit fitOf(const Analysis& analysis, const Settings& changes, double input = 1,
                            qint64 partitions = Unknown)
    {
        const ProcessSizing& sizing = analysis.diagnosis.sizing.foremost();
        return tryOut(sizing, {layoutAfter(sizing.layout, Config(analysis.run), changes), input, partitions}).fit;
    }

private slots:
    void noMeasuredJobIsGivenAHeapThatItDiedIn()
    {
        int answers = 0;
        int close = 0;
        for (const QString& name : QDir(sourcePath("tests/data/sizing")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QJsonObject minimum = labelOf(sourcePath(u"tests/data/sizing/" + name))[u"minimum"].toObject();
            const Process process = minimum[u"setting"] == Key::DriverMemory ? Process::Driver : Process::Executor;
            for (const QString& run : QStringList{"logs", "tight", "roomy"}) {
                if (run == u"roomy" && !QFile::exists(sourcePath(u"tests/data/sizing/" + name + u"/roomy.tar.zst")))
                    continue;
                const ProcessSizing sizing = measured(name, run)->diagnosis.sizing.of(process);
                const QByteArray which = QString(name + u' ' + run).toUtf8();
                QVERIFY2(!known(sizing.enoughHeap) || sizing.enoughHeap > parseSize(minimum[u"failsAt"].toString(), 1),
                         which);
                QVERIFY2((sizing.margin == Margin::Over) == (run == u"logs"), which);
                QVERIFY2(run != u"tight" || sizing.margin != Margin::Roomy, which);
                ++answers;
                close += int(known(sizing.enoughHeap) &&
                             ratio(sizing.enoughHeap, parseSize(minimum[u"passesAt"].toString(), 1)) <=
                                 (run == u"logs" ? 1.5 : 2));
            }
        }
        QVERIFY(answers >= 60);
        QVERIFY(close * 4 >= answers * 3);
    }

    void aTableThatSparkGrantsMustFitItsPool()
    {
        const Division division;
        QCOMPARE(division.heapFor({.objects = 100 * MiB, .granted = 600 * MiB}), 1300 * MiB);
        QCOMPARE(division.heapFor({.objects = 700 * MiB}), 700 * MiB);
        // Beside a sort that fills the pool, objects have the other two fifths.
        QCOMPARE(division.heapFor({.objects = 580 * MiB, .spillable = 100 * GiB}) / MiB, 1000);
        QCOMPARE(Division{.executesOffHeap = true}.heapFor({.objects = 580 * MiB, .granted = GiB, .spillable = GiB}),
                 580 * MiB);
    }

    void theHeapFoundIsTheSmallestThatHoldsTheDemand()
    {
        QRandomGenerator random(14);
        for (int round = 0; round < 2000; ++round) {
            const auto any = [&] { return random.bounded(3) == 0 ? 0 : random.bounded(64 * GiB); };
            const Demand demand{.objects = ReservedMemory + any(), .granted = any(), .spillable = any()};
            const Division division{.fraction = 0.1 + random.bounded(0.8)};
            const auto holds = [&](Bytes heap) {
                const Bytes pool = unifiedMemory(heap, division.fraction);
                return pool >= demand.granted &&
                       demand.objects + std::min(pool, demand.granted + demand.spillable) <= heap;
            };
            QVERIFY(holds(division.heapFor(demand) + KiB));
            QVERIFY(!holds(division.heapFor(demand) - KiB));
        }
    }

    void aHealthyRunLeadsWithItsSize()
    {
        const AnalysisPointer analysis = sample("fx-rates");
        QCOMPARE(analysis->diagnosis.verdict.summary.text(),
                 "No memory failure: the executors would do with a heap of 1 GiB instead of 12 GiB");
        const QJsonObject executor =
            diagnosisJson({{analysis}, {}})[u"applications"][0][u"sizing"][u"executor"].toObject();
        QCOMPARE(executor[u"margin"], "roomy");
        QCOMPARE(executor[u"enoughContainer"].toInteger(), GiB + 384 * MiB);
        QCOMPARE(executor[u"conf"].toObject(),
                 (QJsonObject{{Key::ExecutorMemory, "1g"}, {Key::ExecutorOverhead, "384m"}}));
        QVERIFY(executor[u"gibHoursChange"].toDouble() < 0);
    }

    void whatLivesBesideTheHeapKeepsItsRoom()
    {
        const ProcessSizing sizing =
            analyseText(steady({.heap = GiB, .jvmRss = 1400 * MiB, .pythonRss = 8 * GiB}).events())
                ->diagnosis.sizing.executor;
        QCOMPARE(sizing.enoughHeap, 2 * GiB);
        QVERIFY(sizing.enoughContainer - sizing.enoughHeap > 9 * GiB);
        QVERIFY(sizing.conf.contains(Key::ExecutorOverhead));
    }

    void aFullContainerIsTightWhateverTheHeap()
    {
        const AnalysisPointer analysis = analyseText(steady({.heap = GiB, .jvmRss = 4500 * MiB}, "4g").events());
        const ProcessSizing& sizing = analysis->diagnosis.sizing.executor;
        QCOMPARE(sizing.margin, Margin::Tight);
        QCOMPARE(sizing.enoughHeap, 4 * GiB);
        QVERIFY(sizing.enoughContainer > 4500 * MiB * 9 / 8);
        QVERIFY(analysis->diagnosis.verdict.summary.text().contains(u"nearly full"));
    }

    void aFewSamplesShrinkNothing()
    {
        SyntheticLog log = steady({.heap = GiB});
        QCOMPARE(analyseText(log.events())->diagnosis.sizing.executor.margin, Margin::Roomy);
        log.taskTime = Second;
        const ProcessSizing sizing = analyseText(log.events())->diagnosis.sizing.executor;
        QCOMPARE(sizing.enoughHeap, 16 * GiB);
        QVERIFY(sizing.conf.isEmpty() && sizing.caveat.text().contains(u"too few"));
    }

    void whereNoHeapWouldDoNoneIsGiven()
    {
        const ProcessSizing sizing = sample("payments-feed")->diagnosis.sizing.executor;
        QCOMPARE(sizing.margin, Margin::Over);
        QVERIFY(!known(sizing.enoughHeap) && sizing.caveat.text().startsWith(u"No heap would do"));
    }

    void theFixAndTheSizingNameOneHeap()
    {
        const AnalysisPointer analysis = sample("stock-moves");
        const auto fix = std::ranges::find(analysis->advice.fixes, QStringLiteral("more-heap"), &Fix::id);
        QCOMPARE(fix->conf, analysis->diagnosis.sizing.executor.conf);
    }

    // Four hash tables, two at a time: it failed at 2g and passed at 2896m.
    void aWhatIfRunsTheLedger()
    {
        using Fit = Trial::Fit;
        const AnalysisPointer failed = sample("stock-moves");
        QCOMPARE(fitOf(*failed, {}), Fit::TooMuch);
        QCOMPARE(fitOf(*failed, {{Key::ExecutorMemory, "3g"}}), Fit::MayFit);
        QCOMPARE(fitOf(*failed, {{Key::ExecutorMemory, "4g"}}), Fit::Fits);
        QCOMPARE(fitOf(*failed, {{Key::ExecutorMemory, "4g"}}, 2), Fit::TooMuch);
        QCOMPARE(fitOf(*failed, {{Key::ExecutorMemory, "4g"}, {Key::ExecutorCores, "4"}}), Fit::TooMuch);
        QCOMPARE(fitOf(*failed, {}, 1, 16), Fit::Fits);
        // No number of partitions divides one key.
        QCOMPARE(fitOf(*measured("shipments-tracking", "logs"), {}, 1, 4000), Fit::TooMuch);
        QCOMPARE(fitOf(*measured("store-totals", "logs"), {{Key::DriverMemory, "1g"}}), Fit::CannotTell);
    }

    void shapesFitTheNodeAfterRounding()
    {
        const AnalysisPointer analysis = measured("stock-moves", "tight");
        const ProcessSizing& sizing = analysis->diagnosis.sizing.executor;
        const Config config(analysis->run);
        const Node node{30 * GiB, 16, GiB};
        const QList<Shape> shapes = shapesFor(node, sizing, config, {sizing.layout}, 40);
        QCOMPARE(shapes.size(), 4);
        for (const Shape& shape : shapes) {
            QCOMPARE(shape.layout.container % GiB, 0);
            QCOMPARE(shape.onNode * shape.layout.container + shape.unused, node.memory);
            QVERIFY(shape.unused >= 0 && shape.onNode * shape.layout.cores <= node.cores);
            QVERIFY(shape.inAll * shape.layout.cores >= 40);
            QVERIFY(shape.onNode * shape.layout.cores <= shapes[0].onNode * shapes[0].layout.cores);
            QCOMPARE(fitOf(*analysis, shape.conf), Trial::Fit::Fits);
        }
        QVERIFY(shapesFor({2 * GiB, 16, GiB}, sizing, config, {sizing.layout}, 40).isEmpty());
    }

    void largeWasteIsReported()
    {
        const auto findings = [](const SyntheticLog& log) {
            QStringList ids;
            const AnalysisPointer analysis = analyseText(log.events());
            for (const Finding& finding : analysis->diagnosis.findings)
                ids += finding.id;
            return ids;
        };
        SyntheticLog log = steady({});
        QCOMPARE(findings(log), QStringList());
        log.executors = 100;
        log.tasksInStage = 10;
        log.adjust = [](int, TaskMetrics& metrics, Peaks&, Millis&) {
            metrics = {.inputBytes = 2 * GiB, .inputRecords = 10};
        };
        QCOMPARE(findings(log), (QStringList{"idle-cores", "repeated-read"}));
    }
};

HEADROOM_TEST(SizingTest)

} // namespace headroom

#include "SizingTest.moc"
