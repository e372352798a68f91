#pragma once

#include "model/learn/Lesson.h"
#include "model/review/Conclusion.h"

namespace headroom {

// The bundled lessons, then those in `teamFolder`. A file that is no lesson is reported and left out.
QList<Lesson> loadLessons(const QString& teamFolder, QStringList& problems);
QString teamLessonFolder();

// Writes the run's practice lesson to `path`, and the runs as case files into a folder of the same name. The runs
// must have their aliases. Returns why not, or nothing.
QString writeLesson(const QString& path, const Analysis& analysis, const Conclusion& conclusion, const Analysis* other);

} // namespace headroom
