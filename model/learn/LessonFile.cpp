#include "model/learn/LessonFile.h"

#include "model/analysis/Comparison.h"
#include "model/learn/Practice.h"
#include "model/review/AtomicWrite.h"
#include "model/review/CaseFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace headroom {

namespace {

const QStringList& questionKinds()
{
    static const QStringList Kinds = {"first-failure", "outlier", "boundary", "cause", "fix", "number"};
    return Kinds;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// Logs may be an archive or a folder.
QString findIn(const QDir& sample, const QString& name)
{
    const QStringList found = name.isEmpty() ? QStringList() : sample.entryList({name, name + u".*"});
    return found.isEmpty() ? QString() : sample.filePath(found.first());
}

QString shownText(const QJsonValue& value)
{
    return translateData(value.toString());
}

bool isAnswerable(const Question& question)
{
    switch (question.kind) {
    case Question::Kind::Number: return question.number.has_value();
    case Question::Kind::Boundary: return question.answer.isEmpty() || boundaryNamed(question.answer);
    case Question::Kind::Cause: return question.answer.isEmpty() || causeNamed(question.answer);
    case Question::Kind::Fix: return true;
    default: return question.answer.isEmpty();
    }
}

std::optional<Question> readQuestion(const QJsonValue& entry, const QDir& sample)
{
    const qsizetype kind = questionKinds().indexOf(entry[u"ask"].toString());
    if (!known(kind))
        return std::nullopt;
    const QJsonValue answer = entry[u"answer"];
    Question question{.kind = Question::Kind(kind),
                      .prompt = shownText(entry[u"prompt"]),
                      .hint = shownText(entry[u"hint"]),
                      .why = shownText(entry[u"why"]),
                      .answer = answer.isObject() ? shownText(answer[u"label"]) : answer.toString(),
                      .number = answer.isDouble() ? std::optional(answer.toDouble()) : std::nullopt,
                      .unit = entry[u"unit"].toString(),
                      .tolerance = entry[u"within"].toDouble(Question::UsualTolerance),
                      .logs = findIn(sample, QStringLiteral("logs"))};
    for (const QJsonValue wrong : entry[u"wrong"].toArray())
        question.wrongFixes +=
            {shownText(wrong[u"label"]), shownText(wrong[u"result"]), findIn(sample, wrong[u"run"].toString())};
    return !question.logs.isEmpty() && isAnswerable(question) ? std::optional(question) : std::nullopt;
}

std::optional<Lesson> readLesson(const QFileInfo& file)
{
    const QJsonDocument json = QJsonDocument::fromJson(contentsOf(file.filePath()));
    const auto folder = [&](const QJsonValue& name) {
        return QDir(QDir::cleanPath(file.dir().filePath(name.toString())));
    };
    const QDir sample = folder(json[u"sample"]);
    const QString failed = findIn(sample, QStringLiteral("failed"));
    Lesson lesson{file.baseName(),
                  shownText(json[u"title"]),
                  shownText(json[u"topic"]),
                  shownText(json[u"intro"]),
                  findIn(sample, QStringLiteral("rerun")),
                  QString::fromUtf8(contentsOf(failed.isEmpty() ? findIn(sample, QStringLiteral("job")) : failed)),
                  shownText(json[u"rerun"]),
                  shownText(json[u"takeaway"]),
                  {}};
    for (const QJsonValue entry : json[u"questions"].toArray()) {
        const auto question = readQuestion(entry, entry[u"sample"].isString() ? folder(entry[u"sample"]) : sample);
        if (!question)
            return std::nullopt;
        lesson.questions += *question;
    }
    return lesson.title.isEmpty() || lesson.questions.isEmpty() ? std::nullopt : std::optional(lesson);
}

QJsonObject jsonOf(const Question& question)
{
    QJsonObject json{{"ask", questionKinds()[int(question.kind)]},
                     {"prompt", question.prompt},
                     {"hint", question.hint},
                     {"why", question.why}};
    if (question.number)
        json[u"answer"] = *question.number;
    else if (!question.answer.isEmpty())
        json[u"answer"] = question.answer;
    if (!question.unit.isEmpty())
        json[u"unit"] = question.unit;
    QJsonArray wrongs;
    for (const Question::WrongFix& wrong : question.wrongFixes)
        wrongs += QJsonObject{{"label", wrong.label}, {"result", wrong.result}};
    if (!wrongs.isEmpty())
        json[u"wrong"] = wrongs;
    return json;
}

} // namespace

QString teamLessonFolder()
{
    return qEnvironmentVariable("HEADROOM_LESSONS",
                                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/lessons");
}

QList<Lesson> loadLessons(const QString& teamFolder, QStringList& problems)
{
    QList<Lesson> lessons;
    for (const QString& folder : {QStringLiteral(":/lessons"), teamFolder}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Name)) {
            if (const auto lesson = readLesson(file))
                lessons += *lesson;
            else
                problems +=
                    Phrase::tr(
                        "%1 is no lesson: it needs a title, a sample with logs, and questions and answers of the known kinds.")
                        .arg(file.filePath())
                        .text();
        }
    }
    return lessons;
}

QString writeLesson(const QString& path, const Analysis& analysis, const Conclusion& conclusion, const Analysis* other)
{
    const QFileInfo file(path);
    const QDir sample(file.dir().filePath(file.completeBaseName()));
    // Other files in it would be taken for the lesson's, and shared with it.
    const QString logs = QStringLiteral("logs.headroom");
    const QString rerun = QStringLiteral("rerun.headroom");
    if (std::ranges::any_of(sample.entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                            [&](const QString& name) { return !file.exists() || !isOneOf(name, logs, rerun); }))
        return Phrase::tr("The folder %1 is in use. Choose another name.")
            .arg(QDir::toNativeSeparators(sample.path()))
            .text();
    for (const QString& target : {path, sample.filePath(logs), sample.filePath(rerun)})
        if (QString refusal = whyProtected(target); !refusal.isEmpty())
            return refusal;
    QFile::remove(sample.filePath(rerun));
    sample.mkpath(QStringLiteral("."));
    // Who owns which action is no part of a lesson.
    const Conclusion taught{conclusion.cause, conclusion.holder, conclusion.summary};
    const Lesson lesson = practiceLesson(analysis, taught);
    QJsonArray questions;
    for (const Question& question : lesson.questions)
        questions += jsonOf(question);
    QJsonObject json{{"title", analysis.run.displayName()},
                     {"topic", nameOf(isNamed(taught.cause) ? taught.cause : analysis.diagnosis.verdict.cause).text()},
                     {"intro", lesson.intro},
                     {"sample", sample.dirName()},
                     {"questions", questions},
                     {"takeaway", lesson.takeaway}};
    // Under the run's own key, the masked conclusion would merge into its author's real one.
    Analysis copy = analysis;
    copy.run.key = QString::fromLatin1(
        QCryptographicHash::hash(QString(u"lesson " + analysis.run.key).toUtf8(), QCryptographicHash::Sha256).toHex());
    copy.run.formerKeys.clear();
    QString error =
        writeAtomically(sample.filePath(logs), caseFileOf(copy, taught.isEmpty() ? Notes() : taught.toNotes()));
    if (other != nullptr && error.isEmpty() && inOrderOfTime(&analysis, other).second == other)
        if (const Comparison comparison = compare(analysis, *other); comparison.result == Comparison::Result::Cured) {
            json[u"rerun"] = comparison.change.text();
            error = writeAtomically(sample.filePath(rerun), caseFileOf(*other, {}));
        }
    return error.isEmpty() ? writeAtomically(path, QJsonDocument(json).toJson()) : error;
}

} // namespace headroom
