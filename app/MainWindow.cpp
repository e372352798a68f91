#include "app/MainWindow.h"

#include "app/Header.h"
#include "app/NoticeBar.h"
#include "app/Workbench.h"
#include "model/learn/LessonFile.h"
#include "model/learn/Practice.h"
#include "model/review/Excerpts.h"
#include "widgets/common/Theme.h"
#include "widgets/history/HistoryPage.h"
#include "widgets/history/RunList.h"
#include "widgets/learn/GlossaryDialog.h"
#include "widgets/learn/LearnPage.h"
#include "widgets/learn/LessonPanel.h"
#include "widgets/learn/Playground.h"
#include "widgets/report/Export.h"
#include "widgets/report/ReportCharts.h"
#include "widgets/start/StartPage.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace headroom {

MainWindow::MainWindow(Session& session) : m_session(session)
{
    setWindowIcon(QIcon(QStringLiteral(":/headroom.svg")));
    setAcceptDrops(true);
    setMinimumSize(960, 600);
    connect(&session, &Session::runsListed, this, [this] {
        const History& history = *m_session.history();
        const bool listsRuns = qobject_cast<RunList*>(m_pages->currentWidget()) != nullptr ||
                               qobject_cast<HistoryPage*>(m_pages->currentWidget()) != nullptr;
        if (!m_session.current())
            m_prefersHistory = std::ranges::any_of(history, [](const JobHistory& job) { return job.runs.size() > 1; });
        if (m_session.runCount() > 1 && (!m_session.current() || listsRuns))
            showRuns();
    });
    connect(&session, &Session::runShown, this, &MainWindow::showSession);
    connect(&session, &Session::compared, this, [this] { showPage(&workbench()); });
    // Once a load is cancelled or refused, what was open comes back.
    connect(&session, &Session::loadingChanged, this, [this] {
        if (!m_session.isLoading())
            QMetaObject::invokeMethod(
                this,
                [this] {
                    if (m_pages->count() == 0 || m_pages->currentWidget()->property("preview").toBool())
                        showSession();
                    if (!m_session.isLoading())
                        m_lessonToStart.reset();
                },
                Qt::QueuedConnection);
    });
    rebuild();
}

MainWindow::~MainWindow()
{
    Theme::instance().setPresenting(false);
}

void MainWindow::rebuild()
{
    auto* content = new QWidget;
    m_pages = new QStackedWidget;
    m_notices = new NoticeBar(m_session);
    auto* box = makeBox<QVBoxLayout>(content, 0, 0);
    box->addWidget(new Header(*this));
    box->addWidget(m_notices);
    box->addWidget(m_pages, 1);
    if (QWidget* old = takeCentralWidget())
        old->deleteLater();
    setCentralWidget(content);
    connect(m_notices, &NoticeBar::stillLoading, this, [this] {
        if (const QList<Identity> found = m_session.foundSoFar(); found.size() > 1 && !m_session.isAliased()) {
            page<RunList>()->setFound(found);
            page<RunList>()->setProperty("preview", true);
            showPage(page<RunList>());
        }
    });
    if (m_session.isLoading()) {
        // Built while the logs load, and shown when they have.
        showPage(new QWidget(m_pages));
        m_pages->currentWidget()->setProperty("preview", true);
        workbench();
    } else {
        showSession();
    }
}

template <class Page>
Page* MainWindow::page()
{
    auto* found = m_pages->findChild<Page*>({}, Qt::FindDirectChildrenOnly);
    if (found == nullptr) {
        if constexpr (std::is_same_v<Page, Workbench>)
            found = new Workbench(m_session);
        else
            found = new Page;
        m_pages->addWidget(found);
        connectPage(found);
    }
    return found;
}

