#include "tests/support/Support.h"

#include "model/reading/input/Unpacker.h"
#include "model/review/Columns.h"
#include "model/run/Fields.h"

#include <QJsonDocument>
#include <QSettings>
#include <QTranslator>

namespace headroom {

namespace {

QMap<QByteArray, QObject* (*)()>& registry()
{
    static QMap<QByteArray, QObject* (*)()> tests;
    return tests;
}

struct Printer {
    QByteArray text;

    template <class Field>
    void operator()(const char* name, Field& field)
    {
        text += name;
        if constexpr (std::is_same_v<Field, QString>) {
            text += '=' + field.toUtf8() + '\n';
        } else if constexpr (IsList<Field> || IsMap<Field>) {
            for (auto& element : field)
                (*this)("", element);
        } else if constexpr (std::is_class_v<Field>) {
            visitFields(field, *this);
        } else {
            text += '=' + QByteArray::number(qint64(field)) + '\n';
        }
    }
};

} // namespace

bool registerTest(const char* name, QObject* (*make)())
{
    registry()[name] = make;
    return true;
}

int runTests(int argc, char** argv)
{
    const Scratch home;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    QCoreApplication::setOrganizationName(QStringLiteral("headroom-tests"));
    QLocale::setDefault(QLocale(QLocale::English));
    auto* plurals = new QTranslator(qApp);
    if (plurals->load(QStringLiteral(":/i18n/headroom_en.qm")))
        QCoreApplication::installTranslator(plurals);

    const bool named = argc > 1 && registry().contains(argv[1]);
    int failures = 0;
    for (const QByteArray& name : named ? QByteArrayList{argv[1]} : registry().keys()) {
        const std::unique_ptr<QObject> test(registry()[name]());
        failures += QTest::qExec(test.get(), argc - int(named), argv + int(named));
    }
    return int(failures > 0);
}

QString sourcePath(const QString& relative)
{
    return QStringLiteral(HEADROOM_SOURCE_DIR "/") + relative;
}

QString sampleLogs(const QString& name)
{
    return u":/samples/" + name + u"/logs.tar.zst";
}

QString sampleRerun(const QString& name)
{
    return u":/samples/" + name + u"/rerun.tar.zst";
}

QByteArray readAll(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray sampleFile(const QString& name, const QString& part)
{
    QByteArray bytes;
    Progress progress;
    unpack(Input::fromPath(sampleLogs(name)), progress, [&](const Leaf& leaf, ByteStream& stream) {
        if (bytes.isEmpty() && leaf.name.contains(part))
            bytes = QByteArray::fromStdString(std::string(stream.peek(size_t(16) << 20)));
    });
    return bytes;
}

QJsonObject labelOf(const QString& caseFolder)
{
    return QJsonDocument::fromJson(readAll(caseFolder + u"/case.json")).object();
}

QJsonObject expectationOf(const QString& caseFolder)
{
    return labelOf(caseFolder)[u"expect"].toObject();
}

LoadResult loadPath(const QString& path)
{
    return load({Input::fromPath(path)});
}

LoadResult loadBytes(const QByteArray& bytes, const LoadOptions& options)
{
    return load({Input::fromBytes(bytes, QStringLiteral("log"))}, options);
}

AnalysisPointer onlyRun(const LoadResult& result)
{
    if (result.runs.size() != 1)
        qFatal("%d runs, not one. %s", int(result.runs.size()), qPrintable(result.problems.value(0).describe()));
    return result.runs.first();
}

AnalysisPointer sample(const QString& name)
{
    static QHash<QString, AnalysisPointer> loaded;
    if (!loaded.contains(name))
        loaded[name] = onlyRun(loadPath(sampleLogs(name)));
    return loaded[name];
}

QString incidentLogs(const QString& name)
{
    return sourcePath(u"tests/data/incidents/" + name + u"/logs.tar.zst");
}

AnalysisPointer incident(const QString& name)
{
    return onlyRun(loadPath(incidentLogs(name)));
}

AnalysisPointer analyseText(const QByteArray& bytes)
{
    return onlyRun(loadBytes(bytes));
}

QByteArray fingerprint(const Run& run)
{
    Run copy = run;
    copy.files.clear();
    // Metrics are stored in the order of reading, and samples are thinned as they come.
    copy.metrics.clear();
    copy.samples.clear();
    for (Task& task : copy.tasks) {
        copy.metrics.push_back(run.metricsOf(task));
        task.metrics = 0;
    }
    for (Query& query : copy.queries)
        for (PlanNode& node : query.plan)
            for (PlanMetric& metric : node.metrics)
                metric.accumulator = Unknown;
    Printer printer;
    visitFields(copy, printer);
    return printer.text + packColumns(copy).toHex();
}

QList<Problem::Kind> problemKinds(const LoadResult& result)
{
    QList<Problem::Kind> kinds;
    for (const Problem& problem : result.allProblems())
        kinds += problem.kind;
    return kinds;
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(filePath(name)).path());
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(name));
    return file.fileName();
}

} // namespace headroom
