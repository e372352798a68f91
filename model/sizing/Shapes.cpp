#include "model/sizing/Shapes.h"

#include "model/ledger/Factors.h"

#include <QMap>

#include <algorithm>

namespace headroom {

qint32 containersOn(Node node, const Layout& layout)
{
    const qint64 byMemory =
        layout.container > 0 ? node.memory / roundUp(layout.container, std::max(MiB, node.step)) : 0;
    return qint32(node.cores > 0 && layout.cores > 0 ? std::min<qint64>(byMemory, node.cores / layout.cores)
                                                     : byMemory);
}

QList<Shape> shapesFor(Node node, const ProcessSizing& executors, const Config& config, const Change& change,
                       qint64 slotsInAll)
{
    constexpr qsizetype MostShapes = 4;
    constexpr qint32 MostSlots = 8;
    const qint32 cpus = std::max(1, config.value(Key::TaskCpus).toInt());
    QList<Shape> shapes;
    for (qint32 atOnce = 1; atOnce <= std::max(MostSlots, executors.layout.taskSlots) && atOnce * cpus <= node.cores;
         ++atOnce) {
        if (atOnce > MostSlots && atOnce != executors.layout.taskSlots)
            continue;
        Change tried = change;
        tried.layout.taskSlots = atOnce;
        const Trial trial = tryOut(executors, tried);
        if (!known(trial.enoughHeap))
            return {};
        Shape shape{.conf = executors.settingsFor(config, trial.enoughHeap, trial.outside)};
        shape.conf[Key::ExecutorCores] = QString::number(atOnce * cpus);
        shape.layout = layoutAfter(executors.layout, config, shape.conf);
        // Unmeasured, what lives beside the heap may belong to each task.
        const Bytes beside = std::max(
            shape.layout.overhead,
            known(trial.outside) ? 0 : times(executors.layout.overhead, ratio(atOnce, executors.layout.taskSlots)));
        const Bytes rest = shape.layout.container - shape.layout.overhead;
        // The rounding is paid for anyway, and does most good as overhead.
        shape.conf[Key::ExecutorMemory] = sizeSetting(trial.enoughHeap);
        shape.conf[Key::ExecutorOverhead] = sizeSetting(roundUp(rest + beside, std::max(MiB, node.step)) - rest);
        shape.layout = layoutAfter(executors.layout, config, shape.conf);
        shape.onNode = containersOn(node, shape.layout);
        shape.unused = node.memory - shape.onNode * shape.layout.container;
        if (slotsInAll > 0) {
            shape.inAll = qint32((slotsInAll + atOnce - 1) / atOnce);
            if (config.flag(QStringLiteral("spark.dynamicAllocation.enabled")))
                shape.conf[QStringLiteral("spark.dynamicAllocation.maxExecutors")] = QString::number(shape.inAll);
            else if (config.manager == Manager::Standalone)
                shape.conf[QStringLiteral("spark.cores.max")] = QString::number(shape.inAll * atOnce * cpus);
            else
                shape.conf[QStringLiteral("spark.executor.instances")] = QString::number(shape.inAll);
        }
        if (shape.onNode > 0)
            shapes += shape;
    }
    std::ranges::stable_sort(shapes, std::greater(), [](const Shape& shape) {
        return std::tuple(shape.onNode * shape.layout.taskSlots, shape.layout.taskSlots <= Factors::UsualSlots,
                          shape.unused);
    });
    return shapes.first(std::min(shapes.size(), MostShapes));
}

qint64 mostSlots(const Run& run)
{
    const qint32 cpus = std::max(1, Config(run).value(Key::TaskCpus).toInt());
    QMap<Millis, qint64> changes;
    for (const Executor& executor : run.executors) {
        if (executor.isDriver() || executor.cores <= 0)
            continue;
        changes[executor.added] += executor.cores / cpus;
        if (known(executor.removed))
            changes[executor.removed] -= executor.cores / cpus;
    }
    qint64 now = 0;
    qint64 most = 0;
    for (const qint64 change : std::as_const(changes))
        most = std::max(most, now += change);
    return most;
}

} // namespace headroom
