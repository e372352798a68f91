#pragma once

#include "model/review/NoteStore.h"
#include "widgets/common/View.h"

#include <array>

class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace headroom {

class Documents;
class LogPane;
class NotesPane;
class Pane;

// Everything behind the first screen, as tabs. A pane is made when it is first shown.
class DetailsView : public View
{
    Q_OBJECT

public:
    enum Tab : quint8 {
        FailureTab,
        LogTab,
        MemoryTab,
        StagesTab,
        PlanTab,
        StreamTab,
        TasksTab,
        ExecutorsTab,
        CacheTab,
        SettingsTab,
        NotesTab
    };

    DetailsView(Selection& selection, NoteStore& notes);

    // With the room that it needs.
    void showTab(Tab tab);
    Tab tab() const;
    // These two bring their tab to the front.
    LogPane& log();
    NotesPane& notes();
    void startSearch();
    // A chart was asked for, which a strip at the foot of the window cannot show.
    bool wantsRoom() const { return m_wantsRoom; }
    void giveRoomBack();

signals:
    void roomChanged();

private:
    void startOver();
    void updateTab();
    void updateControls();
    void setWantsRoom(bool wanted);
    Pane* makePane(Tab tab);

    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QLineEdit* m_filter;
    QHBoxLayout* m_paneControls;
    Documents* m_documents;
    LogPane* m_log;
    NotesPane* m_notes;
    std::array<Pane*, NotesTab + 1> m_panes = {};
    bool m_wantsRoom = false;
    bool m_isStartingOver = false;
};

} // namespace headroom
