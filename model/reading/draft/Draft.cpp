#include "model/reading/draft/Draft.h"

#include "model/reading/draft/Renumbering.h"
#include "model/reading/draft/RunKey.h"
#include "model/run/Activities.h"

#include <algorithm>

namespace headroom {

namespace {

template <class Entry, class Key, class Initialise>
qint32 findOrAdd(QHash<Key, qint32>& index, QList<Entry>& entries, const Key& key, Initialise initialise)
{
    const auto found = index.constFind(key);
    if (found != index.cend())
        return *found;
    initialise(entries.emplace_back());
    return *index.insert(key, qint32(entries.size() - 1));
}

template <class Value>
void fillGap(Value& mine, const Value& theirs)
{
    bool missing = false;
    if constexpr (std::is_same_v<Value, bool>)
        missing = !mine;
    else if constexpr (std::is_integral_v<Value>)
        missing = !known(mine);
    else if constexpr (std::is_same_v<Value, LineRef>)
        missing = mine.line == 0;
    else
        missing = mine.isEmpty();
    if (missing)
        mine = theirs;
}

template <class Entry, class... Fields>
void fillGaps(Entry& mine, const Entry& theirs, Fields... fields)
{
    (fillGap(mine.*fields, theirs.*fields), ...);
}

// Growing copies everything to fresh pages, while pages that are never touched cost nothing: so grow seldom.
template <class Entry>
void makeRoom(std::vector<Entry>& entries)
{
    if (entries.size() == entries.capacity())
        entries.reserve(std::max<size_t>(16, entries.size() * (entries.size() < (size_t(1) << 21) ? 4 : 2)));
}

// Reports with equal keys describe one failure.
QList<qint64> keyOf(const Failure& failure)
{
    const auto scope = qint64(failure.scope);
    if (failure.scope == Failure::Scope::Task && known(failure.taskId))
        return {scope, failure.taskId};
    if (failure.scope == Failure::Scope::LostExecutor && known(failure.executor))
        return {scope, failure.executor};
    return {scope, failure.executor, qint64(failure.process), qint64(failure.fault), failure.stage, failure.afterStop};
}

void mergeFailure(Failure& mine, const Failure& theirs)
{
    constexpr qsizetype QuotesKept = 3;
    // A worker that shuts down reports again every executor that it ever ran.
    if (theirs.fault == Fault::Released && known(mine.time) && theirs.time > mine.time + 2 * Second)
        return;
    // Of one process's traces, the first that shows a holder is the one to cite.
    const auto showsHolder = [](const Failure& failure) {
        return std::ranges::any_of(failure.activities,
                                   [](Activity activity) { return infoOf(activity).holder != Holder::None; });
    };
    const bool clearer =
        theirs.rank < mine.rank || (theirs.rank == mine.rank && mine.scope == Failure::Scope::Process &&
                                    showsHolder(theirs) && !showsHolder(mine));
    if (clearer) {
        mine.rank = theirs.rank;
        mine.fault = theirs.fault;
        mine.quotes = theirs.quotes;
    } else if (theirs.rank == mine.rank) {
        for (const Quote& quote : theirs.quotes) {
            const auto sameFile = [&](const Quote& kept) { return kept.where.file == quote.where.file; };
            if (mine.quotes.size() < QuotesKept && std::ranges::none_of(mine.quotes, sameFile))
                mine.quotes += quote;
        }
    }
    mine.afterStop |=
        theirs.afterStop && mine.scope == Failure::Scope::LostExecutor && theirs.time <= mine.time + 2 * Second;
    if (mine.scope == Failure::Scope::Process)
        mine.repeats += theirs.repeats;
    if (mine.exitCode == 0)
        mine.exitCode = theirs.exitCode;
    // The first activities say where memory ran out, so those of the clearer report lead.
    const QList<Activity> added = clearer ? std::exchange(mine.activities, theirs.activities) : theirs.activities;
    for (const Activity activity : added)
        mine.note(activity);
    if (!theirs.former.quotes.isEmpty()) {
        mine.former.clues += theirs.former.clues;
        mine.former.clues.removeDuplicates();
        fillGap(mine.former.userCode, theirs.former.userCode);
        if (clearer)
            mine.former.quotes += theirs.former.quotes;
    }
    fillGaps(mine, theirs, &Failure::time, &Failure::stage, &Failure::executor, &Failure::userCode, &Failure::fatal,
             &Failure::lostWithExecutor, &Failure::jvmResident, &Failure::pythonResident);
}

} // namespace

qint32 Draft::stagePosition(qint32 id, qint32 attempt)
{
    const auto key = qint64(quint64(quint32(id)) << 32 | quint32(attempt));
    if (key != m_lastStage.first || !known(m_lastStage.second))
        m_lastStage = {key, findOrAdd(m_stages, run.stages, key, [=](Stage& added) {
                           added.id = id;
                           added.attempt = attempt;
                       })};
    return m_lastStage.second;
}

qint32 Draft::executorPosition(std::string_view id)
{
    auto found = m_executorsByBytes.find(id);
    if (found == m_executorsByBytes.end())
        found =
            m_executorsByBytes.emplace(id, executorPosition(QString::fromUtf8(id.data(), qsizetype(id.size())))).first;
    return found->second;
}

qint32 Draft::executorPosition(const QString& id)
{
    const QString& name = id == u"<driver>" ? QStringLiteral("driver") : id; // Spark 1's spelling
    return findOrAdd(m_executors, run.executors, name, [&](Executor& added) { added.id = name; });
}

Job& Draft::job(qint32 id)
{
    return run.jobs[findOrAdd(m_jobs, run.jobs, id, [=](Job& added) { added.id = id; })];
}

CachedData& Draft::cache(qint32 rddId)
{
    return run.caches[findOrAdd(m_caches, run.caches, rddId, [=](CachedData& added) { added.rddId = rddId; })];
}

qint32 Draft::addStage(const Stage& theirs)
{
    const qint32 position = stagePosition(theirs.id, theirs.attempt);
    Stage& mine = run.stages[position];
    if (theirs.submitted && !mine.submitted) {
        // Only now is it known how many of the planned tasks are left to run.
        mine.where = theirs.where;
        mine.taskCount = known(theirs.taskCount) ? theirs.taskCount : mine.taskCount;
    }
    mine.profile = std::max(mine.profile, theirs.profile);
    fillGaps(mine, theirs, &Stage::taskCount, &Stage::partitionCount, &Stage::finishedCount, &Stage::rddId,
             &Stage::start, &Stage::end, &Stage::submitted, &Stage::failed, &Stage::callSite, &Stage::userCode,
             &Stage::scopes, &Stage::parentIds, &Stage::cachedRddIds, &Stage::where);
    return position;
}

qint32 Draft::addExecutor(const Executor& theirs)
{
    const qint32 position = executorPosition(theirs.id);
    Executor& mine = run.executors[position];
    mine.peaks.raiseTo(theirs.peaks);
    mine.profile = std::max(mine.profile, theirs.profile);
    fillGaps(mine, theirs, &Executor::host, &Executor::cores, &Executor::added, &Executor::removed,
             &Executor::announced, &Executor::unifiedMemory, &Executor::where);
    return position;
}

void Draft::addJob(const Job& theirs)
{
    fillGaps(job(theirs.id), theirs, &Job::queryId, &Job::batchId, &Job::taskCount, &Job::start, &Job::end,
             &Job::failed, &Job::callSite, &Job::stageIds, &Job::settings, &Job::where);
}

void Draft::addQuery(const Query& theirs)
{
    Query& mine =
        run.queries[findOrAdd(m_queries, run.queries, theirs.id, [&](Query& added) { added.id = theirs.id; })];
    if (!theirs.plan.isEmpty()) {
        if (mine.plan.isEmpty())
            mine.firstPlan = theirs.firstPlan;
        else if (mine.firstPlan.isEmpty())
            std::ranges::transform(std::as_const(mine.plan), std::back_inserter(mine.firstPlan), &PlanNode::outline);
        mine.plan = theirs.plan;
        mine.where = theirs.where;
    }
    fillGaps(mine, theirs, &Query::start, &Query::end, &Query::callSite, &Query::settings, &Query::where);
}

void Draft::addCache(const CachedData& theirs)
{
    fillGaps(cache(theirs.rddId), theirs, &CachedData::name, &CachedData::level, &CachedData::partitions,
             &CachedData::released, &CachedData::where);
}

const Task* Draft::findTask(qint32 id) const
{
    const qint32 position = m_tasks.find(run.tasks, id);
    return known(position) ? &run.tasks[size_t(position)] : nullptr;
}

void Draft::addTask(Task task, const TaskMetrics* metrics)
{
    task.metrics = Unknown;
    Task* kept = findTask(task.id);
    if (kept == nullptr) {
        makeRoom(run.tasks);
        kept = &run.tasks.emplace_back(task);
        m_tasks.addLast(run.tasks);
    } else {
        if (kept->outcome == TaskOutcome::Running && task.outcome != TaskOutcome::Running) {
            kept->outcome = task.outcome;
            kept->file = task.file;
            kept->line = task.line;
        }
        fillGaps(*kept, task, &Task::launch, &Task::duration, &Task::executor, &Task::partition, &Task::fetchedKiB);
    }
    if (metrics != nullptr && !known(kept->metrics) && kept->outcome == task.outcome) {
        kept->metrics = qint32(run.metrics.size());
        makeRoom(run.metrics);
        run.metrics.push_back(*metrics);
    }
}

void Draft::addSample(const MemorySample& sample)
{
    if (!sample.peaks.isSampled() || !known(sample.executor))
        return;
    run.executors[sample.executor].peaks.raiseTo(sample.peaks);
    // Tasks that end together repeat one heartbeat's figures: keep an executor's highest of each second.
    const auto latest = m_latestSamples.constFind(sample.executor);
    if (latest != m_latestSamples.cend()) {
        MemorySample& kept = run.samples[*latest];
        if (kept.stage == sample.stage && kept.time / Second == sample.time / Second) {
            kept.peaks.raiseTo(sample.peaks);
            return;
        }
    }
    m_latestSamples[sample.executor] = run.samples.size();
    run.samples.push_back(sample);
}

void Draft::addFailure(Failure failure)
{
    const qsizetype before = run.failures.size();
    const qint32 position = findOrAdd(m_failures, run.failures, keyOf(failure), [](Failure&) {});
    if (position == before)
        run.failures[position] = std::move(failure);
    else
        mergeFailure(run.failures[position], failure);
}

void Draft::addBatch(const Batch& batch)
{
    if (known(batch.id))
        run.batches += batch;
}

void Draft::unpersist(qint32 rddId, LineRef where)
{
    cache(rddId).released = true;
    blockUpdates.push_back({.rddId = rddId, .quote = {where, {}}});
}

void Draft::addMention(Sign sign, const Mention& mention)
{
    Mention& kept = run.mentions[sign];
    if (kept.count == 0 || mention.largest > kept.largest) {
        kept.largest = mention.largest;
        kept.quote = mention.quote;
    }
    kept.count += mention.count;
    kept.total = sumOfKnown(kept.total, mention.total);
}

void Draft::noteTime(Millis time)
{
    run.start = earliest(run.start, time);
    run.end = std::max(run.end, time);
}

template <class Visit>
void Draft::forEachLineRef(Visit visit)
{
    const auto visitSet = [&](LineRef& where) {
        if (where.line > 0)
            visit(where);
    };
    const auto visitAll = [&](auto& entries) {
        for (auto& entry : entries)
            visitSet(entry.where);
    };
    visitSet(run.settingsLine);
    visitAll(run.jobs);
    visitAll(run.stages);
    visitAll(run.executors);
    visitAll(run.queries);
    visitAll(run.caches);
    visitAll(run.batches);
    visitAll(run.collections);
    for (Failure& failure : run.failures)
        visitAll(failure.quotes);
    for (Mention& mention : run.mentions)
        visitSet(mention.quote.where);
    for (BlockUpdate& update : blockUpdates)
        visitSet(update.quote.where);
}

void Draft::shiftLines(quint32 linesBefore)
{
    forEachLineRef([=](LineRef& where) { where.line += linesBefore; });
    for (Task& task : run.tasks)
        task.line += linesBefore;
    for (Problem& problem : run.problems)
        problem.line += linesBefore;
}

void Draft::changeLines(const std::function<quint32(LineRef)>& lineFor)
{
    forEachLineRef([&](LineRef& where) { where.line = lineFor(where); });
    for (Task& task : run.tasks)
        task.line = lineFor(task.where());
}

void Draft::setFile(qint32 file)
{
    forEachLineRef([=](LineRef& where) { where.file = file; });
    for (Task& task : run.tasks)
        task.file = quint16(file);
}

void Draft::shiftTime(Millis offset)
{
    const auto shift = [=](auto&... times) { ((times = known(times) ? times + offset : times), ...); };
    shift(run.start, run.end, run.identity.start);
    for (Job& entry : run.jobs)
        shift(entry.start, entry.end);
    for (Stage& entry : run.stages)
        shift(entry.start, entry.end);
    for (Executor& entry : run.executors)
        shift(entry.added, entry.removed);
    for (Failure& failure : run.failures)
        shift(failure.time);
    for (Batch& batch : run.batches)
        shift(batch.time);
    for (Collection& collection : run.collections)
        shift(collection.time);
    for (Task& task : run.tasks)
        shift(task.launch);
}

bool Draft::hasNoEntries() const
{
    return run.stages.isEmpty() && run.executors.isEmpty() && run.jobs.isEmpty() && run.queries.isEmpty() &&
           run.caches.isEmpty() && run.failures.isEmpty() && run.collections.isEmpty() && blockUpdates.empty() &&
           accumulatorValues.isEmpty();
}

void Draft::absorb(Draft&& other)
{
    absorbHeader(other.run);
    if (!hasNoEntries()) {
        absorbEntries(other);
        other = {};
        return;
    }
    // Take the entries whole: a log of a million tasks is never held twice.
    Run header = std::move(run);
    *this = std::move(other);
    header.jobs = std::move(run.jobs);
    header.stages = std::move(run.stages);
    header.executors = std::move(run.executors);
    header.queries = std::move(run.queries);
    header.caches = std::move(run.caches);
    header.failures = std::move(run.failures);
    header.collections = std::move(run.collections);
    header.tasks = std::move(run.tasks);
    header.metrics = std::move(run.metrics);
    header.samples = std::move(run.samples);
    run = std::move(header);
}

void Draft::absorbHeader(Run& other)
{
    fillGaps(run.identity, other.identity, &Identity::id, &Identity::attempt, &Identity::name, &Identity::user,
             &Identity::sparkVersion, &Identity::start);
    run.firstTimes += other.firstTimes.mid(0, std::max<qsizetype>(0, FirstTimesKept - run.firstTimes.size()));
    noteTime(other.start);
    noteTime(other.end);
    if (!run.settingsComplete) {
        if (other.settingsComplete) {
            run.settings = other.settings;
            run.settingsLine = other.settingsLine;
        }
        other.settings.insert(run.settings);
        run.settings = other.settings;
    }
    fillGaps(run, other, &Run::stopped, &Run::settingsComplete, &Run::settingsLine);
    run.otherSettings.insert(other.otherSettings);
    run.profiles.insert(other.profiles);
    run.problems += other.problems;
    run.batches += other.batches;
    for (auto mention = other.mentions.cbegin(); mention != other.mentions.cend(); ++mention)
        addMention(mention.key(), *mention);
}

void Draft::absorbEntries(Draft& other)
{
    std::vector<qint32> stages;
    for (const Stage& theirs : std::as_const(other.run.stages))
        stages.push_back(addStage(theirs));
    std::vector<qint32> executors;
    for (const Executor& theirs : std::as_const(other.run.executors))
        executors.push_back(addExecutor(theirs));
    const Renumbering renumber{std::move(stages), std::move(executors)};
    for (const Task& task : other.run.tasks)
        addTask(renumber(task), known(task.metrics) ? &other.run.metricsOf(task) : nullptr);
    for (const MemorySample& sample : other.run.samples)
        addSample(renumber(sample));
    for (const Failure& failure : std::as_const(other.run.failures))
        addFailure(renumber(failure));

    for (const Collection& collection : std::as_const(other.run.collections))
        run.collections += renumber(collection);
    for (const Job& theirs : std::as_const(other.run.jobs))
        addJob(theirs);
    for (const Query& theirs : std::as_const(other.run.queries))
        addQuery(theirs);
    for (const CachedData& theirs : std::as_const(other.run.caches))
        addCache(theirs);

    std::ranges::move(other.blockUpdates, std::back_inserter(blockUpdates));
    accumulatorValues.insert(other.accumulatorValues);
    for (auto ids = other.stageAccumulators.cbegin(); ids != other.stageAccumulators.cend(); ++ids)
        stageAccumulators[ids.key()] += *ids;
}

Counts Draft::count() const
{
    const auto countIf = [](const auto& entries, auto test) { return qint32(std::ranges::count_if(entries, test)); };
    return {
        .jobs = countIf(run.jobs, [](const Job& entry) { return entry.where.line > 0; }),
        .stageAttempts = countIf(run.stages, &Stage::submitted),
        .tasks = countIf(run.tasks, [](const Task& task) { return task.outcome != TaskOutcome::Running; }),
        .failedTasks = countIf(run.tasks, [](const Task& task) { return task.outcome == TaskOutcome::Failed; }),
        .executors = countIf(run.executors, [](const Executor& entry) { return entry.announced && !entry.isDriver(); }),
    };
}

} // namespace headroom
