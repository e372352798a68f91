#pragma once

#include "model/load/Loader.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace headroom {

// Makes a test class runnable by its name.
bool registerTest(const char* name, QObject* (*make)());
#define HEADROOM_TEST(Class)                                                                                           \
    static const bool Registered##Class =                                                                              \
        registerTest(#Class, []() -> QObject* { return std::make_unique<Class>().release(); });

// Runs the class named by the first argument, or all, with settings and notes in a scratch folder.
int runTests(int argc, char** argv);

QString sourcePath(const QString& relative);
QString sampleLogs(const QString& name);
QString incidentLogs(const QString& name);
QString sampleRerun(const QString& name);
QByteArray readAll(const QString& path);
// The first of a sample's logs whose name contains `part`, unpacked.
QByteArray sampleFile(const QString& name, const QString& part);
QJsonObject labelOf(const QString& caseFolder);
QJsonObject expectationOf(const QString& caseFolder);

LoadResult loadPath(const QString& path);
LoadResult loadBytes(const QByteArray& bytes, const LoadOptions& options = {});
// These end the test program unless there is exactly one run.
AnalysisPointer onlyRun(const LoadResult& result);
AnalysisPointer sample(const QString& name);
AnalysisPointer incident(const QString& name);
AnalysisPointer analyseText(const QByteArray& bytes);

// Everything in a run but its files' names and origins: equal runs give equal bytes.
QByteArray fingerprint(const Run& run);
QList<Problem::Kind> problemKinds(const LoadResult& result);

class Scratch : public QTemporaryDir
{
public:
    // Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
};

} // namespace headroom
