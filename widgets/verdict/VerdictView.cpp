#include "widgets/verdict/VerdictView.h"

#include "model/learn/Glossary.h"
#include "widgets/common/Theme.h"
#include "widgets/verdict/ConclusionDialog.h"
#include "widgets/verdict/EvidenceRow.h"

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

VerdictView::VerdictView(Selection& selection, NoteStore& notes)
    : m_selection(selection), m_notes(notes), m_box(makeBox<QVBoxLayout>(this, 0, 5))
{
    setAccessibleName(tr("Verdict"));
    m_box->setContentsMargins(14, 9, 14, 9);
    connect(&selection, &Selection::analysisChanged, this, &VerdictView::rebuild);
    connect(&notes, &NoteStore::changed, this, [this] {
        if (Conclusion::in(m_notes.notes()) != m_conclusion)
            rebuild();
    });
    rebuild();
}

void VerdictView::editConclusion()
{
    auto* dialog = findChild<ConclusionDialog*>();
    if (dialog == nullptr || !dialog->isVisible())
        dialog = new ConclusionDialog(m_selection, m_notes, this);
    dialog->show();
    dialog->activateWindow();
}

void VerdictView::addConclusion()
{
    const Verdict& verdict = m_selection.verdict();
    const Conclusion shown = m_conclusion.masked(m_selection.analysis()->redactor);
    m_box->addWidget(makeParagraph(shown.headline(verdict).left(400), "headline"));
    auto* row = makeBox<QHBoxLayout>(nullptr, 0, 7);
    m_box->addLayout(row);
    row->addWidget(makePill(Phrase::tr("Our conclusion"), "plain", {}));
    if (!shown.labels().isEmpty())
        row->addWidget(makePill(Phrase::verbatim(shown.labels()), "cause", u"cause-" + idOf(shown.cause)));
    QStringList actions;
    for (const Conclusion::Action& action : shown.actions)
        actions += action.describe();
    auto* listed = new ElidedLabel("");
    listed->setText(actions.join(u" · "));
    row->addWidget(listed, 1);
    row->addWidget(makeLink(tr("Edit"), this, [this] { editConclusion(); }));
    m_box->addWidget(makeParagraph(markedVerdict(verdict).text(), "strong"));
}

void VerdictView::rebuild()
{
    clearLayout(m_box);
    m_conclusion = Conclusion::in(m_notes.notes());
    if (m_selection.isConcealed())
        return;
    const Verdict& verdict = m_selection.verdict();
    const ProcessSizing& sizing = m_selection.analysis()->diagnosis.sizing.foremost();
    const bool isClean = verdict.boundary == Boundary::None && m_selection.run().outcome == Outcome::Succeeded &&
                         sizing.margin != Margin::Tight;
    const char* tone = isClean ? "good" : !isNamed(verdict.boundary) ? "warning" : "danger";
    setRole(this, tone);
    if (m_conclusion.isEmpty())
        m_box->addWidget(makeParagraph(verdict.summary.text(), "headline"));
    else
        addConclusion();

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
        QToolButton* link = makeEvidenceLink(m_selection, verdict.evidence.first(), this);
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
    const auto addLine = [&](const Phrase& claim, Evidence evidence = {}) {
        evidence.claim = claim;
        if (!claim.isEmpty())
            box->addLayout(makeEvidenceRow(m_selection, evidence, this));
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
    QToolButton* conclude = makeLink(tr("Record your own conclusion…"), this, [this] { editConclusion(); });
    conclude->setObjectName("conclude");
    box->addWidget(conclude, 0, Qt::AlignLeft);
    return reasoning;
}

} // namespace headroom
