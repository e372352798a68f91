#pragma once

#include "model/sizing/WhatIf.h"

#include <QWidget>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace headroom {

// Settings to try on one process, and what they would do.
class WhatIfPanel : public QWidget
{
    Q_OBJECT

public:
    WhatIfPanel();

    void setBase(const Layout& layout, const Config& config, Bytes shuffled);
    // Puts a sizing's heap and overhead into the fields.
    void propose(const ProcessSizing& sizing);
    const Change& result() const { return m_result; }
    // Only what differs from the run.
    const Settings& changes() const { return m_changes; }

signals:
    void changed();

private:
    QDoubleSpinBox* addField(const QString& name, const QString& key, const QString& suffix, double least, double most,
                             double step);
    void reset();
    void recalculate();

    QFormLayout* m_form;
    QDoubleSpinBox *m_heap, *m_overhead, *m_offHeap, *m_python, *m_cores, *m_fraction, *m_storageFraction,
        *m_partitions, *m_input;
    QLabel* m_outcome;
    Layout m_base;
    Change m_result;
    Config m_config;
    Bytes m_shuffled = Unknown;
    Settings m_changes;
    bool m_overheadChosen = false; // until then it follows the heap, as Spark's does
    bool m_updating = false;
};

} // namespace headroom
