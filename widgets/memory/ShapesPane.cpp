#include "widgets/memory/ShapesPane.h"

#include "model/advice/FixText.h"
#include "widgets/common/Theme.h"
#include "widgets/tables/TableView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSpinBox>

namespace headroom {

ShapesPane::ShapesPane()
    : m_memory(new QSpinBox), m_cores(new QSpinBox), m_step(new QSpinBox),
      m_table(new TableView(tr("Executor shapes"))), m_copy(makeLink(tr("Copy this shape as settings"), this, [this] {
          const Shape& shape = m_shapes.at(m_table->rows().itemAt(std::max(0, m_table->currentIndex().row())));
          QGuiApplication::clipboard()->setText(textOf({.conf = shape.conf}, FixForm::SubmitFlags));
      }))
{
    m_copy->setObjectName("copyShape");
    m_table->setObjectName("shapes");
    auto* fields = makeBox<QHBoxLayout>(nullptr, 0, 6);
    fields->addWidget(makeLabel(m_table->accessibleName(), "title"), 1);
    const auto addField = [&](QSpinBox* field, const char* id, const QString& name, const QString& suffix, int most,
                              int value) {
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setRange(1, most);
        field->setValue(value);
        field->setSuffix(suffix);
        fields->addWidget(makeLabel(name, "muted"));
        fields->addWidget(field);
        connect(field, &QSpinBox::valueChanged, this, &ShapesPane::recalculate);
    };
    addField(m_memory, "nodeMemory", tr("Node memory"), QStringLiteral(" GiB"), 65536, 64);
    addField(m_cores, "nodeCores", tr("Node cores"), {}, 4096, 16);
    addField(m_step, "nodeStep", tr("Rounded up to"), QStringLiteral(" MiB"), 65536, 1);
    m_memory->setToolTip(plainTip(tr("What the cluster manager may hand out, after the system's share.")));
    m_step->setToolTip(
        plainTip(tr("YARN rounds each container up to a multiple of yarn.scheduler.minimum-allocation-mb.")));
    auto* footer = makeBox<QHBoxLayout>(nullptr, 0, 6);
    footer->addWidget(m_asSet, 1);
    footer->addWidget(m_copy);
    auto* box = makeBox<QVBoxLayout>(this, 0, 4);
    box->addLayout(fields);
    box->addWidget(m_table, 1);
    box->addLayout(footer);
    const auto fit = [this] { m_table->setFixedHeight(Theme::px(118)); };
    connect(&Theme::instance(), &Theme::changed, this, fit);
    fit();
}

void ShapesPane::setTrial(const ProcessSizing& executors, const Config& config, const Change& change, qint64 slotsInAll)
{
    const bool isOtherManager = config.manager != m_config.manager;
    m_sizing = executors;
    m_config = config;
    m_change = change;
    m_slotsInAll = slotsInAll;
    if (isOtherManager)
        m_step->setValue(config.manager == Manager::Yarn ? 1024 : 1);
    recalculate();
}

void ShapesPane::recalculate()
{
    const Node node{m_memory->value() * GiB, m_cores->value(), m_step->value() * MiB};
    m_shapes = shapesFor(node, m_sizing, m_config, m_change, m_slotsInAll);
    const auto column = [this](const QString& title, qint64 (*value)(const Shape&), QString (*format)(qint64),
                               const char* glossaryId = "") {
        return figureColumn(
            title, [shapes = m_shapes, value](qint32 item) { return value(shapes[item]); }, format, glossaryId);
    };
    Table table;
    table.columns = {
        column(
            tr("Cores"), [](const Shape& shape) -> qint64 { return shape.layout.cores; }, Format::count),
        column(
            tr("Heap"), [](const Shape& shape) { return shape.layout.heap; }, Format::size, "heap"),
        column(
            tr("Overhead"), [](const Shape& shape) { return shape.layout.overhead; }, Format::size, "overhead"),
        column(
            tr("Container"), [](const Shape& shape) { return shape.layout.container; }, Format::size, "container"),
        column(
            tr("On a node"), [](const Shape& shape) -> qint64 { return shape.onNode; }, Format::count),
        column(
            tr("Tasks on a node"), [](const Shape& shape) { return qint64(shape.onNode) * shape.layout.taskSlots; },
            Format::count),
        column(
            tr("Left over"), [](const Shape& shape) { return shape.unused; }, Format::size),
        column(
            tr("Executors in all"), [](const Shape& shape) -> qint64 { return shape.inAll; }, Format::count),
    };
    table.addRange(m_shapes.size());
    table.whyEmpty = known(m_sizing.enoughHeap)
                         ? tr("No executor that would do fits on this node.")
                         : tr("Shapes follow from the heap that the job needs, which is not known.");
    m_table->rows().setTable(table);
    m_table->showItem(0);
    m_copy->setEnabled(!m_shapes.isEmpty());
    const qint32 count = containersOn(node, m_change.layout);
    m_asSet->setText(count == 0
                         ? tr("As set, the container does not fit on this node.")
                         : tr("As set, %n container(s) fit on the node, leaving %1.", nullptr, count)
                               .arg(Format::size(node.memory - count * roundUp(m_change.layout.container, node.step))));
}

} // namespace headroom
