#include "widgets/memory/SizingCard.h"

#include "model/sizing/SizingText.h"

namespace headroom {

SizingCard::SizingCard() : m_propose(makeButton(tr("Try this size"), "", this, [this] { emit proposed(); }))
{
    setAccessibleName(tr("How much memory it needs"));
    m_propose->setObjectName("trySize");
    m_lead->setObjectName("sizingAnswer");
    auto* text = makeBox<QVBoxLayout>(nullptr, 0, 3);
    text->addWidget(m_lead);
    text->addWidget(m_detail);
    auto* row = makeBox<QHBoxLayout>(this, 10, 10);
    row->addLayout(text, 1);
    row->addWidget(m_propose);
}

void SizingCard::setAnswer(const ProcessSizing& sizing, const Trial* trial)
{
    using Fit = Trial::Fit;
    const Phrase margin =
        Phrase::tr("%1: %2.", "a holder of memory, and its size").arg(nameOf(sizing)).arg(nameOf(sizing.margin));
    const Phrase reasons = sizing.decides.claim.then(sizing.caveat);
    m_lead->setText((trial != nullptr ? trial->summary : margin.then(describeSize(sizing))).text());
    m_detail->setText(
        (trial != nullptr ? Phrase::tr("As it ran:").then(margin).then(sizing.decides.claim) : reasons).text());
    m_detail->setVisible(!m_detail->text().isEmpty());
    m_propose->setVisible(known(sizing.enoughHeap) && (sizing.enoughHeap != sizing.layout.heap ||
                                                       sizing.enoughContainer != sizing.layout.container));
    const bool isBad = trial != nullptr ? trial->fit == Fit::TooMuch : sizing.margin == Margin::Over;
    const bool isGood = trial != nullptr ? trial->fit == Fit::Fits : sizing.margin >= Margin::Fine;
    setRole(this, isBad ? "danger" : isGood ? "good" : "warning");
}

} // namespace headroom
