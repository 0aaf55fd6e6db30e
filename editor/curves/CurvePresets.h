#pragma once

#include "editor/curves/CurveKeys.h"

namespace sw {

struct CurvePreset {
    QString name;
    Curve curve;
};

/// Ready shapes for a curve, scaled to the values at which it now starts and ends.
std::vector<CurvePreset> presetsFor(const CurveKey &key, const Curve &current);

/// Moves a curve to the other x axis, and stretches it so that it keeps its look there.
void makeFollowTime(Curve &curve, const CurveKey &key, bool followsTime);

} // namespace sw
