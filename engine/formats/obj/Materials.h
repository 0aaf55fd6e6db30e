#pragma once

#include "engine/content/Problem.h"
#include "engine/content/Shape.h"

#include <QStringList>

#include <map>

namespace sw {

/// The diffuse colours, by name, of the libraries that some `mtllib` statements list. They are looked for in `folder`
/// and nowhere else, and not at all if that is empty.
std::map<QString, Colour> readMaterials(const QStringList &statements, const QString &folder, Problems &problems);

} // namespace sw
