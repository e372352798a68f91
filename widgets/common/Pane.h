#pragma once

#include "widgets/common/Controls.h"
#include "widgets/common/Selection.h"

class QStackedLayout;

namespace headroom {

// One tab of a view. It follows the selection only while it is in sight.
class Pane : public QWidget
{
    Q_OBJECT

public:
    Pane(Selection& selection, const QString& accessibleName);

    // For the header of the view that holds it.
    QWidget* controls() const { return m_controls; }
    virtual bool takesFilter() const { return false; }
    virtual void setFilter(const QString& /*text*/) {}
    virtual void goToNextMatch() {}

signals:
    void formChanged();

protected:
    Selection& selection() const { return m_selection; }
    const Run& run() const { return m_selection.run(); }
    const Focus& focus() const { return m_selection.focus(); }

    // Lets go of the run before, and is called at once, in sight or not.
    virtual void forget() = 0;
    virtual void follow() = 0;

    void addControl(QWidget* control);
    void setBody(QWidget* body);
    // Empty text brings the body back.
    void explainEmpty(const QString& why);
    void showEvent(QShowEvent* event) override;

private:
    Selection& m_selection;
    QWidget* m_controls = new QWidget(this);
    QStackedLayout* m_pages;
    QLabel* m_why = makeParagraph({}, "muted");
};

} // namespace headroom
