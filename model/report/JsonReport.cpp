#include "model/report/JsonReport.h"

#include "model/advice/FixText.h"
#include "model/incident/Operators.h"
#include "model/memory/Layout.h"
#include "model/report/HistoryReport.h"
#include "model/sizing/SizingText.h"

#include <QJsonArray>

namespace headroom {

namespace {

constexpr int Schema = 1;

QJsonValue orNull(qint64 figure)
{
    return known(figure) ? QJsonValue(figure) : QJsonValue();
}

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue stageId(const Run& run, qint32 stage)
{
    return orNull(known(stage) ? run.stages[stage].id : Unknown);
}

template <class List, class Convert>
QJsonArray arrayOf(const List& list, Convert convert)
{
    QJsonArray array;
    for (const auto& element : list)
        array += convert(element);
    return array;
}

QJsonObject confJson(const Settings& conf)
{
    QJsonObject json;
    for (auto entry = conf.cbegin(); entry != conf.cend(); ++entry)
        json[entry.key()] = *entry;
    return json;
}

QJsonObject memoryJson(const Run& run)
{
    const Config config(run);
    const Layout executor = config.manager == Manager::Local ? Layout() : layoutOf(run, config, Process::Executor);
    const Layout driver = layoutOf(run, config, Process::Driver);
    const bool sized = known(executor.heap) && config.isComplete();
    return {{"executor", QJsonObject{{"heap", orNull(executor.heap)},
                                     {"overhead", orNull(executor.overhead)},
                                     {"offHeap", orNull(sized ? executor.offHeap : Unknown)},
                                     {"python", orNull(sized ? executor.python : Unknown)},
                                     {"container", orNull(executor.container)}}},
            {"driver", QJsonObject{{"heap", orNull(driver.heap)},
                                   {"overhead", orNull(driver.overhead)},
                                   {"container", orNull(driver.container)}}}};
}

QJsonObject verdictJson(const Run& run, const Verdict& verdict)
{
    return {
        {"boundary", idOf(verdict.boundary)},
        {"cause", orNull(idOf(verdict.cause))},
        {"holder", orNull(idOf(verdict.holder))},
        {"confidence", idOf(verdict.confidence)},
        {"boundaryConfidence", idOf(verdict.boundaryConfidence)},
        {"stage", stageId(run, verdict.boundary == Boundary::None ? Unknown : verdict.stage)},
        {"summary", verdict.summary.text()},
        {"detail", verdict.detail.then(verdict.describePlace()).text()},
        {"wouldSettle", orNull(verdict.settle.text())},
        {"runnerUp", verdict.runnerUp == Cause::None
                         ? QJsonValue()
                         : QJsonObject{{"cause", idOf(verdict.runnerUp)}, {"reason", verdict.whyNotRunnerUp.text()}}},
        {"evidence", arrayOf(verdict.evidence,
                             [&](const Evidence& evidence) {
                                 return QJsonObject{{"file", run.files[evidence.quote.where.file].name},
                                                    {"line", qint64(evidence.quote.where.line)},
                                                    {"text", evidence.quote.text},
                                                    {"claim", evidence.claim.text()}};
                             })},
    };
}

QJsonObject entryJson(const Entry& entry)
{
    return {{"holder", idOf(entry.holder)},  {"title", entry.title.text()},
            {"low", orNull(entry.size.low)}, {"high", orNull(entry.size.high)},
            {"copies", entry.copies},        {"spills", entry.spills},
            {"basis", idOf(entry.basis)},    {"summary", entry.describe().then(entry.sizing.claim).text()}};
}

QJsonObject sizingJson(const ProcessSizing& sizing)
{
    return {{"margin", idOf(sizing.margin)},
            {"enoughHeap", orNull(sizing.enoughHeap)},
            {"enoughContainer", orNull(sizing.enoughContainer)},
            {"conf", confJson(sizing.conf)},
            {"holder", orNull(idOf(sizing.holder))},
            {"gibHoursChange", sizing.gibHoursChange ? QJsonValue(*sizing.gibHoursChange) : QJsonValue()},
            {"summary", orNull(describe(sizing).text())}};
}

QJsonObject applicationJson(const Analysis& analysis)
{
    const Run& run = analysis.run;
    const Diagnosis& diagnosis = analysis.diagnosis;
    const Advice& advice = analysis.advice;
    const bool python = Config(run).python;
    return {
        {"id", orNull(run.identity.id)},
        {"attempt", orNull(run.identity.attempt)},
        {"name", orNull(run.identity.name)},
        {"sparkVersion", orNull(run.identity.sparkVersion)},
        {"outcome", idOf(run.outcome)},
        {"files", arrayOf(run.files, [](const LogFile& file) { return file.name; })},
        {"counts", QJsonObject{{"jobs", run.counts.jobs},
                               {"stageAttempts", run.counts.stageAttempts},
                               {"tasks", run.counts.tasks},
                               {"failedTasks", run.counts.failedTasks},
                               {"executors", run.counts.executors}}},
        {"memory", memoryJson(run)},
        {"verdict", verdictJson(run, diagnosis.verdict)},
        {"ledger", arrayOf(diagnosis.ledger.entries, entryJson)},
        {"sizing", QJsonObject{{"executor", sizingJson(diagnosis.sizing.executor)},
                               {"driver", sizingJson(diagnosis.sizing.driver)}}},
        {"findings", arrayOf(diagnosis.findings,
                             [&](const Finding& finding) {
                                 return QJsonObject{{"id", finding.id},
                                                    {"stage", stageId(run, finding.evidence.stage)},
                                                    {"summary", finding.summary.text()},
                                                    {"conf", confJson(finding.conf)}};
                             })},
        {"fixes", arrayOf(advice.fixes,
                          [&](const Fix& fix) {
                              return QJsonObject{
                                  {"id", fix.id},
                                  {"summary", fix.summary.text()},
                                  {"reason", fix.reason.then(describeOutcome(fix)).then(fix.cost).text()},
                                  {"fits", fits(fix) ? QJsonValue(fits(fix) == true) : QJsonValue()},
                                  {"changesResults", orNull(fix.caveat.text())},
                                  {"conf", confJson(fix.conf)},
                                  {"code", orNull(fix.conf.isEmpty() ? textOf(fix, python) : QString())}};
                          })},
        {"checklist", arrayOf(advice.steps,
                              [](const Step& step) {
                                  return QJsonObject{{"title", step.title.text()},
                                                     {"state", idOf(step.state)},
                                                     {"reason", step.reason.text()}};
                              })},
    };
}

QJsonObject problemJson(const Problem& problem)
{
    return {{"file", problem.file},
            {"line", orNull(problem.line > 0 ? qint64(problem.line) : Unknown)},
            {"message", problem.message()}};
}

QJsonObject jobJson(const JobHistory& job)
{
    const auto runJson = [&](const RunSummary& run) {
        return QJsonObject{{"id", orNull(run.id)},
                           {"attempt", orNull(run.attempt)},
                           {"start", orNull(isoTime(run.start))},
                           {"durationMs", orNull(run.duration)},
                           {"outcome", idOf(run.outcome)},
                           {"boundary", idOf(run.boundary)},
                           {"margin", idOf(run.margin())},
                           {"inputBytes", orNull(run.inputBytes)},
                           {"inputRecords", orNull(run.inputRecords)},
                           {"heap", orNull(run.of(job.process).layout.heap)},
                           {"enoughHeap", orNull(run.of(job.process).enoughHeap)},
                           {"changes", arrayOf(job.changes[&run - job.runs.data()],
                                               [](const Phrase& change) { return change.text(); })}};
    };
    const Outlook& outlook = job.outlook;
    return {{"name", job.name},
            {"process", idOf(job.process)},
            {"gibHoursSaved", job.gibHoursSaved()},
            {"runs", arrayOf(job.runs, runJson)},
            {"outlook", QJsonObject{{"runsOutAtGrowth",
                                     outlook.runsOutAtGrowth ? QJsonValue(*outlook.runsOutAtGrowth) : QJsonValue()},
                                    {"runsLeft", orNull(outlook.runsLeft)},
                                    {"process", orNull(idOf(outlook.process))},
                                    {"holder", orNull(idOf(outlook.holder))},
                                    {"summary", outlook.summary.text()}}}};
}

} // namespace

QJsonObject diagnosisJson(const LoadResult& result)
{
    return {{"schema", Schema},
            {"applications",
             arrayOf(result.runs, [](const AnalysisPointer& analysis) { return applicationJson(*analysis); })},
            {"problems", arrayOf(result.allProblems(), problemJson)}};
}

QJsonObject historyJson(const History& history, const QList<Problem>& problems)
{
    return {{"schema", Schema}, {"jobs", arrayOf(history, jobJson)}, {"problems", arrayOf(problems, problemJson)}};
}

QJsonObject comparisonJson(const Analysis& before, const Analysis& after, const Comparison& comparison)
{
    const auto side = [&](const Analysis& analysis, size_t index) {
        QJsonObject json = applicationJson(analysis);
        json[u"durationMs"] = orNull(comparison.duration[index]);
        json[u"gibHours"] = comparison.gibHours[index] < 0 ? QJsonValue() : comparison.gibHours[index];
        return json;
    };
    return {{"schema", Schema},
            {"result", idOf(comparison.result)},
            {"summary", comparison.summary.text()},
            {"warning", orNull(comparison.warning.text())},
            {"prediction", orNull(comparison.prediction.text())},
            {"predictionHeld", comparison.predictionHeld ? QJsonValue(*comparison.predictionHeld) : QJsonValue()},
            {"settings", arrayOf(comparison.settings,
                                 [](const SettingChange& change) {
                                     return QJsonObject{{"key", change.key},
                                                        {"before", orNull(change.before)},
                                                        {"after", orNull(change.after)}};
                                 })},
            {"stages", arrayOf(comparison.stages,
                               [&](StagePair pair) {
                                   return QJsonObject{{"before", stageId(before.run, pair.before)},
                                                      {"after", stageId(after.run, pair.after)}};
                               })},
            {"observations",
             arrayOf(comparison.observations, [](const Phrase& observation) { return observation.text(); })},
            {"before", side(before, 0)},
            {"after", side(after, 1)}};
}

} // namespace headroom
