#pragma once

#include "model/learn/Lesson.h"

namespace headroom {

// How far a learner is in a lesson, and what they missed at the first try. Every change is saved.
class LessonRecord
{
public:
    LessonRecord() = default;
    // A lesson that was finished starts again.
    explicit LessonRecord(const Lesson& lesson);

    qsizetype question() const { return m_question; }
    bool isFinished() const { return m_question == m_count; }
    const QList<qsizetype>& missed() const { return m_missed; }
    // Of the first play to the end, which no later one improves. Unknown before that.
    qsizetype firstScore() const { return m_firstScore; }
    bool wasEverFinished() const { return m_wasFinished; }
    bool isFirstTryPass() const { return m_firstScore == m_count; }

    void miss();
    void advance();

private:
    void save() const;

    QString m_id;
    qsizetype m_count = 0;
    qsizetype m_question = 0;
    QList<qsizetype> m_missed;
    qsizetype m_firstScore = Unknown;
    bool m_wasFinished = false;
};

} // namespace headroom
