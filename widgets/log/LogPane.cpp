#include "widgets/log/LogPane.h"

#include "widgets/common/Theme.h"
#include "widgets/log/LineDialog.h"
#include "widgets/log/LogArea.h"

#include <QActionGroup>

#include <QLineEdit>
#include <QMenu>

#include <QStackedLayout>

namespace headroom {

LogPane::LogPane(Selection& selection, Documents& documents)
    : m_selection(selection), m_documents(documents), m_area(new LogArea), m_pages(new QStackedLayout)
{
    auto* controls = makeBox<QHBoxLayout>(m_controls, 0, 2);
    m_raw->setText(tr("raw"));
    m_raw->setObjectName("rawEvents");
    m_raw->setAccessibleName(tr("Raw text"));
    m_raw->setCheckable(true);
    m_raw->hide();
    connect(m_raw, &QToolButton::toggled, this, &LogPane::chooseForm);
    controls->addWidget(m_raw);
    controls->addWidget(m_files);
    controls->addWidget(makeOptions());
    m_message->setAlignment(Qt::AlignCenter);
    auto* box = makeBox<QVBoxLayout>(this, 0, 3);
    box->addWidget(m_searchBar = makeSearchBar());
    box->addLayout(m_pages, 1);
    m_pages->addWidget(m_message);
    m_pages->addWidget(m_area);
    m_searchBar->hide();

    connect(m_files, &Chooser::chosen, this, &LogPane::openFile);
    connect(m_area, &LogArea::rowChosen, this, &LogPane::selectRow);
    connect(m_area, &LogArea::rowOpened, this, &LogPane::showWholeLine);
    connect(&selection, &Selection::analysisChanged, this, &LogPane::listFiles);
    connect(&selection, &Selection::changed, this, &LogPane::followSelection);
    listFiles();
}

QToolButton* LogPane::makeOptions()
{
    auto* button = new QToolButton;
    button->setObjectName("logOptions");
    button->setText(tr("Find") + u" ▾");
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction(tr("Search…"), this, &LogPane::startSearch);
    menu->addAction(tr("Next memory error"), this, [this] { goToMemoryError(1); });
    menu->addSeparator();
    auto* levels = new QActionGroup(menu);
    for (const auto& [name, least] : {std::pair(tr("All levels"), Level::None),
                                      {tr("Warnings and errors"), Level::Warning},
                                      {tr("Errors only"), Level::Error}}) {
        QAction* action =
            levels->addAction(menu->addAction(name, this, [this, level = least] { m_area->setLeastLevel(level); }));
        action->setCheckable(true);
        action->setChecked(least == Level::None);
    }
    menu->addSeparator();
    QAction* fold = menu->addAction(tr("Fold stack traces"), m_area, &LogArea::setFolding);
    fold->setCheckable(true);
    fold->setChecked(true);
    return button;
}

QWidget* LogPane::makeSearchBar()
{
    auto* bar = new QWidget;
    m_query = new QLineEdit;
    m_query->setObjectName("search");
    m_query->setAccessibleName(tr("Search this file"));
    m_query->setPlaceholderText(m_query->accessibleName());
    m_regex->setText(tr("Regex"));
    m_regex->setObjectName("regex");
    m_regex->setCheckable(true);
    auto* box = makeBox<QHBoxLayout>(bar, 0, 8);
    box->addWidget(m_query, 1);
    box->addWidget(m_regex);
    box->addWidget(m_found);
    box->addWidget(makeLink(tr("Previous"), this, [this] { goToMatch(-1); }));
    box->addWidget(makeLink(tr("Next"), this, [this] { goToMatch(1); }));
    const auto close = [this] {
        m_query->clear();
        m_area->setFocus();
        m_searchBar->hide();
    };
    box->addWidget(makeLink(tr("Close"), this, close));
    // Before the window's own use of Escape.
    m_query->installEventFilter(new EscapeFilter(m_query, close));
    connect(m_query, &QLineEdit::textChanged, this, &LogPane::search);
    connect(m_query, &QLineEdit::returnPressed, this, [this] { goToMatch(1); });
    connect(m_regex, &QToolButton::toggled, this, &LogPane::search);
    return bar;
}

void LogPane::listFiles()
{
    QStringList names;
    for (const LogFile& file : m_selection.run().files)
        names += file.name;
    m_files->setChoices(names);
    m_searching.cancel();
    m_document = nullptr;
    m_area->setDocument(nullptr);
    m_file = Unknown;
    m_shown = {};
}

void LogPane::showEvent(QShowEvent* /*event*/)
{
    followSelection();
}

void LogPane::followSelection()
{
    const QList<LogFile>& files = m_selection.run().files;
    const LineRef line = m_selection.focus().line;
    if (!isVisible() || files.isEmpty() || (known(m_file) && (line == m_shown || !line.isValid())))
        return;
    m_shown = line;
    const auto driver = std::ranges::find(files, Process::Driver, &LogFile::process);
    openFile(line.isValid() ? line.file : driver != files.end() ? qint32(driver - files.begin()) : 0);
}

void LogPane::chooseForm()
{
    const bool isEventLog = known(m_file) && m_selection.run().files[m_file].isEventLog;
    m_raw->setVisible(isEventLog);
    m_area->setFields(isEventLog && !m_raw->isChecked() ? std::optional(m_selection.run().zoneOffset) : std::nullopt);
}

void LogPane::openFile(qint32 file)
{
    m_files->setCurrent(file);
    if (std::exchange(m_file, file) != file) {
        m_searching.cancel();
        m_area->setDocument(m_document = nullptr);
        m_message->setText(tr("Reading %1…").arg(m_selection.run().files[file].name));
        m_pages->setCurrentIndex(0);
        chooseForm();
    }
    m_documents.fetch(file, this, [this](const std::shared_ptr<const LogDocument>& document) {
        m_message->setText(document->problem().text());
        m_pages->setCurrentIndex(int(document->problem().isEmpty()));
        if (std::exchange(m_document, document) != document) {
            m_area->setDocument(document);
            search();
        }
        if (m_shown.isValid() && m_shown.file == m_file && document->rowCount() > 0 &&
            document->lineOf(document->rowOf(m_shown.line)) == m_shown.line)
            m_area->showRow(document->rowOf(m_shown.line));
    });
}

void LogPane::startSearch()
{
    m_searchBar->show();
    m_query->setFocus();
    m_query->selectAll();
}

void LogPane::search()
{
    m_searching.cancel();
    m_found->clear();
    m_area->setMatches({});
    const auto document = m_document;
    if (!document || m_query->text().isEmpty())
        return;
    m_found->setText(tr("Searching…"));
    m_searching.start(
        [document, query = m_query->text(), isRegex = m_regex->isChecked()](Progress& progress) {
            return document->search(query, isRegex, progress);
        },
        [this](std::optional<std::vector<quint32>> rows) {
            m_found->setText(rows ? tr("%Ln line(s)", nullptr, int(rows->size())) : tr("Not a valid expression"));
            m_area->setMatches(std::move(rows).value_or(std::vector<quint32>()));
        });
}

void LogPane::goToNextOf(const std::vector<quint32>& rows, int direction)
{
    if (rows.empty())
        return;
    const qint64 current = m_area->currentRow();
    const auto after = std::upper_bound(rows.begin(), rows.end(), current);
    const auto before = std::lower_bound(rows.begin(), rows.end(), current);
    const quint32 row = direction > 0 ? (after == rows.end() ? rows.front() : *after)
                                      : (before == rows.begin() ? rows.back() : *std::prev(before));
    m_area->showRow(row);
    selectRow(row);
}

void LogPane::goToMatch(int direction)
{
    goToNextOf(m_area->matches(), direction);
}

void LogPane::goToMemoryError(int direction)
{
    if (const auto document = m_document)
        goToNextOf(document->memoryErrors(), direction);
}

void LogPane::selectRow(quint32 row)
{
    const auto document = m_document;
    const LineSubject subject = subjectOf(document->text(row), m_selection.run());
    m_shown = {m_file, document->lineOf(row)};
    m_selection.selectLine(m_shown, subject.task, subject.executor);
}

void LogPane::showWholeLine(quint32 row)
{
    constexpr size_t Longest = 2'000'000;
    showLineDialog(this, m_selection.run().cite(m_shown), m_document->text(row, Longest), m_selection.run().zoneOffset);
}

} // namespace headroom
