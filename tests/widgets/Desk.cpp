#include "tests/widgets/Desk.h"
#include "widgets/report/ReportCharts.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QTimer>

namespace headroom {

Desk::Desk(const QString& logs)
{
    window.resize(1440, 900);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not open");
    if (!logs.isEmpty())
        session.open(Input::fromPaths({logs}));
    settle();
}

void Desk::settle()
{
    for (int round = 0; round < 3; ++round) {
        Background::waitForAll();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

bool Desk::shows(const QString& text)
{
    return std::ranges::any_of(window.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); });
}

void Desk::click(QWidget* widget, QPointF point)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, point.toPoint());
    settle();
}

void Desk::click(const QString& buttonName)
{
    auto* button = find<QAbstractButton>(buttonName);
    if (button == nullptr)
        qFatal("no button %s in sight", qPrintable(buttonName));
    click(button, button->rect().center());
}

void Desk::drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from.toPoint());
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to.toPoint());
    settle();
}

void Desk::choose(QAbstractButton* button, const QString& entry)
{
    // An open menu runs its own event loop.
    QTimer::singleShot(0, button, [entry] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions())
            if (action->text().remove(u'&') == entry)
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        qFatal("no menu entry %s", qPrintable(entry));
    });
    click(button, button->rect().center());
    button->window()->activateWindow();
    settle();
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Desk::type(const QString& text)
{
    QTest::keyClicks(window.focusWidget(), text);
    settle();
}

void Desk::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &release);
    settle();
}

TableView* Desk::openTab(DetailsView::Tab tab)
{
    auto* tabs = find<QTabBar>();
    if (tabs->currentIndex() != tab && tabs->isTabVisible(tab))
        click(tabs, tabs->tabRect(tab).center());
    if (const auto* all = find<QAbstractButton>("allFailures"); all != nullptr && !all->isChecked())
        click("allFailures");
    return find<TableView>();
}

Document Desk::chartsOf(const AnalysisPointer& analysis)
{
    ReportCharts charts(analysis);
    settle();
    return charts.draw();
}

void Desk::clickRow(TableView* table, int row)
{
    const QModelIndex index = table->rows().index(row, 0);
    table->scrollTo(index);
    click(table->viewport(), table->visualRect(index).center());
}

} // namespace headroom
