#pragma once

#include "engine/content/Problem.h"

#include <QByteArray>

namespace sw {

/// Leaves of an SVG file what librsvg may be given: nothing that links to another file, nothing that it would draw in
/// pixels, and nothing past the limits. A warning names what the outline will lack.
QByteArray filterSvg(const QByteArray &bytes, Problems &problems);

} // namespace sw
