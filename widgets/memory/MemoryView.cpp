#include "widgets/memory/MemoryView.h"

#include "model/diagnosis/MemoryUse.h"

#include "widgets/common/Theme.h"
#include "widgets/memory/ShapesPane.h"
#include "widgets/memory/SizingCard.h"
#include "widgets/memory/WhatIfPanel.h"

#include <QScrollArea>

namespace headroom {

MemoryView::MemoryView(Selection& selection, const QString& prefix)
    : View(selection, prefix + tr("Container memory")), m_processes(new ProcessChooser(selection)),
      m_isAlone(prefix.isEmpty())
{
    m_whatIf->setText(tr("What if…"));
    m_whatIf->setObjectName("whatIf");
    m_processes->setObjectName("process");
    m_whatIf->setCheckable(true);
    m_shown->setObjectName("ledgerOrPeaks");
    m_shown->setChoices({tr("ledger"), tr("peaks")});
    addControl(m_shown);
    addControl(m_processes);
    addControl(m_whatIf);
    connect(&Theme::instance(), &Theme::changed, this, &MemoryView::showProcess);
    auto* body = new QWidget;
    m_body = makeBox<QHBoxLayout>(body, 0, 14);
    m_column = makeBox<QVBoxLayout>(nullptr, 0, 10);
    m_column->addWidget(m_chart, 1);
    m_body->addLayout(m_column, 1);
    setBody(body);

    connect(m_whatIf, &QToolButton::clicked, this, [this](bool open) {
        setWhatIf(open);
        emit maximiseRequested(open);
    });
    connect(m_shown, &Chooser::chosen, this, [this](int choice) {
        m_showsPeaks = choice == 1;
        showProcess();
    });
    connect(m_processes, &ProcessChooser::processChosen, this, &MemoryView::showProcess);
    connect(&selection, &Selection::changed, this, &MemoryView::showProcess);
    showProcess();
}

void MemoryView::showDriver()
{
    selection().select({.stage = focus().stage, .line = focus().line});
    m_processes->setShowsDriver(true);
    showProcess();
}

void MemoryView::showSizing()
{
    const Sizing& sizes = selection().analysis()->diagnosis.sizing;
    selection().select({.line = focus().line});
    m_processes->setShowsDriver(&sizes.foremost() == &sizes.driver);
    setWhatIf(true);
    emit maximiseRequested(true);
}

// It gives a lesson's answer away.
const ProcessSizing& MemoryView::sizing() const
{
    static const ProcessSizing None;
    const bool isDriver = m_processes->showsDriver();
    return selection().isConcealed()
               ? None
               : selection().analysis()->diagnosis.sizing.of(isDriver ? Process::Driver : Process::Executor);
}

void MemoryView::setWhatIf(bool open)
{
    if (open && m_panel == nullptr) {
        m_panel = new WhatIfPanel;
        QScrollArea* area = makeScrollArea(m_panel);
        const auto fit = [area] { area->setFixedWidth(Theme::px(330)); };
        connect(&Theme::instance(), &Theme::changed, area, fit);
        fit();
        m_body->addWidget(area);
        m_answer = new SizingCard;
        m_shapes = new ShapesPane;
        m_column->insertWidget(0, m_answer);
        m_column->addWidget(m_shapes);
        connect(m_panel, &WhatIfPanel::changed, this, &MemoryView::draw);
        connect(m_answer, &SizingCard::proposed, this, [this] { m_panel->propose(sizing()); });
    }
    m_whatIf->setChecked(open);
    if (m_panel != nullptr)
        m_body->itemAt(1)->widget()->setVisible(open);
    showProcess();
}

void MemoryView::showProcess()
{
    const qint32 executor = focus().executor;
    const Config config(run(), focus().stage);
    const bool local = config.manager == Manager::Local;
    const bool isDriver = m_processes->showsDriver();
    const Process process = isDriver && !local ? Process::Driver : Process::Executor;
    const MemoryUse use =
        memoryUse(run(), selection().analysis()->diagnosis, config, isDriver, executor, focus().stage);
    m_measured = {layoutOf(run(), config, process, executor), config.heapKey(process), use.peaks,
                  use.isOfStage           ? tr("Peaks in stage %1").arg(run().stages[focus().stage].id)
                  : use.peaks.isSampled() ? tr("Peaks of the run")
                                          : tr("Configured"),
                  selection().isConcealed() ? Boundary::None : use.crossed};

    const Layout& sizes = m_measured.layout;
    const bool drawable = known(sizes.heap) && known(sizes.container);
    m_whatIf->setEnabled(drawable);
    const auto ledger = ledgerFor(isDriver, sizes);
    // Two charts side by side on a projector have no room for controls.
    const bool hasRoom = m_isAlone || !Theme::isPresenting();
    m_whatIf->setVisible(hasRoom);
    m_shown->setVisible(ledger && drawable && !m_whatIf->isChecked() && hasRoom);
    m_shown->setCurrent(int(m_showsPeaks));
    if (!m_showsPeaks && !m_whatIf->isChecked())
        m_measured.ledger = ledger;
    const Entry* holder =
        ledger && known(ledger->decisive) && ledger->ledger.entries[ledger->decisive].holder != Holder::Undecided
            ? &ledger->ledger.entries[ledger->decisive]
            : nullptr;
    const QString held =
        ledger && holder != nullptr ? QString(ledger->title.text() + u": " + holder->title.text() + u'\n') : QString();
    if (drawable)
        explainEmpty({});
    else if (known(sizes.container))
        explainEmpty(
            held +
            tr("The container's limit was %1, but these logs do not show the heap inside it. The event log would.")
                .arg(Format::size(sizes.container)));
    else
        explainEmpty(
            held +
            tr("These logs do not show this process's sizes. The event log, or the start of the driver's log, would."));
    if (m_whatIf->isChecked() && drawable)
        m_panel->setBase(sizes, config,
                         known(focus().stage) && !isDriver ? StageProfile(run(), focus().stage).parentBytes : Unknown);
    draw();
}

// The ledger is of one kind of process in one stage, and gives a lesson's answer away.
std::optional<LedgerPainter::Content> MemoryView::ledgerFor(bool isDriver, const Layout& sizes) const
{
    const Analysis& analysis = *selection().analysis();
    const Boundary boundary = analysis.diagnosis.verdict.boundary;
    // A healthy run has one for each of its tightest stages.
    const QList<Ledger>& moments = sizing().moments;
    const auto moment = std::ranges::find_if(moments, [this](const Ledger& other) {
        return known(focus().stage) && known(other.stage) &&
               run().stages[other.stage].id == run().stages[focus().stage].id;
    });
    const bool isOwn = boundary != Boundary::None || moments.isEmpty() || (!isDriver && moment == moments.end());
    const Ledger& ledger = isOwn ? analysis.diagnosis.ledger : moment != moments.end() ? *moment : moments.first();
    const bool sameProcess = (ledger.process == Process::Driver) == isDriver || Config(run()).manager == Manager::Local;
    const bool sameStage = !known(focus().stage) || !known(ledger.stage) || ledger.process == Process::Driver ||
                           run().stages[focus().stage].id == run().stages[ledger.stage].id;
    if (selection().isConcealed() || !sameProcess || !sameStage ||
        std::ranges::all_of(ledger.entries, &Entry::isBackground))
        return std::nullopt;
    const Bytes origin = isContainer(boundary)                                    ? 0
                         : boundary == Boundary::PythonWorker && sizes.python > 0 ? sizes.container - sizes.python
                         : ledger.pool == Pool::Outside                           ? sizes.heap
                         : ledger.limit == sizes.unified                          ? ReservedMemory
                                                                                  : 0;
    return LedgerPainter::Content{ledger, titleOf(ledger, run(), boundary != Boundary::None),
                                  analysis.diagnosis.decisive, analysis.advice.fixes, origin};
}

void MemoryView::draw()
{
    MemoryChart::Content content = m_measured;
    const bool tries = m_whatIf->isChecked() && !isEmpty();
    const bool hasAnswer = tries && !selection().isConcealed();
    if (m_panel != nullptr) {
        m_answer->setVisible(hasAnswer);
        m_shapes->setVisible(tries && !m_processes->showsDriver());
    }
    if (tries) {
        const Change& change = m_panel->result();
        const bool isChanged = !m_panel->changes().isEmpty() || change.input != 1;
        const Trial trial = tryOut(sizing(), change);
        m_answer->setAnswer(sizing(), isChanged ? &trial : nullptr);
        m_shapes->setTrial(sizing(), Config(run()), change, mostSlots(run()));
        if (hasAnswer && trial.ledger.need().isKnown())
            content.ledger = {trial.ledger,
                              titleOf(trial.ledger, run(), sizing().margin == Margin::Over),
                              0,
                              {},
                              trial.ledger.limit == change.layout.unified ? ReservedMemory : 0};
        if (isChanged) {
            content.widest = content.layout.container;
            content.layout = change.layout;
            content.crossed = Boundary::None;
            content.caption = tr("What if");
        }
    }
    m_chart->setContent(content);
    emit extentChanged();
    if (tries)
        emit whatIfChanged(m_panel->result());
}

} // namespace headroom
