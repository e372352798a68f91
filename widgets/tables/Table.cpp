#include "widgets/tables/Table.h"

#include <numeric>

namespace headroom {

void Table::addRange(qsizetype count)
{
    items.resize(size_t(count));
    std::iota(items.begin(), items.end(), 0);
}

void Table::addBars(Column column)
{
    for (const qint32 item : items)
        column.fullBar = std::max(column.fullBar, column.number(item));
    columns += column;
}

Table Table::ofText(const QList<QStringList>& rows)
{
    Table table;
    for (qsizetype column = 0; column < rows.first().size(); ++column)
        table.columns += {rows.first()[column], [rows, column](qint32 row) { return rows[row + 1].value(column); }};
    table.addRange(rows.size() - 1);
    return table;
}

Table::Column figureColumn(const QString& title, const std::function<qint64(qint32)>& value,
                           const std::function<QString(qint64)>& format, const char* glossaryId)
{
    return {title, [=](qint32 item) { return known(value(item)) ? format(value(item)) : QStringLiteral("–"); }, value,
            QString::fromLatin1(glossaryId)};
}

} // namespace headroom
