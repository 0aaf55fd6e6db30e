#pragma once

#include "editor/curves/CurveKeys.h"

namespace sw {

struct CurvePreset {
    QString name;
    Curve curve;
};

/// Ready-made shapes for a curve, scaled to the values at which it now starts and ends.
std::vector<CurvePreset> presetsFor(const CurveKey &key, const Curve &current);

/// Switches a curve's x axis between score and time, and stretches the curve so that it looks the same on the new axis.
void makeFollowTime(Curve &curve, const CurveKey &key, bool followsTime);

} // namespace sw
