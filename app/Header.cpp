#include "app/Header.h"

#include "app/Language.h"
#include "app/MainWindow.h"
#include "app/Workbench.h"
#include "model/memory/RunLabel.h"
#include "model/report/Report.h"
#include "widgets/common/Theme.h"
#include "widgets/details/DetailsView.h"
#include "widgets/log/LogPane.h"
#include "widgets/notes/NotesPane.h"
#include "widgets/verdict/VerdictView.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace headroom {

Header::Header(MainWindow& window) : m_window(window), m_menus(new QMenuBar)
{
    setRole(this, "bar");
    addFileMenu();
    addGoMenu();
    addViewMenu();
    addHelpMenu();
    m_menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = makeBox<QHBoxLayout>(this, 0, 4);
    row->setContentsMargins(8, 4, 10, 4);
    row->addWidget(m_menus, 0, Qt::AlignVCenter);
    row->addSpacing(12);
    row->addWidget(m_name);
    row->addSpacing(6);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_description, 1);

    QToolButton* all = makeLink(tr("All runs"), this, [this] { m_window.showRuns(); });
    all->setObjectName("allRuns");
    row->addWidget(all);
    addButton(row, tr("Open"), m_open, nullptr);
    addButton(row, tr("Compare"), m_compare, m_compare->menuAction());
    addButton(row, tr("Export"), m_export, m_export->menuAction());
    addButton(row, tr("Present"), nullptr, m_present);
    addButton(row, tr("Learn"), nullptr, m_learn);
    connect(&window, &MainWindow::stateChanged, this, [this, all] {
        all->setVisible(m_window.showsRun() && m_window.session().runCount() > 1);
        showState();
    });
}

void Header::addButton(QHBoxLayout* row, const QString& text, QMenu* menu, QAction* action)
{
    auto* button = new QToolButton;
    button->setText(text);
    setRole(button, "action");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    if (action != nullptr)
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    if (menu == nullptr)
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
    row->addWidget(button);
}

void Header::showState()
{
    const bool hasRun = m_window.showsRun();
    const Selection& selection = m_window.session().selection();
    for (const auto& [action, needs] : std::as_const(m_actions))
        action->setEnabled(needs == Needs::Nothing || (hasRun && (needs == Needs::Run || !selection.isConcealed())));
    m_name->setText(hasRun ? selection.run().displayName().left(48) : QStringLiteral("Headroom"));
    m_description->setText(hasRun ? describeRun(selection.run()) : QString());
    setVisible(!Theme::isPresenting());
}

QAction* Header::add(QMenu* menu, const QString& text, const QKeySequence& keys, Needs needs, std::function<void()> act)
{
    auto* action = new QAction(text, this);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, std::move(act));
    menu->addAction(action);
    // Also the window's own, so that the keys work while a presentation hides the menus.
    m_window.addAction(action);
    m_actions += {action, needs};
    return action;
}

