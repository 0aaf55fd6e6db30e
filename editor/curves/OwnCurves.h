// Adds, renames and deletes the curves that a project makes for its formulas.
#pragma once

#include "engine/content/Project.h"

#include <QString>

namespace sw {

std::string newCurveName(const Project &project);
void addOwnCurve(Project &project, const std::string &name);

/// Empty if a curve can be given this name.
QString whyNoCurveIsNamed(const Project &project, const std::string &name);

/// Every formula and every level's override follows.
void renameOwnCurve(Project &project, const std::string &from, const std::string &to);

/// With the levels' overrides, and whatever in the rules cannot do without it.
void deleteOwnCurve(Project &project, const std::string &name);

} // namespace sw
