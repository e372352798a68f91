#pragma once

#include "widgets/common/Selection.h"

class QCPAxis;
class QKeyEvent;
class QWheelEvent;

namespace headroom {

// Axes and gestures that several charts share.

// Charts over time leave this much on their left, so that they line up.
int timeLabelsWidth(int chartWidth);
void showClock(QCPAxis& axis, const Sight& sight, int pixels, Millis zoneOffset);

enum class Scale : quint8 { Sizes, Durations, Counts };
QString formatOn(Scale scale, qint64 value);
// From zero to a little above `top`, in round steps. Returns the width of the widest label.
int showScale(QCPAxis& axis, qint64 top, Scale scale, int pixels);

// Left and Right pan, plus and minus zoom, and Home shows all. False for any other key.
bool movesSight(const QKeyEvent& event, Selection& selection);
// The wheel zooms around `time`; sideways, it pans.
void moveSight(const QWheelEvent& event, double time, Selection& selection);

} // namespace headroom
