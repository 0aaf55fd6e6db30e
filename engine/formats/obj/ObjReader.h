#pragma once

#include "engine/formats/Import.h"

namespace sw {

/// A Wavefront OBJ file as a project of one mesh, centred and fitted, or as a tracing if it has only edges. `folder` is
/// where its material files are looked for.
Imported readObj(const QByteArray &bytes, const std::string &name, const QString &folder);

} // namespace sw
