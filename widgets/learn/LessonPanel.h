#pragma once

#include "model/learn/LessonRecord.h"
#include "widgets/common/View.h"

namespace headroom {

// Asks a lesson's questions beside the real views, in the checklist's place.
class LessonPanel : public View
{
    Q_OBJECT

public:
    explicit LessonPanel(Selection& selection);

    // The selection must already hold the run of the question that the learner has reached.
    void start(const Lesson& lesson);
    const Lesson& lesson() const { return m_lesson; }

signals:
    void nextRunWanted();
    void solved(); // the verdict may be shown now
    void comparisonWanted(const QString& logs);
    void leaveRequested();

private:
    void showQuestion();
    void showEnd();
    void advance();

    Lesson m_lesson;
    LessonRecord m_record;
    QVBoxLayout* m_box;
    QScrollArea* m_scroll;
};

} // namespace headroom
