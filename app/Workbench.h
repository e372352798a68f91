#pragma once

#include "model/report/Story.h"
#include "widgets/Session.h"
#include "widgets/common/View.h"

class QSplitter;

namespace headroom {

class ChecklistView;
class CompareView;
class DetailsView;
class LessonPanel;
class MemoryView;
class Presenter;
class SceneCard;
class VerdictView;
struct Lesson;

// Lays out the views of one run: all together, one maximised, one a scene, or beside a lesson.
class Workbench : public QWidget
{
    Q_OBJECT

public:
    explicit Workbench(Session& session);

    DetailsView& details() const { return *m_details; }
    VerdictView& verdict() const { return *m_verdict; }
    LessonPanel& lessonPanel() const { return *m_lesson; }
    const QList<View*>& views() const { return m_views; }

    void setLesson(const std::optional<Lesson>& lesson);
    bool isInLesson() const { return m_inLesson; }
    void maximise(View* view);
    void present(qsizetype scene);
    void stopPresenting();
    // Asks for a sentence, and adds the view that is maximised or was last used.
    void addScene();
    void restoreScenes();
    // Leaves the innermost mode: presentation, comparison or maximised view.
    void goUp();
    // By its name on the command line. False if there is none such.
    bool showView(const QString& name);

    QVariantList saveLayout() const;
    void restoreLayout(const QVariantList& saved);

signals:
    void presentingChanged(bool presenting);

private:
    void updateComparison(bool show);
    void showScene();
    // Null for a picture that no view shows.
    View* viewOf(Picture picture);
    Picture currentPicture() const;
    void arrange();
    void makeRoom();

    Session& m_session;
    Presenter* m_presenter;
    SceneCard* m_card;
    VerdictView* m_verdict;
    MemoryView* m_memory;
    DetailsView* m_details;
    ChecklistView* m_checklist;
    LessonPanel* m_lesson;
    QList<View*> m_views;
    QList<QSplitter*> m_splitters; // outermost first
    CompareView* m_compare = nullptr;
    View* m_maximised = nullptr;
    QByteArray m_usualHeights;
    bool m_comparing = false;
    bool m_showsCard = false;
    bool m_inLesson = false;
};

} // namespace headroom
