#pragma once

#include "engine/json/ProjectReader.h"

#include <QByteArray>

namespace sw {

/// A vertex list from source code or from a table, as a project. Segments are joined into outlines, and several
/// outlines are a shape each.
ReadResult readVertexList(const QByteArray &bytes);

} // namespace sw
