#include "model/analysis/SameJob.h"

#include "model/incident/Operators.h"

#include <QRegularExpression>
#include <QSet>

namespace headroom {

namespace {

// The names that shells and notebooks give every application.
bool isDefaultName(const QString& letters)
{
    static const QRegularExpression Default(QStringLiteral(
        "^(?:|pysparkshell|sparkshell|databricksshell|livysession|livybatch|zeppelin|sparksql|sparkr|sparklyr|thriftjdbcodbcserver|sparkconnectserver)$"));
    return Default.match(letters).hasMatch();
}

// Without any number, and so without dates, ids and versions. Empty for a default name.
QString lettersOfName(const Run& run)
{
    static const QRegularExpression Varying(QStringLiteral(R"([0-9a-f]{8}[0-9a-f-]*|\P{L}+)"));
    const QString name = run.identity.name.toLower().remove(Varying);
    return isDefaultName(name) ? QString() : name;
}

// A short number stays, since q1 and q2 are different jobs, unless a word says that it counts runs.
QString withoutDatesAndIds(QString name)
{
    static const QString Month = QStringLiteral(
        "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)");
    static const QString Time =
        QStringLiteral(R"((?:[T_ -]\d\d(?:[:_.-]?\d\d){0,2}(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?(?!\d))?)");
    static const QRegularExpression Varying(
        QStringList{
            R"([0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12})",
            R"((?<!\d)(?:\d{4}[-_/.]\d\d?(?:[-_/.]\d\d?)?|\d\d?[-_/.]\d\d?[-_/.]\d{2,4}|(?:19|20)\d{6})(?!\d))" + Time,
            R"((?:\d\d?[-_ ]?)?(?<![a-z]))" + Month + R"((?:[-_ ,]*\d{1,4}){1,2})" + Time, R"(\d\d?:\d\d(?::\d\d)?)",
            R"((?<![a-z\d])(?=[a-f]*\d)[0-9a-f]{7,}(?![a-z\d]))", R"(\d{4,}(?:[-_]\d+)*)",
            R"((?:#|(?<![a-z])(?:run|id|attempt|try|batch|build|session|day|hour)[-_ =:#]*)\d+)"}
            .join(u'|'),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression Leftover(
        QStringLiteral(R"(\(\W*\)|\[\W*\]|^[-_ .:/=,]+|[-_ .:/=,]+$|(?<=[-_ .:/])[-_ .:/,]+)"));
    return name.remove(Varying).remove(Leftover).remove(Leftover);
}

QSet<QString> columnsOf(const QList<Query>& queries)
{
    constexpr qsizetype Enough = 2000;
    static const QRegularExpression Column(QStringLiteral(R"(\b(\w+)#\d)"));
    QSet<QString> columns;
    for (const Query& query : queries)
        for (const PlanNode& node : columns.size() < Enough ? query.plan : QList<PlanNode>())
            for (const QRegularExpressionMatch& match : Column.globalMatch(node.detail))
                columns += match.captured(1);
    // Spark's own names for a range's, an aggregate's and a text file's columns.
    return columns - QSet<QString>{"id", "count", "sum", "value", "isEmpty", "buf"};
}

QSet<QString> sourceFilesOf(const Run& run)
{
    QSet<QString> files;
    for (const Stage& stage : run.stages)
        files << stage.userCode.section(u':', 0, 0) << userCodeOf(stage.callSite).section(u':', 0, 0);
    for (const Failure& failure : run.failures)
        files += failure.userCode.section(u':', 0, 0);
    return files - QSet<QString>{QString()};
}

} // namespace

JobName jobNameOf(const Run& run)
{
    const QString bare = withoutDatesAndIds(run.identity.name);
    if (!lettersOfName(run).isEmpty() && !bare.isEmpty())
        return {bare.toLower(), bare};
    // A Databricks job's cluster is named job-ID-run-ID.
    static const QRegularExpression Cluster(QStringLiteral(R"(^job-\d+(?=-run-))"));
    const QString job =
        Cluster.match(run.settings.value(QStringLiteral("spark.databricks.clusterUsageTags.clusterName"))).captured();
    if (!job.isEmpty())
        return {job, job};
    QStringList files = sourceFilesOf(run).values();
    files.sort();
    if (!files.isEmpty() && !bare.isEmpty())
        return {bare.toLower() + u'\n' + files.first(), bare + u" (" + files.first() + u')'};
    // Nothing says that two such runs did the same work, unless their first queries have the same columns.
    QStringList columns = columnsOf(run.queries.mid(0, 1)).values();
    columns.sort();
    return {bare.toLower() + u'\n' + (columns.size() >= 2 ? columns.join(u',') : run.key), run.displayName()};
}

bool mayBeSameJob(const Run& one, const Run& other)
{
    const QString name = lettersOfName(one);
    const QString otherName = lettersOfName(other);
    const bool bothNamed = !name.isEmpty() && !otherName.isEmpty();
    if (bothNamed && (name.contains(otherName) || otherName.contains(name)))
        return true;
    // A job may be renamed for its rerun, and a failed run stops before its later queries.
    const QSet<QString> columns = columnsOf(one.queries);
    const QSet<QString> otherColumns = columnsOf(other.queries);
    if (const qsizetype fewer = std::min(columns.size(), otherColumns.size()); fewer >= 2)
        return (columns & otherColumns).size() * 4 >= fewer * 3;
    const QSet<QString> files = sourceFilesOf(one);
    const QSet<QString> otherFiles = sourceFilesOf(other);
    return !bothNamed && (files.isEmpty() || otherFiles.isEmpty() || files.intersects(otherFiles));
}

} // namespace headroom
