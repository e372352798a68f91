#include "widgets/common/Controls.h"

#include "widgets/common/Theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>

namespace headroom {

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toByteArray() == role)
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? QString()
                          : QString(u"<qt>" + text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")) + u"</qt>");
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long setting name must not widen its panel
    return label;
}

QPushButton* makeButton(const QString& text, const char* role, QObject* context, std::function<void()> clicked)
{
    auto* button = new QPushButton(withoutMnemonics(text));
    setRole(button, role);
    QObject::connect(button, &QPushButton::clicked, context, std::move(clicked));
    return button;
}

QToolButton* makeLink(const QString& text, QObject* context, std::function<void()> clicked)
{
    auto* link = new QToolButton;
    link->setText(withoutMnemonics(text));
    link->setCursor(Qt::PointingHandCursor);
    setRole(link, "link");
    QObject::connect(link, &QToolButton::clicked, context, std::move(clicked));
    return link;
}

QScrollArea* makeScrollArea(QWidget* page)
{
    auto* area = new QScrollArea;
    setRole(page, "page");
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
    }
}

bool EscapeFilter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        m_act();
    return true;
}

ElidedLabel::ElidedLabel(const char* role)
{
    setTextFormat(Qt::PlainText);
    setRole(this, role);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(rect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainTip(text()) : QString());
    return QLabel::event(event);
}

Chooser::Chooser(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setPopupMode(InstantPopup);
    auto* list = new QMenu(this);
    setMenu(list);
    // Filled when opened: a run may have thousands of executors.
    connect(list, &QMenu::aboutToShow, this, [this, list] {
        list->clear();
        for (int index = 0; index < m_choices.size(); ++index) {
            QAction* action = list->addAction(withoutMnemonics(m_choices[index]), this, [this, index] {
                setCurrent(index);
                emit chosen(index);
            });
            action->setCheckable(true);
            action->setChecked(index == m_current);
        }
    });
}

void Chooser::setChoices(const QStringList& choices)
{
    m_choices = choices;
    setCurrent(0);
}

void Chooser::setCurrent(int index)
{
    m_current = index;
    setText(withoutMnemonics(
                QFontMetrics(Theme::font()).elidedText(m_choices.value(index), Qt::ElideLeft, Theme::px(150))) +
            u" ▾");
}

namespace {

const QString MayBreak = QStringLiteral("\u200B");
const QString NoBreak = QStringLiteral("\u2060");

} // namespace

CodeBox::CodeBox(const QString& code)
{
    setAccessibleName(QCoreApplication::translate("headroom::CodeBox", "Code"));
    setRole(this, "code");
    setReadOnly(true);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setTabChangesFocus(true);
    setFont(Theme::codeFont(11));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(Theme::px(8));
    // Qt breaks lines after hyphens and not at dots, which would cut "--conf" in two and a long key anywhere.
    static const QRegularExpression Joint(QStringLiteral(R"((?<=[.=(,])(?=[^\s\d.=)]))"));
    setPlainText(QString(code).replace(Joint, MayBreak).replace(u'-', QString(u'-' + NoBreak)));
}

QMimeData* CodeBox::createMimeDataFromSelection() const
{
    auto* data = new QMimeData;
    data->setText(
        textCursor().selectedText().remove(MayBreak).remove(NoBreak).replace(QChar::ParagraphSeparator, u'\n'));
    return data;
}

void CodeBox::resizeEvent(QResizeEvent* event)
{
    QTextEdit::resizeEvent(event);
    setFixedHeight(qCeil(document()->size().height()));
}

} // namespace headroom
