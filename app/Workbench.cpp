#include "app/Workbench.h"

#include "widgets/checklist/ChecklistView.h"
#include "widgets/common/Theme.h"
#include "widgets/compare/CompareView.h"
#include "widgets/details/DetailsView.h"
#include "widgets/histogram/HistogramView.h"
#include "widgets/learn/LessonPanel.h"
#include "widgets/memory/MemoryView.h"
#include "widgets/present/Presenter.h"
#include "widgets/present/SceneCard.h"
#include "widgets/timeline/TimelineView.h"
#include "widgets/verdict/VerdictView.h"

#include <QInputDialog>
#include <QSplitter>

namespace headroom {

namespace {

enum SplitterPosition : quint8 { LeftColumn = 1, Charts };
enum ViewPosition : quint8 { Timeline, Histogram };

qint32 failureAt(const Run& run, LineRef line)
{
    const auto found =
        std::ranges::find(run.failures, line, [](const Failure& failure) { return failure.quotes.first().where; });
    return found == run.failures.end() ? Unknown : qint32(found - run.failures.begin());
}

QSplitter* split(Qt::Orientation orientation, const QList<QWidget*>& widgets)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    for (QWidget* widget : widgets)
        splitter->addWidget(widget);
    return splitter;
}

} // namespace

Workbench::Workbench(Session& session)
    : m_session(session), m_presenter(new Presenter), m_card(new SceneCard),
      m_verdict(new VerdictView(session.selection(), session.notes())), m_memory(new MemoryView(session.selection())),
      m_details(new DetailsView(session.selection(), session.notes())),
      m_checklist(new ChecklistView(session.selection(), session.notes())),
      m_lesson(new LessonPanel(session.selection()))
{
    m_views = {new TimelineView(session.selection()),
               new HistogramView(session.selection()),
               m_memory,
               m_details,
               m_checklist,
               m_lesson};
    QSplitter* charts = split(Qt::Horizontal, {m_views[Histogram], m_memory});
    QSplitter* left = split(Qt::Vertical, {m_views[Timeline], charts, m_details});
    QSplitter* right = split(Qt::Vertical, {m_checklist, m_lesson});
    m_splitters = {split(Qt::Horizontal, {left, right}), left, charts, right};
    auto* box = makeBox<QVBoxLayout>(this, 10, 8);
    box->addWidget(m_presenter);
    box->addWidget(m_verdict);
    box->addWidget(m_card, 1);
    box->addWidget(m_splitters.first(), 1);

    for (View* view : std::as_const(m_views))
        connect(view, &View::maximiseRequested, this, [this, view](bool on) { maximise(on ? view : nullptr); });
    connect(m_verdict, &VerdictView::sizingWanted, m_memory, &MemoryView::showSizing);
    connect(m_details, &DetailsView::roomChanged, this, &Workbench::makeRoom);
    connect(m_presenter, &Presenter::sceneChanged, this, &Workbench::showScene);
    connect(m_presenter, &Presenter::leaveRequested, this, &Workbench::stopPresenting);
    connect(m_presenter, &Presenter::dropRequested, this, [this] {
        m_session.notes().set(m_presenter->scene().droppingKey(), Note());
        present(m_presenter->position());
    });
    connect(&session, &Session::compared, this, [this] { updateComparison(true); });
    connect(&session, &Session::runShown, this, [this] {
        stopPresenting();
        updateComparison(m_comparing && !m_session.selection().isConcealed());
    });
    connect(&session.selection(), &Selection::lineRequested, this, [this] {
        if (!Theme::isPresenting() && m_maximised != m_details)
            maximise(nullptr);
    });
    restoreLayout({});
    updateComparison(session.current() && session.other() != session.current()->compared);
}

void Workbench::setLesson(const std::optional<Lesson>& lesson)
{
    m_inLesson = lesson.has_value();
    if (lesson)
        m_lesson->start(*lesson);
    maximise(nullptr);
}

