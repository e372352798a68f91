#include "model/review/CaseFile.h"

#include "model/reading/input/Content.h"
#include "model/review/Columns.h"
#include "model/review/Excerpts.h"
#include "model/run/Fields.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

#include <zstd.h>

namespace headroom {

namespace {

constexpr size_t HeaderBytes = CaseFileMagic.size() + sizeof(quint32);
constexpr size_t LargestCase = size_t(1) << 30;

template <class Field>
QCborValue toCbor(const Field& field)
{
    if constexpr (std::is_same_v<Field, QString> || std::is_same_v<Field, bool>) {
        return field;
    } else if constexpr (IsDataId<Field>) {
        return idOf(field);
    } else if constexpr (!std::is_class_v<Field>) {
        return qint64(field);
    } else if constexpr (IsList<Field>) {
        QCborArray array;
        for (const auto& element : field)
            array += toCbor(element);
        return array;
    } else if constexpr (IsMap<Field>) {
        QCborArray pairs;
        for (auto entry = field.cbegin(); entry != field.cend(); ++entry)
            pairs += QCborValue(QCborArray{toCbor(entry.key()), toCbor(*entry)});
        return pairs;
    } else {
        QCborMap map;
        auto write = [&](const char* name, const auto& member) { map.insert(QLatin1String(name), toCbor(member)); };
        visitFields(const_cast<Field&>(field), write); // the list of fields serves reading too
        return map;
    }
}

QString presentId(const QCborValue& stored)
{
    static const QHash<QString, QString> Renamed = {{"jdbc", "jdbc-result"},
                                                    {"bookkeeping", "closures"},
                                                    {"arrow", "arrow-vector"},
                                                    {"merging-groups", "collecting-aggregate"}};
    return Renamed.value(stored.toString(), stored.toString());
}

// A field that the file lacks keeps its default, so later releases can add fields.
template <class Field>
void fromCbor(const QCborValue& value, Field& field, qint32& highestFile)
{
    if (value.isUndefined())
        return;
    if constexpr (std::is_same_v<Field, QString>) {
        field = value.toString();
    } else if constexpr (std::is_same_v<Field, bool>) {
        field = value.toBool();
    } else if constexpr (std::is_same_v<Field, QList<Activity>>) {
        for (const QCborValue element : value.toArray())
            if (const auto activity = fromId<Activity>(presentId(element)))
                field += *activity;
    } else if constexpr (std::is_same_v<Field, QMap<Sign, Mention>>) {
        for (const QCborValue pair : value.toArray())
            if (const auto sign = fromId<Sign>(pair[0].toString()))
                fromCbor(pair[1], field[*sign], highestFile);
    } else if constexpr (!std::is_class_v<Field>) {
        field = Field(std::clamp<qint64>(value.isInteger() ? value.toInteger() : 0, -LargestFigure, LargestFigure));
    } else if constexpr (IsList<Field>) {
        for (const QCborValue element : value.toArray())
            fromCbor(element, field.emplace_back(), highestFile);
    } else if constexpr (IsMap<Field>) {
        for (const QCborValue pair : value.toArray()) {
            typename Field::key_type key{};
            fromCbor(pair[0], key, highestFile);
            fromCbor(pair[1], field[key], highestFile);
        }
    } else {
        auto read = [&](const char* name, auto& member) { fromCbor(value[QLatin1String(name)], member, highestFile); };
        visitFields(field, read);
        if constexpr (std::is_same_v<Field, LineRef>)
            highestFile = std::max(highestFile, field.file);
    }
}

// The checksum catches accidents; this keeps any file from pointing outside the run.
bool isConsistent(const Run& run, qint32 highestFile)
{
    const auto within = [](qint64 position, const auto& entries) { return position < std::ssize(entries); };
    const auto placed = [&](const auto& entry) {
        return within(entry.stage, run.stages) && within(entry.executor, run.executors);
    };
    return !run.files.isEmpty() && within(highestFile, run.files) && run.outcome <= Outcome::Failed &&
           std::ranges::is_sorted(run.tasks, {}, &Task::stage) && std::ranges::is_sorted(run.stages, {}, &Stage::id) &&
           std::ranges::all_of(run.samples,
                               [&](const MemorySample& sample) {
                                   return placed(sample) && known(sample.stage) && known(sample.executor);
                               }) &&
           std::ranges::all_of(run.tasks,
                               [&](const Task& task) {
                                   return placed(task) && known(task.stage) && within(task.metrics, run.metrics) &&
                                          within(task.file, run.files);
                               }) &&
           std::ranges::all_of(run.failures,
                               [&](const Failure& failure) {
                                   return placed(failure) && !failure.quotes.isEmpty() &&
                                          failure.quotes.first().where.isValid() &&
                                          (failure.scope != Failure::Scope::Task || known(failure.stage));
                               }) &&
           std::ranges::all_of(
               run.collections,
               [&](const Collection& collection) { return within(collection.executor, run.executors); }) &&
           std::ranges::all_of(run.stages, [&](const Stage& stage) {
               return within(stage.job, run.jobs) && within(stage.query, run.queries) &&
                      std::ranges::all_of(stage.operators, [&](qint32 node) {
                          return known(node) && known(stage.query) && within(node, run.queries[stage.query].plan);
                      });
           });
}

std::optional<QByteArray> decompress(std::string_view frame)
{
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > LargestCase)
        return std::nullopt;
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    return ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) == size ? std::optional(bytes)
                                                                                   : std::nullopt;
}

