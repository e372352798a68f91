#pragma once

#include "model/advice/Supposition.h"
#include "model/review/Conclusion.h"
#include "model/review/NoteStore.h"
#include "widgets/common/Background.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace headroom {

// Records what a review decided. It is not modal, so that the evidence can be looked at; each change is saved.
class ConclusionDialog : public QDialog
{
    Q_OBJECT

public:
    ConclusionDialog(Selection& selection, NoteStore& notes, QWidget* parent);

private:
    void addActionRow(const Conclusion::Action& action);
    Conclusion entered() const;
    void save();
    void takeIn(const Conclusion& stored);
    void weigh();
    void showSupposition(const Supposition& supposition);

    Selection& m_selection;
    NoteStore& m_notes;
    Conclusion m_saved;
    Chooser* m_cause = new Chooser(tr("Cause"));
    Chooser* m_holder = new Chooser(tr("What held the memory"));
    QPlainTextEdit* m_summary;
    QList<std::pair<QLineEdit*, QLineEdit*>> m_actions;
    QVBoxLayout* m_actionRows = makeBox<QVBoxLayout>(nullptr, 0, 4);
    QVBoxLayout* m_supposition;
    Background m_weighing;
};

} // namespace headroom
