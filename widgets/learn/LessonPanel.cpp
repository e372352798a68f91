#include "widgets/learn/LessonPanel.h"

#include "model/review/Conclusion.h"
#include "widgets/learn/QuestionBox.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace headroom {

namespace {

QString numbered(const QString& code)
{
    QStringList lines = code.trimmed().split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index)
        lines[index].prepend(QString::number(index + 1).rightJustified(2) + u' ');
    // Blank lines cost room, and would show where the fixed version of the job differs.
    lines.removeIf([](const QString& line) { return !line.trimmed().contains(u' '); });
    return lines.join(u'\n');
}

} // namespace

LessonPanel::LessonPanel(Selection& selection) : View(selection, tr("Lesson"))
{
    QToolButton* leave = makeLink(tr("Leave"), this, [this] { emit leaveRequested(); });
    leave->setObjectName("leaveLesson");
    addControl(leave);
    auto* page = new QWidget;
    m_box = makeBox<QVBoxLayout>(page, 0, 6);
    m_box->setContentsMargins(0, 2, 4, 0);
    m_scroll = makeScrollArea(page);
    setBody(m_scroll);
}

void LessonPanel::start(const Lesson& lesson)
{
    m_lesson = lesson;
    m_record = LessonRecord(lesson);
    setTitle(lesson.title);
    showQuestion();
}

void LessonPanel::showQuestion()
{
    clearLayout(m_box);
    auto* question = new QuestionBox(selection(), m_lesson.questions[m_record.question()], m_lesson.rerunLogs);
    connect(question, &QuestionBox::missed, this, [this] { m_record.miss(); });
    connect(question, &QuestionBox::answered, this, &LessonPanel::advance);
    connect(question, &QuestionBox::comparisonWanted, this, &LessonPanel::comparisonWanted);
    connect(question, &QuestionBox::grew, this, [this](QWidget* newest) {
        QTimer::singleShot(0, newest, [this, newest] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            m_scroll->ensureWidgetVisible(newest, 0, 10);
        });
    });
    m_box->addWidget(makeParagraph(m_lesson.intro, "muted"));
    m_box->addWidget(
        makeLabel(tr("Question %1 of %2").arg(m_record.question() + 1).arg(m_lesson.questions.size()), "small"));
    m_box->addWidget(question);
    if (!m_lesson.code.isEmpty()) {
        m_box->addWidget(makeLabel(tr("The job's code"), "small"));
        m_box->addWidget(new CodeBox(numbered(m_lesson.code)));
    }
    m_box->addStretch();
    m_scroll->verticalScrollBar()->setValue(0);
}

void LessonPanel::advance()
{
    const QString logs = m_lesson.questions[m_record.question()].logs;
    m_record.advance();
    if (m_record.isFinished())
        return showEnd();
    if (m_lesson.questions[m_record.question()].logs == logs)
        return showQuestion();
    clearLayout(m_box);
    emit nextRunWanted();
}

void LessonPanel::showEnd()
{
    clearLayout(m_box);
    const QList<qsizetype>& missed = m_record.missed();
    const qsizetype count = m_lesson.questions.size();
    m_box->addWidget(makeParagraph(tr("%1 of %2 right at the first try").arg(count - missed.size()).arg(count),
                                   missed.isEmpty() ? "goodText" : "warningText"));
    m_box->addWidget(makeParagraph(m_lesson.takeaway, "title"));
    if (!m_lesson.rerunLogs.isEmpty()) {
        m_box->addWidget(makeParagraph(m_lesson.rerun));
        QPushButton* rerun = makeButton(tr("Compare with the real rerun"), "primary", this,
                                        [this] { emit comparisonWanted(m_lesson.rerunLogs); });
        rerun->setObjectName("showRerun");
        m_box->addWidget(rerun);
    }
    m_box->addWidget(makeButton(m_lesson.id.isEmpty() ? tr("Back to the run") : tr("More lessons"), "", this,
                                [this] { emit leaveRequested(); }));
    if (!missed.isEmpty())
        m_box->addWidget(makeLabel(tr("To revisit"), "title"));
    for (const qsizetype position : missed) {
        m_box->addWidget(makeParagraph(m_lesson.questions[position].prompt, "strong"));
        m_box->addWidget(makeParagraph(m_lesson.questions[position].why, "muted"));
    }
    m_box->addStretch();
    m_scroll->verticalScrollBar()->setValue(0);
    if (!overrulesVerdict(m_lesson, selection().verdict()) ||
        !Conclusion::in(selection().analysis()->notes).isEmpty() || m_lesson.id.isEmpty())
        emit solved();
}

} // namespace headroom
