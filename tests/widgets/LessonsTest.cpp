#include "model/learn/Exercises.h"
#include "model/learn/Glossary.h"
#include "tests/widgets/Desk.h"
#include "widgets/histogram/HistogramChart.h"
#include "widgets/learn/LessonPanel.h"
#include "widgets/memory/MemoryChart.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTextEdit>

namespace headroom {

class LessonsTest : public QObject
{
    Q_OBJECT

    static QList<Lesson> bundled()
    {
        QStringList problems;
        return loadLessons(":/none", problems);
    }

    static void expectWrong(Desk& desk)
    {
        QVERIFY(desk.find<QLabel>("feedback")->text().size() > QString("Not this one. ").size() + 10);
        QVERIFY(desk.shows("Not this one") && desk.find<QPushButton>("nextQuestion") == nullptr);
    }

    // Wrongly first, in every way offered, and then rightly.
    static void answer(Desk& desk, const Question& question)
    {
        QVERIFY(!desk.shows(desk.session.selection().verdict().summary.text()));
        QCOMPARE(desk.find<MemoryChart>()->content().crossed, Boundary::None);
        if (question.isAnsweredInTheViews()) {
            desk.click("checkSelection");
            expectWrong(desk);
            if (question.kind == Question::Kind::FirstFailure) {
                TableView* failures = desk.openTab(DetailsView::FailureTab);
                Desk::clickRow(failures, failures->rows().rowOf(desk.session.selection().verdict().failure));
            } else {
                auto* histogram = desk.find<HistogramChart>();
                Desk::click(histogram, histogram->barOf(histogram->bins().casualties.first()).center());
            }
            desk.click("checkSelection");
        } else {
            const QList<Answer> answers = choicesFor(question, *desk.session.current());
            const QList<QPushButton*> buttons = desk.window.findChildren<QPushButton*>("choice");
            QVERIFY(answers.size() >= 2 && buttons.size() == answers.size());
            QCOMPARE(std::ranges::count(answers, true, &Answer::right), 1);
            for (const bool right : {false, true}) {
                for (qsizetype index = 0; index < answers.size(); ++index) {
                    if (answers[index].right != right)
                        continue;
                    Desk::click(buttons[index], buttons[index]->rect().center());
                    if (!right)
                        expectWrong(desk);
                }
            }
        }
        QVERIFY(desk.shows("Right."));
        desk.click("nextQuestion");
    }

private slots:
    void playsToItsEnd_data()
    {
        QTest::addColumn<int>("index");
        QVERIFY(bundled().size() >= 10);
        for (int index = 0; index < bundled().size(); ++index)
            QTest::newRow(qPrintable(bundled()[index].id)) << index;
    }
    void playsToItsEnd()
    {
        QFETCH(int, index);
        const Lesson lesson = bundled()[index];
        QVERIFY(!LessonPanel::isDone(lesson) && !lesson.code.isEmpty());
        Desk desk;
        desk.press(Qt::Key_L, Qt::ControlModifier);
        desk.click(lesson.id);
        for (const Question& question : lesson.questions) {
            answer(desk, question);
            QVERIFY(!QTest::currentTestFailed());
        }
        QVERIFY(desk.shows(lesson.takeaway) && desk.shows(desk.session.selection().verdict().summary.text()));
        desk.click("showRerun");
        QVERIFY(desk.shows("Cured"));
        desk.click("closeComparison");
        desk.click("leaveLesson");
        QVERIFY(desk.shows(u"✓ " + lesson.topic));
    }

    void anyRunCanBePractisedOn()
    {
        Desk desk(sampleLogs("pageviews-share"));
        const Lesson lesson = practiceLesson(*desk.session.current());
        QCOMPARE(lesson.questions.size(), 5);
        desk.window.practise();
        Desk::settle();
        for (const Question& question : lesson.questions)
            answer(desk, question);
        desk.click("leaveLesson");
        QVERIFY(desk.shows("Fix checklist"));
    }

    void aTeamAddsLessonsAsData()
    {
        const Scratch team;
        team.write("ours/logs/driver.log", sampleFile("orders-daily", "driver.log"));
        team.write("a.json", R"({"title":"Ours","sample":"ours","questions":[{"ask":"boundary","prompt":"Which?"}]})");
        team.write("b.json", "{");
        QStringList problems;
        const Lesson lesson = loadLessons(team.path(), problems).last();
        QCOMPARE(lesson.title, "Ours");
        QCOMPARE(loadPath(lesson.logs).runs.size(), 1);
        QCOMPARE(problems.size(), 1);
    }

    void thePlaygroundsExercisesCanBeSolved()
    {
        Desk desk;
        desk.press(Qt::Key_L, Qt::ControlModifier);
        desk.click("playground");
        const QList<QList<std::pair<QString, QString>>> solutions = {
            {{Key::ExecutorMemory, "8192"}},
            {{Key::ExecutorCores, "4"}},
            {{Key::ExecutorCores, "16"}},
            {{Key::PythonMemory, "2048"}},
            {{Key::PythonMemory, "0"}, {Key::ExecutorCores, "2"}}};
        QCOMPARE(solutions.size(), playgroundExercises().size());
        for (const auto& solution : solutions) {
            QVERIFY(!desk.shows("✓"));
            for (const auto& [key, value] : solution) {
                desk.find<QDoubleSpinBox>(key)->setFocus();
                desk.find<QDoubleSpinBox>(key)->selectAll();
                desk.type(value);
            }
            QVERIFY(desk.shows("✓"));
            desk.click("nextExercise");
        }
    }

    void everythingHasAnExplanation()
    {
        QStringList ids = Config::memoryKeys() + QStringList{"reserved", "execution", "storage",  "user",
                                                             "overhead", "exit-52",   "exit-137", "exit--104"};
        for (int boundary = 0; boundary <= int(Boundary::Undecided); ++boundary)
            ids += u"boundary-" + idOf(Boundary(boundary));
        for (int cause = 0; cause < int(Cause::Undecided); ++cause)
            ids += u"cause-" + idOf(Cause(cause));
        for (int metric = 0; metric < MetricCount; ++metric)
            ids += glossaryIdOf(Metric(metric));
        for (const QString& id : std::as_const(ids))
            QVERIFY2(!Glossary::explain(id).isEmpty(), qPrintable(id));

        Desk desk;
        desk.press(Qt::Key_F1);
        QTest::keyClicks(desk.window.findChild<QDialog*>()->findChild<QLineEdit*>(), "random salt");
        QVERIFY(desk.window.findChild<QDialog*>()->findChild<QTextEdit*>()->toPlainText().startsWith(
            "Wrong advice: Add a random salt"));
    }
};

HEADROOM_TEST(LessonsTest)

} // namespace headroom

#include "LessonsTest.moc"
