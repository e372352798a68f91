#include "model/incident/Incident.h"

#include "model/incident/Operators.h"
#include "model/reading/text/Frames.h"

#include <algorithm>

namespace headroom {

Incident::Incident(const Run& loaded, Root found) : run(loaded), root(std::move(found)), boundary(root.boundary)
{
    if (known(root.failure)) {
        failure = &run.failures[root.failure];
        fault = failure->fault;
        // These throw the same error as a full heap, and often with no message.
        if (fault == Fault::Heap && failure->shows(Activity::HugeArray))
            fault = Fault::ArrayLimit;
        locate();
    }
    process = isInDriver(boundary)                                             ? Process::Driver
              : isInExecutor(boundary)                                         ? Process::Executor
              : failure != nullptr                                             ? processOf(run, *failure)
              : boundary == Boundary::Undecided && !root.quote.where.isValid() ? Process::Driver
                                                                               : Process::Unclear;
    gather();
    readTraces();
}

Incident::Incident(const Run& loaded, Process ofProcess, qint32 atStage)
    : run(loaded), process(ofProcess), stage(atStage)
{
    gather();
}

void Incident::locate()
{
    stage = failure->stage;
    executor = failure->executor;
    if (known(stage))
        return;
    if (processOf(run, *failure) == Process::Executor) {
        Failures unresolved(run);
        for (const Episode& episode : std::as_const(root.recovered))
            unresolved.setAside(episode);
        const qint32 lost = unresolved.first([this](const Failure& other) {
            return other.scope == Failure::Scope::Task && other.fault != Fault::Fetch &&
                   (other.executor == executor || !known(executor));
        });
        if (known(lost)) {
            stage = run.failures[lost].stage;
            executor = run.failures[lost].executor;
            return;
        }
    }
    const Millis time = known(failure->time) ? failure->time : run.end;
    for (qint32 position = 0; position < run.stages.size(); ++position) {
        const Stage& entry = run.stages[position];
        const bool running =
            !known(entry.end) || entry.end > time + Second || (entry.failed && entry.end + Second >= time);
        if (run.ran(position) && entry.start <= time + Second && running && (entry.submitted || !isInDriver(boundary)))
            stage = position;
    }
}

void Incident::gather()
{
    const Millis time = failure != nullptr ? failure->time : Unknown;
    job = known(stage) && known(run.stages[stage].job) ? &run.jobs[run.stages[stage].job] : jobAt(run, time);
    // A driver that fails between stages still ran with its last job's SQL settings.
    const qint32 lastStage = known(stage) || job == nullptr ? stage : resultsOf(run, *job).stage;
    config = Config(run, lastStage);
    if (known(lastStage) && known(run.stages[lastStage].query))
        query = &run.queries[run.stages[lastStage].query];
    layout = layoutOf(run, config, inDriver() ? Process::Driver : Process::Executor, inDriver() ? Unknown : executor);
    if (known(stage)) {
        profile = StageProfile(run, stage);
        operators = operatorsOf(run, run.stages[stage]);
    }
    for (const Executor& entry : run.executors)
        if (entry.isDriver() == (inDriver() || config.manager == Manager::Local))
            peaks.raiseTo(entry.peaks);
    // A local cluster's executors are the driver's children, and count in its process tree.
    if (inDriver() && config.value(Key::Master).startsWith(u"local-cluster"))
        peaks.jvmRss = peaks.pythonRss = 0;
    ownPeaks = !inDriver() && known(executor) && run.executors[executor].peaks.jvmRss > 0
                   ? run.executors[executor].peaks
                   : peaks;
}

void Incident::readTraces()
{
    const auto addAll = [](QList<Activity>& list, const QList<Activity>& more) {
        for (const Activity activity : more)
            if (!list.contains(activity))
                list += activity;
    };
    // A library that starts a job is named in its call site, and stands above whatever that job does.
    QList<Activity> callers;
    for (const QString& callSite :
         {known(stage) ? run.stages[stage].callSite : QString(), job != nullptr ? job->callSite : QString()})
        for (const FrameHit hit : activitiesIn(callSite.section(" at ", 1).toStdString()))
            addAll(callers, {hit.activity});
    const auto caller = siteIn(callers, process);

    Failures unresolved(run);
    for (const Episode& episode : std::as_const(root.recovered))
        unresolved.setAside(episode);
    for (qint32 position = 0; failure != nullptr && position < run.failures.size(); ++position) {
        const Failure& other = run.failures[position];
        // The abort's traceback shows what the job's code had asked for.
        if (other.scope == Failure::Scope::Job && other.shows(Activity::GroupedPandas))
            addAll(activities, {Activity::GroupedPandas});
        const bool sameStage =
            inDriver() || !known(stage) || !known(other.stage) || run.stages[other.stage].id == run.stages[stage].id;
        const bool isReport = provesMemoryFailure(other.fault) || other.fault == failure->fault;
        if (!unresolved.has(position) || !isReport || !sameStage ||
            (&other != failure && !isOneOf(processOf(run, other), process, Process::Unclear)))
            continue;
        addAll(activities, other.activities);
        auto site = siteIn(other.activities, process);
        if (!site)
            continue;
        // A library's own results and broadcasts are not the user's to rewrite.
        if (caller &&
            (site->holder == Holder::Result ||
             (site->holder == Holder::Broadcast && caller->holder == Holder::Model && !inDriver())) &&
            site->activity != Activity::MemorySink)
            site = caller;
        if (const auto kept = std::ranges::find(sites, site->holder, &Site::holder); kept != sites.end())
            ++kept->traces;
        else
            sites += {site->activity, site->holder, position};
    }
    std::ranges::stable_sort(sites, std::greater(), &Site::traces);
    addAll(activities, callers);
    if (caller && sites.isEmpty() && failure != nullptr)
        sites += {caller->activity, caller->holder, Unknown, 0};
}

const Site* Incident::siteOf(Holder holder) const
{
    const auto found = std::ranges::find(sites, holder, &Site::holder);
    return found == sites.end() ? nullptr : &*found;
}

bool Incident::runs(QStringView name) const
{
    return known(stage) && stageRuns(run, run.stages[stage], name);
}

const PlanNode* Incident::findOperator(QStringView text) const
{
    const auto found =
        std::ranges::find_if(operators, [text](const PlanNode* node) { return node->detail.contains(text); });
    return found == operators.end() ? nullptr : *found;
}

QList<const PlanNode*> Incident::exchanges() const
{
    QList<const PlanNode*> found = operators;
    found.removeIf([](const PlanNode* node) { return node->name != u"Exchange"; });
    return found;
}

bool Incident::isSql() const
{
    return known(stage) && (known(run.stages[stage].query) || runs(u"WholeStageCodegen") || runs(u"ShuffledRowRDD"));
}

bool Incident::isStreaming() const
{
    if (job != nullptr && run.hasEventLog())
        return known(job->batchId) || runs(u"StateStore");
    return run.has(Sign::Streaming) || shows(Activity::Streaming);
}

QString Incident::firstKey() const
{
    return known(stage) ? keysOf(run, run.stages[stage]).value(0) : QString();
}

qint32 Incident::partitionsStillFailing() const
{
    return qint32(std::ranges::count(profile.troubled, false, &TroubledPartition::finished));
}

Evidence Incident::atFailure(const Phrase& claim) const
{
    if (failure == nullptr)
        return root.quote.where.isValid()   ? Evidence{claim, root.quote}
               : boundary == Boundary::None ? atStage(claim)
                                            : atJob(claim);
    Evidence evidence = failureEvidence(run, claim, root.failure);
    evidence.stage = stage;
    evidence.executor = executor;
    return evidence;
}

Evidence Incident::atSite(const Phrase& claim, const Site& site) const
{
    if (!known(site.failure))
        return atJob(claim);
    return failure->shows(site.activity) ? atFailure(claim) : failureEvidence(run, claim, site.failure);
}

Evidence Incident::atJob(const Phrase& claim) const
{
    return job == nullptr ? Evidence{claim} : jobEvidence(run, claim, *job);
}

Evidence Incident::atNode(const Phrase& claim, const PlanNode& node) const
{
    return {claim, {query->where, node.name.trimmed()}, stage};
}

bool killedOnlyTheMaster(const Incident& incident)
{
    const Config& config = incident.config;
    return incident.boundary == Boundary::DriverContainer && config.manager == Manager::Yarn &&
           isOneOf(incident.fault, Fault::ContainerPhysical, Fault::ContainerVirtual) &&
           !incident.shows(Activity::PythonProcess) &&
           (incident.run.has(Sign::YarnClient) || (config.isComplete() && !config.clusterMode));
}

} // namespace headroom
