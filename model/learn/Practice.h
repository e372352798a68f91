#pragma once

#include "model/learn/Lesson.h"
#include "model/review/Conclusion.h"

namespace headroom {

// A lesson on any run. Where a conclusion names another cause than the verdict, it gives the answers.
Lesson practiceLesson(const Analysis& analysis, const Conclusion& conclusion = {});

} // namespace headroom