void Workbench::updateComparison(bool show)
{
    if (m_compare != nullptr) {
        m_compare->hide();
        std::exchange(m_compare, nullptr)->deleteLater();
    }
    m_comparing = show && m_session.other() != nullptr;
    if (m_session.other() != nullptr) {
        const auto [before, after] = inOrderOfTime(m_session.current(), m_session.other());
        m_compare = new CompareView(before, after, compare(*before, *after));
        static_cast<QVBoxLayout*>(layout())->addWidget(m_compare, 1);
        connect(m_compare, &CompareView::closeRequested, this, &Workbench::goUp);
    }
    maximise(nullptr);
}

void Workbench::maximise(View* view)
{
    if (m_maximised == m_memory && view != m_memory)
        m_memory->setWhatIf(false);
    m_maximised = view;
    arrange();
}

void Workbench::arrange()
{
    const bool presenting = Theme::isPresenting();
    m_presenter->setVisible(presenting);
    m_card->setVisible(m_showsCard);
    m_verdict->setVisible(!presenting && !m_comparing && !m_session.selection().isConcealed());
    for (View* view : std::as_const(m_views)) {
        view->setVisible(m_maximised != nullptr ? view == m_maximised
                                                : view != (m_inLesson ? static_cast<View*>(m_checklist) : m_lesson));
        view->setMaximised(view == m_maximised);
    }
    // Inner ones first: a splitter takes its largest size from the children that show.
    for (qsizetype position = m_splitters.size() - 1; position >= 0; --position) {
        QSplitter* splitter = m_splitters[position];
        const bool makesRoom = position == Charts && m_details->wantsRoom();
        splitter->setVisible(!m_comparing && !m_showsCard &&
                             (m_maximised == nullptr ? !makesRoom : splitter->isAncestorOf(m_maximised)));
        splitter->refresh();
    }
    if (m_compare != nullptr)
        m_compare->setVisible(m_comparing);
    // A chart that only explains its emptiness leaves its room to the log.
    const auto limit = [this](QWidget* row, bool empty) {
        row->setMaximumHeight(empty && m_maximised == nullptr ? Theme::px(96) : QWIDGETSIZE_MAX);
    };
    limit(m_views[Timeline], m_views[Timeline]->isEmpty());
    for (View* chart : {m_views[Histogram], static_cast<View*>(m_memory)})
        limit(chart, m_session.selection().run().stages.isEmpty() && m_memory->isEmpty());
}

// The details take the place of the two charts, and the timeline keeps its height.
void Workbench::makeRoom()
{
    QSplitter* column = m_splitters[LeftColumn];
    if (m_details->wantsRoom())
        m_usualHeights = column->saveState();
    const QList<int> heights = column->sizes();
    arrange();
    if (!m_details->wantsRoom())
        column->restoreState(m_usualHeights);
    else if (m_maximised == nullptr)
        column->setSizes({heights[0], heights[1], heights[1] + heights[2] + column->handleWidth()});
}

void Workbench::present(qsizetype scene)
{
    Theme::instance().setPresenting(true);
    emit presentingChanged(true);
    m_presenter->start(storyOf(*m_session.current(), m_session.notes().notes(),
                               m_compare != nullptr ? &m_compare->comparison() : nullptr,
                               jobOf(*m_session.history(), m_session.current()->run.key)),
                       scene);
}

View* Workbench::viewOf(Picture picture)
{
    static_assert(int(Picture::Settings) == int(DetailsView::SettingsTab));
    switch (picture) {
    case Picture::Timeline: return m_views[Timeline];
    case Picture::Histogram: return m_views[Histogram];
    case Picture::Container: return m_memory;
    case Picture::Checklist: return m_checklist;
    default: break;
    }
    if (picture > Picture::Settings)
        return nullptr;
    m_details->showTab(DetailsView::Tab(picture));
    return m_details;
}

