#pragma once

#include "model/learn/Lesson.h"

namespace headroom {

struct Answer {
    QString label;
    bool right = false;
    QString feedback;
    QString logs = {}; // of a real run with this fix
};

// `rerunLogs` are those of the right fix.
QList<Answer> choicesFor(const Question& question, const Analysis& analysis, const QString& rerunLogs = {});
// For a question that is answered by selecting a task, a failure or a line.
Answer judgeSelection(const Question& question, const Analysis& analysis, qint32 task, qint32 failure, LineRef line);
Answer judgeNumber(const Question& question, double number);

// Whether the lesson states a boundary or a cause that is not the verdict's.
bool overrulesVerdict(const Lesson& lesson, const Verdict& verdict);

} // namespace headroom