void Header::addFileMenu()
{
    Session& session = m_window.session();
    m_open = new QMenu(this);
    add(m_open, tr("&Open files…"), QKeySequence::Open, Needs::Nothing, [this] { m_window.openFiles(); });
    add(m_open, tr("Open a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, Needs::Nothing,
        [this] { m_window.openFolder(); });
    add(m_open, tr("Open &pasted text"), QKeySequence::Paste, Needs::Nothing, [this] { m_window.paste(); });
    add(m_open, tr("&Add files to this run…"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, Needs::Verdict,
        [this] { m_window.addFiles(); });
    add(m_open, tr("&Reload"), Qt::CTRL | Qt::Key_R, Needs::Run, [&session] { session.reload(); });
    add(m_open, tr("&Samples and recent files"), Qt::ALT | Qt::Key_Home, Needs::Nothing,
        [this] { m_window.showStart(); });

    QMenu* file = m_menus->addMenu(tr("&File"));
    file->addActions(m_open->actions());
    file->addSeparator();
    m_compare = file->addMenu(tr("&Compare"));
    add(m_compare, tr("With a rerun or the last good run: &files…"), Qt::CTRL | Qt::Key_K, Needs::Verdict,
        [this] { m_window.chooseRunToCompare(false); });
    add(m_compare, tr("With a rerun or the last good run: f&older…"), {}, Needs::Verdict,
        [this] { m_window.chooseRunToCompare(true); });
    QAction* again =
        add(m_compare, tr("&Show the comparison again"), {}, Needs::Verdict, [&session] { session.showComparison(); });
    connect(m_compare, &QMenu::aboutToShow, this, [again, &session] { again->setVisible(session.other() != nullptr); });

    m_export = file->addMenu(tr("&Export"));
    add(m_export, tr("Copy &summary"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, Needs::Verdict, [this, &session] {
        QGuiApplication::clipboard()->setText(chatSummary(*session.current(), session.notes().notes()));
        m_window.notify(tr("The summary is on the clipboard."), "good");
    });
    add(m_export, tr("&HTML report…"), Qt::CTRL | Qt::Key_E, Needs::Verdict,
        [this] { m_window.exportAs(QStringLiteral("html")); });
    add(m_export, tr("&PDF report…"), {}, Needs::Verdict, [this] { m_window.exportAs(QStringLiteral("pdf")); });
    add(m_export, tr("&Markdown report…"), {}, Needs::Verdict, [this] { m_window.exportAs(QStringLiteral("md")); });
    add(m_export, tr("&Case file…"), QKeySequence::Save, Needs::Verdict,
        [this] { m_window.exportAs(QStringLiteral("headroom")); });
    add(m_export, tr("Make a &lesson from this run…"), {}, Needs::Verdict, [this] { m_window.makeLesson(); });
    m_export->addSeparator();
    QAction* aliases = add(m_export, tr("Replace hosts, users and paths with &aliases"), {}, Needs::Nothing,
                           [&session] { session.setAliased(!session.isAliased()); });
    aliases->setCheckable(true);
    aliases->setChecked(session.isAliased());
    m_actions += {{m_compare->menuAction(), Needs::Verdict}, {m_export->menuAction(), Needs::Verdict}};
    file->addSeparator();
    add(file, tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing, [this] { m_window.close(); });
}

void Header::addGoMenu()
{
    Selection& selection = m_window.session().selection();
    const auto details = [this]() -> DetailsView& {
        if (!m_window.workbench().details().isVisible())
            m_window.workbench().goUp();
        return m_window.workbench().details();
    };
    QMenu* go = m_menus->addMenu(tr("&Go"));
    add(go, tr("&Back"), QKeySequence::Back, Needs::Run, [&selection] { selection.goBack(); });
    add(go, tr("F&orward"), QKeySequence::Forward, Needs::Run, [&selection] { selection.goForward(); });
    add(go, tr("&First failure"), Qt::Key_F, Needs::Verdict, [&selection] { selection.selectFirstFailure(); });
    add(go, tr("Next &memory error"), Qt::Key_F8, Needs::Run, [=] { details().log().goToMemoryError(1); });
    add(go, tr("Previous memory error"), Qt::SHIFT | Qt::Key_F8, Needs::Run,
        [=] { details().log().goToMemoryError(-1); });
    go->addSeparator();
    add(go, tr("&Search…"), QKeySequence::Find, Needs::Run, [=] { details().startSearch(); });
    add(go, tr("&Next match"), Qt::Key_F3, Needs::Run, [=] { details().log().goToMatch(1); });
    add(go, tr("&Previous match"), Qt::SHIFT | Qt::Key_F3, Needs::Run, [=] { details().log().goToMatch(-1); });
    go->addSeparator();
    add(go, tr("&Add a note or bookmark"), Qt::CTRL | Qt::Key_B, Needs::Verdict, [=] { details().notes().addNote(); });
    add(go, tr("Our &conclusion…"), Qt::CTRL | Qt::Key_D, Needs::Verdict,
        [this] { m_window.workbench().verdict().editConclusion(); });
}

void Header::addViewMenu()
{
    QMenu* view = m_menus->addMenu(tr("&View"));
    m_present = add(view, tr("&Present"), Qt::Key_F5, Needs::Verdict,
                    [this] { Theme::isPresenting() ? m_window.workbench().stopPresenting() : m_window.present(0); });
    add(view, tr("Add this view as a s&cene…"), Qt::SHIFT | Qt::Key_F5, Needs::Verdict,
        [this] { m_window.workbench().addScene(); });
    add(view, tr("Bring &dropped scenes back"), {}, Needs::Verdict, [this] { m_window.workbench().restoreScenes(); });
    QMenu* maximise = view->addMenu(tr("&Maximise"));
    const QStringList names = {tr("Stage timeline"), tr("Task histogram"), tr("Container memory"), tr("Log and tables"),
                               tr("Fix checklist")};
    for (int index = 0; index < names.size(); ++index)
        add(maximise, names[index], Qt::CTRL | Qt::Key(Qt::Key_1 + index),
            index + 1 == names.size() ? Needs::Verdict : Needs::Run, [this, index] {
                m_window.workbench().goUp();
                m_window.workbench().maximise(m_window.workbench().views()[index]);
            });
    add(view, tr("Show &all views"), Qt::Key_Escape, Needs::Nothing, [this] {
        if (m_window.session().isLoading())
            m_window.session().cancel();
        else
            m_window.showOpenRun();
    });
    add(view, tr("&Reset the layout"), {}, Needs::Run, [this] { m_window.workbench().restoreLayout({}); });
    view->addSeparator();
    addAppearance(view);
}

void Header::addAppearance(QMenu* view)
{
    const auto setTheme = [](Theme::Mode mode, double scale) {
        Theme::instance().set(mode, scale);
        QSettings().setValue("theme", int(mode));
        QSettings().setValue("textScale", Theme::instance().textScale());
    };
    const auto scaleBy = [=](double step) {
        setTheme(Theme::instance().mode(), step == 0 ? 1 : Theme::instance().textScale() + step);
    };
    add(view, tr("&Larger text"), {}, Needs::Nothing, [=] {
        scaleBy(0.1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add(view, tr("&Smaller text"), QKeySequence::ZoomOut, Needs::Nothing, [=] { scaleBy(-0.1); });
    add(view, tr("&Normal text"), Qt::CTRL | Qt::Key_0, Needs::Nothing, [=] { scaleBy(0); });

    const auto addChoice = [this](QMenu* menu, const QString& name, bool chosen, std::function<void()> choose) {
        auto* group = menu->findChild<QActionGroup*>();
        QAction* action = (group != nullptr ? group : new QActionGroup(menu))
                              ->addAction(add(menu, name, {}, Needs::Nothing, std::move(choose)));
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    QMenu* themes = view->addMenu(tr("&Theme"));
    const QStringList names = {tr("As the system"), tr("Light"), tr("Dark")};
    for (int mode = 0; mode < names.size(); ++mode)
        addChoice(themes, names[mode], Theme::Mode(mode) == Theme::instance().mode(),
                  [=] { setTheme(Theme::Mode(mode), Theme::instance().textScale()); });
    QMenu* list = view->addMenu(tr("Lan&guage"));
    for (const Language& language : QList<Language>{{{}, tr("As the system")}} + languages())
        addChoice(list, language.name, language.code == QSettings().value("language").toString(),
                  [this, code = language.code] {
                      QSettings().setValue("language", code);
                      useLanguage(code);
                      m_window.rebuild();
                  });
}

void Header::addHelpMenu()
{
    QMenu* help = m_menus->addMenu(tr("&Help"));
    m_learn = add(help, tr("&Lessons"), Qt::CTRL | Qt::Key_L, Needs::Nothing, [this] { m_window.showLessons(); });
    add(help, tr("&Practise on this run"), {}, Needs::Verdict, [this] { m_window.practise(); });
    add(help, tr("&Memory playground"), {}, Needs::Nothing, [this] { m_window.showPlayground(); });
    add(help, tr("&Glossary"), Qt::Key_F1, Needs::Nothing, [this] { m_window.showGlossary(); });
    help->addSeparator();
    add(help, tr("&About Headroom"), {}, Needs::Nothing, [this] {
        QMessageBox::about(
            &m_window, QStringLiteral("Headroom"),
            tr("Headroom %1, a workbench for Apache Spark out-of-memory failures.\n\nFree software under the GPL, version 3 or later.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace headroom