Picture Workbench::currentPicture() const
{
    const auto focused =
        std::ranges::find_if(m_views, [this](const View* view) { return view->isAncestorOf(window()->focusWidget()); });
    const View* view = m_maximised != nullptr                               ? m_maximised
                       : m_details->wantsRoom() || focused == m_views.end() ? m_details
                                                                            : *focused;
    return view == m_views[Timeline]    ? Picture::Timeline
           : view == m_views[Histogram] ? Picture::Histogram
           : view == m_memory           ? Picture::Container
           : view == m_checklist        ? Picture::Checklist
                                        : std::min(Picture(m_details->tab()), Picture::Settings);
}

void Workbench::showScene()
{
    const Scene& scene = m_presenter->scene();
    const Analysis& analysis = *m_session.current();
    Selection& selection = m_session.selection();
    // Whatever the last question from the room selected, the scene must show what its sentence says.
    if (scene.noteKey.isEmpty())
        selection.selectFirstFailure();
    else if (known(scene.place.task))
        selection.selectTask(scene.place.task);
    else
        selection.select({.stage = scene.place.stage,
                          .executor = scene.place.executor,
                          .failure = failureAt(analysis.run, scene.place.line),
                          .line = scene.place.line,
                          .query = scene.place.query});
    known(scene.place.from) ? selection.showTimes(double(scene.place.from), double(scene.place.to))
                            : selection.showWork();
    if (scene.picture == Picture::Conclusion)
        m_card->showConclusion(analysis, Conclusion::in(m_session.notes().notes()).masked(analysis.redactor));
    else if (scene.picture == Picture::Fix)
        m_card->showFix(analysis);
    else if (const JobHistory* job = jobOf(*m_session.history(), analysis.run.key);
             scene.picture == Picture::History && job != nullptr)
        m_card->showHistory(*job, analysis.run);
    View* view = viewOf(scene.picture);
    m_comparing = scene.picture == Picture::Rerun;
    m_showsCard = view == nullptr && !m_comparing;
    maximise(view);
}

void Workbench::addScene()
{
    const Selection& selection = m_session.selection();
    const Focus& focus = selection.focus();
    const QString key = keyOfNewScene(selection.run(), m_session.notes().notes(), currentPicture(),
                                      {focus.stage, focus.task, Millis(selection.sight().from),
                                       Millis(selection.sight().to), focus.line, focus.executor, focus.query});
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add a scene"));
    dialog->setLabelText(tr("What should the room take from this view? One sentence:"));
    connect(&selection, &Selection::analysisChanged, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, key](const QString& sentence) {
        m_session.notes().set(key, Note{sentence});
        if (Theme::isPresenting())
            present(m_presenter->position());
    });
    dialog->open();
}

void Workbench::restoreScenes()
{
    for (const QString& key : droppedScenesIn(m_session.notes().notes()))
        m_session.notes().set(key, std::nullopt);
}

void Workbench::stopPresenting()
{
    if (!Theme::isPresenting())
        return;
    Theme::instance().setPresenting(false);
    emit presentingChanged(false);
    m_comparing = m_showsCard = false;
    m_details->giveRoomBack();
    maximise(nullptr);
}

void Workbench::goUp()
{
    m_details->giveRoomBack();
    stopPresenting();
    m_comparing = false;
    maximise(nullptr);
}

bool Workbench::showView(const QString& name)
{
    const auto picture = pictureNamed(name);
    View* view = picture ? viewOf(*picture) : nullptr;
    if (name == u"sizing")
        m_memory->showSizing();
    else if (view != m_details)
        maximise(view);
    return view != nullptr || name == u"sizing";
}

QVariantList Workbench::saveLayout() const
{
    QVariantList saved;
    for (const QSplitter* splitter : m_splitters)
        saved += splitter->saveState();
    return saved;
}

void Workbench::restoreLayout(const QVariantList& saved)
{
    const QList<QList<int>> shares = {{7150, 2850}, {3500, 3600, 2900}, {5000, 5000}, {5000, 5000}};
    for (qsizetype index = 0; index < m_splitters.size(); ++index)
        if (!m_splitters[index]->restoreState(saved.value(index).toByteArray()))
            m_splitters[index]->setSizes(shares[index]);
}

} // namespace headroom
