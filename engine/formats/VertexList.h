#pragma once

#include "engine/json/ProjectReader.h"

#include <QByteArray>

namespace sw {

/// A vertex list from the source code of any language, as a project of one shape. The rule: numbers pair up into
/// points, a bracket that holds several points is a path, and words and whatever stands before `=` are passed over.
/// The comments that `snippetOf` writes are followed.
ReadResult readVertexList(const QByteArray &bytes);

} // namespace sw
