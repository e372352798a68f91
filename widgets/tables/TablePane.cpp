#include "widgets/tables/TablePane.h"

namespace headroom {

void linkTable(TableView* table, Selection& selection)
{
    QObject::connect(table, &TableView::itemChosen, table, [table, &selection](qint32 item) {
        if (const auto select = table->rows().table().select; select && table->rows().rowOf(item) >= 0)
            select(selection, item);
    });
}

TablePane::TablePane(Selection& selection, const QString& name, Maker make, Scope scope)
    : Pane(selection, name), m_table(new TableView(name)), m_make(make), m_scope(scope)
{
    setBody(m_table);
    linkTable(m_table, selection);
}

void TablePane::forget()
{
    m_filledFor.reset();
    m_table->rows().setTable({});
}

void TablePane::follow()
{
    if (const Focus scope = m_scope != nullptr ? m_scope(selection()) : Focus();
        std::exchange(m_filledFor, scope) != scope)
        m_table->rows().setTable(m_make(selection()));
    if (const auto& selected = m_table->rows().table().selected)
        m_table->showItem(selected(focus()));
}

} // namespace headroom
