#pragma once

#include "model/analysis/Analysis.h"

namespace headroom {

// Lessons are JSON files; docs/reviews-and-lessons.md has the format.
struct Question {
    enum class Kind : quint8 { FirstFailure, Outlier, Boundary, Cause, Fix, Number };
    struct WrongFix {
        QString label;
        QString result;
        QString logs = {}; // of a real run with this fix
    };
    static constexpr double UsualTolerance = 0.15;

    Kind kind = Kind::Boundary;
    QString prompt;
    QString hint = {};
    QString why = {};
    // What the lesson states. Where it is silent, the right answer comes from the diagnosis.
    QString answer = {}; // the id of a boundary or a cause, or a fix's label
    std::optional<double> number = {}; // a figure, or a task's id
    QList<WrongFix> wrongFixes = {};
    QString unit = {};
    double tolerance = UsualTolerance;
    QString logs = {}; // of the run that it is about

    bool isAnsweredInTheViews() const { return kind == Kind::FirstFailure || kind == Kind::Outlier; }
};

struct Lesson {
    QString id; // empty when practising on an opened run
    QString title;
    QString topic;
    QString intro;
    QString rerunLogs; // a path
    QString code;
    QString rerun;
    QString takeaway;
    QList<Question> questions;
};

} // namespace headroom