QCborMap packRun(const Analysis& analysis, const Notes& notes)
{
    QCborMap run = toCbor(analysis.run).toMap();
    run[QLatin1String("files")] = toCbor(filesWithExcerpts(analysis, notes));
    return {{QLatin1String("run"), run}, {QLatin1String("columns"), packColumns(analysis.run)}};
}

bool unpackRun(const QCborValue& packed, Run& run)
{
    qint32 highestFile = Unknown;
    fromCbor(packed[QLatin1String("run")], run, highestFile);
    if (!unpackColumns(packed[QLatin1String("columns")].toByteArray(), run) || !isConsistent(run, highestFile))
        return false;
    // Release 1.0 had one fault for the size limits of Kryo and of RPC messages.
    for (Failure& failure : run.failures)
        if (failure.fault == Fault::KryoBuffer && failure.quotes.first().text.contains(u"exceeds max allowed"))
            failure.fault = Fault::RpcSize;
    run.indexTasks();
    return true;
}

} // namespace

QByteArray caseFileOf(const Analysis& analysis, const Notes& notes, const Analysis* compared)
{
    Notes masked = notes;
    for (Note& note : masked)
        note.text = analysis.redactor.apply(note.text);
    QCborMap root = packRun(analysis, notes);
    root[QLatin1String("notes")] = QCborMap::fromJsonObject(notesToJson(masked));
    if (compared != nullptr)
        root[QLatin1String("compared")] = packRun(*compared, {});
    const QByteArray body = QCborValue(root).toCbor();

    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> compressor(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_compressionLevel, 7);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_checksumFlag, 1);
    QByteArray file(CaseFileMagic.data(), qsizetype(CaseFileMagic.size()));
    const size_t room = ZSTD_compressBound(size_t(body.size()));
    file.resize(qsizetype(HeaderBytes) + qsizetype(room));
    qToLittleEndian(CaseFormat, file.data() + CaseFileMagic.size());
    file.resize(qsizetype(HeaderBytes) + qsizetype(ZSTD_compress2(compressor.get(), file.data() + HeaderBytes, room,
                                                                  body.data(), size_t(body.size()))));
    return file;
}

std::variant<Case, Problem> readCaseFile(ByteStream& stream)
{
    Problem damaged{Problem::Kind::CaseDamaged, {}};
    size_t wanted = ContentSampleBytes;
    while (wanted <= LargestCase && stream.peek(wanted).size() >= wanted)
        wanted *= 2;
    const std::string_view file = stream.peek(1);
    if (file.size() < HeaderBytes)
        return damaged;
    if (const auto format = qFromLittleEndian<quint32>(file.data() + CaseFileMagic.size()); format > CaseFormat)
        return Problem{Problem::Kind::CaseTooNew, {}, 0, QString::number(format)};
    const auto body = decompress(file.substr(HeaderBytes));
    if (!body)
        return damaged;

    const QCborValue root = QCborValue::fromCbor(*body);
    Case read;
    read.notes = notesFromJson(root[QLatin1String("notes")].toMap().toJsonObject());
    const QCborValue compared = root[QLatin1String("compared")];
    if (!unpackRun(root, read.run) || (compared.isMap() && !unpackRun(compared, read.compared.emplace())))
        return damaged;
    return read;
}

} // namespace headroom
