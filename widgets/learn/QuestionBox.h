#pragma once

#include "model/learn/Answers.h"
#include "widgets/common/Background.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"

namespace headroom {

// One question of a lesson, from its prompt to the right answer.
class QuestionBox : public QWidget
{
    Q_OBJECT

public:
    QuestionBox(Selection& selection, Question question, const QString& rerunLogs);

signals:
    void missed();
    void grew(QWidget* newest);
    void comparisonWanted(const QString& logs);
    void answered();

private:
    void askForSelection();
    void askForNumber();
    void askForPrediction(const Answer& answer);
    void revealRun(const Answer& answer, bool expectsSuccess);
    void give(const Answer& answer);
    void reply(QWidget* widget);

    Selection& m_selection;
    Question m_question;
    QVBoxLayout* m_box = makeBox<QVBoxLayout>(this, 0, 6);
    QVBoxLayout* m_replies = makeBox<QVBoxLayout>(nullptr, 0, 6);
    QPushButton* m_next;
    Background m_loading;
    int m_misses = 0;
    bool m_isSolved = false;
};

} // namespace headroom
