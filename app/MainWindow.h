#pragma once

#include "model/learn/Lesson.h"
#include "model/report/Document.h"
#include "widgets/Session.h"

#include <QMainWindow>

class QMimeData;
class QStackedWidget;

namespace headroom {

class NoticeBar;

class Workbench;

// Puts the pages together, and shows the one that fits what the session holds. Pages are made when first needed.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    Session& session() const { return m_session; }
    Workbench& workbench();
    bool showsRun() const;
    void restoreLayout();
    // After a change of language.
    void rebuild();

    void showOpenRun();
    void showStart();
    void showRuns();
    void showLessons();
    void showPlayground();
    void showGlossary();
    void practise();
    void present(qsizetype scene);

    void openFiles();
    void openFolder();
    void addFiles();
    void chooseRunToCompare(bool folder);
    void paste();
    void exportAs(const QString& suffix);
    void makeLesson();
    void notify(const QString& text, const char* role);

signals:
    // The page, the run or a mode changed.
    void stateChanged();

private:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    template <class Page>
    Page* page();
    void showPage(QWidget* page);
    void connectPage(QWidget* page);
    void showSession();
    void openPaths(const QStringList& paths);
    void openMimeData(const QMimeData& data, bool dropped);
    void openLesson(const Lesson& lesson);
    void leaveLesson();
    // Empty if the user cancels.
    QString askWhereToSave(const QString& folder, const Run& run, const QString& suffix);
    // Without `charts`, a case file.
    void save(const QString& path, const AnalysisPointer& analysis, const Notes& notes, const AnalysisPointer& other,
              const Document& charts);
    void notifySaved(const QString& path, const QString& error);
    static QString lastFolder();

    Session& m_session;
    QStackedWidget* m_pages = nullptr;
    NoticeBar* m_notices = nullptr;
    std::optional<Lesson> m_lessonToStart;

    bool m_remembersLayout = false;
    bool m_prefersHistory = false;
};

} // namespace headroom
