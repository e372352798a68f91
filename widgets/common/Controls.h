#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextEdit>
#include <QToolButton>

class QScrollArea;

namespace headroom {

// Small widgets that the views share. All show text as it is: nothing from a log becomes markup or a mnemonic.
// A `role` picks a look from resources/style.qss.

void setRole(QWidget* widget, const char* role);
QString plainTip(const QString& text);
QString withoutMnemonics(QString text);

QLabel* makeLabel(const QString& text, const char* role = "");
// Wraps, and can be selected and copied.
QLabel* makeParagraph(const QString& text, const char* role = "");
QPushButton* makeButton(const QString& text, const char* role, QObject* context, std::function<void()> clicked);
QToolButton* makeLink(const QString& text, QObject* context, std::function<void()> clicked);
QScrollArea* makeScrollArea(QWidget* page);

template <class Box>
Box* makeBox(QWidget* parent, int margin, int spacing)
{
    auto* box = new Box(parent);
    box->setContentsMargins(margin, margin, margin, margin);
    box->setSpacing(spacing);
    return box;
}

// Later, since a widget may be replaced from its own signal.
void clearLayout(QLayout* layout);

// Lets one widget answer Escape before the window's shortcut does.
class EscapeFilter : public QObject
{
public:
    EscapeFilter(QObject* parent, std::function<void()> act) : QObject(parent), m_act(std::move(act)) {}

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::function<void()> m_act;
};

// One line that gives way when there is no room; the whole text is then its tooltip.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(const char* role);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

private:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

// A flat drop-down for a view's header.
class Chooser : public QToolButton
{
    Q_OBJECT

public:
    explicit Chooser(const QString& accessibleName);
    void setChoices(const QStringList& choices);
    void setCurrent(int index);
    int current() const { return m_current; }

signals:
    void chosen(int index);

private:
    QStringList m_choices;
    int m_current = -1;
};

// Code to read and copy, as tall as its text.
class CodeBox : public QTextEdit
{
public:
    explicit CodeBox(const QString& code);

private:
    void resizeEvent(QResizeEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
};

} // namespace headroom
