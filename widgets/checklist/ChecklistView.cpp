#include "widgets/checklist/ChecklistView.h"

#include "model/advice/FixText.h"
#include "model/memory/Config.h"
#include "widgets/checklist/StepHeader.h"
#include "widgets/common/Theme.h"
#include "widgets/notes/NoteEditor.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QScrollArea>
#include <QTimer>

namespace headroom {

namespace {

// What is copied has them; what is shown has little room.
QString withoutImportsAndComments(const QString& code)
{
    static const QRegularExpression Dropped(QStringLiteral(R"(^(?:(?:from|import|#|//) .*)?\n)"),
                                            QRegularExpression::MultilineOption);
    return QString(code).remove(Dropped);
}

} // namespace

ChecklistView::ChecklistView(Selection& selection, NoteStore& notes)
    : View(selection, tr("Fix checklist")), m_notes(notes)
{
    auto* page = new QWidget;
    m_steps = makeBox<QVBoxLayout>(page, 0, 2);
    m_scroll = makeScrollArea(page);
    addControl(m_progress);
    setBody(m_scroll);
    const auto start = [this] { openStep(this->selection().analysis()->advice.firstStep); };
    connect(&selection, &Selection::analysisChanged, this, start);
    connect(&Theme::instance(), &Theme::changed, this, &ChecklistView::rebuild);
    start();
}

void ChecklistView::openStep(StepId step)
{
    const QList<Fix>& fixes = selection().analysis()->advice.fixes;
    m_open = step;
    m_fix = std::ranges::find(fixes, step, &Fix::step) - fixes.begin();
    m_evidence = 0;
    m_showsReasoning = m_showsNote = false;
    rebuild();
}

QString ChecklistView::anchor() const
{
    return Anchor{.step = m_open}.toKey(run());
}

void ChecklistView::rebuild()
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    clearLayout(m_steps);
    const QList<Step>& steps = selection().analysis()->advice.steps;
    if (selection().isConcealed() || run().files.isEmpty())
        return;
    m_progress->setText(tr("step %1 of %2").arg(int(m_open) + 1).arg(steps.size()));
    for (const int index : orderOf(selection().analysis()->advice)) {
        const bool open = StepId(index) == m_open;
        if (!open && Theme::isPresenting())
            continue;
        auto* header = new StepHeader(index + 1, steps[index], open,
                                      m_notes.notes().value(Anchor{.step = StepId(index)}.toKey(run())).tried);
        connect(header, &StepHeader::clicked, this, [this, index] { openStep(StepId(index)); });
        if (!open) {
            m_steps->addWidget(header);
            continue;
        }
        auto* card = new QFrame;
        setRole(card, "open");
        auto* box = makeBox<QVBoxLayout>(card, 0, 0);
        box->addWidget(header);
        box->addWidget(makeDetails());
        m_steps->addWidget(card);
        QTimer::singleShot(0, card, [this, card, header, hadFocus] {
            m_scroll->widget()->layout()->activate();
            m_scroll->ensureVisible(0, card->geometry().bottom(), 0, 0);
            m_scroll->ensureVisible(0, card->geometry().top(), 0, 0);
            if (hadFocus && !card->isAncestorOf(QApplication::focusWidget()))
                header->setFocus();
        });
    }
    m_steps->addStretch();
}

QWidget* ChecklistView::makeDetails()
{
    const Advice& advice = selection().analysis()->advice;
    const Step& step = advice.steps[int(m_open)];
    const Fix* fix = m_fix < advice.fixes.size() ? &advice.fixes[m_fix] : nullptr;
    auto* details = new QWidget;
    auto* box = makeBox<QVBoxLayout>(details, 0, Theme::px(6));
    box->setContentsMargins(Theme::px(10), 0, Theme::px(10), Theme::px(9));
    if (step.state != Step::State::LastResort && !Theme::isPresenting())
        box->addWidget(makeParagraph(step.reason.text()));
    if (fix != nullptr)
        addFix(box, *fix, m_fix + 1 < advice.fixes.size());

    if (fix == nullptr || m_showsReasoning) {
        for (const Phrase& point : step.points)
            if (!point.text().contains(step.reason.text()) || step.reason.text().size() < 8)
                box->addWidget(makeParagraph(u"• " + point.text(), "small"));
        if (!step.general.isEmpty())
            box->addWidget(
                makeParagraph(tr("General advice, which logs cannot check: %1").arg(step.general.text()), "small"));
    }
    if (m_open == advice.firstStep && !advice.tempting.fix.isEmpty())
        box->addWidget(makeParagraph(advice.tempting.describe().text(), "small"));
    if (!Theme::isPresenting())
        addActions(box, fix);
    return details;
}

