#include "widgets/learn/LearnPage.h"

#include "model/learn/LessonFile.h"
#include "model/learn/LessonRecord.h"
#include "widgets/common/Theme.h"

#include <QScrollArea>

namespace headroom {

LearnPage::LearnPage()
{
    auto* page = new QWidget;
    auto* column = new QWidget;
    column->setMaximumWidth(Theme::px(900));
    makeBox<QHBoxLayout>(page, 12, 0)->addWidget(column);
    m_box = makeBox<QVBoxLayout>(column, 0, 6);
    makeBox<QVBoxLayout>(this, 0, 0)->addWidget(makeScrollArea(page));
}

// Listed anew each time: progress changes, and a team may have added a lesson.
void LearnPage::showEvent(QShowEvent* /*event*/)
{
    clearLayout(m_box);
    auto* top = makeBox<QHBoxLayout>(nullptr, 0, 8);
    m_box->addLayout(top);
    top->addWidget(makeLabel(tr("Learn"), "display"), 1);
    QPushButton* playground = makeButton(tr("Memory playground"), "", this, [this] { emit playgroundRequested(); });
    playground->setObjectName("playground");
    top->addWidget(playground);
    top->addWidget(makeButton(tr("Glossary"), "", this, [this] { emit glossaryRequested(); }));
    m_box->addWidget(
        makeParagraph(tr("Each lesson is a real Spark run with its verdict hidden. Your first tries count."), "muted"));

    QStringList problems;
    int number = 0;
    bool suggested = false;
    for (const Lesson& lesson : loadLessons(teamLessonFolder(), problems)) {
        const LessonRecord record(lesson);
        const bool done = record.wasEverFinished();
        auto* card = new QFrame;
        setRole(card, "card");
        auto* row = makeBox<QHBoxLayout>(card, 7, 12);
        row->addSpacing(6);
        row->addWidget(makeLabel(QString::number(++number) + u".  " + lesson.title, "title"), 1);
        if (done)
            row->addWidget(makeLabel((record.isFirstTryPass() ? u"✓ " : u"") + lesson.topic,
                                     record.isFirstTryPass() ? "goodText" : "muted"));
        if (known(record.firstScore()))
            row->addWidget(makeLabel(
                tr("%1 of %2 right at the first try").arg(record.firstScore()).arg(lesson.questions.size()), "muted"));
        const bool isNext = !done && !std::exchange(suggested, true);
        QPushButton* start = makeButton(done ? tr("Again") : tr("Start"), isNext ? "primary" : "", this,
                                        [this, lesson] { emit lessonChosen(lesson); });
        start->setObjectName(lesson.id);
        start->setAccessibleDescription(lesson.title);
        row->addWidget(start);
        m_box->addWidget(card);
    }
    for (const QString& problem : std::as_const(problems))
        m_box->addWidget(makeParagraph(problem, "warningText"));
    m_box->addStretch();
}

} // namespace headroom
