#pragma once

#include "model/history/History.h"
#include "model/review/Conclusion.h"
#include "widgets/common/Controls.h"

namespace headroom {

// The picture of a scene that no view of the workbench shows.
class SceneCard : public QFrame
{
    Q_OBJECT

public:
    SceneCard();

    void showConclusion(const Analysis& analysis, const Conclusion& conclusion);
    void showFix(const Analysis& analysis);
    void showHistory(const JobHistory& job, const Run& run);

private:
    // Starts over, with two columns.
    std::pair<QVBoxLayout*, QVBoxLayout*> startColumns();

    QHBoxLayout* m_box;
};

} // namespace headroom
