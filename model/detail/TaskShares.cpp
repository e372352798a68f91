#include "model/detail/TaskShares.h"

#include "model/log/RawLines.h"
#include "model/reading/input/Json.h"

#include <algorithm>

namespace headroom {

namespace {

using Updates = QHash<qint64, std::vector<Bytes>>;

void addUpdate(Json::Value& accumulable, Updates& updates)
{
    qint64 id = Unknown;
    Bytes update = Unknown;
    Json::fields(accumulable, [&](std::string_view key, Json::Value& value) {
        if (key == "ID")
            id = Json::figure(value);
        else if (key == "Update")
            update = Json::figure(value);
    });
    if (const auto wanted = updates.find(id); wanted != updates.end() && known(update))
        wanted->push_back(update);
}

void addTask(std::string_view line, Updates& updates)
try {
    const simdjson::padded_string text(line);
    Json::Document event = Json::parse(text);
    Json::fields(event, [&](std::string_view outer, Json::Value& info) {
        if (outer == "Task Info")
            Json::fields(info, [&](std::string_view key, Json::Value& all) {
                if (key == "Accumulables")
                    Json::elements(all, [&](Json::Value& one) { addUpdate(one, updates); });
            });
    });
} catch (const simdjson::simdjson_error&) {
    // Loading has reported it, or the log has changed since.
    return;
}

} // namespace

QHash<qint64, TaskShare> taskSharesOf(const Run& run, qint32 query, Progress& progress)
{
    constexpr size_t LongestTask = size_t(4) << 20;
    Updates updates;
    for (const PlanNode& node : run.queries[query].plan)
        for (const PlanMetric& metric : node.metrics)
            if (metric.type == u"size" && metric.value > 0)
                updates[metric.accumulator] = {};
    QMap<qint32, std::vector<quint32>> linesOfFile;
    for (qint32 stage = 0; stage < run.stages.size() && !updates.isEmpty(); ++stage)
        if (run.stages[stage].query == query)
            for (const Task& task : run.tasksOf(stage))
                if (task.outcome == TaskOutcome::Succeeded && known(task.file) && run.files[task.file].isEventLog)
                    linesOfFile[task.file].push_back(task.line);

    for (auto file = linesOfFile.begin(); file != linesOfFile.end(); ++file) {
        std::vector<quint32>& lines = *file;
        std::ranges::sort(lines);
        if (!run.files[file.key()].origin.file.path.isEmpty())
            rereadLog(run.files[file.key()], progress, [&](ByteStream& stream) {
                quint32 number = 0;
                readLineByLine(stream, LongestTask, [&](std::string_view line) {
                    if (std::ranges::binary_search(lines, ++number))
                        addTask(line, updates);
                    return number < lines.back() && !progress.cancelled;
                });
            });
    }
    QHash<qint64, TaskShare> shares;
    for (auto entry = updates.begin(); entry != updates.end(); ++entry) {
        std::ranges::sort(*entry);
        if (entry->size() > 1)
            shares[entry.key()] = {entry->front(), (*entry)[entry->size() / 2], entry->back()};
    }
    return shares;
}

} // namespace headroom
