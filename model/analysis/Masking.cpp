#include "model/analysis/Masking.h"

#include "model/run/ShareableSettings.h"

namespace headroom {

namespace {

class Masker
{
public:
    explicit Masker(const Redactor& redactor) : m_redactor(redactor) {}

    template <class... Fields>
    void all(Fields&... fields) const
    {
        (mask(fields), ...);
    }

private:
    template <class Element>
    void mask(QList<Element>& list) const
    {
        for (Element& element : list)
            mask(element);
    }
    void mask(Phrase& phrase) const
    {
        phrase = phrase.withTexts([this](const QString& text) { return m_redactor.apply(text); });
    }
    void mask(Settings& conf) const
    {
        for (auto entry = conf.begin(); entry != conf.end(); ++entry)
            if (shareableValue(entry.key(), *entry) != *entry)
                *entry = m_redactor.apply(*entry);
    }
    void mask(Quote& quote) const { quote.text = m_redactor.apply(quote.text); }
    // With its number, as a plan has it, a column is not taken for a user of the same name.
    void mask(Snippet& snippet) const
    {
        snippet.key = m_redactor.apply(QString(snippet.key + u"#0")).section(u'#', 0, 0);
    }
    void mask(Evidence& evidence) const { all(evidence.claim, evidence.quote); }
    void mask(Explanation& explanation) const { all(explanation.evidence, explanation.headline); }
    void mask(Temptation& tempting) const { all(tempting.fix, tempting.whyNot); }
    void mask(Fix& fix) const { all(fix.summary, fix.reason, fix.conf, fix.snippet, fix.caveat, fix.cost); }
    void mask(Entry& entry) const
    {
        all(entry.title, entry.sizing, entry.why, entry.levers.fixes, entry.levers.tempting);
    }
    void mask(Ledger& ledger) const { all(ledger.entries, ledger.patterns); }
    void mask(ProcessSizing& sizing) const { all(sizing.decides, sizing.caveat, sizing.moments); }
    void mask(Finding& finding) const { all(finding.summary, finding.evidence, finding.conf); }
    void mask(Step& step) const { all(step.title, step.reason, step.points, step.general, step.evidence); }

    const Redactor& m_redactor;
};

} // namespace

void mask(Diagnosis& diagnosis, const Redactor& redactor)
{
    Verdict& verdict = diagnosis.verdict;
    Masker(redactor).all(verdict.event, verdict.summary, verdict.detail, verdict.operation, verdict.code,
                         verdict.settle, verdict.evidence, verdict.whyNotRunnerUp, diagnosis.ledger,
                         diagnosis.sizing.executor, diagnosis.sizing.driver, diagnosis.causes, diagnosis.findings);
}

void mask(Advice& advice, const Redactor& redactor)
{
    Masker(redactor).all(advice.fixes, advice.tempting, advice.steps);
}

} // namespace headroom
