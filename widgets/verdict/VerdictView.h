#pragma once

#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"

namespace headroom {

// The verdict in one sentence, with its labels and a way to its evidence.
class VerdictView : public QFrame
{
    Q_OBJECT

public:
    explicit VerdictView(Selection& selection);

signals:
    void sizingWanted();

private:
    void rebuild();
    QWidget* makeReasoning();

    Selection& m_selection;
    QVBoxLayout* m_box;
};

} // namespace headroom
