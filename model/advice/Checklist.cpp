#include "model/advice/Checklist.h"

#include "model/memory/SettingEffects.h"
#include "model/run/ShareableSettings.h"

namespace headroom {

using State = Step::State;

Phrase nameOf(Step::State state)
{
    switch (state) {
    case State::Answered: return Phrase::tr("Answered");
    case State::Applies: return Phrase::tr("Applies");
    case State::LastResort: return Phrase::tr("Last resort");
    case State::RuledOut: return Phrase::tr("Ruled out");
    case State::CannotTell: return Phrase::tr("Cannot tell");
    case State::Pending: break;
    }
    return Phrase::tr("To do");
}

QString idOf(Step::State state)
{
    switch (state) {
    case State::Answered: return "answered";
    case State::Applies: return "applies";
    case State::LastResort: return "last-resort";
    case State::RuledOut: return "ruled-out";
    case State::CannotTell: return "cannot-tell";
    case State::Pending: break;
    }
    return "to-do";
}

namespace {

Step processStep(const Incident& incident, const Verdict& verdict)
{
    Step step{Phrase::tr("Which process ran out?"),
              State::Answered,
              {},
              {verdict.detail, verdict.describePlace()},
              {},
              verdict.evidence.mid(0, 1)};
    if (incident.boundary == Boundary::None)
        step.reason = Phrase::tr("None did.");
    else if (isInDriver(incident.boundary))
        step.reason = Phrase::tr("The driver.");
    else if (incident.boundary == Boundary::PythonWorker)
        step.reason = Phrase::tr("A Python worker, beside an executor's JVM.");
    else if (incident.boundary == Boundary::Undecided)
        step = {step.title, State::CannotTell, incident.root.why, {verdict.settle}, {}, step.evidence};
    else if (incident.config.manager == Manager::Local)
        step.reason = Phrase::tr("A task. In local mode it runs in the driver's JVM.");
    else
        step.reason = known(incident.executor) ? Phrase::tr("Executor %1. The driver only reported it.")
                                                     .arg(incident.run.executors[incident.executor].id)
                                               : Phrase::tr("An executor. The driver only reported it.");
    return step;
}

Step limitStep(const Incident& incident, const Verdict& verdict)
{
    Step step{Phrase::tr("Which limit did it cross?"),
              State::Answered,
              {},
              {incident.root.why, verdict.settle},
              {},
              verdict.evidence.mid(0, 1)};
    if (incident.boundary == Boundary::None)
        step.reason = Phrase::tr("None.");
    else if (incident.boundary == Boundary::Undecided)
        step = {step.title, State::CannotTell, verdict.settle.isEmpty() ? incident.root.why : verdict.settle};
    else if (incident.fault == Fault::ExecutionPool)
        step.reason = Phrase::tr("The task's share of execution memory.");
    else if (incident.boundary == Boundary::DriverHeap || incident.boundary == Boundary::ExecutorHeap)
        step.reason = Phrase::tr("The JVM's heap, not the container.");
    else if (isContainer(incident.boundary))
        step.reason = Phrase::tr("The container, not the JVM's heap.");
    else
        step.reason = Phrase::tr("Not the heap: %1.").arg(nameOf(incident.fault));
    return step;
}

Step settingsStep(const Incident& incident)
{
    const Config& config = incident.config;
    const Layout& layout = incident.layout;
    Step step{Phrase::tr("Which settings were in force?"), known(layout.heap) ? State::Answered : State::CannotTell,
              Phrase::tr("The settings are in the event log.")};
    if (known(layout.heap))
        step.reason = known(layout.taskSlots)
                          ? Phrase::tr("%1 heap, %n task(s) at once.", nullptr, layout.taskSlots).size(layout.heap)
                          : Phrase::tr("%1 heap.").size(layout.heap);
    if (!config.isComplete())
        return step;
    step.evidence += settingEvidence(incident.run, step.reason, Key::ExecutorMemory);
    const Layout driver = layoutOf(incident.run, config, Process::Driver);
    const bool inDriver = layout.process == Process::Driver;
    const QStringList shown =
        inDriver ? QStringList{Key::DriverMemory, Key::MaxResultSize, Key::BroadcastThreshold}
                 : QStringList{config.heapKey(Process::Executor), Key::ShufflePartitions, Key::Adaptive};
    for (const QString& key : shown) {
        const bool atRuntime = config.isSet(key) && incident.run.settings.value(key) != config.value(key);
        step.points += (atRuntime           ? Phrase::tr("%1 = %2, set by the job's code")
                        : config.isSet(key) ? Phrase::tr("%1 = %2, set")
                                            : Phrase::tr("%1 = %2, the default"))
                           .arg(key)
                           .arg(shareableValue(key, config.value(key)));
    }
    for (auto setting = config.setKeys().cbegin(); setting != config.setKeys().cend(); ++setting)
        if (const Phrase why = whyWithoutEffect(setting.key(), config, driver); !why.isEmpty())
            step.points += Phrase::tr("%1 had no effect.").arg(setting.key()).then(why);
    return step;
}

struct Topic {
    StepId id;
    Phrase title;
    QList<Cause> causes;
    Phrase notThisFailure;
    Phrase general;
    QStringList findings;
};

Step topicStep(const Incident& incident, const Diagnosis& diagnosis, const QList<Fix>& fixes, const Topic& topic)
{
    Step step{topic.title, State::RuledOut, topic.notThisFailure};
    const Explanation* leading = nullptr;
    for (const Explanation& why : diagnosis.causes) {
        if (!topic.causes.contains(why.cause))
            continue;
        if (leading == nullptr || (why.support != Support::RuledOut && leading->support == Support::RuledOut &&
                                   incident.run.hasEventLog() && !isNamed(diagnosis.verdict.cause)))
            leading = &why;
        step.points += Phrase::tr("%1: %2", "a cause, and what speaks for or against it")
                           .arg(nameOf(why.cause))
                           .arg(why.evidence.claim);
        step.evidence += why.evidence;
    }
    if (leading != nullptr) {
        // A weaker reading of the same facts is ruled out by a cause that the logs show.
        const bool outweighed = leading->isOpen() && leading->cause != diagnosis.verdict.cause;
        step.state =
            leading->support == Support::RuledOut || (outweighed && diagnosis.verdict.confidence == Confidence::High)
                ? State::RuledOut
                : State::CannotTell;
        step.reason = outweighed ? Phrase::tr("The evidence points more to another cause.") : leading->evidence.claim;
        if (step.state == State::RuledOut && topic.id == StepId::DriverData && isInExecutor(incident.boundary))
            step.reason = topic.notThisFailure;
    } else if (incident.boundary == Boundary::Undecided) {
        step = {topic.title, State::CannotTell, Phrase::tr("The first two steps must be answered first.")};
    } else if (incident.boundary == Boundary::None) {
        step.reason = Phrase::tr("No memory failure.");
    }

    if (const auto fix = std::ranges::find(fixes, topic.id, &Fix::step); fix != fixes.end()) {
        const bool isFallback = fix->addsMemory && fix != fixes.begin();
        step.state = isFallback ? State::LastResort : State::Applies;
        step.reason = isFallback && !fix->cost.isEmpty() ? fix->cost : fix->summary;
        if (fix == fixes.begin() && isNamed(diagnosis.verdict.cause)) {
            step.reason = diagnosis.causes.first().evidence.claim;
            step.evidence = {diagnosis.causes.first().evidence};
        }
        step.general = topic.general;
    }
    for (const Finding& finding : diagnosis.findings) {
        // A heap that is nearly full is not helped by overhead.
        const bool isOfHeap = finding.id == u"near-limit" &&
                              (finding.conf.contains(Key::ExecutorMemory) || finding.conf.contains(Key::DriverMemory));
        if (isOfHeap ? topic.id != StepId::Cores : !topic.findings.contains(finding.id))
            continue;
        step.points += finding.summary;
        step.evidence += finding.evidence;
        if (incident.boundary == Boundary::None && step.state != State::Applies) {
            step.state = State::Applies;
            step.reason = step.points.takeLast();
            step.general = topic.general;
        }
    }
    return step;
}

bool mayRunPython(const Config& config)
{
    return config.python || !config.isComplete();
}

void addObservations(const Incident& incident, QList<Step>& steps)
{
    const Config& config = incident.config;
    if (config.isComplete() && config.size(Key::MaxResultSize) == 0)
        steps[int(StepId::DriverData)].points +=
            Phrase::tr("spark.driver.maxResultSize is 0, which removes the driver's guard.");
    if (incident.layout.heap > 0 && known(incident.layout.overhead))
        steps[int(StepId::Overhead)].points +=
            Phrase::tr("The overhead is %1, or %2 of the heap.")
                .size(incident.layout.overhead)
                .percent(ratio(incident.layout.overhead, incident.layout.heap))
                .then(mayRunPython(config) ? Phrase::tr("Python and native work usually needs 15 to 25% or more.")
                                           : Phrase());
    QList<Phrase>& operators = steps[int(StepId::Operators)].points;
    const auto usedOnce = int(std::ranges::count(incident.run.caches, 1, &CachedData::jobsUsing));
    if (usedOnce > 0 && incident.run.outcome == Outcome::Succeeded)
        operators += Phrase::tr("%n cached dataset(s) served only one job.", nullptr, usedOnce);
    if (config.isComplete() && incident.run.queries.isEmpty() && !config.python && !incident.run.jobs.isEmpty() &&
        !config.value(Key::Serializer).contains(u"Kryo"))
        operators +=
            Phrase::tr("This RDD job uses Java serialisation; Kryo makes its shuffles and serialised caches smaller.");
}

} // namespace

void writeChecklist(const Incident& incident, const Diagnosis& diagnosis, Advice& advice)
{
    const Phrase notExecutor = Phrase::tr("No executor's heap ran out.");
    const QList<Topic> topics = {
        {StepId::LessData,
         Phrase::tr("Less data per task"),
         {Cause::Skew, Cause::LargePartitions, Cause::WideRows, Cause::UnsplitInput, Cause::Backlog},
         Phrase::tr("No task ran out."),
         Phrase::tr("Filter rows and select columns early, aggregate before joins, and read columnar formats."),
         {"skew", "spill"}},
        {StepId::Overhead,
         mayRunPython(incident.config) ? Phrase::tr("Overhead and Python") : Phrase::tr("Memory beside the heap"),
         {Cause::PythonMemory, Cause::Overhead},
         Phrase::tr("No container was killed."),
         mayRunPython(incident.config) ? Phrase::tr("Built-in functions run in the JVM, and need no Python worker.")
                                       : Phrase(),
         {"near-limit"}},
        {StepId::DriverData,
         Phrase::tr("Data sent to the driver"),
         {Cause::Collect, Cause::Broadcast, Cause::DriverMetadata, Cause::ModelSize},
         Phrase::tr("The driver did not run out."),
         Phrase::tr("Keep accumulators bounded, and checkpoint long lineages."),
         {}},
        {StepId::Operators,
         Phrase::tr("Caching and heavy operators"),
         {Cause::Caching, Cause::HugeGroups, Cause::Explode, Cause::TooManyBuffers, Cause::GrowingState, Cause::Leak},
         notExecutor,
         Phrase::tr("Cache only what is read twice, and unpersist it after its last use."),
         {"cache-pressure", "memory-growth"}},
        {StepId::Cores,
         Phrase::tr("Executor cores and heap"),
         {Cause::TooManyCores},
         notExecutor,
         Phrase::tr(
             "Four or five cores to a heap is usual, and several medium executors collect garbage faster than one huge one."),
         {"gc-pressure", "over-provisioned"}},
        {StepId::Fractions,
         Phrase::tr("Memory fractions"),
         {},
         Phrase::tr("Nothing shows an imbalance between execution and storage."),
         {},
         {}},
    };
    QList<Step>& steps = advice.steps;
    steps = {processStep(incident, diagnosis.verdict), limitStep(incident, diagnosis.verdict), settingsStep(incident)};
    for (const Topic& topic : topics)
        steps += topicStep(incident, diagnosis, advice.fixes, topic);
    steps += {
        Phrase::tr("Rerun with one change"),
        State::Pending,
        Phrase::tr("Drop the new log here to compare."),
        {Phrase::tr(
            "Change one thing, and try it first on a slice that still fails. With several changes you cannot know which one helped.")}};
    addObservations(incident, steps);
    if (const auto fix = std::ranges::find(advice.fixes, StepId::SettingsInForce, &Fix::step);
        fix != advice.fixes.end()) {
        Step& settings = steps[int(StepId::SettingsInForce)];
        settings.state = State::Applies;
        settings.reason = diagnosis.verdict.detail;
        settings.evidence += diagnosis.verdict.evidence;
    }
    for (Step& step : steps) {
        step.points.removeIf([](const Phrase& point) { return point.isEmpty(); });
        step.evidence.removeIf([](const Evidence& evidence) { return !evidence.quote.where.isValid(); });
    }

    const auto applies = std::ranges::find(steps, State::Applies, &Step::state);
    if (!advice.fixes.isEmpty())
        advice.firstStep = advice.fixes.first().step;
    else if (applies != steps.end())
        advice.firstStep = StepId(applies - steps.begin());
}

} // namespace headroom
