#include "model/learn/Exercises.h"
#include "model/learn/Glossary.h"
#include "tests/widgets/Desk.h"
#include "widgets/histogram/HistogramChart.h"
#include "widgets/learn/LessonPanel.h"

#include "model/learn/Answers.h"
#include "model/learn/LessonFile.h"
#include "model/learn/Practice.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSettings>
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

    static void enter(Desk& desk, QDoubleSpinBox* field, const QString& text)
    {
        field->setFocus();
        field->selectAll();
        desk.type(text);
    }

    static void select(Desk& desk, const Question& question, bool errs)
    {
        if (errs) {
            const std::vector<Task>& tasks = desk.run().tasks;
            const auto fine = std::ranges::find(tasks, TaskOutcome::Succeeded, &Task::outcome);
            fine != tasks.end() ? desk.session.selection().selectTask(qint32(fine - tasks.begin()))
                                : desk.session.selection().selectLine({0, 1}, Unknown, Unknown);
            desk.click("checkSelection");
            expectWrong(desk);
        }
        if (question.kind == Question::Kind::FirstFailure) {
            TableView* failures = desk.openTab(DetailsView::FailureTab);
            Desk::clickRow(failures, failures->rows().rowOf(desk.session.selection().verdict().failure));
        } else {
            desk.session.selection().selectStage(desk.session.selection().verdict().stage);
            Desk::settle();
            auto* histogram = desk.find<HistogramChart>();
            Desk::click(histogram, histogram->barOf(histogram->bins().casualties.first()).center());
        }
        desk.click("checkSelection");
    }

    static void choose(Desk& desk, const Lesson& lesson, const Question& question, bool errs)
    {
        const QList<Answer> answers = choicesFor(question, *desk.session.current(), lesson.rerunLogs);
        const QList<QPushButton*> buttons = desk.window.findChildren<QPushButton*>("choice");
        QVERIFY(answers.size() >= 2 && buttons.size() == answers.size());
        QCOMPARE(std::ranges::count(answers, true, &Answer::right), 1);
        for (const bool right : {false, true}) {
            for (qsizetype index = 0; index < answers.size(); ++index) {
                if (answers[index].right != right || (!right && !errs))
                    continue;
                Desk::click(buttons[index], buttons[index]->rect().center());
                if (!answers[index].logs.isEmpty()) {
                    QVERIFY(desk.find<QLabel>("feedback") == nullptr);
                    desk.click("predictSuccess");
                    QVERIFY(right ? desk.shows("As you predicted: It finished") : desk.shows("predicted: It f"));
                }
                if (!right)
                    expectWrong(desk);
            }
        }
    }

    // If the learner `errs`: wrongly first, in every way offered, and then rightly.
    static void play(Desk& desk, const Lesson& lesson, bool errs)
    {
        for (const Question& question : lesson.questions) {
            QVERIFY(!desk.shows(desk.session.selection().verdict().summary.text()));
            if (question.isAnsweredInTheViews()) {
                select(desk, question, errs);
            } else if (question.kind != Question::Kind::Number) {
                choose(desk, lesson, question, errs);
            } else {
                for (const double factor : errs ? QList{2.0, 0.5} : QList{1.0}) {
                    enter(desk, desk.find<QDoubleSpinBox>("number"),
                          QString::number(question.number.value_or(0) * factor));
                    desk.press(Qt::Key_Return);
                }
                if (errs)
                    desk.click("showMe");
            }
            QVERIFY2(desk.shows("Right."), qPrintable(question.prompt));
            desk.click("nextQuestion");
        }
    }

    static bool guessesRight(const Question& question, const Analysis& analysis, QRandomGenerator& random)
    {
        const Run& run = analysis.run;
        if (question.kind == Question::Kind::Number)
            return judgeNumber(question, std::round(std::pow(10, random.bounded(4.0)))).right;
        if (question.kind == Question::Kind::FirstFailure)
            return judgeSelection(question, analysis, Unknown, random.bounded(qint32(run.failures.size())), {}).right;
        if (question.kind == Question::Kind::Outlier)
            return judgeSelection(question, analysis, random.bounded(qint32(run.tasks.size())), Unknown, {}).right;
        const QList<Answer> answers = choicesFor(question, analysis);
        return answers[random.bounded(qint32(answers.size()))].right;
    }

    static void open(Desk& desk, const Lesson& lesson)
    {
        desk.press(Qt::Key_L, Qt::ControlModifier);
        desk.click(lesson.id);
    }