void MainWindow::connectPage(QWidget* page)
{
    if (auto* start = qobject_cast<StartPage*>(page)) {
        connect(start, &StartPage::openRequested, this, &MainWindow::openPaths);
        connect(start, &StartPage::filesWanted, this, &MainWindow::openFiles);
        connect(start, &StartPage::folderWanted, this, &MainWindow::openFolder);
        connect(start, &StartPage::lessonsWanted, this, &MainWindow::showLessons);
    } else if (auto* list = qobject_cast<RunList*>(page)) {
        connect(list, &RunList::runChosen, this, [this](const RunSummary& run) { m_session.showRun(run); });
        connect(list, &RunList::historyWanted, this, [this] {
            m_prefersHistory = true;
            showRuns();
        });
    } else if (auto* history = qobject_cast<HistoryPage*>(page)) {
        connect(history, &HistoryPage::runChosen, &m_session,
                qOverload<const RunSummary&, const std::optional<RunSummary>&>(&Session::showRun));
        connect(history, &HistoryPage::listWanted, this, [this] {
            m_prefersHistory = false;
            showRuns();
        });
        connect(history, &HistoryPage::exported, this, &MainWindow::notifySaved);
    } else if (auto* learn = qobject_cast<LearnPage*>(page)) {
        connect(learn, &LearnPage::playgroundRequested, this, &MainWindow::showPlayground);
        connect(learn, &LearnPage::glossaryRequested, this, &MainWindow::showGlossary);
        connect(learn, &LearnPage::lessonChosen, this, &MainWindow::openLesson);
    } else if (auto* bench = qobject_cast<Workbench*>(page)) {
        if (m_remembersLayout)
            bench->restoreLayout(QSettings().value("layout").toList());
        connect(bench, &Workbench::presentingChanged, this, [this](bool presenting) {
            m_notices->showNotice({});
            if (!testAttribute(Qt::WA_DontShowOnScreen))
                setWindowState(presenting ? windowState() | Qt::WindowFullScreen
                                          : windowState() & ~Qt::WindowFullScreen);
            emit stateChanged();
        });
        LessonPanel* lesson = &bench->lessonPanel();
        connect(lesson, &LessonPanel::solved, this, [this] {
            m_session.selection().setAnalysis(m_session.current());
            workbench().maximise(nullptr);
            emit stateChanged();
        });
        connect(lesson, &LessonPanel::nextRunWanted, this, [this, lesson] { openLesson(lesson->lesson()); });
        connect(lesson, &LessonPanel::comparisonWanted, this,
                [this](const QString& logs) { m_session.compareWith(Input::fromPaths({logs})); });
        connect(lesson, &LessonPanel::leaveRequested, this, &MainWindow::leaveLesson);
    }
}

Workbench& MainWindow::workbench()
{
    return *page<Workbench>();
}

bool MainWindow::showsRun() const
{
    return qobject_cast<Workbench*>(m_pages->currentWidget()) != nullptr && m_session.current();
}

void MainWindow::showPage(QWidget* page)
{
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    setWindowTitle(showsRun() ? QString(m_session.current()->run.displayName() + u" – Headroom")
                              : QStringLiteral("Headroom"));
    emit stateChanged();
}

void MainWindow::showSession()
{
    if (!m_session.current()) {
        m_session.runs().isEmpty() ? showStart() : showRuns();
        return;
    }
    const auto lesson = std::exchange(m_lessonToStart, std::nullopt);
    if (m_session.selection().isConcealed())
        workbench().setLesson(lesson                     ? *lesson
                              : workbench().isInLesson() ? workbench().lessonPanel().lesson()
                                                         : practiceLesson(*m_session.current()));
    else
        workbench().setLesson(std::nullopt);
    showPage(&workbench());

    QStringList paths;
    for (const Input& input : m_session.inputs())
        if (!input.spool && !input.path.startsWith(u':'))
            paths += input.path;
    if (!paths.isEmpty() && !m_session.selection().isConcealed())
        StartPage::remember(paths);
}

void MainWindow::showOpenRun()
{
    if (!m_session.current())
        return;
    workbench().goUp();
    showPage(&workbench());
}

