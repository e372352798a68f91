#include "widgets/common/Axes.h"

#include "widgets/common/Theme.h"

#include <bit>
#include <qcustomplot.h>

namespace headroom {

int timeLabelsWidth(int chartWidth)
{
    return std::min(Theme::px(190), chartWidth / 4);
}

void showClock(QCPAxis& axis, const Sight& sight, int pixels, Millis zoneOffset)
{
    static constexpr std::array<Millis, 22> Steps = {
        1,          5,           10,          50,        100,        500,        Second,      2 * Second,
        5 * Second, 10 * Second, 30 * Second, Minute,    2 * Minute, 5 * Minute, 10 * Minute, 30 * Minute,
        Hour,       3 * Hour,    6 * Hour,    12 * Hour, 24 * Hour,  168 * Hour};
    const double perPixel = sight.length() / std::max(1, pixels);
    const double least = perPixel * Theme::px(95);
    const auto found = std::ranges::count_if(Steps, [=](Millis step) { return double(step) < least; });
    const Millis step = found == std::ssize(Steps) ? Millis(least) : Steps[size_t(found)];
    const QStringView format = step < Second     ? u"HH:mm:ss.zzz"
                               : step < Minute   ? u"HH:mm:ss"
                               : step < 6 * Hour ? u"HH:mm"
                                                 : u"MM-dd HH:mm";
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    // A label at the very end would be cut off.
    for (Millis local = (Millis(sight.from) + zoneOffset) / step * step;
         double(local - zoneOffset) <= sight.to - perPixel * Theme::px(30); local += step)
        ticks->addTick(double(local - zoneOffset),
                       QDateTime::fromMSecsSinceEpoch(local, QTimeZone::utc()).toString(format));
    axis.setTicker(ticks);
    axis.setRange(sight.from, sight.to);
}

QString formatOn(Scale scale, qint64 value)
{
    return scale == Scale::Sizes       ? Format::size(value)
           : scale == Scale::Durations ? Format::duration(value)
                                       : Format::count(value);
}

int showScale(QCPAxis& axis, qint64 top, Scale scale, int pixels)
{
    top = std::max<qint64>(1, top);
    const int steps = std::clamp(pixels / Theme::px(40), 2, 5);
    const auto unit = double(scale != Scale::Durations ? 1 : top >= 2 * Hour ? Hour : top >= 2 * Minute ? Minute : 1);
    const double wanted = double(top) / unit / steps;
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    const double decimal = unit * power * (wanted > 5 * power ? 10 : wanted > 2 * power ? 5 : wanted > power ? 2 : 1);
    const qint64 step =
        scale == Scale::Sizes ? qint64(std::bit_ceil(quint64(top / steps))) : std::max<qint64>(1, qint64(decimal));
    const QFontMetrics metrics(Theme::font(11.5));
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    int widest = 0;
    for (qint64 value = 0; value <= top; value += step) {
        const QString text = formatOn(value == 0 ? Scale::Counts : scale, value);
        ticks->addTick(double(value), text);
        widest = std::max(widest, metrics.horizontalAdvance(text));
    }
    axis.setTicker(ticks);
    axis.setRange(0, double(top) * 1.12);
    return widest;
}

bool movesSight(const QKeyEvent& event, Selection& selection)
{
    const Sight sight = selection.sight();
    const double step = sight.length() / 8;
    switch (event.key()) {
    case Qt::Key_Left: selection.showTimes(sight.from - step, sight.to - step); break;
    case Qt::Key_Right: selection.showTimes(sight.from + step, sight.to + step); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: selection.zoomAround((sight.from + sight.to) / 2, 0.7); break;
    case Qt::Key_Minus: selection.zoomAround((sight.from + sight.to) / 2, 1 / 0.7); break;
    case Qt::Key_Home:
    case Qt::Key_0: selection.showAllTimes(); break;
    default: return false;
    }
    return true;
}

void moveSight(const QWheelEvent& event, double time, Selection& selection)
{
    const QPoint turn = event.angleDelta();
    const Sight sight = selection.sight();
    if (const double shift = -turn.x() * sight.length() / 1200; std::abs(turn.x()) > std::abs(turn.y()))
        selection.showTimes(sight.from + shift, sight.to + shift);
    else
        selection.zoomAround(std::clamp(time, sight.from, sight.to), std::pow(0.8, turn.y() / 120.0));
}

} // namespace headroom
