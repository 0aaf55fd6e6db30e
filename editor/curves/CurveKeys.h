// The built-in curves and a project's own as one list, so that the panel edits both in the same way.
#pragma once

#include "editor/document/Place.h"
#include "engine/content/Project.h"

#include <QString>

namespace sw {

/// The built-in ones, and then the project's own.
std::vector<CurveKey> curvesOf(const Project &project);

/// All of a project's own curves share one declaration.
const CurveInfo &infoOf(const CurveKey &key);
/// As users read it.
QString titleOfCurve(const CurveKey &key);

/// Whether it follows the score or the time, as all but the ship's drag do.
bool followsTheGame(const CurveKey &key);
const Axis &xAxisOf(const CurveKey &key, const Curve &curve);

/// Null unless these very settings state it.
const Curve *statedCurve(const Settings &settings, const CurveKey &key);
/// What is stated, or else the default. One that has been deleted is flat.
const Curve &curveIn(const Settings &settings, const CurveKey &key);
/// Kept within its declared range.
double curveValueAt(const Settings &settings, const CurveKey &key, double x);

void stateCurve(Settings &settings, const CurveKey &key, Curve curve);
void unstateCurve(Settings &settings, const CurveKey &key);

} // namespace sw
