#include "model/reading/input/Unpacker.h"
#include "model/report/JsonReport.h"
#include "model/report/Report.h"
#include "model/review/CaseFile.h"
#include "tests/widgets/Desk.h"
#include "widgets/report/Export.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace headroom {

// Spark drops events when its queue overflows, and users bring parts of logs. Whatever is left must still show.
class DamageTest : public QObject
{
    Q_OBJECT

    static QByteArray damaged(const QByteArray& log, QRandomGenerator& random)
    {
        QByteArrayList lines = log.split('\n');
        const auto typeOf = [](const QByteArray& line) { return line.left(line.indexOf("\",")); };
        for (int kinds = random.bounded(4); kinds > 0; --kinds) {
            const QByteArray type = typeOf(lines[random.bounded(lines.size())]);
            lines.removeIf([&](const QByteArray& line) { return typeOf(line) == type && line != lines.last(); });
        }
        const double share = random.bounded(0.6);
        lines.removeIf([&](const QByteArray&) { return random.bounded(1.0) < share; });
        lines += QByteArray();
        for (qsizetype swaps = random.bounded(lines.size()); swaps > 0; --swaps)
            lines.swapItemsAt(random.bounded(lines.size()), random.bounded(lines.size()));
        return lines.join('\n');
    }

    static void useEverything(const LoadResult& result)
    {
        QString words = QString::fromUtf8(QJsonDocument(diagnosisJson(result)).toJson());
        for (const AnalysisPointer& analysis : result.runs) {
            words += toText(diagnosisDocument(*analysis));
            QVERIFY(!toHtml(fullReport(*analysis, {}, {}, analysis.get())).isEmpty());
            QCOMPARE(analyseText(caseFileOf(*analysis, {}))->diagnosis.verdict.boundary,
                     analysis->diagnosis.verdict.boundary);
        }
        // A placeholder never stands in a sentence.
        static const QRegularExpression Placeholder(QStringLiteral(R"(.*(?:not measured|[ (]-1\b[ .,]|%\d).*)"));
        for (const QRegularExpressionMatch& match : Placeholder.globalMatch(words))
            QVERIFY2(match.captured().contains("autoBroadcastJoinThreshold") ||
                         match.captured().contains("null, 0 or -1"),
                     qPrintable(match.captured()));
    }

private slots:
    void droppedAndReorderedEventsStillShow_data()
    {
        QTest::addColumn<QString>("logs");
        for (const char* name : {"orders-daily", "demand-forecast", "store-totals", "clicks-sessions",
                                 "shipments-tracking", "ticket-digest", "payments-feed", "contracts-index"})
            QTest::newRow(name) << sampleLogs(name);
        for (const char* name : {"meter-readings", "shipments-enrich"})
            QTest::newRow(name) << incidentLogs(name);
    }

    void droppedAndReorderedEventsStillShow()
    {
        QFETCH(QString, logs);
        QByteArray events;
        Progress progress;
        unpack(Input::fromPath(logs), progress, [&](const Leaf&, ByteStream& stream) {
            if (stream.peek(10).starts_with("{\"Event\""))
                events += QByteArray::fromStdString(std::string(stream.peek(size_t(16) << 20)));
        });
        QVERIFY(!events.isEmpty());
        const int rounds = std::max(8, qEnvironmentVariableIntValue("HEADROOM_DAMAGE_ROUNDS"));
        QRandomGenerator random(qChecksum(QTest::currentDataTag()));
        Desk desk;
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            const LoadResult result = loadBytes(damaged(events, random));
            useEverything(result);
            if (round % 4 != 0 || result.runs.isEmpty())
                continue;
            desk.session.adopt({{result.runs.first()}});
            Desk::settle();
            QVERIFY(desk.shows(result.runs.first()->diagnosis.verdict.summary.text()));
            for (const DetailsView::Tab tab :
                 {DetailsView::FailureTab, DetailsView::TasksTab, DetailsView::ExecutorsTab, DetailsView::PlanTab,
                  DetailsView::MemoryTab, DetailsView::StagesTab, DetailsView::StreamTab})
                desk.openTab(tab);
            QVERIFY(!desk.window.grab().isNull());
            QVERIFY(!Desk::chartsOf(result.runs.first()).isEmpty());
        }
    }

    void aKillBeforeAnyStageHasAVerdict()
    {
        const Verdict verdict =
            onlyRun(loadPath(sourcePath("tests/data/faults/kill-before-any-stage")))->diagnosis.verdict;
        QCOMPARE(verdict.boundary, Boundary::ExecutorContainer);
        QCOMPARE(verdict.cause, Cause::PythonMemory);
    }

    void aLogWithoutSettingsGetsNoInventedSize()
    {
        useEverything(loadPath(sourcePath("tests/data/faults/not-measured")));
    }
};

HEADROOM_TEST(DamageTest)

} // namespace headroom

#include "DamageTest.moc"
