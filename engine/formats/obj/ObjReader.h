#pragma once

#include "engine/formats/json/ProjectReader.h"

#include <QString>

namespace sw {

/// A Wavefront OBJ file as a project of one mesh, centred and fitted. Its colours come from the material file that it
/// names, which is looked for in `folder` and nowhere else, and not at all if that is empty.
ReadResult readObj(const QByteArray &bytes, const std::string &name, const QString &folder);

} // namespace sw
