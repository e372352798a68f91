#include "model/run/Run.h"

#include <algorithm>
#include <numeric>

namespace headroom {

void Peaks::raiseTo(const Peaks& other)
{
    for (auto field :
         {&Peaks::heap, &Peaks::execution, &Peaks::storage, &Peaks::offHeap, &Peaks::direct, &Peaks::jvmRss,
          &Peaks::pythonRss, &Peaks::nonHeap, &Peaks::mapped, &Peaks::offHeapExecution, &Peaks::offHeapStorage})
        this->*field = std::max(this->*field, other.*field);
}

qint64 PlanNode::metric(QStringView metricName) const
{
    // Spark 2 adds " total (min, med, max)" to the name.
    const auto found = std::ranges::find_if(metrics, [=](const PlanMetric& entry) {
        return entry.name.startsWith(metricName) &&
               (entry.name.size() == metricName.size() || entry.name.endsWith(u" total (min, med, max)"));
    });
    return found == metrics.end() ? Unknown : found->value;
}

void Batch::addToState(std::string_view field, qint64 value)
{
    if (field == "numRowsTotal")
        stateRows = sumOfKnown(stateRows, value);
    else if (field == "numRowsRemoved")
        removedRows = sumOfKnown(removedRows, value);
    else if (field == "memoryUsedBytes")
        stateBytes = sumOfKnown(stateBytes, value);
}

void Run::indexTasks()
{
    firstTaskOf.assign(size_t(stages.size()) + 1, 0);
    for (const Task& task : tasks)
        ++firstTaskOf[size_t(task.stage) + 1];
    std::partial_sum(firstTaskOf.begin(), firstTaskOf.end(), firstTaskOf.begin());
}

std::span<const Task> Run::tasksOf(qint32 stage) const
{
    return {tasks.begin() + firstTaskOf[size_t(stage)], tasks.begin() + firstTaskOf[size_t(stage) + 1]};
}

qint32 Run::findTask(qint32 id, qint32 stage) const
{
    if (!known(id))
        return Unknown;
    const std::span<const Task> candidates = known(stage) ? tasksOf(stage) : tasks;
    const auto found = known(stage) ? std::ranges::lower_bound(candidates, id, {}, &Task::id)
                                    : std::ranges::find(candidates, id, &Task::id);
    return found != candidates.end() && found->id == id ? positionOf(*found) : Unknown;
}

qint32 Run::findExecutor(QStringView id) const
{
    const auto found = std::ranges::find(executors, id, &Executor::id);
    return found == executors.end() ? Unknown : qint32(found - executors.begin());
}

const TaskMetrics& Run::metricsOf(const Task& task) const
{
    static constexpr TaskMetrics None;
    return known(task.metrics) ? metrics[size_t(task.metrics)] : None;
}

const Mention* Run::mention(Sign sign) const
{
    const auto found = mentions.constFind(sign);
    return found == mentions.cend() ? nullptr : &*found;
}

bool Run::hasEventLog() const
{
    return std::ranges::any_of(files, &LogFile::isEventLog);
}

bool Run::hasTextLogOf(Process process) const
{
    return std::ranges::any_of(files, [=](const LogFile& file) { return !file.isEventLog && file.process == process; });
}

QString Run::displayName() const
{
    if (!identity.name.isEmpty())
        return identity.name;
    return identity.id.isEmpty() && !files.isEmpty() ? files.first().name : identity.id;
}

void Run::labelFiles()
{
    QHash<QString, int> filesWithEnd;
    for (const LogFile& file : std::as_const(files))
        for (qsizetype parts = file.name.count(u'/') + 1; parts > 0; --parts)
            ++filesWithEnd[file.name.section(u'/', -parts)];
    QHash<QString, int> namesakes;
    for (LogFile& file : files) {
        const QString name = file.name.section(u'/', -1);
        // An executor's log is known by its folder.
        qsizetype parts = name.startsWith(u"stderr") || name.startsWith(u"stdout") ? 2 : 1;
        while (parts <= file.name.count(u'/') && filesWithEnd[file.name.section(u'/', -parts)] > 1)
            ++parts;
        file.label = parts > file.name.count(u'/') ? file.name : file.name.section(u'/', -parts);
        file.key = quint32(qChecksum(name.toUtf8())) << 16 | quint16(namesakes[name]++);
    }
}

QString Run::cite(LineRef where) const
{
    return where.isValid() ? QString(files[where.file].label + u':' + QString::number(where.line)) : QString();
}

} // namespace headroom
