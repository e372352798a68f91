#include "model/analysis/Analysis.h"

#include "model/analysis/Masking.h"

namespace headroom {

namespace {

void conclude(Analysis& analysis)
{
    const Incident incident(analysis.run, findRoot(analysis.run, Config(analysis.run)));
    analysis.diagnosis = diagnose(incident);
    analysis.advice = advise(incident, analysis.diagnosis);
}

void maskWith(Analysis& analysis, const Redactor& redactor)
{
    analysis.redactor = redactor;
    redactor.apply(analysis.run);
    mask(analysis.diagnosis, redactor);
    mask(analysis.advice, redactor);
}

} // namespace

AnalysisPointer analyse(Run run, Notes notes, AnalysisPointer compared)
{
    auto analysis = std::make_shared<Analysis>();
    // Those of a case file are kept: its names may since have become aliases.
    if (run.files.value(0).label.isEmpty())
        run.labelFiles();
    analysis->unmaskedSettings = run.settings;
    if (!run.jobs.isEmpty())
        analysis->unmaskedSettings.insert(run.jobs.last().settings);
    analysis->run = std::move(run);
    conclude(*analysis);
    maskWith(*analysis, Redactor(analysis->run));
    analysis->notes = std::move(notes);
    analysis->compared = std::move(compared);
    return analysis;
}

AnalysisPointer withAliases(const Analysis& analysis)
{
    auto aliased = std::make_shared<Analysis>(analysis);
    maskWith(*aliased, analysis.redactor.withAliases(analysis.run));
    if (analysis.compared)
        aliased->compared = withAliases(*analysis.compared);
    return aliased;
}

} // namespace headroom
