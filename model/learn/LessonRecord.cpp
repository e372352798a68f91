#include "model/learn/LessonRecord.h"

#include <QSettings>

namespace headroom {

LessonRecord::LessonRecord(const Lesson& lesson) : m_id(lesson.id), m_count(lesson.questions.size())
{
    if (m_id.isEmpty())
        return;
    QSettings stored;
    stored.beginGroup(QString(u"lessons/" + m_id));
    m_wasFinished = stored.value("done").toBool();
    m_firstScore = std::min<qsizetype>(stored.value("firstScore", Unknown).toInt(), m_count);
    const qsizetype reached = stored.value("question").toInt();
    if (reached < 0 || reached >= m_count)
        return;
    m_question = reached;
    for (const QString& missed : stored.value("missed").toString().split(u' ', Qt::SkipEmptyParts))
        if (missed.toUInt() <= reached)
            m_missed += missed.toUInt();
}

void LessonRecord::miss()
{
    if (!m_missed.contains(m_question))
        m_missed += m_question;
    save();
}

void LessonRecord::advance()
{
    if (++m_question == m_count && !std::exchange(m_wasFinished, true))
        m_firstScore = m_count - m_missed.size();
    save();
}

void LessonRecord::save() const
{
    if (m_id.isEmpty())
        return;
    QStringList missed;
    for (const qsizetype question : m_missed)
        missed += QString::number(question);
    QSettings stored;
    stored.beginGroup(QString(u"lessons/" + m_id));
    stored.setValue("question", m_question);
    stored.setValue("missed", missed.join(u' '));
    stored.setValue("done", m_wasFinished);
    stored.setValue("firstScore", m_firstScore);
}

} // namespace headroom
