#include "widgets/notes/NotesPane.h"

#include "widgets/common/Controls.h"
#include "widgets/notes/NoteEditor.h"

#include <QListWidget>

namespace headroom {

NotesPane::NotesPane(Selection& selection, NoteStore& notes)
    : m_selection(selection), m_notes(notes), m_list(new QListWidget), m_editor(new NoteEditor(notes))
{
    m_list->setAccessibleName(tr("Notes"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* buttons = makeBox<QVBoxLayout>(nullptr, 0, 4);
    buttons->addWidget(makeButton(tr("Add note"), "", this, [this] { addNote(); }));
    QPushButton* remove = makeButton(tr("Remove"), "", this, [this] { m_notes.set(currentAnchor(), std::nullopt); });
    remove->setObjectName("removeNote");
    buttons->addWidget(remove);
    buttons->addStretch();
    auto* box = makeBox<QHBoxLayout>(this, 2, 8);
    box->addWidget(m_list, 1);
    box->addWidget(m_editor, 1);
    box->addLayout(buttons);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_editor->edit(currentAnchor());
        goTo(currentAnchor());
    });
    connect(m_list, &QListWidget::itemClicked, this, [this] { goTo(currentAnchor()); });
    connect(&notes, &NoteStore::changed, this, &NotesPane::list);
    connect(&selection, &Selection::analysisChanged, this, &NotesPane::list);
    list();
}

QString NotesPane::currentAnchor() const
{
    return m_list->currentItem() != nullptr ? m_list->currentItem()->data(Qt::UserRole).toString() : QString();
}

void NotesPane::list()
{
    const QString current = currentAnchor();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    const Notes remarks = remarksIn(m_notes.notes());
    for (auto note = remarks.cbegin(); note != remarks.cend(); ++note) {
        const QString place = Anchor::describe(note.key(), m_selection.run(), m_selection.analysis()->advice);
        const QString text = !note->text.isEmpty() ? note->text.simplified()
                             : note->tried         ? tr("Tried")
                                                   : tr("Bookmark");
        auto* item = new QListWidgetItem(place + u" — " + text, m_list);
        item->setData(Qt::UserRole, note.key());
        if (note.key() == current)
            m_list->setCurrentItem(item);
    }
    if (remarks.isEmpty())
        (new QListWidgetItem(tr("No notes yet. Select a task, a line or a time range, then add one."), m_list))
            ->setFlags(Qt::NoItemFlags);
    m_list->setWordWrap(remarks.isEmpty());
    m_editor->edit(currentAnchor());
}

void NotesPane::addNote()
{
    const Focus& focus = m_selection.focus();
    const Run& run = m_selection.run();
    Anchor anchor{.task = focus.task, .line = focus.line};
    if (focus.time.isSet())
        anchor = {.time = focus.time.from};
    else if (!known(focus.task) && !focus.line.isValid())
        anchor = {.step = m_selection.analysis()->advice.firstStep};
    const QString key = anchor.toKey(run);
    m_notes.set(key, m_notes.notes().value(key));
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(int(remarksIn(m_notes.notes()).keys().indexOf(key)));
    m_editor->edit(key);
    m_editor->setFocus();
}

void NotesPane::goTo(const QString& anchor)
{
    const Anchor place = Anchor::fromKey(anchor, m_selection.run());
    if (known(place.task))
        m_selection.selectTask(place.task);
    else if (known(place.time))
        m_selection.selectTime({place.time, place.time + Second});
    else if (place.line.isValid())
        m_selection.selectLine(place.line, Unknown, Unknown);
}

} // namespace headroom