void MainWindow::showStart()
{
    showPage(page<StartPage>());
}

void MainWindow::showRuns()
{
    if (m_prefersHistory) {
        page<HistoryPage>()->setHistory(m_session.history());
        showPage(page<HistoryPage>());
        page<HistoryPage>()->setFocus();
        return;
    }
    page<RunList>()->setRuns(m_session.history());
    page<RunList>()->setProperty("preview", false);
    showPage(page<RunList>());
    page<RunList>()->setFocus();
}

void MainWindow::showLessons()
{
    showPage(page<LearnPage>());
}

void MainWindow::showPlayground()
{
    showPage(page<Playground>());
}

void MainWindow::showGlossary()
{
    (new GlossaryDialog(this))->show();
}

void MainWindow::practise()
{
    m_lessonToStart = practiceLesson(*m_session.current(), Conclusion::in(m_session.notes().notes()));
    m_session.setConcealed(true);
}

void MainWindow::openLesson(const Lesson& lesson)
{
    m_lessonToStart = lesson;
    m_session.openConcealed(Input::fromPaths({lesson.questions[LessonRecord(lesson).question()].logs}));
}

void MainWindow::leaveLesson()
{
    const bool wasPractice = workbench().lessonPanel().lesson().id.isEmpty();
    m_session.setConcealed(false);
    if (!wasPractice)
        showLessons();
}

void MainWindow::present(qsizetype scene)
{
    workbench().present(scene);
}

void MainWindow::notify(const QString& text, const char* role)
{
    m_notices->showNotice(text, role);
}

QString MainWindow::lastFolder()
{
    return QFileInfo(StartPage::recent().value(0).value(0, QDir::homePath() + u'/')).path();
}

void MainWindow::openPaths(const QStringList& paths)
{
    if (!paths.isEmpty() && !paths.first().isEmpty())
        m_session.open(Input::fromPaths(paths));
}

void MainWindow::openFiles()
{
    openPaths(QFileDialog::getOpenFileNames(this, tr("Open logs"), lastFolder()));
}

void MainWindow::openFolder()
{
    openPaths({QFileDialog::getExistingDirectory(this, tr("Open a folder of logs"), lastFolder())});
}

void MainWindow::addFiles()
{
    if (const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Add logs to this run"), lastFolder());
        !paths.isEmpty())
        m_session.addFiles(Input::fromPaths(paths));
}

void MainWindow::chooseRunToCompare(bool folder)
{
    const QString title = tr("Choose the rerun, or the last good run");
    const QStringList paths = folder ? QStringList{QFileDialog::getExistingDirectory(this, title, lastFolder())}
                                     : QFileDialog::getOpenFileNames(this, title, lastFolder());
    if (!paths.value(0).isEmpty())
        m_session.compareWith(Input::fromPaths(paths));
}

void MainWindow::openMimeData(const QMimeData& data, bool dropped)
{
    QList<Input> inputs;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            inputs += Input::fromPath(url.toLocalFile());
    if (inputs.isEmpty() && data.hasText())
        inputs += Input::fromBytes(data.text().toUtf8(), tr("pasted text"));
    if (inputs.isEmpty())
        notify(tr("There is no file or text to open."), "warning");
    else if (dropped && showsRun() && !m_session.selection().isConcealed())
        m_session.receive(inputs);
    else
        m_session.open(inputs);
}

