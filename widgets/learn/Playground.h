#pragma once

#include "model/learn/Exercises.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"

namespace headroom {

// The what-if of a real job that ran out of memory, and ways to keep it alive.
class Playground : public QWidget
{
    Q_OBJECT

public:
    Playground();

private:
    void showExercise();

    Selection* m_selection = new Selection(this);
    QList<Exercise> m_exercises = playgroundExercises();
    qsizetype m_current = 0;
    Change m_change;
    QLabel* m_count = makeLabel({}, "small");
    QLabel* m_task = makeParagraph({}, "title");
    QLabel* m_lesson = makeParagraph({}, "goodText");
};

} // namespace headroom
