#include "widgets/memory/WhatIfPanel.h"

#include "model/advice/FixText.h"
#include "model/learn/Glossary.h"
#include "widgets/common/Controls.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QScopedValueRollback>

namespace headroom {

namespace {

// Mebibytes, or a size as Spark's settings spell it.
class SizeField : public QDoubleSpinBox
{
    static Bytes sizeIn(QString text)
    {
        const QString size = text.remove(QStringLiteral(" MiB")).trimmed();
        return !size.isEmpty() && size.back().isLetter() ? parseSize(size, MiB) : Unknown;
    }
    QValidator::State validate(QString& text, int& position) const override
    {
        return known(sizeIn(text)) ? QValidator::Acceptable : QDoubleSpinBox::validate(text, position);
    }
    double valueFromText(const QString& text) const override
    {
        return known(sizeIn(text)) ? ratio(sizeIn(text), MiB) : QDoubleSpinBox::valueFromText(text);
    }
};

} // namespace

WhatIfPanel::WhatIfPanel() : m_form(makeBox<QFormLayout>(nullptr, 0, 5)), m_outcome(makeParagraph({}, "muted"))
{
    constexpr double MostMebibytes = 16 << 20;
    const QString mebibytes = QStringLiteral(" MiB");
    m_heap = addField(tr("Heap"), Key::ExecutorMemory, mebibytes, 1, MostMebibytes, 512);
    m_overhead = addField(tr("Overhead"), Key::ExecutorOverhead, mebibytes, 0, MostMebibytes, 128);
    m_offHeap = addField(tr("Off-heap"), Key::OffHeapSize, mebibytes, 0, MostMebibytes, 512);
    m_python = addField(tr("Python memory"), Key::PythonMemory, mebibytes, 0, MostMebibytes, 512);
    m_cores = addField(tr("Cores"), Key::ExecutorCores, {}, 1, 4096, 1);
    m_fraction = addField(tr("Memory fraction"), Key::Fraction, {}, 0.05, 0.99, 0.05);
    m_storageFraction = addField(tr("Storage fraction"), Key::StorageFraction, {}, 0, 0.99, 0.05);
    m_partitions = addField(tr("Shuffle partitions"), Key::ShufflePartitions, {}, 1, 1e8, 50);
    m_input = addField(tr("Input"), QStringLiteral("input"), QStringLiteral(" ×"), 0.1, 1000, 0.25);

    auto* buttons = makeBox<QHBoxLayout>(nullptr, 0, 6);
    QPushButton* copy = makeButton(tr("Copy as settings"), "primary", this, [this] {
        QGuiApplication::clipboard()->setText(textOf({{}, {}, {}, {}, m_changes}, FixForm::SubmitFlags));
    });
    copy->setObjectName("copySettings");
    buttons->addWidget(copy);
    buttons->addWidget(makeButton(tr("Reset"), "", this, [this] { reset(); }));
    auto* box = makeBox<QVBoxLayout>(this, 6, 10);
    box->addLayout(m_form);
    box->addWidget(m_outcome);
    box->addLayout(buttons);
    box->addStretch();
}

QDoubleSpinBox* WhatIfPanel::addField(const QString& name, const QString& key, const QString& suffix, double least,
                                      double most, double step)
{
    QDoubleSpinBox* field = suffix == u" MiB" ? new SizeField : new QDoubleSpinBox;
    field->setObjectName(key);
    field->setAccessibleName(name);
    field->setToolTip(plainTip(Glossary::explain(key)));
    field->setDecimals(step < 1 ? 2 : 0);
    field->setRange(least, most);
    field->setSingleStep(step);
    field->setSuffix(suffix);
    m_form->addRow(name, field);
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, field] {
        m_overheadChosen |= field == m_overhead && !m_updating;
        recalculate();
    });
    return field;
}

void WhatIfPanel::setBase(const Layout& layout, const Config& config, Bytes shuffled)
{

    m_base = layout;
    m_config = config;
    m_shuffled = shuffled;
    const bool isExecutor = layout.process == Process::Executor && config.manager != Manager::Local;
    for (QWidget* field : {m_offHeap, m_python, m_cores})
        m_form->setRowVisible(field, isExecutor);
    m_form->setRowVisible(m_partitions, shuffled > 0);
    reset();
}

void WhatIfPanel::reset()
{
    {
        const QScopedValueRollback updating(m_updating, true);
        m_heap->setValue(ratio(m_base.heap, MiB));
        m_offHeap->setValue(ratio(m_base.offHeap, MiB));
        m_python->setValue(ratio(m_base.python, MiB));
        m_cores->setValue(m_base.cores);
        m_fraction->setValue(m_config.number(Key::Fraction));
        m_storageFraction->setValue(m_config.number(Key::StorageFraction));
        m_partitions->setValue(m_config.number(Key::ShufflePartitions));
        m_input->setValue(1);
        m_overheadChosen = false;
    }
    recalculate();
}

void WhatIfPanel::propose(const ProcessSizing& sizing)
{
    reset();
    m_heap->setValue(ratio(sizing.enoughHeap, MiB));
    m_overhead->setValue(m_overhead->value() +
                         std::round(double(sizing.enoughContainer - m_result.layout.container) / MiB));
}

void WhatIfPanel::recalculate()
{
    if (m_updating)
        return;
    const QScopedValueRollback updating(m_updating, true);
    m_changes.clear();
    const auto noteSize = [this](const QString& key, const QDoubleSpinBox* field, Bytes before) {
        if (std::abs(field->value() - ratio(before, MiB)) >= 1)
            m_changes[key] = sizeSetting(Bytes(field->value()) * MiB);
    };
    const auto noteNumber = [this](const QString& key, const QDoubleSpinBox* field, double before) {
        if (std::abs(field->value() - before) > 0.005)
            m_changes[key] = QString::number(field->value(), 'g', 10);
    };
    noteSize(m_config.heapKey(m_base.process), m_heap, m_base.heap);
    if (m_overheadChosen)
        noteSize(m_config.overheadKey(m_base.process), m_overhead, layoutAfter(m_base, m_config, m_changes).overhead);
    noteSize(Key::OffHeapSize, m_offHeap, m_base.offHeap);
    if (m_changes.contains(Key::OffHeapSize))
        m_changes[Key::OffHeapEnabled] = QString::fromLatin1(m_offHeap->value() > 0 ? "true" : "false");
    noteSize(Key::PythonMemory, m_python, m_base.python);
    noteNumber(Key::ExecutorCores, m_cores, std::max(1, m_base.cores));
    noteNumber(Key::Fraction, m_fraction, m_config.number(Key::Fraction));
    noteNumber(Key::StorageFraction, m_storageFraction, m_config.number(Key::StorageFraction));
    noteNumber(Key::ShufflePartitions, m_partitions, m_config.number(Key::ShufflePartitions));

    m_result = {m_changes.isEmpty() ? m_base : layoutAfter(m_base, m_config, m_changes), m_input->value(),
                m_changes.contains(Key::ShufflePartitions) ? qint64(m_partitions->value()) : Unknown};
    if (!m_overheadChosen)
        m_overhead->setValue(ratio(m_result.layout.overhead, MiB));
    QStringList lines;
    for (const Phrase& line : describeChange(m_base, m_result.layout))
        lines += line.text();
    if (m_shuffled > 0)
        lines += tr("If the keys are even, each task reads %1.")
                     .arg(Format::size(times(m_shuffled, m_input->value() / m_partitions->value())));
    m_outcome->setText(lines.join(u'\n'));
    emit changed();
}

} // namespace headroom
