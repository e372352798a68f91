#pragma once

#include "model/incident/Evidence.h"
#include "model/incident/Jobs.h"
#include "model/incident/RootFailure.h"
#include "model/incident/Sites.h"
#include "model/incident/StageProfile.h"
#include "model/memory/Layout.h"

namespace headroom {

// The facts around the failure that the verdict is about, or around one stage of a healthy run, gathered once.
struct Incident {
    Incident(const Run& loaded, Root found);
    // A moment at which nothing failed: the executors during a stage, or the driver during that stage's job.
    Incident(const Run& loaded, Process ofProcess, qint32 atStage);

    const Run& run;
    Root root;
    Boundary boundary = Boundary::None;
    Process process = Process::Unclear;
    const Failure* failure = nullptr;
    Fault fault = Fault::Other;
    qint32 stage = Unknown;
    qint32 executor = Unknown;
    const Job* job = nullptr;
    const Query* query = nullptr;
    Config config;
    Layout layout; // of that process
    StageProfile profile;
    Peaks peaks; // the highest in any such process
    Peaks ownPeaks; // of the one that failed, if it was sampled; else the same
    QList<const PlanNode*> operators; // the stage's, parents first
    QList<Activity> activities; // of all reports of this failure, and of the job's call site
    QList<Site> sites; // one for each holder, that with most traces first

    bool inDriver() const { return process == Process::Driver; }
    bool shows(Activity activity) const { return activities.contains(activity); }
    const Site* siteOf(Holder holder) const;
    // A part of the name of one of the stage's operators or RDDs.
    bool runs(QStringView name) const;
    const PlanNode* findOperator(QStringView text) const;
    QList<const PlanNode*> exchanges() const;
    bool isSql() const;
    bool isStreaming() const;
    bool isBroadcastJob() const { return job != nullptr && gathersBroadcast(run, *job); }
    qint32 slotCount() const { return std::max(1, layout.taskSlots); }
    // The larger of the sampled peak and of what a cluster manager's kill reported.
    Bytes jvmResident() const { return std::max(ownPeaks.jvmRss, failure != nullptr ? failure->jvmResident : Unknown); }
    QString firstKey() const;
    // Distinct partitions that failed, and never passed.
    qint32 partitionsStillFailing() const;

    Evidence atFailure(const Phrase& claim) const;
    Evidence atSite(const Phrase& claim, const Site& site) const;
    Evidence atStage(const Phrase& claim) const { return stageEvidence(run, claim, stage); }
    Evidence atJob(const Phrase& claim) const;
    Evidence atNode(const Phrase& claim, const PlanNode& node) const;
    Evidence atSign(const Phrase& claim, Sign sign) const { return {claim, run.mentions.value(sign).quote, stage}; }

private:
    void locate();
    void gather();
    void readTraces();
};

// In client mode, YARN's first container holds the application master without the driver.
bool killedOnlyTheMaster(const Incident& incident);

} // namespace headroom
