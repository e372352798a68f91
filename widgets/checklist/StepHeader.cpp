#include "widgets/checklist/StepHeader.h"

#include "widgets/common/Chart.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QPainter>

namespace headroom {

using StepState = Step::State;

StepHeader::StepHeader(int number, const Step& step, bool open, bool tried)
    : m_number(number), m_state(step.state), m_isFolded(step.state == StepState::RuledOut && !open && !tried)
{
    const Phrase state = tried ? Phrase::tr("Tried") : nameOf(step.state);
    const bool speaksForItself = !tried && (step.state == StepState::Answered || step.state == StepState::Pending);
    const Phrase answer = speaksForItself
                              ? step.reason
                              : Phrase::tr("%1: %2", "a step's state, and the reason").arg(state).arg(step.reason);
    m_answer = (open ? state : answer).text();
    setObjectName(u"step" + QString::number(number));
    setText(step.title.text());
    setAccessibleDescription(answer.text());
    setToolTip(open ? QString() : plainTip(m_answer));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize StepHeader::sizeHint() const
{
    return {Theme::px(200), Theme::px(m_isFolded ? 22 : 38)};
}

void StepHeader::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = Theme::colours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(colours.accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    const QRectF badge = m_isFolded ? QRectF(Theme::px(8), Theme::px(3), Theme::px(16), Theme::px(16))
                                    : QRectF(Theme::px(5), Theme::px(5), Theme::px(22), Theme::px(22));
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_state == StepState::Answered     ? colours.good
                     : m_state == StepState::Applies    ? colours.accent
                     : m_state == StepState::CannotTell ? colours.warning
                                                        : colours.neutralSoft);
    painter.drawEllipse(badge);
    const bool isQuiet = painter.brush().color() == colours.neutralSoft;
    painter.setPen(
        QPen(isQuiet ? colours.muted : colours.onStrong, Theme::px(1.8), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setFont(Theme::font(12, QFont::Bold));
    const double unit = badge.width() / 22;
    if (m_state == StepState::Answered)
        painter.drawPolyline(QPolygonF({QPointF(-4.5, 0.5) * unit, QPointF(-1.5, 3.5) * unit, QPointF(4.5, -3) * unit})
                                 .translated(badge.center()));
    else
        painter.drawText(badge, Qt::AlignCenter,
                         m_state == StepState::RuledOut     ? QStringLiteral("–")
                         : m_state == StepState::CannotTell ? QStringLiteral("?")
                                                            : QString::number(m_number));

    const QRectF line(Theme::px(35), Theme::px(2), width() - Theme::px(38), Theme::px(17));
    if (m_isFolded) {
        painter.setFont(Theme::font(12));
        return Chart::label(painter, line, Qt::AlignLeft, tr("%1: ruled out").arg(text()), colours.muted);
    }
    painter.setFont(Theme::font(13, QFont::DemiBold));
    Chart::label(painter, line, Qt::AlignLeft, text(), isQuiet ? colours.muted : colours.text);
    painter.setFont(Theme::font(12));
    Chart::label(painter, line.translated(0, line.height()), Qt::AlignLeft, m_answer, colours.muted);
}

} // namespace headroom
