#include "widgets/verdict/VerdictView.h"

#include "model/learn/Glossary.h"
#include "widgets/common/Theme.h"

namespace headroom {

namespace {

QLabel* makePill(const Phrase& text, const char* kind, const QString& glossaryId)
{
    QLabel* pill = makeLabel(text.text());
    pill->setProperty("pill", QString::fromLatin1(kind));
    pill->setToolTip(plainTip(Glossary::explain(glossaryId)));
    return pill;
}

} // namespace

VerdictView::VerdictView(Selection& selection) : m_selection(selection), m_box(makeBox<QVBoxLayout>(this, 0, 5))
{
    setAccessibleName(tr("Verdict"));
    m_box->setContentsMargins(14, 9, 14, 9);
    connect(&selection, &Selection::analysisChanged, this, &VerdictView::rebuild);
    rebuild();
}

void VerdictView::rebuild()
{
    clearLayout(m_box);
    if (m_selection.isConcealed())
        return;
    const Verdict& verdict = m_selection.verdict();
    const ProcessSizing& sizing = m_selection.analysis()->diagnosis.sizing.foremost();
    const bool isClean = verdict.boundary == Boundary::None && m_selection.run().outcome == Outcome::Succeeded &&
                         sizing.margin != Margin::Tight;
    const char* tone = isClean ? "good" : !isNamed(verdict.boundary) ? "warning" : "danger";
    setRole(this, tone);
    m_box->addWidget(makeParagraph(verdict.summary.text(), "headline"));

    auto* row = makeBox<QHBoxLayout>(nullptr, 0, 7);
    m_box->addLayout(row);
    row->addWidget(makePill(nameOf(verdict.boundary), tone, u"boundary-" + idOf(verdict.boundary)));
    if (verdict.cause != Cause::None)
        row->addWidget(makePill(nameOf(verdict.cause), "cause", u"cause-" + idOf(verdict.cause)));
    if (verdict.boundary == Boundary::None && sizing.margin != Margin::Undecided)
        row->addWidget(makePill(nameOf(sizing.margin), "plain", QStringLiteral("margin")));
    row->addWidget(makePill(verdict.describeConfidence(), "plain", QStringLiteral("confidence")));
    auto* detail = new ElidedLabel("muted");
    detail->setText(verdict.detail.then(verdict.operation).then(verdict.settle).text());
    row->addWidget(detail, 1);
    if (!verdict.code.isEmpty()) {
        QLabel* code = makeLabel(verdict.code.text(), "strong");
        code->setObjectName("code");
        code->setToolTip(plainTip(tr("The line of the job's code")));
        code->setTextInteractionFlags(Qt::TextSelectableByMouse);
        row->addWidget(code);
    }
    if (!verdict.evidence.isEmpty()) {
        const Evidence evidence = verdict.evidence.first();
        QToolButton* link = makeLink(
            fontMetrics().elidedText(m_selection.run().cite(evidence.quote.where), Qt::ElideLeft, Theme::px(170)), this,
            [this, evidence] { m_selection.selectEvidence(evidence); });
        link->setObjectName("evidence");
        row->addWidget(link);
    }

    if (known(sizing.layout.heap) && known(sizing.layout.container)) {
        QToolButton* howMuch = makeLink(tr("How much?"), this, [this] { emit sizingWanted(); });
        howMuch->setObjectName("howMuch");
        row->addWidget(howMuch);
    }
    QWidget* reasoning = makeReasoning();
    QToolButton* why = makeLink(tr("Why?"), this, [reasoning] { reasoning->setVisible(!reasoning->isVisible()); });
    why->setObjectName("why");
    row->addWidget(why);
    m_box->addWidget(reasoning);
    reasoning->hide();
}

QWidget* VerdictView::makeReasoning()
{
    const Diagnosis& diagnosis = m_selection.analysis()->diagnosis;
    const Verdict& verdict = diagnosis.verdict;
    auto* reasoning = new QWidget;
    auto* box = makeBox<QVBoxLayout>(reasoning, 0, 2);
    const auto addLine = [&](const Phrase& claim, const Evidence& evidence = {}) {
        if (claim.isEmpty())
            return;
        auto* line = makeBox<QHBoxLayout>(nullptr, 0, 8);
        box->addLayout(line);
        line->addWidget(makeParagraph(u"• " + claim.text()), 1);
        if (evidence.quote.where.isValid())
            line->addWidget(makeLink(m_selection.run().cite(evidence.quote.where), this,
                                     [this, evidence] { m_selection.selectEvidence(evidence); }));
    };
    addLine(verdict.detail.then(verdict.describePlace()));
    for (const Evidence& evidence : verdict.evidence)
        addLine(evidence.claim, evidence);
    if (verdict.runnerUp != Cause::None)
        addLine(verdict.describeRunnerUp());
    addLine(verdict.settle);
    for (const Finding& finding : diagnosis.findings)
        if (finding.evidence.quote.where.isValid())
            addLine(finding.summary, finding.evidence);
    return reasoning;
}

} // namespace headroom
