#include "app/Workbench.h"
#include "model/advice/Supposition.h"
#include "model/report/Report.h"
#include "model/report/Story.h"
#include "model/review/CaseFile.h"
#include "model/review/Conclusion.h"
#include "tests/widgets/Desk.h"
#include "widgets/compare/CompareView.h"
#include "widgets/memory/MemoryChart.h"
#include "widgets/plan/PlanChart.h"
#include "widgets/present/SceneCard.h"
#include "widgets/timeline/TimelineChart.h"

#include <QDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace headroom {

class MeetingTest : public QObject
{
    Q_OBJECT

    static QString picturesOf(const AnalysisPointer& analysis, const Notes& notes = {},
                              const JobHistory* history = nullptr)
    {
        QStringList ids;
        for (const Scene& scene : storyOf(*analysis, notes, nullptr, history))
            ids += idOf(scene.picture);
        return ids.join(u' ');
    }

    static Comparison comparedWith(const QString& name, const QString& other)
    {
        return compare(*sample(name), *onlyRun(loadPath(u":/samples/" + name + u'/' + other + u".tar.zst")));
    }

private slots:
    void aConclusionLeadsTheBannerTheStoryAndTheReports()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.click("why");
        desk.click("conclude");
        auto* dialog = desk.find<QDialog>();
        Desk::choose(desk.find<Chooser>("cause"), "Caching");
        QVERIFY(desk.shows("The logs speak against this.") && desk.shows("Keep the cache on disk"));
        QTest::keyClicks(dialog->findChild<QPlainTextEdit*>(), "It was <b>the cache");
        QTest::keyClicks(dialog->findChildren<QLineEdit*>()[0], "Drop it");
        QTest::keyClicks(dialog->findChildren<QLineEdit*>()[1], "Data team");
        QCOMPARE(dialog->findChildren<QLineEdit*>().size(), 4);
        desk.click("closeConclusion");
        QVERIFY(desk.shows("It was <b>the cache") && desk.shows("Drop it (owner: Data team)") &&
                desk.shows("Headroom's verdict: An executor"));