void ChecklistView::addFix(QVBoxLayout* box, const Fix& fix, bool hasMore)
{
    const QString code = textOf(fix, Config(run()).python);
    if (!Theme::isPresenting() || m_fix > 0)
        box->addWidget(makeParagraph(fix.summary.text(), "strong"));
    if (m_showsReasoning || code.isEmpty() || Theme::isPresenting())
        box->addWidget(makeParagraph(fix.reason.then(describeOutcome(fix)).text()));
    if (!code.isEmpty())
        box->addWidget(new CodeBox(withoutImportsAndComments(code)));
    if (!fix.caveat.isEmpty())
        box->addWidget(makeParagraph(fix.caveat.text(), "warningText"));
    if (!fix.cost.isEmpty())
        box->addWidget(makeParagraph(fix.cost.text(), fix.addsMemory ? "warningText" : "goodText"));
    if (Theme::isPresenting())
        return;

    auto* links = makeBox<QHBoxLayout>(nullptr, 0, 10);
    box->addLayout(links);
    QToolButton* reasoning = makeLink(m_showsReasoning ? tr("Hide reasoning") : tr("Show reasoning"), this, [this] {
        m_showsReasoning = !m_showsReasoning;
        rebuild();
    });
    reasoning->setObjectName("reasoning");
    links->addWidget(reasoning);
    if (hasMore) {
        QToolButton* next = makeLink(tr("Next fix"), this, [this] {
            m_open = selection().analysis()->advice.fixes[++m_fix].step;
            rebuild();
        });
        next->setObjectName("nextFix");
        links->addWidget(next);
    }
    links->addStretch();
}

QPushButton* ChecklistView::makeCopyButton(const Fix& fix)
{
    auto* button = new QPushButton(tr("Copy fix") + u" ▾");
    button->setObjectName("copyFix");
    setRole(button, "primary");
    auto* forms = new QMenu(button);
    for (const FixForm form : {FixForm::SubmitFlags, FixForm::DefaultsFile, FixForm::PySpark, FixForm::Scala})
        if (const QString text = textOf(fix, form); !text.isEmpty())
            forms->addAction(nameOf(form).text(), button, [text] { QGuiApplication::clipboard()->setText(text); });
    if (forms->isEmpty())
        forms->addAction(tr("As text"), button,
                         [text = fix.summary.text()] { QGuiApplication::clipboard()->setText(text); });
    button->setMenu(forms);
    return button;
}

void ChecklistView::addActions(QVBoxLayout* box, const Fix* fix)
{
    const QList<Evidence> evidence = selection().analysis()->advice.steps[int(m_open)].evidence;
    const Note note = m_notes.notes().value(anchor());
    auto* row = makeBox<QHBoxLayout>(nullptr, 0, 5);
    box->addLayout(row);
    const auto add = [row](QPushButton* button, const char* name) {
        button->setObjectName(name);
        row->addWidget(button);
        return button;
    };
    if (fix != nullptr)
        row->addWidget(makeCopyButton(*fix));
    if (!evidence.isEmpty())
        add(makeButton(tr("Evidence"), "", this,
                       [this, evidence] { selection().selectEvidence(evidence[m_evidence++ % evidence.size()]); }),
            "showEvidence");
    if (m_open >= StepId::LessData) {
        QPushButton* tried =
            add(makeButton(tr("Tried"), "", this,
                           [this] {
                               Note changed = m_notes.notes().value(anchor());
                               changed.tried = !changed.tried;
                               m_notes.set(anchor(), changed == Note() ? std::nullopt : std::optional(changed));
                               rebuild();
                           }),
                "markTried");
        tried->setCheckable(true);
        tried->setChecked(note.tried);
    }
    if (note.text.isEmpty() && !m_showsNote) {
        add(makeButton(tr("Note"), "", this,
                       [this] {
                           m_showsNote = true;
                           rebuild();
                       }),
            "addNote");
    } else {
        auto* editor = new NoteEditor(m_notes);
        editor->edit(anchor());
        editor->setFixedHeight(Theme::px(58));
        box->addWidget(editor);
        if (m_showsNote)
            QTimer::singleShot(0, editor, qOverload<>(&QWidget::setFocus));
    }
    row->addStretch();
}

} // namespace headroom
