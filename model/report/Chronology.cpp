#include "model/report/Chronology.h"

#include "model/detail/Aftermath.h"
#include "model/incident/Operators.h"
#include "model/memory/Cost.h"

namespace headroom {

QList<Happening> chronologyOf(const Analysis& analysis)
{
    const Run& run = analysis.run;
    const Verdict& verdict = analysis.diagnosis.verdict;
    QList<Happening> all = {{run.start, Phrase::tr("The logs begin")}};
    if (known(verdict.stage)) {
        const Stage& stage = run.stages[verdict.stage];
        all += {stage.start, Phrase::tr("Stage %1 starts: %2").id(stage.id).arg(titleOf(run, stage))};
    }
    if (known(verdict.failure)) {
        const Failure& root = run.failures[verdict.failure];
        all += {root.time, Phrase::tr("First failure, %1").arg(describeFailure(root))};
        for (const Aftermath::Link& link : Aftermath(analysis, verdict.failure).ledTo)
            all += {run.failures[link.failure].time, Phrase::tr("Then: %1").arg(link.text)};
    }
    all += {run.end, Phrase::tr("The logs end: %1").arg(nameOf(run.outcome))};
    all.removeIf([](const Happening& happening) { return !known(happening.time); });
    // A text log's clock drops the milliseconds, so within a second cause stays before effect.
    std::ranges::stable_sort(all, {}, [](const Happening& happening) { return happening.time / Second; });
    return run.end > run.start ? all : QList<Happening>();
}

Phrase describeWhenAndCost(const Run& run)
{
    if (!known(run.start))
        return {};
    const double held = gibHoursOf(run);
    return Phrase::tr("The run began on %1 and lasted %2.")
        .arg(Format::dateTime(run.start, run.zoneOffset))
        .duration(run.end - run.start)
        .then(held > 0 ? Phrase::tr("Its containers held %1.").arg(describeGibHours(held)) : Phrase());
}

} // namespace headroom
