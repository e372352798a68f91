#pragma once

#include "model/sizing/Shapes.h"
#include "widgets/common/Controls.h"

class QSpinBox;

namespace headroom {

class TableView;

// Executors that would pack a node which the user describes.
class ShapesPane : public QWidget
{
    Q_OBJECT

public:
    ShapesPane();
    void setTrial(const ProcessSizing& executors, const Config& config, const Change& change, qint64 slotsInAll);

private:
    void recalculate();

    QSpinBox *m_memory, *m_cores, *m_step;
    TableView* m_table;
    QLabel* m_asSet = makeParagraph({}, "muted");
    QToolButton* m_copy;
    ProcessSizing m_sizing;
    Config m_config;
    Change m_change;
    qint64 m_slotsInAll = 0;
    QList<Shape> m_shapes;
};

} // namespace headroom