private slots:
    void init() { QSettings().remove("lessons"); }

    void playsToItsEnd_data()
    {
        QTest::addColumn<int>("index");
        QCOMPARE(bundled().size(), QDir(":/lessons").entryList().size());
        for (int index = 0; index < bundled().size(); ++index)
            QTest::newRow(qPrintable(bundled()[index].id)) << index;
    }
    void playsToItsEnd()
    {
        QFETCH(int, index);
        const Lesson lesson = bundled()[index];
        QVERIFY(!lesson.code.contains(u"argv") && !lesson.code.contains(u"revised"));
        Desk desk;
        open(desk, lesson);
        play(desk, lesson, true);
        QVERIFY(!QTest::currentTestFailed());
        QVERIFY(desk.shows(lesson.takeaway) && desk.shows(desk.session.selection().verdict().summary.text()));
        QVERIFY(desk.shows("0 of ") && desk.shows("To revisit") && desk.shows(lesson.questions.first().why));
        if (!lesson.rerunLogs.isEmpty()) {
            desk.click("showRerun");
            QVERIFY(desk.shows("succeeded with no memory failure"));
            desk.click("closeComparison");
        }
        desk.click("leaveLesson");
        QVERIFY(desk.shows(lesson.topic) && !desk.shows("✓"));
    }

    void onlyTheFirstTriesEarnAPass()
    {
        Desk desk;
        const Lesson lesson = bundled()[2];
        open(desk, lesson);
        play(desk, lesson, false);
        QVERIFY(desk.shows("6 of 6") && !desk.shows("To revisit"));
        desk.click("leaveLesson");
        QVERIFY(desk.shows(u"✓ " + lesson.topic));

        // Neither leaving nor playing again wipes out a miss.
        const Lesson other = bundled()[11];
        desk.click(other.id);
        desk.click("choice");
        desk.click("leaveLesson");
        for (int round = 0; round < 2; ++round) {
            desk.click(other.id);
            play(desk, other, false);
            desk.click("leaveLesson");
            QVERIFY(desk.shows("4 of 5") && !desk.shows(u"✓ " + other.topic));
        }
    }

    void guessingDoesNotPass()
    {
        constexpr int Guessers = 2000;
        QRandomGenerator random(16);
        for (const Lesson& lesson : bundled()) {
            QMap<QString, AnalysisPointer> runs;
            for (const Question& question : lesson.questions) {
                if (!runs.contains(question.logs))
                    runs[question.logs] = onlyRun(loadPath(question.logs));
                for (const Question::WrongFix& wrong : question.wrongFixes)
                    QVERIFY2(!wrong.logs.isEmpty(), qPrintable(wrong.label));
            }
            int passes = 0;
            for (int guesser = 0; guesser < Guessers; ++guesser)
                passes += int(std::ranges::all_of(lesson.questions, [&](const Question& question) {
                    return guessesRight(question, *runs[question.logs], random);
                }));
            QVERIFY2(passes * 200 <= Guessers, qPrintable(lesson.id + u' ' + QString::number(passes)));
        }
    }

    void aLessonMadeFromARunTeachesItsConclusion()
    {
        const Scratch team;
        const AnalysisPointer run =
            analyseText(sampleFile("orders-daily", "driver.log").replace("127.0.0.1", "10.20.30.40"));
        const Conclusion ours{
            Cause::Caching, Holder::None, "The cache on 10.20.30.40 filled the heap.", {{"Drop it", "On call"}}};
        QCOMPARE(writeLesson(team.filePath("ours.json"), *withAliases(*run), ours, nullptr), "");
        QVERIFY(!readAll(team.filePath("ours.json")).contains("10.20.30.40"));
        QStringList problems;
        const Lesson lesson = loadLessons(team.path(), problems).last();
        QCOMPARE(lesson.questions.last().answer, "caching");
        const AnalysisPointer saved = onlyRun(loadPath(lesson.questions.first().logs));
        QVERIFY(saved->run.key != run->run.key);
        QVERIFY(Conclusion::in(saved->notes).actions.isEmpty() && !fingerprint(saved->run).contains("10.20.30.40"));

        qputenv("HEADROOM_LESSONS", team.path().toUtf8());
        Desk desk;
        open(desk, lesson);
        qunsetenv("HEADROOM_LESSONS");
        play(desk, lesson, false);
        QVERIFY(desk.shows("The cache on host") && desk.shows("Headroom's verdict: "));

        team.write("taken/notes.txt", "private");
        QVERIFY(writeLesson(team.filePath("taken.json"), *saved, ours, nullptr).contains(u"in use"));
    }

    void aStatedAnswerKeepsAnotherVerdictHidden()
    {
        const Scratch team;
        team.write("ours/logs/driver.log", sampleFile("orders-daily", "driver.log"));
        team.write("a.json",
                   "{\"title\":\"Ours\",\"sample\":\"ours\",\"questions\":[{\"ask\":\"cause\",\"answer\":\"leak\"}]}");
        qputenv("HEADROOM_LESSONS", team.path().toUtf8());
        QStringList problems;
        const Lesson lesson = loadLessons(team.path(), problems).last();
        Desk desk;
        open(desk, lesson);
        qunsetenv("HEADROOM_LESSONS");
        const QList<Answer> answers = choicesFor(lesson.questions.first(), *desk.session.current());
        QCOMPARE(std::ranges::find(answers, true, &Answer::right)->label, "Leak");
        play(desk, lesson, false);
        QVERIFY(desk.shows("1 of 1") && !desk.shows(desk.session.selection().verdict().summary.text()));
    }

    void anyRunCanBePractisedOn()
    {
        Desk desk(sampleLogs("pageviews-share"));
        const Lesson lesson = practiceLesson(*desk.session.current());
        QCOMPARE(lesson.questions.size(), 7);
        desk.window.practise();
        Desk::settle();
        play(desk, lesson, false);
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
        QCOMPARE(loadPath(lesson.questions.first().logs).runs.size(), 1);
        QCOMPARE(problems.size(), 1);
    }

    void thePlaygroundsExercisesCanBeSolved()
    {
        Desk desk;
        desk.press(Qt::Key_L, Qt::ControlModifier);
        desk.click("playground");
        const QList<QList<std::pair<QString, QString>>> solutions = {
            {{Key::ExecutorMemory, "4096"}},
            {{Key::ExecutorMemory, "2560"}, {Key::ExecutorCores, "1"}},
            {{Key::ExecutorCores, "4"}, {Key::ShufflePartitions, "32"}},
            {{"input", "10"}, {Key::ShufflePartitions, "320"}},
            {{Key::ShufflePartitions, "64"}, {Key::ExecutorMemory, "4864"}}};
        QCOMPARE(solutions.size(), playgroundExercises().size());
        for (const auto& solution : solutions) {
            QVERIFY(!desk.shows("✓"));
            for (const auto& [key, value] : solution)
                enter(desk, desk.find<QDoubleSpinBox>(key), value);
            QVERIFY2(desk.shows("✓"), qPrintable(desk.find<QLabel>("sizingAnswer")->text()));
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
