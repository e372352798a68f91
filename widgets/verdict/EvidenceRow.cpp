#include "widgets/verdict/EvidenceRow.h"

#include "widgets/common/Theme.h"

namespace headroom {

QLayout* makeEvidenceRow(Selection& selection, const Evidence& evidence, QObject* context)
{
    auto* row = makeBox<QHBoxLayout>(nullptr, 0, 8);
    row->addWidget(makeParagraph(u"• " + evidence.claim.text()), 1);
    if (evidence.quote.where.isValid())
        row->addWidget(makeEvidenceLink(selection, evidence, context), 0, Qt::AlignTop);
    return row;
}

QToolButton* makeEvidenceLink(Selection& selection, const Evidence& evidence, QObject* context)
{
    return makeLink(QFontMetrics(Theme::font(13))
                        .elidedText(selection.run().cite(evidence.quote.where), Qt::ElideLeft, Theme::px(170)),
                    context, [&selection, evidence] { selection.selectEvidence(evidence); });
}

} // namespace headroom
