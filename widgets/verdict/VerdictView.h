#pragma once

#include "model/review/Conclusion.h"
#include "model/review/NoteStore.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"

namespace headroom {

// The verdict in one sentence, with its labels and a way to its evidence. A review's conclusion comes before it.
class VerdictView : public QFrame
{
    Q_OBJECT

public:
    VerdictView(Selection& selection, NoteStore& notes);

    void editConclusion();

signals:
    void sizingWanted();

private:
    void rebuild();
    void addConclusion();
    QWidget* makeReasoning();

    Selection& m_selection;
    NoteStore& m_notes;
    Conclusion m_conclusion;
    QVBoxLayout* m_box;
};

} // namespace headroom
