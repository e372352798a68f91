#include "model/analysis/Comparison.h"
#include "model/log/RawLines.h"
#include "model/report/Document.h"
#include "model/review/CaseFile.h"
#include "model/review/Excerpts.h"
#include "model/run/Replace.h"
#include "model/run/ShareableSettings.h"
#include "tests/support/Support.h"

namespace headroom {

namespace {

void addLinesOf(const QString& name)
{
    QTest::addColumn<QString>("text");
    for (const QByteArray& line : readAll(sourcePath(u"tests/data/masking/" + name)).split('\n'))
        if (!line.isEmpty())
            QTest::newRow(line.constData()) << QString::fromUtf8(line);
}

// All that was concluded, without its wording.
QStringList conclusionsOf(const Analysis& analysis)
{
    const Verdict& verdict = analysis.diagnosis.verdict;
    QStringList all = {idOf(verdict.boundary), idOf(verdict.cause), idOf(verdict.confidence), verdict.summary.text(),
                       QString::number(analysis.diagnosis.ledger.need().high)};
    for (const Fix& fix : analysis.advice.fixes)
        all << fix.id << fix.conf.keys() << fix.conf.values() << fix.snippet.name << fix.snippet.key
            << fix.snippet.joinType;
    for (const Finding& finding : analysis.diagnosis.findings)
        all += finding.id;
    return all;
}

AnalysisPointer throughCaseFile(const Analysis& analysis)
{
    return onlyRun(loadBytes(caseFileOf(analysis, {})));
}

// The text that a case file carries, and the diagnosis as it is shown.
QString shownBy(const Analysis& analysis)
{
    QString text = QString::fromUtf8(fingerprint(analysis.run)) + analysis.diagnosis.verdict.detail.text();
    for (const LogFile& file : filesWithExcerpts(analysis, {}))
        text += file.name + file.label + QStringList(file.excerpt.values()).join(u'\n');
    for (const Step& step : analysis.advice.steps) {
        for (const Phrase& point : step.points)
            text += point.text();
        for (const Evidence& evidence : step.evidence + analysis.diagnosis.verdict.evidence)
            text += evidence.claim.text() + evidence.quote.text;
    }
    return text;
}

AnalysisPointer withSettings(const Settings& settings)
{
    Run run;
    run.settings = settings;
    run.settingsComplete = true;
    return analyse(run);
}

} // namespace

class RedactorTest : public QObject
{
    Q_OBJECT

private slots:
    void masks_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {
                 "-Djavax.net.ssl.trustStorePassword=S3CR3T -Xmx2g",
                 "jdbc:postgresql://db/x?user=a&password=S3CR3T&ssl=true",
                 "jdbc:sqlserver://db;user=a;password={S3;CR3T};x=1",
                 "Server=db;Pwd=S3,CR3T;Database=x",
                 "jdbc:oracle:thin:scott/S3CR3T@db:1521",
                 "s3a://KEY:S3/CR3T@bucket/path",
                 "https://acct.blob.core.windows.net/c?sv=2020&sig=S3CR3T%3D",
                 "https://b.s3.amazonaws.com/k?X-Amz-Signature=S3CR3T&X-Amz-Security-Token=S3CR3T",
                 "export AWS_SECRET_ACCESS_KEY=\"S3 CR3T\"",
                 "DATADOG_KEY=S3CR3T",
                 "      DB_PASSWORD:  S3CR3T",
                 "{\"spark.hadoop.fs.s3a.secret.key\":\"S3CR3T\",\"x\":1}",
                 "\"{\\\"apiKey\\\":\\\"S3CR3T\\\"}\"",
                 "{'password': 'S3CR3T'}",
                 "{u'password': u'S3CR3T'}",
                 "EnvVar(name=DB_PASSWORD, value=S3CR3T, valueFrom=null)",
                 "{\"name\":\"DB_PASSWORD\",\"value\":\"S3CR3T\"}",
                 "curl -s -u bob:S3CR3T https://db",
                 "Authorization: Negotiate S3CR3T",
                 "Cookie: a=b; session=S3CR3T",
                 "Map(user -> a, password -> S3CR3T)",
                 "(spark.ssl.keyPassword,S3CR3T)",
                 "spark.hadoop.fs.azure.account.key.acct.dfs.core.windows.net S3CR3T",
                 ".option(\"password\", \"S3CR3T\")",
                 "run.sh --db-password S3CR3T --date today",
                 "CREATE USER a IDENTIFIED BY 'S3CR3T'",
                 "OPTIONS (url 'x', password 'S3CR3T')",
                 "Filter (isnotnull(token#3) AND (token#3 = S3CR3T))",
                 "Authorization: Bearer S3CR3T",
                 "<name>fs.s3a.secret.key</name><value>S3CR3T</value>",
                 "ScramLoginModule required username=\"a\" password=\"S3CR3T\";",
                 "the id AKIAS3CR3TAAAAAAAAAA is unknown",
                 "got eyJhbGciOiJI.S3CR3T.abc",
             })
            QTest::newRow(text) << text;
    }
    void masks()
    {
        QFETCH(QString, text);
        const QString masked = Redactor().apply(text);
        QVERIFY2(!masked.contains("CR3T") && masked.contains(Mask), qPrintable(masked));
        QCOMPARE(Redactor().apply(masked), masked);
    }

    void leavesAlone_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {
                 "--conf spark.executor.memory=8g --conf spark.authenticate=true",
                 "SortMergeJoin [token#2, customer_key#3], [token#9, customer_key#4], Inner, (token#2 = token#9)",
                 "HashAggregate(keys=[api_key#1], functions=[count(1)])",
                 "Exchange hashpartitioning(password_id#2L, 32)",
                 "spark://CoarseGrainedScheduler@10.0.0.1:37233",
                 "\tat org.example.TokenStore.get(Token.scala:12)",
                 "org.apache.hadoop.security.token.SecretManager$InvalidTokenException: expired",
                 "client token: N/A",
             })
            QTest::newRow(text) << text;
    }
    void leavesAlone()
    {
        QFETCH(QString, text);
        QCOMPARE(Redactor().apply(text), text);
    }

    void aSecretSettingIsMaskedWhereverItTurnsUp()
    {
        Run run;
        run.settings = {{"spark.app.db.password", "Tr0ub4dor"}, {"spark.executor.memory", "8g"}};
        QCOMPARE(Redactor(run).apply("login with Tr0ub4dor failed"), "login with •••••• failed");
        QCOMPARE(analyse(run)->run.settings.values(), (QStringList{"••••••", "8g"}));
    }

    void aliasesAreStableAndKeepWhatExplainsTheFailure()
    {
        Run run;
        run.identity.user = "mlopez";
        run.executors.emplace_back().host = "rack2-n4";
        const Redactor redactor = Redactor().withAliases(run);
        const QString text =
            "mlopez on rack2-n4, 10.1.2.3 and db.corp.example.com read s3a://acme-sales/raw and /data/acme/x in /srv/acme/job.py:7 "
            "at java.net.Socket.connect(Socket.java:1) org.apache.commons.io.IOUtils 3.5.5";
        const QString aliased = redactor.apply(text);
        for (const char* hidden : {"mlopez", "rack2", "10.1.2.3", "example", "acme"})
            QVERIFY2(!aliased.contains(hidden), qPrintable(aliased));
        QVERIFY2(
            aliased.endsWith("/job.py:7 at java.net.Socket.connect(Socket.java:1) org.apache.commons.io.IOUtils 3.5.5"),
            qPrintable(aliased));
        QVERIFY(aliased.contains(redactor.apply("rack2-n4")) &&
                redactor.apply("rack2-n4") != redactor.apply("10.1.2.3"));
    }

    void masksPlantedSecrets_data() { addLinesOf("secrets.txt"); }
    void masksPlantedSecrets()
    {
        QFETCH(QString, text);
        QVERIFY(text.contains("s3cr3t"));
        const QString masked = Redactor().apply(text);
        QVERIFY2(!masked.contains("s3cr3t"), qPrintable(masked));
        QCOMPARE(Redactor().apply(masked), masked);
    }

    void replacesPlantedNames_data() { addLinesOf("names.txt"); }
    void replacesPlantedNames()
    {
        QFETCH(QString, text);
        const QRegularExpression name = caseless(R"(acme|\bac3e\b|10.1.2.3)");
        QVERIFY(text.contains(name));
        const QString aliased = Redactor().withAliases({}).apply(text);
        QVERIFY2(!aliased.contains(name), qPrintable(aliased));
    }

    void ordinaryLinesStay_data() { addLinesOf("ordinary.txt"); }
    void ordinaryLinesStay()
    {
        QFETCH(QString, text);
        QCOMPARE(Redactor().withAliases({}).apply(text), text);
    }

    void onlyHarmlessSettingsAreKept_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("shown");
        const auto add = [](const char* key, const char* value, const char* shown) {
            QTest::addRow("%s=%s", key, value) << key << value << shown;
        };
        add("spark.executor.memory", "8g", "8g");
        add("spark.executor.memory", "hunter", "••••••");
        add("spark.io.compression.codec", "zstd", "zstd");
        add("spark.vendor.retries", "5", "5");
        add("spark.vendor.region", "zstd", "••••••");
        add("spark.vendor.pin", "4711", "••••••");
        add("spark.executorEnv.DBPASS", "4711", "••••••");
        add("spark.vendor.accountId", "123456789012", "••••••");
        add("spark.master", "local-cluster[1,2,4096]", "local-cluster[1,2,4096]");
        add("spark.master", "k8s://https://api:443", "k8s://••••••");
        add("spark.master", "custom:emr-serverless", "emr-serverless••••••");
        add("spark.serializer", "com.shop.KryoPlus", "••••••Kryo••••••");
        add("spark.sql.streaming.stateStore.providerClass", "com.shop.RocksDBStore", "••••••RocksDB••••••");
        add("spark.driver.extraJavaOptions", "-Da='x -Xmx1g' -XX:+UseG1GC -Dpin=1 -Xss4m",
            "-XX:+UseG1GC -Xss4m ••••••");
        add("spark.driver.extraJavaOptions", "--add-opens=java.base/java.io=ALL-UNNAMED -Xss4m", "-Xss4m");
        add("spark.driver.extraJavaOptions", "--add-opens=java.base/java.time=ALL-UNNAMED", "••••••");
        add("spark.executor.defaultJavaOptions", "-XX:OnOutOfMemoryError='tell x; kill -9 %p'",
            "-XX:OnOutOfMemoryError='kill -9 ••••••' ••••••");
    }
    void onlyHarmlessSettingsAreKept()
    {
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(QString, shown);
        QCOMPARE(withSettings({{key, value}})->run.settings.value(key), shown);
        QCOMPARE(shareableValue(key, shown), shown);
    }

    void compareSeesThatAWithheldValueChanged()
    {
        const AnalysisPointer before = withSettings({{"spark.vendor.a", "one"}, {"spark.vendor.b", "same"}});
        const AnalysisPointer after = withSettings({{"spark.vendor.a", "two"}, {"spark.vendor.b", "same"}});
        const QList<SettingChange> changes = compare(*before, *after).settings;
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0].key + changes[0].before + changes[0].after, QString("spark.vendor.a••••••••••••"));
        const QList<SettingChange> aliased = compare(*withAliases(*before), *withAliases(*after)).settings;
        QCOMPARE(aliased.size(), 1);
        QVERIFY(!aliased[0].key.contains("vendor"));
        QVERIFY(compare(*before, *analyse(before->run)).settings.isEmpty());
    }

    void aPlanIsMaskedHoweverOftenItsShapeWasClean()
    {
        Run run;
        run.settings["spark.hadoop.db.password"] = "order#77123";
        for (const char* detail :
             {"Filter order#10000", "Filter order#77123", "Scan a password&#00;s3cr3t", "Scan a password&#61;s3cr3t",
              "Filter (password#1 = s3cr3t)", "Filter (password#2 = s3cr3t)"})
            run.queries += {.plan = {{.detail = detail}}};
        const Redactor redactor(run);
        Run masked = run;
        redactor.apply(masked);
        for (qsizetype query = 0; query < run.queries.size(); ++query)
            QCOMPARE(masked.queries[query].plan.first().detail, redactor.apply(run.queries[query].plan.first().detail));
        QCOMPARE(masked.queries[1].plan.first().detail, "Filter ••••••");
    }

    void nothingPlantedInLogsIsShown()
    {
        const AnalysisPointer secrets = onlyRun(loadPath(sourcePath("tests/data/masking/secrets")));
        QVERIFY(shownBy(*secrets).contains("login failed for ••••••"));
        QVERIFY(!shownBy(*secrets).contains("Xv9"));
        const AnalysisPointer names = onlyRun(loadPath(sourcePath("tests/data/masking/aliases")));
        const QRegularExpression name = caseless("wk0|payroll|hschmidt|kmeier|acme|2001:db8|Muster");
        QVERIFY(shownBy(*names).contains(name));
        QCOMPARE(name.match(shownBy(*withAliases(*names))).captured(), QString());
    }

    void aSecretIsMaskedBeforeItsQuoteIsCut()
    {
        const Phrase phrase = Phrase::tr("%1").arg(Phrase::tr("%1").arg("db://a:s3cr3tvalue@h", 13));
        QCOMPARE(phrase.withTexts([](const QString& text) { return Redactor().apply(text); }).text(), "db://a:••••••");
    }

    void aLongLineKeepsNoHalfSecret()
    {
        const QByteArray line = "password=\"" + QByteArray(1300, 'x') + "\" db://a:" + QByteArray(200, 'z') + "@h";
        QVERIFY(!presentLine(line.toStdString(), {}, 400).contains('z'));
        QCOMPARE(Redactor().apply(QString(u"password=\"" + QString(1 << 20, u'x'))), "password=\"••••••");
    }

    void everyHostAndFileGetsAnAlias()
    {
        Run run;
        QStringList hosts;
        for (int number = 0; number < 3000; ++number)
            hosts += run.executors.emplace_back().host = u"Rack" + QString::number(number);
        run.files = {
            {.name = "acme-prod/executors/3/stderr.gz"}, {.name = "10.1.2.3.log"}, {.name = "10-1-2-3/stdout"}};
        run.problems = {{Problem::Kind::Cut, "acme.log"}};
        const AnalysisPointer aliased = withAliases(*analyse(run));
        const QStringList inText = aliased->redactor.apply(hosts.join(u' ').toLower()).split(u' ');
        QCOMPARE(inText.filter("host-").size(), hosts.size());
        QCOMPARE(inText.last(), aliased->run.executors.last().host);
        QVERIFY(aliased->run.files[0].name.endsWith("/executors/3/stderr.gz"));
        QVERIFY(!shownBy(*aliased).contains(QRegularExpression("acme|10.1.2.3|Rack")));
    }

    void maskingChangesNoConclusion_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(sourcePath("resources/samples")).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << name;
    }
    // Every word that the diagnosis might look for becomes a password and a user.
    void maskingChangesNoConclusion()
    {
        QFETCH(QString, name);
        const AnalysisPointer original = sample(name);
        Run run = original->run;
        QStringList words = {"driver",           "DISK_ONLY", "BuildLeft", "Inner",
                             "hashpartitioning", "000001",    "memory",    "yarn"};
        for (const Query& query : std::as_const(run.queries)) {
            for (const PlanNode& node : query.plan) {
                words += node.name;
                words += node.detail.split(QRegularExpression("[^A-Za-z_]+"));
                for (const PlanMetric& metric : node.metrics)
                    words += metric.name;
            }
        }
        for (const Stage& stage : std::as_const(run.stages))
            words << stage.scopes << stage.callSite.section(u' ', 0, 0);
        words.removeDuplicates();
        for (const QString& word : std::as_const(words)) {
            const QString key = u"vendor" + QString::number(run.otherSettings.size());
            run.otherSettings.insert({{key + u".password", word}, {key + u".user", word}});
        }
        const AnalysisPointer planted = analyse(run);
        const AnalysisPointer aliased = withAliases(*planted);
        const QStringList expected = conclusionsOf(*original);
        QCOMPARE(conclusionsOf(*planted), expected);
        QCOMPARE(conclusionsOf(*aliased), expected);
        QCOMPARE(conclusionsOf(*throughCaseFile(*planted)), expected);
        QCOMPARE(conclusionsOf(*throughCaseFile(*aliased)), expected);
    }

    void cellsStayTextInASpreadsheet()
    {
        QCOMPARE(toSpreadsheetText({{"=SUM(A1)", " @x", "-2+3", "-1", "a\tb\n=c"}}),
                 "'=SUM(A1)\t' @x\t'-2+3\t-1\ta b =c");
    }
};

HEADROOM_TEST(RedactorTest)

} // namespace headroom

#include "RedactorTest.moc"
