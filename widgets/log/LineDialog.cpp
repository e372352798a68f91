#include "widgets/log/LineDialog.h"

#include "model/log/EventFields.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPlainTextEdit>
#include <QStackedLayout>
#include <QTreeWidget>

namespace headroom {

namespace {

// Children are made when their parent opens: a plan has tens of thousands of fields.
void addFields(QTreeWidgetItem* parent, const QJsonValue& holder, Millis zoneOffset)
{
    const auto add = [&](const QString& name, const QJsonValue& value) {
        const QString plain = value.isDouble() && value.toInteger(Unknown) != Unknown
                                  ? QString::number(value.toInteger())
                                  : value.toVariant().toString();
        const QString readable = readableValue(name, value.toInteger(), zoneOffset);
        auto* item = new QTreeWidgetItem(
            parent, {name, readable.isEmpty() ? plain.section(u'\n', 0, 0) : readable + u"  (" + plain + u')'});
        const QJsonValue inner =
            plain.contains(u'\n') ? QJsonArray::fromStringList(plain.split(u'\n', Qt::SkipEmptyParts)) : value;
        item->setData(0, Qt::UserRole, QVariant(inner));
        if (!inner.toObject().isEmpty() || !inner.toArray().isEmpty())
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    };
    const QJsonObject object = holder.toObject();
    for (auto field = object.begin(); field != object.end(); ++field)
        add(field.key(), *field);
    const QJsonArray array = holder.toArray();
    for (qsizetype index = 0; index < array.size(); ++index)
        add(QString::number(index + 1), array[index]);
}

} // namespace

void showLineDialog(QWidget* parent, const QString& title, const QString& line, Millis zoneOffset)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* box = makeBox<QVBoxLayout>(dialog, 8, 6);
    auto* pages = new QStackedLayout;
    box->addLayout(pages, 1);
    auto* text = new QPlainTextEdit(line);
    text->setAccessibleName(QCoreApplication::translate("headroom::LineDialog", "Raw text"));
    text->setReadOnly(true);
    text->setFont(Theme::codeFont());
    pages->addWidget(text);
    if (const QJsonObject event = QJsonDocument::fromJson(line.toUtf8()).object(); !event.isEmpty()) {
        auto* tree = new QTreeWidget;
        tree->setAccessibleName(QCoreApplication::translate("headroom::LineDialog", "Fields"));
        tree->setColumnCount(2);
        tree->setHeaderHidden(true);
        tree->setUniformRowHeights(true);
        tree->setColumnWidth(0, Theme::px(300));
        QObject::connect(tree, &QTreeWidget::itemExpanded, tree, [zoneOffset](QTreeWidgetItem* item) {
            if (item->childCount() == 0)
                addFields(item, item->data(0, Qt::UserRole).toJsonValue(), zoneOffset);
        });
        addFields(tree->invisibleRootItem(), event, zoneOffset);
        for (int row = 0; row < tree->topLevelItemCount(); ++row)
            tree->topLevelItem(row)->setExpanded(event[tree->topLevelItem(row)->text(0)].isObject());
        pages->setCurrentIndex(pages->addWidget(tree));
        QPushButton* raw = makeButton(text->accessibleName(), "", dialog,
                                      [pages] { pages->setCurrentIndex(1 - pages->currentIndex()); });
        raw->setObjectName("rawText");
        raw->setCheckable(true);
        box->addWidget(raw, 0, Qt::AlignRight);
    }
    dialog->resize(parent->window()->size() * 0.7);
    dialog->open();
}

} // namespace headroom
