#include "app/Language.h"
#include "tests/support/SyntheticLog.h"
#include "tests/widgets/Desk.h"
#include "widgets/common/Theme.h"
#include "widgets/compare/CompareView.h"
#include "widgets/histogram/HistogramChart.h"
#include "widgets/log/LogArea.h"
#include "widgets/memory/MemoryChart.h"
#include "widgets/timeline/TimelineChart.h"

#include <QAccessible>
#include <QClipboard>
#include <QListWidget>

namespace headroom {

class WindowTest : public QObject
{
    Q_OBJECT

    static QString onDisk(const char* name, const char* part)
    {
        return sourcePath(QString("resources/samples/%1/%2.tar.zst").arg(name, part));
    }

private slots:
    void fromTheDropToTheComparedRerun()
    {
        Desk desk;
        QVERIFY(desk.shows("Where to get logs"));
        desk.drop(onDisk("orders-daily", "logs"));
        QVERIFY(desk.shows("An executor's heap ran out"));
        desk.drop(onDisk("orders-daily", "rerun"));
        QVERIFY(desk.shows("Cured"));
        const auto charts = desk.find<CompareView>()->findChildren<HistogramChart*>();
        QCOMPARE(charts[0]->bins().to, charts[1]->bins().to);
        Desk::clickRow(desk.find<CompareView>()->findChildren<TableView*>().last(), 0);
        QCOMPARE(charts[1]->bins().spread.count, 12);
        desk.click("closeComparison");
        QVERIFY(desk.shows("An executor's heap ran out"));
        desk.drop(onDisk("payload-export", "logs"));
        QVERIFY(desk.shows("The driver's heap ran out"));
    }

    void aBadFileLeavesTheOpenRunAlone()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.drop(desk.notes.write("<b>shot.png", "\x89PNG...."));
        QVERIFY(desk.shows("<b>shot.png: It seems to be a picture"));
        QVERIFY(desk.shows("An executor's heap ran out"));
    }

    void pastedTextOpensLikeAFile()
    {
        Desk desk;
        QGuiApplication::clipboard()->setText(readAll(sourcePath("tests/data/reports/report-28/logs/error.txt")));
        desk.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(desk.shows("An executor's heap ran out in stage 12"));
        QVERIFY(desk.shows("These logs have no stage with a time"));
        desk.openTab(DetailsView::LogTab);
        QCOMPARE(desk.find<LogArea>()->currentRow(), 0);
    }

    void filesCanBeAddedAndAGrownLogReloaded()
    {
        const Scratch scratch;
        const QByteArray events = sampleFile("orders-daily", "app-");
        Desk desk(scratch.write("app.inprogress", events.first(events.size() / 2)));
        QVERIFY(desk.shows("The last event is cut off"));
        scratch.write("app.inprogress", events);
        desk.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(desk.run().counts.tasks, 60);
        QVERIFY(!desk.shows("cut off"));
        desk.drop(scratch.write("driver.log", sampleFile("orders-daily", "driver.log")));
        QVERIFY(desk.shows("event log + driver log"));
    }

    void manyRunsGiveAListWithFailuresFirst()
    {
        const Scratch scratch;
        scratch.write("a", SyntheticLog{.number = 2}.events());
        scratch.write("b", SyntheticLog{.number = 1, .failEvery = 50}.events());
        Desk desk(scratch.path());
        desk.click("listRuns");
        QVERIFY(desk.shows("2 applications"));
        Desk::clickRow(desk.find<TableView>(), 0);
        QVERIFY(desk.shows("An executor's heap ran out"));
        desk.click("allRuns");
        Desk::clickRow(desk.find<TableView>(), 1);
        QVERIFY(desk.shows("No memory failure"));
    }

    void escapeCancelsALoad()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.session.open(Input::fromPaths({sampleLogs("payload-export")}));
        QTest::keyClick(&desk.window, Qt::Key_Escape);
        Desk::settle();
        QCOMPARE(desk.run().identity.name, "orders-daily");
    }

    void aDriverFailureIsComparedOnTheDriver()
    {
        Desk desk(sampleLogs("campaign-audience"));
        desk.session.compareWith(Input::fromPaths({sampleRerun("campaign-audience")}));
        Desk::settle();
        const auto charts = desk.find<CompareView>()->findChildren<MemoryChart*>();
        QCOMPARE(charts.size(), 2);
        for (const MemoryChart* chart : charts)
            QCOMPARE(chart->content().layout.process, Process::Driver);
    }

    void aBookmarkLeadsBackToItsTask()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.press(Qt::Key_B, Qt::ControlModifier);
        desk.type("first of four");
        desk.session.open(Input::fromPaths({sampleLogs("orders-daily")}));
        Desk::settle();
        desk.session.selection().selectStage(0);
        desk.openTab(DetailsView::NotesTab);
        auto* list = desk.find<QListWidget>();
        QCOMPARE(list->item(0)->text(), "Task 41 — first of four");
        Desk::click(list->viewport(), list->visualItemRect(list->item(0)).center());
        QCOMPARE(desk.run().tasks[size_t(desk.focus().task)].id, 41);
        desk.click("removeNote");
        QVERIFY(desk.session.notes().notes().isEmpty());
    }

    void everyControlHasAnAccessibleName()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.click("whatIf");
        desk.press(Qt::Key_Escape);
        int reached = 0;
        for (const QWidget* first = nullptr; desk.window.focusWidget() != first || reached < 2; ++reached) {
            first = reached == 1 ? desk.window.focusWidget() : first;
            desk.press(Qt::Key_Tab);
            QWidget* widget = desk.window.focusWidget();
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     widget->metaObject()->className());
            QVERIFY(reached < 100);
        }
        QVERIFY(reached > 30);
    }

    void aChartBecomesAPictureOrSvg()
    {
        Desk desk(sampleLogs("orders-daily"));
        auto* histogram = desk.find<HistogramChart>();
        QCOMPARE(histogram->toImage().size(), histogram->size() * 2);
        QVERIFY(histogram->toSvg().contains("partition 29"));
    }

    void theLanguageChangesWithoutReloading()
    {
        Desk desk(sampleLogs("orders-daily"));
        const QString english = desk.session.selection().verdict().summary.text();
        for (const char* code : {"de", "es", "zh_CN"}) {
            QVERIFY(useLanguage(code));
            desk.window.rebuild();
            Desk::settle();
            const QString translated = desk.session.selection().verdict().summary.text();
            QVERIFY(translated != english && desk.shows(translated) && !desk.shows("Fix checklist"));
        }
        useLanguage("de");
        QCOMPARE(Format::size(1536 * MiB), "1,5 GiB");
        QVERIFY(useLanguage("en") && !useLanguage("xx"));
    }
};

HEADROOM_TEST(WindowTest)

} // namespace headroom

#include "WindowTest.moc"
