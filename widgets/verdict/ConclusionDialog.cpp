#include "widgets/verdict/ConclusionDialog.h"

#include "model/advice/FixText.h"
#include "model/memory/Config.h"
#include "widgets/common/Theme.h"
#include "widgets/verdict/EvidenceRow.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace headroom {

namespace {

// The first choice is none; the named terms follow in their order.
template <class Term>
void offer(Chooser& chooser, Term chosen)
{
    QStringList names = {ConclusionDialog::tr("not decided")};
    for (int term = 0; term < int(Term::Undecided); ++term)
        names += nameOf(Term(term)).text();
    chooser.setChoices(names);
    chooser.setCurrent(isNamed(chosen) ? int(chosen) + 1 : 0);
}

template <class Term>
Term chosenIn(const Chooser& chooser)
{
    return chooser.current() > 0 ? Term(chooser.current() - 1) : Term::None;
}

} // namespace

ConclusionDialog::ConclusionDialog(Selection& selection, NoteStore& notes, QWidget* parent)
    : QDialog(parent), m_selection(selection), m_notes(notes), m_saved(Conclusion::in(notes.notes())),
      m_summary(new QPlainTextEdit(m_saved.summary))
{
    setWindowTitle(tr("Our conclusion"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(Theme::px(940), Theme::px(500));
    offer(*m_cause, m_saved.cause);
    offer(*m_holder, m_saved.holder);
    m_cause->setObjectName("cause");
    m_holder->setObjectName("holder");
    m_summary->setAccessibleName(tr("Summary"));
    m_summary->setPlaceholderText(tr("What happened and why, in a sentence"));
    m_summary->setTabChangesFocus(true);
    m_summary->setMaximumHeight(Theme::px(90));

    auto* page = new QWidget;
    auto* form = makeBox<QFormLayout>(nullptr, 0, 6);
    form->addRow(m_cause->accessibleName(), m_cause);
    form->addRow(m_holder->accessibleName(), m_holder);
    auto* left = makeBox<QVBoxLayout>(page, 0, 8);
    left->addWidget(makeParagraph(markedVerdict(selection.verdict()).text(), "muted"));
    left->addLayout(form);
    left->addWidget(m_summary);
    left->addLayout(m_actionRows);
    left->addStretch();
    for (const Conclusion::Action& action : m_saved.actions + QList<Conclusion::Action>(1))
        addActionRow(action);

    auto* evidence = new QWidget;
    m_supposition = makeBox<QVBoxLayout>(evidence, 0, 5);
    auto* columns = makeBox<QHBoxLayout>(nullptr, 0, 18);
    columns->addWidget(makeScrollArea(page), 1);
    columns->addWidget(makeScrollArea(evidence), 1);
    QPushButton* done = makeButton(tr("Done"), "primary", this, [this] { accept(); });
    done->setObjectName("closeConclusion");
    auto* box = makeBox<QVBoxLayout>(this, 14, 8);
    box->addLayout(columns, 1);
    box->addWidget(done, 0, Qt::AlignRight);

    for (const Chooser* chooser : {m_cause, m_holder})
        connect(chooser, &Chooser::chosen, this, [this] {
            save();
            weigh();
        });
    connect(m_summary, &QPlainTextEdit::textChanged, this, &ConclusionDialog::save);
    connect(&selection, &Selection::analysisChanged, this, &QDialog::reject);
    m_summary->setFocus();
    weigh();
}

// There is always one empty row to type into.
void ConclusionDialog::addActionRow(const Conclusion::Action& action)
{
    auto* row = makeBox<QHBoxLayout>(nullptr, 0, 6);
    m_actionRows->addLayout(row);
    const auto addField = [&](const QString& text, const QString& name, int stretch) {
        auto* field = new QLineEdit(text);
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
        row->addWidget(field, stretch);
        connect(field, &QLineEdit::textEdited, this, &ConclusionDialog::save);
        return field;
    };
    QWidget* before = m_actions.isEmpty() ? static_cast<QWidget*>(m_summary) : m_actions.last().second;
    QLineEdit* what = addField(action.what, tr("Action"), 3);
    QLineEdit* owner = addField(action.owner, tr("Owner"), 1);
    setTabOrder(before, what);
    setTabOrder(what, owner);
    m_actions.emplaceBack(what, owner);
}

Conclusion ConclusionDialog::entered() const
{
    Conclusion conclusion{chosenIn<Cause>(*m_cause), chosenIn<Holder>(*m_holder), m_summary->toPlainText().trimmed()};
    for (const auto& [what, owner] : m_actions)
        if (!what->text().trimmed().isEmpty() || !owner->text().trimmed().isEmpty())
            conclusion.actions += {what->text(), owner->text()};
    return conclusion;
}

// Only what was changed here, so that another window's changes to the rest stay.
void ConclusionDialog::save()
{
    const Notes before = std::exchange(m_saved, entered()).toNotes();
    const Notes now = m_saved.toNotes();
    for (auto note = now.cbegin(); note != now.cend(); ++note)
        if (*note != before.value(note.key()))
            m_notes.set(note.key(), note->text.isEmpty() ? std::nullopt : std::optional(*note));
    takeIn(Conclusion::in(m_notes.notes()));
}

// Saving merges in what another window wrote. The next key would erase that, were it not in the fields.
void ConclusionDialog::takeIn(const Conclusion& stored)
{
    if (stored.summary != m_saved.summary) {
        const QSignalBlocker quiet(m_summary);
        m_summary->setPlainText(stored.summary);
        m_summary->moveCursor(QTextCursor::End);
    }
    const Conclusion mine = Conclusion::in(m_saved.toNotes());
    for (const Conclusion::Action& action : stored.actions)
        if (!mine.actions.contains(action))
            addActionRow(action);
    if (!m_actions.last().first->text().isEmpty())
        addActionRow({});
    m_saved = entered();
}

void ConclusionDialog::weigh()
{
    m_weighing.startUnlessSmall(
        m_selection.run().tasks.size(),
        [analysis = m_selection.analysis(), cause = m_saved.cause, holder = m_saved.holder](Progress&) {
            return suppose(*analysis, cause, holder);
        },
        [this](const Supposition& supposition) { showSupposition(supposition); });
}

void ConclusionDialog::showSupposition(const Supposition& supposition)
{
    clearLayout(m_supposition);
    const bool isChosen = isNamed(m_saved.cause) || isNamed(m_saved.holder);
    m_supposition->addWidget(
        makeParagraph(isChosen ? supposition.standing.text() : tr("Headroom's evidence"), "title"));
    for (const Evidence& evidence : supposition.evidence)
        m_supposition->addLayout(makeEvidenceRow(m_selection, evidence, this));
    m_supposition->addSpacing(Theme::px(8));
    m_supposition->addWidget(makeLabel(
        supposition.fixes.isEmpty() ? tr("Headroom knows no fix for this.") : tr("What would help"), "title"));
    for (const Fix& fix : supposition.fixes) {
        m_supposition->addWidget(makeParagraph(fix.summary.text(), "strong"));
        m_supposition->addWidget(makeParagraph(fix.reason.then(fix.caveat).text(), "muted"));
        if (const QString code = textOf(fix, Config(m_selection.run()).python); !code.isEmpty())
            m_supposition->addWidget(new CodeBox(code));
    }
    m_supposition->addStretch();
}

} // namespace headroom
