#include "model/report/JsonReport.h"
#include "model/report/Report.h"
#include "tests/widgets/Desk.h"
#include "widgets/common/Chart.h"
#include "widgets/log/LogArea.h"
#include "widgets/report/Export.h"

#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTextDocument>

#include <zstd.h>

namespace headroom {

// What leaves Headroom: the command line, reports, case files, tooltips and the clipboard.
class OutputsTest : public QObject
{
    Q_OBJECT

    struct Ran {
        int code;
        QByteArray out;
        QByteArray err;
    };

    static Ran headroom(const QStringList& arguments, const QByteArray& input = {})
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationDirPath() + u"/headroom", arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    // Secrets and markup in each place of a log that Headroom reads.
    static void plant(const Scratch& scratch)
    {
        const QByteArray bait =
            " <img src=x onerror=y> [z](http://evil) password=PLANTED1 jdbc:x://u:PLANTED2@db PLANTED3 ";
        QByteArray events = sampleFile("orders-daily", "app-");
        for (const QByteArray place :
             {"\"App Name\":\"", "\"User\":\"", "\"Host\":\"", "\"Stage Name\":\"", "\"simpleString\":\"",
              "\"nodeName\":\"", "\"description\":\"", "\"Removed Reason\":\"", "\"Loss Reason\":\"",
              "\"spark.executor.extraJavaOptions\":\"", "\"Spark Version\":\"3.5.5", "Java heap space", "\"name\":\""})
            events.replace(place, QByteArray(place + bait));
        events.replace("\"Spark Properties\":{",
                       R"("Spark Properties":{"spark.my.token":"PLANTED3","spark.executorEnv.MAPS_KEY":"PLANTED4",)");
        events.replace("\"Properties\":{", R"("Properties":{"spark.sql.catalog.c.password":"PLANTED5",)");
        events.replace("\"System Properties\":{", R"("System Properties":{"db.secret":"PLANTED6",)");
        scratch.write("logs/events", events);
        scratch.write("logs/driver.log", sampleFile("orders-daily", "driver.log")
                                             .replace("Java heap space", QByteArray("Java heap space\x1B[2J" + bait))
                                             .replace("free: ", bait));
    }

    static void verifyClean(const QString& text, const char* where)
    {
        QVERIFY2(!text.isEmpty() && !text.contains("PLANTED"),
                 qPrintable(QString(where) + text.mid(std::max<qsizetype>(0, text.indexOf("PLANTED") - 80), 160)));
    }

private slots:
    void exitCodesTellTheResult()
    {
        const QString failed = sampleLogs("orders-daily");
        const Ran ran = headroom({"diagnose", "--json", failed});
        QCOMPARE(ran.code, 1);
        const QJsonValue application = QJsonDocument::fromJson(ran.out)["applications"][0];
        QCOMPARE(application["memory"]["executor"]["container"].toInteger(), 896 * MiB);
        QCOMPARE(application["verdict"]["evidence"][0]["line"].toInt(), 271);
        QCOMPARE(headroom({"diagnose", sampleLogs("revenue-by-region")}).code, 0);
        QCOMPARE(headroom({"compare", failed, sampleRerun("orders-daily")}).code, 0);
        QCOMPARE(QJsonDocument::fromJson(headroom({"compare", "--json", failed, failed}).out)["result"].toString(),
                 "same-failure");
        for (const QStringList& wrong : QList<QStringList>{{"diagnose"},
                                                           {"diagnose", "no-such-file"},
                                                           {"diagnose", "--out=x", failed},
                                                           {"--bogus"},
                                                           {"report", failed, "--out", "x.doc"},
                                                           {failed}}) {
            const Ran refused = headroom(wrong);
            QVERIFY2(refused.code == 2 && refused.err.contains("headroom: ") && refused.out.isEmpty(),
                     qPrintable(wrong.join(u' ')));
        }
        QVERIFY(headroom({"--help"}).out.contains("headroom diagnose PATH") &&
                headroom({"--version"}).out.startsWith("headroom 1."));
    }

