#pragma once

#include "engine/content/CurveTable.h"

#include <QString>

namespace sw {

struct CurvePreset {
    QString name;
    Curve curve;
};

/// Ready shapes for a curve, scaled to the values at which it now starts and ends.
std::vector<CurvePreset> presetsFor(CurveId id, const Curve &current);

} // namespace sw
