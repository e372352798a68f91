#include "widgets/learn/QuestionBox.h"

#include "model/load/Loader.h"

#include <QDoubleSpinBox>
#include <QShortcut>

namespace headroom {

namespace {

// A button whose text wraps.
QPushButton* makeChoice(const QString& text, const char* name, QObject* context, std::function<void()> clicked)
{
    QPushButton* button = makeButton({}, "", context, std::move(clicked));
    QLabel* label = makeParagraph(text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* box = makeBox<QVBoxLayout>(button, 0, 0);
    box->setContentsMargins(10, 5, 10, 5);
    box->addWidget(label);
    button->setAccessibleName(text);
    button->setObjectName(name);
    button->setSizePolicy(label->sizePolicy());
    return button;
}

} // namespace

QuestionBox::QuestionBox(Selection& selection, Question question, const QString& rerunLogs)
    : m_selection(selection), m_question(std::move(question)),
      m_next(makeButton(tr("Next"), "primary", this, [this] { emit answered(); }))
{
    m_box->addWidget(makeParagraph(m_question.prompt, "title"));
    if (m_question.isAnsweredInTheViews())
        askForSelection();
    if (m_question.kind == Question::Kind::Number)
        askForNumber();
    for (const Answer& answer : choicesFor(m_question, *selection.analysis(), rerunLogs))
        m_box->addWidget(makeChoice(answer.label, "choice", this, [this, answer] {
            clearLayout(m_replies);
            answer.logs.isEmpty() ? give(answer) : askForPrediction(answer);
        }));
    m_next->setObjectName("nextQuestion");
    m_box->addLayout(m_replies);
    m_box->addWidget(m_next);
    m_next->hide();
}

void QuestionBox::askForSelection()
{
    // An earlier answer must not answer this one.
    m_selection.select({.stage = m_question.kind == Question::Kind::Outlier ? m_selection.verdict().stage : Unknown});
    QPushButton* check = makeButton(tr("Check my selection"), "", this, [this] {
        const Focus& focus = m_selection.focus();
        clearLayout(m_replies);
        if (known(focus.task) || known(focus.failure) || focus.line.isValid())
            give(judgeSelection(m_question, *m_selection.analysis(), focus.task, focus.failure, focus.line));
        else
            reply(makeParagraph(tr("Select a task, a failure or a line in the views first."), "muted"));
    });
    check->setObjectName("checkSelection");
    m_box->addWidget(check);
}

void QuestionBox::askForNumber()
{
    constexpr int TriesBeforeHelp = 2;
    auto* field = new QDoubleSpinBox;
    field->setObjectName("number");
    field->setAccessibleName(m_question.prompt);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setRange(0, 1e12);
    field->clear();
    QPushButton* check = makeButton(tr("Check"), "", this, [this, field] {
        if (field->cleanText().isEmpty() || (field->value() == 0 && m_question.number != 0))
            return field->setFocus();
        clearLayout(m_replies);
        give(judgeNumber(m_question, field->value()));
        if (m_isSolved || m_misses < TriesBeforeHelp)
            return;
        QToolButton* help = makeLink(tr("Show me"), this, [this, field] {
            field->setValue(m_question.number.value_or(0));
            clearLayout(m_replies);
            give(judgeNumber(m_question, m_question.number.value_or(0)));
        });
        help->setObjectName("showMe");
        reply(help);
    });
    check->setObjectName("checkNumber");
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, field, check, &QPushButton::click, Qt::WidgetShortcut);
    auto* row = makeBox<QHBoxLayout>(nullptr, 0, 6);
    row->addWidget(field, 1);
    row->addWidget(makeLabel(m_question.unit));
    row->addWidget(check);
    m_box->addLayout(row);
}

void QuestionBox::askForPrediction(const Answer& answer)
{
    // The choice counts now: going on to another one without looking is a second try.
    if (!answer.right && !m_isSolved)
        emit missed();
    reply(makeParagraph(tr("“%1” was tried on real Spark. What do you predict?").arg(answer.label), "strong"));
    reply(makeChoice(tr("The job finishes"), "predictSuccess", this, [this, answer] { revealRun(answer, true); }));
    reply(makeChoice(tr("The job fails"), "predictFailure", this, [this, answer] { revealRun(answer, false); }));
}

void QuestionBox::revealRun(const Answer& answer, bool expectsSuccess)
{
    clearLayout(m_replies);
    m_loading.start(
        [logs = answer.logs](Progress& progress) { return load(Input::fromPaths({logs}), progress).runs.value(0); },
        [this, answer, expectsSuccess](const AnalysisPointer& tried) {
            clearLayout(m_replies);
            if (!tried) {
                reply(makeParagraph(tr("The logs of that run cannot be read."), "muted"));
                return give(answer);
            }
            const Verdict& verdict = tried->diagnosis.verdict;
            const bool finished = tried->run.outcome == Outcome::Succeeded;
            if (finished != expectsSuccess && !m_isSolved)
                emit missed();
            const QString outcome =
                finished ? tr("It finished in %1.").arg(Format::duration(tried->run.end - tried->run.start))
                         : tr("It failed. %1.").arg(verdict.summary.text());
            reply(makeParagraph(
                (finished == expectsSuccess ? tr("As you predicted: %1") : tr("Not as you predicted: %1")).arg(outcome),
                "strong"));
            give(answer);
            QToolButton* open =
                makeLink(tr("Compare with that run"), this, [this, answer] { emit comparisonWanted(answer.logs); });
            open->setObjectName("showTried");
            reply(open);
        });
}

void QuestionBox::give(const Answer& answer)
{
    if (!answer.right && !m_isSolved) {
        ++m_misses;
        emit missed();
    }
    m_isSolved |= answer.right;
    m_next->setVisible(m_isSolved);
    QLabel* feedback = makeParagraph((answer.right ? tr("Right. %1") : tr("Not this one. %1")).arg(answer.feedback),
                                     answer.right ? "goodText" : "warningText");
    feedback->setObjectName("feedback");
    reply(feedback);
}

void QuestionBox::reply(QWidget* widget)
{
    m_replies->addWidget(widget);
    widget->show();
    emit grew(m_isSolved ? m_next : widget);
}

} // namespace headroom
