#pragma once

#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"

namespace headroom {

// Chooses the driver, one executor or all of them, and follows the selection.
class ProcessChooser : public Chooser
{
    Q_OBJECT

public:
    explicit ProcessChooser(Selection& selection);

    // In local mode there is nothing else.
    bool showsDriver() const { return m_showsDriver || m_isLocal; }
    void setShowsDriver(bool showsDriver);

signals:
    void processChosen();

private:
    void listProcesses();
    void follow();
    void choose(int choice);

    Selection& m_selection;
    bool m_showsDriver = false;
    bool m_isLocal = false;
};

} // namespace headroom
