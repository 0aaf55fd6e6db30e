#pragma once

#include "engine/json/ProjectReader.h"

#include <QByteArray>

namespace sw {

/// Reads a vertex list from source code or from a table, as a project. Segments are joined into outlines. If the list
/// has several outlines, each becomes a shape.
ReadResult readVertexList(const QByteArray &bytes);

} // namespace sw
