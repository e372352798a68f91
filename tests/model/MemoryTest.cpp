#include "model/memory/SettingEffects.h"
#include "model/sizing/Shapes.h"
#include "tests/support/Support.h"

#include <QRandomGenerator>

namespace headroom {

class MemoryTest : public QObject
{
    Q_OBJECT

    static Config configOf(const Settings& settings, const char* version = "3.5.5")
    {
        Run run;
        run.identity.sparkVersion = version;
        run.settings = settings;
        run.settingsComplete = true;
        return Config(run);
    }
    static qint64 containerMiB(const Settings& settings, const char* version = "3.5.5")
    {
        return planLayout(configOf(settings, version), Process::Executor).container / MiB;
    }

private slots:
    void theUnifiedRegionEqualsWhatRealExecutorsReported()
    {
        int compared = 0;
        for (const QString& name : QDir(":/samples").entryList()) {
            const Run& run = sample(name)->run;
            const Config config(run);
            // Java 8's collector keeps a part of the heap back; the others' G1 does not.
            for (const Executor& executor : run.executors) {
                if (known(executor.unifiedMemory) && config.since(3, 0)) {
                    QCOMPARE(planLayout(config, executor.isDriver() ? Process::Driver : Process::Executor).unified /
                                 MiB,
                             executor.unifiedMemory / MiB);
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 50);
        QCOMPARE(unifiedMemory(954'728'448, 0.6), 384'093'388);
    }

    void theContainerFollowsTheClusterManager()
    {
        const Settings base = {{Key::ExecutorMemory, "8g"},
                               {Key::OffHeapEnabled, "true"},
                               {Key::OffHeapSize, "2g"},
                               {Key::PythonMemory, "1g"}};
        const auto with = [&](Settings more) {
            more.insert(base);
            return more;
        };
        QCOMPARE(containerMiB(with({{Key::Master, "yarn"}, {"spark.yarn.isPython", "true"}})), 12083);
        QCOMPARE(containerMiB(with({{Key::Master, "yarn"}})), 11059);
        QCOMPARE(containerMiB(with({{Key::Master, "yarn"}}), "2.4.8"), 9011);
        QCOMPARE(containerMiB(with({{Key::Master, "k8s://x"},
                                    {"spark.submit.deployMode", "cluster"},
                                    {"spark.kubernetes.resource.type", "python"}})),
                 14540);
        QCOMPARE(containerMiB({{Key::Master, "yarn"}}), 1024 + 384);
        QCOMPARE(containerMiB({{Key::Master, "yarn"}, {"spark.yarn.executor.memoryOverhead", "100"}}), 1124);
        QCOMPARE(containerMiB({{Key::Master, "yarn"},
                               {Key::ExecutorMemory, "8g"},
                               {"spark.yarn.executor.memoryOverheadFactor", "0.1875"}}),
                 9728);
        QCOMPARE(containerMiB({{Key::ExecutorMemory, "8g"}, {"spark.executor.memoryOverheadFactor", "0.5"}}, "3.2.0"),
                 9011);
    }

    void sizesParseAsSparkParsesThem()
    {
        QCOMPARE(parseSize(u" 2GB ", 1), 2 * GiB);
        QCOMPARE(parseSize(u"512", MiB), 512 * MiB);
        for (const QStringView wrong : {u"1.5g", u"1gib", u"1 g", u"", u"99999999999999p"})
            QCOMPARE(parseSize(wrong, 1), Unknown);
    }

    void theArithmeticHoldsForAnySettings()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 500; ++round) {
            const Bytes heap = (450 + random.bounded(200'000)) * MiB;
            QCOMPARE(parseSize(sizeSetting(heap), 1), heap);
            const Config config = configOf({{Key::Master, "yarn"},
                                            {Key::ExecutorMemory, sizeSetting(heap)},
                                            {Key::Fraction, QString::number(random.bounded(1.0))},
                                            {Key::ExecutorCores, QString::number(1 + random.bounded(32))}});
            const Layout layout = planLayout(config, Process::Executor);
            QVERIFY(layout.protectedStorage <= layout.unified && layout.unified <= heap - ReservedMemory);
            QVERIFY(layout.taskShare() * layout.taskSlots <= layout.unified);
            QCOMPARE(layout.container, heap + std::max(384 * MiB, heap / MiB / 10 * MiB));
            const Settings doubled = {{Key::ExecutorMemory, sizeSetting(2 * heap)}};
            QCOMPARE(layoutAfter(layout, config, doubled).container,
                     planLayout(config.with(doubled), Process::Executor).container);
        }
    }

    void aDriverHeapSetTooLateHasNoEffect()
    {
        Run run = sample("orders-daily")->run;
        run.settings[Key::DriverMemory] = "16g";
        const Layout driver = layoutOf(run, Config(run), Process::Driver);
        QCOMPARE(driver.heap, GiB);
        QVERIFY(!whyWithoutEffect(Key::DriverMemory, Config(run), driver).isEmpty());
        QVERIFY(whyWithoutEffect(Key::ExecutorMemory, Config(run), driver).isEmpty());
    }

    void aNodeHoldsWhatItsMemoryAndCoresAllow()
    {
        const Layout layout =
            planLayout(configOf({{Key::ExecutorMemory, "8g"}, {Key::ExecutorCores, "4"}}), Process::Executor);
        QCOMPARE(containersOn({32 * GiB, 0}, layout), 3);
        QCOMPARE(containersOn({32 * GiB, 8}, layout), 2);
        QCOMPARE(containersOn({8 * GiB, 8}, layout), 0);
    }
};

HEADROOM_TEST(MemoryTest)

} // namespace headroom

#include "MemoryTest.moc"
