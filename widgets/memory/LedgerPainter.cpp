#include "widgets/memory/LedgerPainter.h"

#include "model/advice/Advice.h"
#include "widgets/common/Chart.h"
#include "widgets/common/Theme.h"

#include <QPainter>

namespace headroom {

void LedgerPainter::paintEntry(QPainter& painter, const QRectF& row, qsizetype position, Bytes start) const
{
    const Colours& colours = Theme::colours();
    const Entry& entry = m_content.ledger.entries[position];
    const bool isDecisive = position == m_content.decisive;
    const double line = Theme::px(14.5);
    const QRectF names(row.left(), row.center().y() - line, m_xOf(0) - Theme::px(8) - row.left(), line);
    QRectF title = names;
    painter.setFont(Theme::font(10.5));
    if (row.height() >= 2 * line) {
        Chart::label(painter, names.translated(0, line), Qt::AlignLeft, entry.describeSize().text(), colours.muted);
    } else {
        // With one line there is no room to spell the basis out.
        const QString amount = entry.spills            ? tr("spills")
                               : !entry.size.isKnown() ? QStringLiteral("?")
                                                       : (entry.basis == Basis::Measured   ? u""
                                                          : entry.basis == Basis::Inferred ? u"≈ "
                                                                                           : u"? ") +
                                                             entry.total().describe().text();
        title.translate(0, line / 2);
        Chart::label(painter, title, Qt::AlignRight, amount, colours.muted);
        title.setRight(title.right() - painter.fontMetrics().horizontalAdvance(amount) - Theme::px(5));
    }
    painter.setFont(Theme::font(11.5, isDecisive ? QFont::DemiBold : QFont::Normal));
    Chart::label(painter, title, Qt::AlignLeft, entry.title.text(), entry.spills ? colours.muted : colours.text);

    const double barHeight = std::min(row.height() - 3, std::max<double>(Theme::px(20), row.height() * 0.6));
    const auto span = [&](Bytes from, Bytes to) {
        const double left = std::min(m_xOf(from), row.right() - Theme::px(8));
        return QRectF(left, row.center().y() - barHeight / 2, std::clamp(m_xOf(to) - left, 0.0, row.right() - left),
                      barHeight);
    };

    if (entry.size.isKnown() && !entry.spills) {
        const QColor colour = isDecisive ? colours.accent : entry.isBackground ? colours.neutral : colours.accentPale;
        QRectF whole = span(start, start + entry.total().high);
        whole.setWidth(std::max(2.0, whole.width()));
        painter.fillRect(whole, QBrush(colour, Qt::BDiagPattern));
        painter.fillRect(span(start, start + entry.total().low), colour);
        // The scale ends before the bar does.
        if (m_xOf(start + entry.total().low) > row.right() + 1) {
            painter.setPen(QPen(colours.card, Theme::px(3)));
            for (const int back : {5, 11})
                painter.drawLine(QLineF(whole.right() - Theme::px(back + 3), whole.bottom() + 1,
                                        whole.right() - Theme::px(back - 1), whole.top() - 1));
        }
    }
}

void LedgerPainter::paintFix(QPainter& painter, const QRectF& row, const Fix& fix) const
{
    const Colours& colours = Theme::colours();
    const auto verdict = fits(fix);
    const QString outcome = (!verdict   ? tr("%1: may fit")
                             : *verdict ? tr("%1: fits")
                                        : tr("%1: too much"))
                                .arg(fix.needAfter.high == 0 ? tr("spills") : fix.needAfter.describe().text());
    painter.setFont(Theme::font(11.5, QFont::DemiBold));
    const double wide = painter.fontMetrics().horizontalAdvance(outcome) + Theme::px(12);
    painter.setFont(Theme::font(11.5));
    const double summaryEnd = std::min(
        row.right() - wide,
        row.left() + std::max<double>(Theme::px(260), painter.fontMetrics().horizontalAdvance(fix.summary.text()) + 4));
    Chart::label(painter, {row.topLeft(), QPointF(summaryEnd, row.bottom())}, Qt::AlignLeft, fix.summary.text(),
                 colours.text);
    painter.setFont(Theme::font(11.5, QFont::DemiBold));
    Chart::label(painter, {summaryEnd + Theme::px(10), row.top(), wide, row.height()}, Qt::AlignLeft, outcome,
                 !verdict   ? colours.warning
                 : *verdict ? colours.good
                            : colours.danger);
}

double LedgerPainter::paint(QPainter& painter, const QRectF& area, Tips& tips) const
{
    constexpr qsizetype MostFixes = 3;
    const Ledger& ledger = m_content.ledger;
    const double line = Theme::px(16);
    QList<qsizetype> shown;
    for (qsizetype position = 0; position < ledger.entries.size(); ++position)
        if (const Range size = ledger.entries[position].total();
            position == m_content.decisive || !size.isKnown() || size.high * 100 >= ledger.limit)
            shown += position;
    QList<Fix> fixes = m_content.fixes;
    fixes.removeIf([](const Fix& fix) { return describeOutcome(fix).isEmpty(); });
    // The entries come first, then the sum and the first fix, then a second line for each entry, then further fixes.
    const double spare = area.height() - line - 2;
    shown.resize(std::clamp<qsizetype>(qsizetype(spare / (line * 0.9)), 1, shown.size()));
    const auto count = double(shown.size());
    const double tall = Theme::px(29.5);
    const double forFixes = spare - count * (spare - count * tall >= line ? tall : line);
    fixes.resize(std::clamp<qsizetype>(qsizetype(forFixes / line), 0, std::min(fixes.size(), MostFixes)));
    const double step = std::clamp((spare - double(fixes.size()) * line) / count, line * 0.9, line * 5);

    Bytes start = m_content.origin;
    QRectF row(area.left(), area.top(), area.width(), step);
    for (const qsizetype position : std::as_const(shown)) {
        const Entry& entry = ledger.entries[position];
        paintEntry(painter, row, position, start);
        tips +=
            {row, entry.title.text() + u'\n' + entry.describeSize().text() + u'\n' +
                      entry.sizing.claim
                          .then(entry.why.evidence.claim.text() == entry.sizing.claim.text() ? Phrase()
                                                                                             : entry.why.evidence.claim)
                          .text()};
        start += entry.spills ? 0 : std::max<Bytes>(0, entry.total().low);
        row.translate(0, step);
    }
    const double barsEnd = row.top();
    row = {area.left(), barsEnd + 2, area.width(), line};
    painter.setFont(Theme::font(12, QFont::DemiBold));
    const bool allFits = painter.fontMetrics().horizontalAdvance(ledger.describe().text()) < row.width();
    Chart::label(painter, row, Qt::AlignLeft, (allFits ? ledger.describe() : ledger.describeSum()).text(),
                 Theme::colours().text);
    tips += {
        row,
        ledger.describe().text() + u'\n' +
            tr("A solid bar is the least that an entry takes, and a hatched one the most. ≈ marks an inferred size, and ? an assumed one.")};
    for (const Fix& fix : std::as_const(fixes)) {
        row.translate(0, line);
        paintFix(painter, row, fix);
        tips += {row, fix.summary.text() + u'\n' + describeOutcome(fix).then(fix.cost).text()};
    }
    return barsEnd;
}

} // namespace headroom
