#pragma once

#include "app/MainWindow.h"
#include "tests/support/Support.h"
#include "widgets/details/DetailsView.h"
#include "widgets/tables/TableView.h"

#include <QAbstractButton>

namespace headroom {

// The real window, and a user's hands.
struct Desk {
    explicit Desk(const QString& logs = {});

    Scratch notes;
    Session session{notes.path()};
    MainWindow window{session};

    const Focus& focus() { return session.selection().focus(); }
    const Run& run() { return session.selection().run(); }
    // Waits for loading, layout and painting.
    static void settle();

    // The visible widget of that type and name; null if there is none.
    template <class Widget>
    Widget* find(const QString& name = {})
    {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }
    bool shows(const QString& text);

    static void click(QWidget* widget, QPointF point);
    void click(const QString& buttonName);
    static void drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    // Opens the button's menu, and clicks the entry.
    static void choose(QAbstractButton* button, const QString& entry);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void drop(const QString& path);
    // The failure's tab opens on its list. Null for a tab without a table.
    TableView* openTab(DetailsView::Tab tab);
    static Document chartsOf(const AnalysisPointer& analysis);
    static void clickRow(TableView* table, int row);
};

} // namespace headroom
