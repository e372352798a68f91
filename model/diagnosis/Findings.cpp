#include "model/diagnosis/Findings.h"

#include "model/diagnosis/Waste.h"
#include "model/incident/Growth.h"
#include "model/sizing/SizingText.h"

namespace headroom {

namespace {

// Keeps the worst case of one kind of finding.
struct Worst {
    double severity = 0;
    std::optional<Finding> finding;

    template <class Make>
    void offer(double value, Make make)
    {
        if (value > severity) {
            severity = value;
            finding = make();
        }
    }
};

Finding findingFrom(const char* id, const Evidence& evidence)
{
    return {QString::fromLatin1(id), evidence.claim, evidence};
}

void addStageFindings(const Run& run, const Layout& executor, QList<Finding>& findings)
{
    // Below this, unevenness and pauses cost nothing that anyone would notice.
    constexpr Millis Noticeable = 5 * Second;
    Worst skew;
    Worst spill;
    Worst gc;
    for (qint32 position = 0; position < run.stages.size(); ++position) {
        const qint32 id = run.stages[position].id;
        Millis longest = 0;
        Millis busy = 0;
        Millis paused = 0;
        Bytes spilled = 0;
        Bytes written = 0;
        for (const Task& task : run.tasksOf(position)) {
            longest = std::max<Millis>(longest, task.duration);
            busy += std::max(0, task.duration);
            paused = sumOfKnown(paused, run.metricsOf(task).gcTime);
            spilled = sumOfKnown(spilled, run.metricsOf(task).memorySpill);
            written = sumOfKnown(written, run.metricsOf(task).diskSpill);
        }
        if (spilled > 0 && spilled * 2 >= executor.taskShare())
            spill.offer(double(spilled), [&] {
                return findingFrom("spill",
                                   stageEvidence(run,
                                                 Phrase::tr("Stage %1 spilled %2 of memory, which took %3 on disk.")
                                                     .id(id)
                                                     .size(spilled)
                                                     .size(written),
                                                 position));
            });
        if (paused >= 2 * Noticeable && ratio(paused, busy) >= 0.2)
            gc.offer(double(paused), [&] {
                return findingFrom("gc-pressure",
                                   stageEvidence(run,
                                                 Phrase::tr("Stage %1 spent %2 of its time in garbage collection.")
                                                     .id(id)
                                                     .percent(ratio(paused, busy)),
                                                 position));
            });
        if (longest < Noticeable)
            continue;
        const StageProfile profile = StageProfile::ofFinishedTasks(run, position);
        const double uneven = ratio(profile.input.largest, profile.input.medianOfNonZero);
        if (profile.input.count - profile.input.zeros < 5 || uneven < SkewedFrom ||
            ratio(profile.input.largest, executor.taskShare()) < 0.02)
            continue;
        const Millis slowest = run.tasks[size_t(profile.input.largestTask)].duration;
        if (slowest >= Noticeable && slowest >= 3 * profile.spreadOf(run, Metric::Duration).median)
            skew.offer(double(slowest), [&] {
                return findingFrom("skew",
                                   taskEvidence(run,
                                                Phrase::tr("Stage %1 is skewed: one task read %2, %3 the median.")
                                                    .id(id)
                                                    .size(profile.input.largest)
                                                    .times(uneven),
                                                profile.input.largestTask));
            });
    }
    for (const Worst* worst : {&skew, &spill, &gc})
        if (worst->finding)
            findings += *worst->finding;
}

void addGrowth(const Run& run, const Config& config, QList<Finding>& findings)
{
    // A young collection leaves old garbage too, so a short rise is normal.
    constexpr Millis ShortestRise = 20 * Minute;
    for (const Process process : {Process::Executor, Process::Driver}) {
        const auto growth = growthOf(run, process, layoutOf(run, config, process).heap);
        if (!growth || growth->span < ShortestRise)
            continue;
        const Phrase whose = known(growth->executor)      ? nameOf(run.executors[growth->executor])
                             : process == Process::Driver ? Phrase::tr("driver")
                                                          : Phrase::tr("a JVM");
        const Phrase claim = Phrase::tr("The heap of %1 keeps growing: its low points rose from %2 to %3 in %4.")
                                 .arg(whose)
                                 .size(growth->from)
                                 .size(growth->to)
                                 .duration(growth->span);
        Evidence evidence =
            growth->quote.where.isValid() ? Evidence{claim, growth->quote} : stageEvidence(run, claim, growth->stage);
        evidence.executor = growth->executor;
        findings += findingFrom("memory-growth", evidence);
        return;
    }
}

void addRecovered(const Incident& incident, QList<Finding>& findings)
{
    constexpr qsizetype MostListed = 5;
    const Run& run = incident.run;
    for (const Episode& episode : incident.root.recovered.first(std::min(incident.root.recovered.size(), MostListed))) {
        const Failure& first = run.failures[episode.failures.first()];
        const Phrase claim =
            known(first.stage)
                ? Phrase::tr("Stage %1 also ran out of memory (%2), but its work was done on a retry.")
                      .id(run.stages[first.stage].id)
                      .arg(nameOf(first.fault))
                : Phrase::tr("Memory also ran out at another time (%1), but the run went on.").arg(nameOf(first.fault));
        findings += findingFrom("recovered", failureEvidence(run, claim, episode.failures.first()));
    }
}

void addSizing(const Incident& incident, const Sizing& sizing, QList<Finding>& findings)
{
    const Run& run = incident.run;
    for (const ProcessSizing* process : {&sizing.executor, &sizing.driver}) {
        const bool saves =
            process->margin == Margin::Roomy && process->enoughContainer < process->layout.container * 3 / 4;
        if (process->margin == Margin::Tight || saves)
            findings += {saves ? "over-provisioned" : "near-limit",
                         Phrase::tr("%1: %2", "what ran out, and why")
                             .arg(nameOf(*process))
                             .arg(process->decides.claim.then(describeSize(*process))),
                         process->decides, process->conf};
    }
    const Bytes limit = incident.config.size(Key::MaxResultSize);
    for (const Job& job : run.jobs) {
        if (const Results results = resultsOf(run, job); ratio(results.bytes, limit) >= 0.8) {
            findings += findingFrom("near-limit",
                                    stageEvidence(run,
                                                  Phrase::tr("Job %1 returned %2, close to the result limit of %3.")
                                                      .id(job.id)
                                                      .size(results.bytes)
                                                      .size(limit),
                                                  results.stage));
            break;
        }
    }
}

} // namespace

QList<Finding> findingsOf(const Incident& incident, const Sizing& sizing)
{
    const Run& run = incident.run;
    const Layout executor = layoutOf(run, incident.config, Process::Executor);
    QList<Finding> findings;
    addRecovered(incident, findings);
    addStageFindings(run, executor, findings);
    addGrowth(run, incident.config, findings);
    if (incident.boundary == Boundary::None)
        addSizing(incident, sizing, findings);
    findings += wasteOf(run, incident.config);

    if (const Mention* pressure = run.mention(Sign::CachePressure))
        findings += findingFrom("cache-pressure",
                                {Phrase::tr("%n block(s) did not fit in the cache. That costs time, not the job.",
                                            nullptr, int(std::min(pressure->count, GiB))),
                                 pressure->quote});
    if (const Mention* spill = run.mention(Sign::Spill); spill != nullptr && !run.hasEventLog())
        findings +=
            findingFrom("spill", {Phrase::tr("Tasks spilled %1 of memory. On disk it takes less.").size(spill->total),
                                  spill->quote});
    if (incident.boundary != Boundary::None && incident.peaks.jvmRss == 0 && incident.config.since(3, 0) &&
        run.hasEventLog()) {
        Finding finding{"more-logging", Phrase::tr("These settings would record memory peaks in the next run."), {}};
        for (const char* key : {"spark.eventLog.logStageExecutorMetrics", "spark.executor.processTreeMetrics.enabled"})
            if (!incident.config.flag(QString::fromLatin1(key)))
                finding.conf[QString::fromLatin1(key)] = QStringLiteral("true");
        if (!finding.conf.isEmpty())
            findings += finding;
    }
    return findings;
}

} // namespace headroom
