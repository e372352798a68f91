#pragma once

#include "widgets/common/Pane.h"
#include "widgets/tables/TableView.h"

namespace headroom {

// One table of the open run, filled when it comes into sight.
class TablePane : public Pane
{
    Q_OBJECT

public:
    using Maker = Table (*)(const Selection&);
    // The parts of the selection that decide its rows.
    using Scope = Focus (*)(const Selection&);

    TablePane(Selection& selection, const QString& name, Maker make, Scope scope = nullptr);

    bool takesFilter() const override { return true; }
    void setFilter(const QString& text) override { m_table->rows().setFilter(text); }

private:
    void forget() override;
    void follow() override;

    TableView* m_table;
    Maker m_make;
    Scope m_scope;
    std::optional<Focus> m_filledFor;
};

// Makes a click or a key in the table select what its row stands for.
void linkTable(TableView* table, Selection& selection);

} // namespace headroom
