#pragma once

#include "engine/formats/tracing/Tracing.h"

#include <QByteArray>

namespace sw {

/// Traces the visible parts of an SVG drawing. The result includes librsvg's picture of the drawing.
Tracing traceSvg(const QByteArray &bytes, Problems &problems);

} // namespace sw