        NoteStore reopened(desk.notes.path());
        reopened.open(desk.run());
        const Notes notes = reopened.notes();
        QVERIFY(Conclusion::in(notes) ==
                (Conclusion{Cause::Caching, Holder::None, "It was <b>the cache", {{"Drop it", "Data team"}}}));
        QVERIFY(picturesOf(desk.session.current(), notes).startsWith(u"conclusion "));
        const QString report = toHtml(fullReport(*desk.session.current(), notes, {}, nullptr));
        QVERIFY(report.indexOf(u"It was &lt;b&gt;the cache") > 0 &&
                report.indexOf(u"Data team") < report.indexOf(u"Headroom's verdict"));
        QVERIFY(!report.contains(u"<h2>Notes") && report.contains(u"GiB-hours") &&
                report.contains(u"First failure, task 41"));
        QCOMPARE(chatSummary(*desk.session.current(), notes).section(u'\n', 1, 1),
                 "Our conclusion: It was <b>the cache");
    }

    void anotherWindowsActionSurvivesTyping()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.press(Qt::Key_D, Qt::ControlModifier);
        NoteStore other(desk.notes.path());
        other.open(desk.run());
        other.set("conclusion/actions", Note{"Theirs\tB"});
        QTest::keyClicks(desk.find<QDialog>()->findChild<QLineEdit*>(), "Mine");
        other.open(desk.run());
        QCOMPARE(other.notes().value("conclusion/actions").text, "Mine\t\nTheirs\tB");
    }

    void anyCauseOrHolderCanBeSupposed()
    {
        for (const char* name :
             {"orders-daily", "store-totals", "demand-forecast", "revenue-by-region", "address-cleanup"}) {
            const Analysis& analysis = *sample(name);
            QList<Supposition> all;
            for (int cause = 0; cause < int(Cause::Undecided); ++cause)
                all += suppose(analysis, Cause(cause), Holder::None);
            for (int holder = 0; holder < int(Holder::Undecided); ++holder)
                all += suppose(analysis, Cause::None, Holder(holder));
            for (const Supposition& supposed : std::as_const(all))
                QVERIFY(!supposed.standing.isEmpty());
        }
        // No trace fell in a writer, so none may be cited.
        const Supposition writer = suppose(*sample("orders-daily"), Cause::None, Holder::Writer);
        QVERIFY(writer.evidence.isEmpty() && !writer.fixes.isEmpty());
        QCOMPARE(suppose(*sample("orders-daily"), Cause::LargePartitions, Holder::None).fixes.first().id,
                 "more-partitions");
    }

    void theCauseChoosesTheScenes()
    {
        QCOMPARE(picturesOf(sample("orders-daily")), "timeline histogram container fix");
        QCOMPARE(picturesOf(sample("store-totals")), "timeline plan container fix");
        QCOMPARE(picturesOf(sample("basket-pricing")), "timeline memory container fix");
        QCOMPARE(picturesOf(sample("payments-feed")), "timeline stream container fix");
        QCOMPARE(picturesOf(sample("contracts-index")), "timeline failure container fix");
        JobHistory grown{.runs = QList<RunSummary>(2, summarise(sample("revenue-by-region")))};
        for (RunSummary& run : grown.runs) {
            run.start = 0;
            run.inputBytes = GiB;
        }
        QVERIFY(!picturesOf(sample("orders-daily"), {}, &grown).contains(u"history"));
        grown.runs.last().inputBytes = 3 * GiB;
        QCOMPARE(picturesOf(sample("orders-daily"), {}, &grown), "timeline histogram history container fix");
    }

    void keysWalkAddAndDropScenes()
    {
        Desk desk(sampleLogs("orders-daily"));
        desk.drop(sourcePath("resources/samples/orders-daily/rerun.tar.zst"));
        desk.press(Qt::Key_Escape);
        desk.session.selection().selectStage(0);
        desk.openTab(DetailsView::PlanTab);
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        auto* sentence = desk.find<QInputDialog>()->findChild<QLineEdit*>();
        QTest::keyClicks(sentence, "Lists are built here");
        QTest::keyClick(sentence, Qt::Key_Return);
        desk.window.activateWindow();
        Desk::settle();

        desk.press(Qt::Key_F5);
        QVERIFY(desk.shows("1 / 6") && desk.find<TimelineChart>() != nullptr);
        desk.press(Qt::Key_Right);
        QVERIFY(desk.shows("Task input, stage 2"));
        desk.press(Qt::Key_Delete);
        QVERIFY(desk.shows("2 / 5") && desk.find<MemoryChart>()->height() > desk.window.height() / 2);
        desk.press(Qt::Key_Right);
        QVERIFY(desk.shows("Lists are built here") && desk.find<PlanChart>() != nullptr && desk.focus().stage == 0);
        desk.press(Qt::Key_Right);
        QVERIFY(desk.find<SceneCard>()->height() > desk.window.height() / 2);
        desk.press(Qt::Key_Right);
        QVERIFY(desk.shows("No setting changed, so the code") && desk.find<CompareView>() != nullptr);
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.shows("Fix checklist") && desk.find<SceneCard>() == nullptr);
        desk.window.present(2);
        desk.press(Qt::Key_Delete);
        QVERIFY(!desk.shows("Lists are built here"));
        desk.window.workbench().restoreScenes();
        QCOMPARE(picturesOf(desk.session.current(), desk.session.notes().notes()),
                 "timeline histogram container plan fix");
    }

    void aCaseFileBringsItsComparisonAndConclusion()
    {
        Notes notes = Conclusion{.summary = "Four partitions were too few."}.toNotes();
        notes["step/4"] = {"since Monday"};
        Desk desk;
        desk.drop(
            desk.notes.write("case.headroom", caseFileOf(*sample("invoices-match"), notes,
                                                         onlyRun(loadPath(sampleRerun("invoices-match"))).get())));
        QVERIFY(desk.shows("This case file brings: 1 note, in the Notes tab; a conclusion; a comparison"));
        QVERIFY(desk.shows("Four partitions were too few.") && desk.find<CompareView>() == nullptr);
        desk.session.showComparison();
        Desk::settle();
        QVERIFY(desk.shows("Cured") && desk.shows("Changed: spark.sql.shuffle.partitions = 32."));
    }

    void bothLedgersHaveOneScale()
    {
        Desk desk(sampleLogs("demand-forecast"));
        desk.session.compareWith(Input::fromPaths({sampleRerun("demand-forecast")}));
        Desk::settle();
        const auto charts = desk.find<CompareView>()->findChildren<MemoryChart*>();
        QVERIFY(charts[0]->content().layout.container != charts[1]->content().layout.container);
        QVERIFY(std::abs(charts[0]->xOf(GiB) - charts[0]->xOf(0) - (charts[1]->xOf(GiB) - charts[1]->xOf(0))) < 1.5);
        QVERIFY(desk.shows("What changed") && desk.shows("Matched stages"));
    }

    void aComparisonSaysWhetherThePredictionCameTrue()
    {
        QCOMPARE(comparedWith("contracts-index", "rerun").prediction.text(),
                 "Headroom predicted that this would fit. That came true.");
        QCOMPARE(comparedWith("contracts-index", "tried-twice-the-heap").prediction.text(),
                 "Headroom predicted that this would not fit. That came true.");
        QVERIFY(!comparedWith("orders-daily", "rerun").predictionHeld);
        const Comparison twoSettings = comparedWith("shipments-tracking", "rerun");
        QVERIFY(twoSettings.settings.size() == 2 && twoSettings.warning.isEmpty());
        QVERIFY(!comparedWith("turbines-vibration", "tried-partitions-and-overhead").warning.isEmpty());
    }
};

HEADROOM_TEST(MeetingTest)

} // namespace headroom

#include "MeetingTest.moc"