void MainWindow::paste()
{
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
        openMimeData(*data, false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->source() == nullptr && (event->mimeData()->hasUrls() || event->mimeData()->hasText())) {
        event->setDropAction(Qt::CopyAction); // a move would have the file manager delete the logs
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openMimeData(*event->mimeData(), true);
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        m_session.selection().goBack();
    else if (event->button() == Qt::ForwardButton)
        m_session.selection().goForward();
}

QString MainWindow::askWhereToSave(const QString& folder, const Run& run, const QString& suffix)
{
    static const QRegularExpression Unsafe(QStringLiteral(R"([^\w-]+)"),
                                           QRegularExpression::UseUnicodePropertiesOption);
    QFileDialog dialog(
        this, tr("Export"),
        QDir(folder).filePath(run.displayName().replace(Unsafe, QStringLiteral("-")).left(80) + u'.' + suffix),
        u"*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

void MainWindow::makeLesson()
{
    const auto aliased = [this](const AnalysisPointer& analysis) {
        return !analysis || m_session.isAliased() ? analysis : withAliases(*analysis);
    };
    const AnalysisPointer analysis = aliased(m_session.current());
    const AnalysisPointer other = aliased(m_session.other());
    const Conclusion conclusion = Conclusion::in(m_session.notes().notes());
    QDir().mkpath(teamLessonFolder());
    if (const QString path = askWhereToSave(teamLessonFolder(), analysis->run, QStringLiteral("json")); !path.isEmpty())
        (new Background(this))
            ->start([=](Progress&) { return writeLesson(path, *analysis, conclusion, other.get()); },
                    [this, path](const QString& error) { notifySaved(path, error); });
}

void MainWindow::exportAs(const QString& suffix)
{
    // Taken together: a load may end while the dialog is open.
    const AnalysisPointer analysis = m_session.current();
    const AnalysisPointer other = m_session.other();
    const Notes notes = m_session.notes().notes();
    const QString path =
        askWhereToSave(QSettings().value("exportFolder", QDir::homePath()).toString(), analysis->run, suffix);
    if (path.isEmpty())
        return;
    QSettings().setValue("exportFolder", QFileInfo(path).path());
    if (suffix == u"headroom")
        return save(path, analysis, notes, other, {});
    notify(tr("Saving %1…").arg(QDir::toNativeSeparators(path)), "open");
    const auto charts = std::make_shared<ReportCharts>(analysis);
    Background::afterAll(this, [=, this] { save(path, analysis, notes, other, charts->draw()); });
}

void MainWindow::save(const QString& path, const AnalysisPointer& analysis, const Notes& notes,
                      const AnalysisPointer& other, const Document& charts)
{
    // One for each export: a job that shared it would lose its result to the next.
    (new Background(this))
        ->start(
            [=](Progress&) {
                const QString error = exportTo(path, *analysis, notes, charts, other.get());
                return std::pair(error, charts.isEmpty() ? unreadableLogsOf(analysis->run) : QStringList());
            },
            [this, path](const std::pair<QString, QStringList>& result) {
                const auto& [error, lost] = result;
                if (error.isEmpty() && !lost.isEmpty())
                    notify(tr("Saved %1, with only the quoted lines of %2, which was deleted or replaced.")
                               .arg(QDir::toNativeSeparators(path), lost.join(u", ")),
                           "warning");
                else
                    notifySaved(path, error);
            });
}

void MainWindow::notifySaved(const QString& path, const QString& error)
{
    const QString name = QDir::toNativeSeparators(path);
    if (error.isEmpty())
        notify(tr("Saved %1").arg(name), "good");
    else
        notify(tr("%1 was not saved: %2").arg(name, error), "danger");
}

void MainWindow::restoreLayout()
{
    m_remembersLayout = true;
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.92));
    if (auto* bench = m_pages->findChild<Workbench*>())
        bench->restoreLayout(QSettings().value("layout").toList());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_session.notes().save() &&
        QMessageBox::question(this, {}, tr("Some notes could not be saved. Close anyway?")) != QMessageBox::Yes) {
        event->ignore();
        return;
    }
    auto* bench = m_pages->findChild<Workbench*>();
    if (bench != nullptr)
        bench->goUp();
    if (m_remembersLayout)
        QSettings().setValue("geometry", saveGeometry());
    if (m_remembersLayout && showsRun())
        QSettings().setValue("layout", bench->saveLayout());
}

} // namespace headroom