    void noOutputReplacesAnInput()
    {
        const Scratch scratch;
        const QByteArray log = sampleFile("ticket-digest", "driver.log");
        const QString before = scratch.write("before.log", log);
        const QString report = scratch.write("r.md", log);
        const QString picture = scratch.write("logs/l.png", log);
        const QString chart = scratch.write("s-chart-1.png", log);
        for (const QStringList& call : QList<QStringList>{{"report", before, "--compare", report, "--out", report},
                                                          {"screenshot", scratch.filePath("logs"), "--out", picture},
                                                          {"report", chart, "--out", scratch.filePath("s.md")}}) {
            const Ran ran = headroom(call);
            QVERIFY2(ran.code == 2 && ran.err.contains("one of the logs"), ran.err);
        }
        for (const QString& path : {report, picture, chart})
            QCOMPARE(readAll(path), log);
    }

    void aFailedWriteGivesItsReason()
    {
        if (!QFileInfo::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(QCoreApplication::applicationDirPath() + u"/headroom",
                      {"diagnose", "--json", sourcePath("resources/samples/fx-rates/logs.tar.zst")});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(process.readAllStandardError().contains(std::strerror(ENOSPC)));
    }

    void standardInputOpensLikeAFile()
    {
        const Ran ran = headroom({"diagnose", "-", "--language", "de"}, sampleFile("payload-export", "driver.log"));
        QCOMPARE(ran.code, 1);
        QVERIFY(ran.out.contains("stdin:238") && !ran.out.contains("ran out"));
    }

    void screenshotsAndReportsNeedNoDisplay()
    {
        const Scratch scratch;
        QCOMPARE(headroom({"screenshot", sampleLogs("orders-daily"), "--out", scratch.filePath("a.png"), "--size",
                           "1280x720", "--theme", "dark", "--present"})
                     .code,
                 0);
        const QImage picture(scratch.filePath("a.png"));
        QVERIFY(picture.size() == QSize(1280, 720) && picture.pixelColor(2, 400).lightness() < 60);
        for (const char* name : {"a.html", "a.pdf", "a.md"})
            QCOMPARE(headroom({"report", sampleLogs("orders-daily"), "--compare", sampleRerun("orders-daily"), "--out",
                               scratch.filePath(name)})
                         .code,
                     0);
        QCOMPARE(headroom({"report", sampleLogs("orders-daily"), "--out", scratch.filePath("a.headroom")}).code, 0);
        QCOMPARE(readAll(scratch.filePath("a.html")).count("data:image/png"), 3);
        QVERIFY(readAll(scratch.filePath("a.md")).contains("Cured") &&
                QFileInfo::exists(scratch.filePath("a-chart-3.png")));
        QVERIFY(readAll(scratch.filePath("a.pdf")).startsWith("%PDF"));
        QCOMPARE(headroom({"diagnose", scratch.filePath("a.headroom")}).code, 1);
    }

    void aLogIsNeverOverwritten()
    {
        const Scratch scratch;
        const QString log = scratch.write("ticket.md", sampleFile("orders-daily", "driver.log"));
        QCOMPARE(headroom({"report", log, "--out", log}).code, 2);
        QCOMPARE(readAll(log), sampleFile("orders-daily", "driver.log"));
    }

    void noFileOrStreamHoldsASecretOrLiveMarkup()
    {
        const Scratch scratch;
        plant(scratch);
        const AnalysisPointer analysis = onlyRun(loadPath(scratch.filePath("logs")));
        const Notes notes = {{"step/4", {"<script>x</script> token=PLANTED7"}}};
        const Document charts = Desk::chartsOf(analysis);
        for (const char* name : {"r.html", "r.md", "r.headroom"})
            QCOMPARE(exportTo(scratch.filePath(name), *analysis, notes, charts, sample("orders-daily").get()),
                     QString());

        const QString html = readAll(scratch.filePath("r.html"));
        verifyClean(html, "HTML: ");
        QVERIFY(html.contains("&lt;img src=x") && !html.contains("<img src=x") && !html.contains("<script"));
        QTextDocument markdown;
        markdown.setMarkdown(readAll(scratch.filePath("r.md")));
        verifyClean(readAll(scratch.filePath("r.md")), "Markdown: ");
        QVERIFY(markdown.toPlainText().contains("<img src=x") && !markdown.toHtml().contains("<a ") &&
                markdown.toHtml().count("<img") == 3);
        QTextDocument printed;
        printed.setHtml(toHtml(fullReport(*analysis, notes, {}, nullptr), true));
        QVERIFY(printed.toPlainText().contains("<script>x"));

        const QByteArray frame = readAll(scratch.filePath("r.headroom")).sliced(18);
        QByteArray body(8 * MiB, ' ');
        body.truncate(qsizetype(ZSTD_decompress(body.data(), size_t(body.size()), frame.data(), size_t(frame.size()))));
        QVERIFY(body.contains("onerror"));
        verifyClean(QString::fromLatin1(body), "case file: ");

        verifyClean(chatSummary(*analysis), "summary: ");
        QCOMPARE(chatSummary(*analysis).count(u'\n'), 4);
        for (const QStringList& call : QList<QStringList>{{"diagnose"},
                                                          {"diagnose", "--json"},
                                                          {"compare", "--json", sampleLogs("orders-daily")},
                                                          {"compare", sampleLogs("orders-daily")}}) {
            const Ran ran = headroom(call + QStringList{scratch.filePath("logs")});
            verifyClean(QString::fromUtf8(ran.out) + QString::fromUtf8(ran.err), "command line: ");
            QVERIFY(!ran.out.contains('\x1B'));
        }
    }

    void noViewHoldsASecretOrLiveMarkup()
    {
        const Scratch scratch;
        plant(scratch);
        Desk desk(scratch.filePath("logs"));
        QStringList shown;
        QStringList tips;
        for (const Chart* chart : desk.window.findChildren<Chart*>())
            for (int x = 0; x < chart->width(); x += 15)
                for (int y = 0; y < chart->height(); y += 6)
                    shown += chart->describe({x, y});
        for (qint32 file = 0; file < desk.run().files.size(); ++file) {
            Progress progress;
            const auto document = LogDocument::open(desk.session.current(), file, progress);
            for (quint32 row = 0; row < document->rowCount(); ++row)
                shown += document->text(row, 200'000);
        }
        for (int tab = DetailsView::FailureTab; tab <= DetailsView::SettingsTab; ++tab) {
            TableView* table = desk.openTab(DetailsView::Tab(tab));
            for (const QLabel* label : desk.window.findChildren<QLabel*>())
                shown += label->text();
            if (table == nullptr)
                continue;
            for (int cell = 0; cell < table->rows().rowCount() * table->rows().columnCount(); ++cell)
                tips += table->rows()
                            .index(cell / table->rows().columnCount(), cell % table->rows().columnCount())
                            .data(Qt::ToolTipRole)
                            .toString();
            table->setFocus();
            desk.press(Qt::Key_A, Qt::ControlModifier);
            desk.press(Qt::Key_C, Qt::ControlModifier);
            shown += QGuiApplication::clipboard()->text();
        }
        for (const QWidget* widget : desk.window.findChildren<QWidget*>())
            tips += widget->toolTip();
        for (const QLabel* label : desk.window.findChildren<QLabel*>()) {
            shown += label->text();
            QVERIFY(!label->text().contains("<img") || label->textFormat() == Qt::PlainText);
        }
        verifyClean((shown + tips).join(u'\n') + desk.window.windowTitle(), "window: ");
        QVERIFY(tips.join(u'\n').contains("&lt;img") && !tips.join(u'\n').contains("<img"));
    }
};

HEADROOM_TEST(OutputsTest)

} // namespace headroom

#include "OutputsTest.moc"
