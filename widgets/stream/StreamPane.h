#pragma once

#include "widgets/common/Pane.h"
#include "widgets/tables/TableView.h"

namespace headroom {

class BatchChart;

// A stream's batches, as charts and as a table.
class StreamPane : public Pane
{
    Q_OBJECT

public:
    explicit StreamPane(Selection& selection);

    bool takesFilter() const override { return true; }
    void setFilter(const QString& text) override { m_table->rows().setFilter(text); }

private:
    void forget() override;
    void follow() override;
    void resizeEvent(QResizeEvent* event) override;
    void showStream();

    Chooser* m_stream;
    BatchChart* m_chart;
    TableView* m_table;
    Background m_charting;
    QList<qint32> m_starts; // of each stream in Run::batches, and one past the last
};

} // namespace headroom
