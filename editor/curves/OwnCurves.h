// Adds, renames and deletes the curves that a project makes for its formulas.
#pragma once

#include "engine/content/Project.h"

#include <QString>

namespace sw {

std::string newCurveName(const Project &project);
void addOwnCurve(Project &project, const std::string &name);

/// Explains why a curve cannot have this name. Empty if it can.
QString whyNoCurveIsNamed(const Project &project, const std::string &name);

/// Also renames the curve in every formula and in every level's override.
void renameOwnCurve(Project &project, const std::string &from, const std::string &to);

/// Also deletes the levels' overrides of the curve, and the parts of rules that cannot work without it.
void deleteOwnCurve(Project &project, const std::string &name);

} // namespace sw
