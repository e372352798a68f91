#pragma once

#include "model/analysis/Analysis.h"
#include "model/incident/StageProfile.h"

#include <QObject>

namespace headroom {

struct Interval {
    qint64 from = Unknown;
    qint64 to = Unknown; // inclusive

    bool isSet() const { return known(from); }
    bool contains(qint64 value) const { return isSet() && value >= from && value <= to; }
    bool operator==(const Interval&) const = default;
};

// What is selected. Numbers are positions in the run, or Unknown.
struct Focus {
    qint32 stage = Unknown;
    qint32 task = Unknown;
    qint32 executor = Unknown;
    qint32 failure = Unknown;
    LineRef line = {};
    Interval time = {};
    Metric metric = Metric::Input;
    Interval values = {}; // of `metric`, among the stage's tasks
    qint32 query = Unknown; // where it is not the stage's own

    bool operator==(const Focus&) const = default;
};

// The times that the charts over time show. It is no part of the history of selections.
struct Sight {
    double from = 0;
    double to = 1;

    double length() const { return to - from; }
};

// The open run and the one selection in it. Views know this, and never each other.
class Selection : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    // While `concealed`, views leave out whatever gives the verdict away.
    void setAnalysis(AnalysisPointer analysis, bool concealed = false);
    const AnalysisPointer& analysis() const { return m_analysis; }
    const Run& run() const { return m_analysis->run; }
    const Verdict& verdict() const { return m_analysis->diagnosis.verdict; }
    bool isConcealed() const { return m_concealed; }
    const Focus& focus() const { return m_history[m_position]; }

    void select(const Focus& focus);
    void selectStage(qint32 stage);
    // `amongMarked` keeps the time range or brush, for going through the tasks in it.
    void selectTask(qint32 task, bool amongMarked = false);
    void selectExecutor(qint32 executor);
    void selectFailure(qint32 failure);
    void selectFirstFailure();
    void selectEvidence(const Evidence& evidence);
    void selectLine(LineRef line, qint32 task, qint32 executor);
    void selectTime(Interval time);
    void selectValues(Metric metric, Interval values);

    const Sight& sight() const { return m_sight; }
    // These keep the sight within the run.
    void showTimes(double from, double to);
    void showAllTimes() { showTimes(0, double(LargestFigure)); }
    // From the first stage on: start-up takes most of a short run, and shows nothing.
    void showWork();
    void zoomAround(double time, double factor);
    // The chosen query, or else the selected stage's.
    qint32 query() const;

    // Whether a task is inside the time range or, if it is of the selected stage, the brushed values.
    bool isMarked(const Task& task) const;
    std::vector<qint32> markedTasks() const;
    // The selected stage's tasks, over all its attempts.
    std::span<const Task> stageTasks() const;

    bool canGoBack() const { return m_position > 0; }
    bool canGoForward() const { return m_position + 1 < m_history.size(); }
    void goBack();
    void goForward();

signals:
    void analysisChanged();
    void changed();
    void sightChanged();
    // Evidence was asked for, so its line should come into sight even if another tab is open.
    void lineRequested();

private:
    Focus focusOnTask(qint32 task) const;
    Focus focusOnFailure(qint32 failure) const;
    Focus firstFocus() const;

    AnalysisPointer m_analysis = analyse({});
    bool m_concealed = false;
    QList<Focus> m_history = {{}};
    qsizetype m_position = 0;
    Sight m_sight;
};

} // namespace headroom
