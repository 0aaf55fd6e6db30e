// Treats the built-in curves and a project's own curves as one list, so that the panel edits both in the same way.
#pragma once

#include "editor/document/Place.h"
#include "engine/content/Project.h"

#include <QString>

namespace sw {

/// The built-in curves, followed by the project's own.
std::vector<CurveKey> curvesOf(const Project &project);

/// All of a project's own curves share one declaration.
const CurveInfo &infoOf(const CurveKey &key);
/// The curve's name as it is shown to users.
QString titleOfCurve(const CurveKey &key);

/// Whether the curve's x axis is the score or the time. This is true of every curve except the ship's drag.
bool followsTheGame(const CurveKey &key);
const Axis &xAxisOf(const CurveKey &key, const Curve &curve);

/// The curve that `settings` state themselves, or null if they do not state it.
const Curve *statedCurve(const Settings &settings, const CurveKey &key);
/// The curve that `settings` state, or else its default. A curve that has been deleted comes back flat.
const Curve &curveIn(const Settings &settings, const CurveKey &key);
/// The curve's value at `x`, clamped to the curve's declared range.
double curveValueAt(const Settings &settings, const CurveKey &key, double x);

void stateCurve(Settings &settings, const CurveKey &key, Curve curve);
void unstateCurve(Settings &settings, const CurveKey &key);

} // namespace sw
