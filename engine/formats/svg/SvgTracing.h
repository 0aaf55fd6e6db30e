#pragma once

#include "engine/formats/tracing/Tracing.h"

#include <QByteArray>

namespace sw {

/// What shows of an SVG drawing, with librsvg's picture of it.
Tracing traceSvg(const QByteArray &bytes, Problems &problems);

} // namespace sw
