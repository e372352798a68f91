#pragma once

#include "model/report/Story.h"
#include "widgets/common/Controls.h"

namespace headroom {

// The caption above a presented view, and the way from scene to scene.
class Presenter : public QFrame
{
    Q_OBJECT

public:
    Presenter();

    void start(QList<Scene> story, qsizetype position = 0);
    void step(int direction);
    qsizetype position() const { return m_position; }
    const Scene& scene() const { return m_story[m_position]; }

signals:
    void sceneChanged();
    void dropRequested();
    void leaveRequested();

private:
    void showScene();

    QList<Scene> m_story;
    qsizetype m_position = 0;
    QLabel* m_title = makeLabel({}, "muted");
    QLabel* m_point = makeParagraph({}, "headline");
};

} // namespace headroom
