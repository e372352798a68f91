#include "widgets/tables/TableView.h"

#include "model/report/Document.h"
#include "widgets/common/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <QStyledItemDelegate>
#include <numeric>

namespace headroom {

namespace {

class BarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const auto& model = *static_cast<const TableModel*>(index.model());
        const Table::Column& column = model.table().columns[index.column()];
        const double share =
            column.fullBar > 0 ? std::min(1.0, ratio(column.number(model.itemAt(index.row())), column.fullBar)) : 0;
        QColor tint = Theme::colours().accent;
        tint.setAlpha(56);
        const QRectF cell = option.rect.adjusted(3, 3, -2, -3);
        if (share > 0)
            painter->fillRect(cell.adjusted(cell.width() * (1 - share), 0, 0, 0), tint);
    }
};

} // namespace

TableView::TableView(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setModel(&m_model);
    setItemDelegate(new BarDelegate(this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(40);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        fitColumns();
        showItem(m_item);
    });
    connect(&Theme::instance(), &Theme::changed, this, &TableView::fitColumns);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.row() < m_model.rowCount() && m_model.itemAt(index.row()) == m_item &&
            selectionModel()->selectedRows().size() == 1)
            emit itemChosen(m_item);
    });
    fitColumns();
}

// From a sample: measuring every row would take seconds.
void TableView::fitColumns()
{
    constexpr int Sampled = 24;
    if (verticalHeader()->defaultSectionSize() != Theme::px(21))
        verticalHeader()->setDefaultSectionSize(Theme::px(21));
    QList<int> widths;
    const QFontMetrics metrics(Theme::font(13, QFont::DemiBold));
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const Table::Column& entry = m_model.table().columns[column];
        int widest = metrics.horizontalAdvance(entry.title);
        for (int row = 0; row < m_model.rowCount(); row += m_model.rowCount() / Sampled + 1)
            widest = std::max(widest, metrics.horizontalAdvance(entry.text(m_model.itemAt(row)).left(80)));
        const bool isLongText = column + 1 == m_model.columnCount() && !entry.number;
        widths += std::min(widest + Theme::px(18), Theme::px(isLongText ? 150 : 420));
    }
    // The widest column gives way, if that spares a scroll bar.
    const int excess = std::reduce(widths.begin(), widths.end()) - width() + Theme::px(14);
    if (const auto widest = std::ranges::max_element(widths);
        excess > 0 && widest != widths.end() && *widest - excess >= Theme::px(170))
        *widest -= excess;
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column, widths[column]);
    horizontalHeader()->setVisible(m_model.rowCount() > 0);
    horizontalHeader()->setStretchLastSection(!widths.isEmpty() && !m_model.table().columns.last().number);
}

void TableView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    QMetaObject::invokeMethod(this, &TableView::fitColumns, Qt::QueuedConnection); // once it has its size
}

void TableView::showItem(qint32 item)
{
    const QScopedValueRollback following(m_following, true);
    const int row = m_model.rowOf(m_item = item);
    if (row < 0)
        selectionModel()->clear();
    else if (row != currentIndex().row())
        setCurrentIndex(m_model.index(row, 0));
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    // Merely getting the focus makes the first row current, which is no choice.
    const bool byUser = previous.isValid() || QGuiApplication::mouseButtons() != Qt::NoButton;
    if (current.isValid() && !m_following && (byUser || current.row() > 0)) {
        m_item = m_model.itemAt(current.row());
        // Later: the selection may replace this table's rows, in the middle of the click.
        QMetaObject::invokeMethod(this, [this, item = m_item] { emit itemChosen(item); }, Qt::QueuedConnection);
    } else if (current.isValid() && !m_following) {
        m_item = m_model.itemAt(current.row());
    }
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    constexpr qsizetype MostCopied = 50'000;
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    const QList<Table::Column>& columns = m_model.table().columns;
    QList<QStringList> lines(1);
    for (const Table::Column& column : columns)
        lines[0] += column.title;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && lines.size() <= MostCopied; ++row) {
            QStringList& cells = lines.emplace_back();
            for (const Table::Column& column : columns)
                cells += column.text(m_model.itemAt(row));
        }
    }
    QGuiApplication::clipboard()->setText(toSpreadsheetText(lines));
}

void TableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::colours().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     m_model.table().items.empty() ? m_model.table().whyEmpty : tr("No row matches the filter."));
}

} // namespace headroom
