#pragma once

#include "widgets/common/Background.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"
#include "widgets/log/Documents.h"

class QLineEdit;
class QStackedLayout;

namespace headroom {

class LogArea;

// Any of the run's files at the selected line, with search and filters.
class LogPane : public QWidget
{
    Q_OBJECT

public:
    LogPane(Selection& selection, Documents& documents);

    // For the header of the card that holds this pane.
    QWidget* controls() const { return m_controls; }
    void startSearch();
    void goToMatch(int direction);
    void goToMemoryError(int direction);

private:
    void showEvent(QShowEvent* event) override;
    QWidget* makeSearchBar();
    QToolButton* makeOptions();
    void listFiles();
    void followSelection();
    void chooseForm();
    void openFile(qint32 file);
    void search();
    void goToNextOf(const std::vector<quint32>& rows, int direction);
    void selectRow(quint32 row);
    void showWholeLine(quint32 row);

    Selection& m_selection;
    Documents& m_documents;
    LogArea* m_area;
    QStackedLayout* m_pages;
    QLabel* m_message = makeParagraph({}, "muted");
    QWidget* m_controls = new QWidget;
    Chooser* m_files = new Chooser(tr("File"));
    QWidget* m_searchBar = nullptr;
    QLineEdit* m_query = nullptr;
    QToolButton* m_regex = new QToolButton;
    QLabel* m_found = makeLabel({}, "small");
    QToolButton* m_raw = new QToolButton;
    Background m_searching;
    qint32 m_file = Unknown;
    LineRef m_shown;
    std::shared_ptr<const LogDocument> m_document; // of that file, once it is read
};

} // namespace headroom
