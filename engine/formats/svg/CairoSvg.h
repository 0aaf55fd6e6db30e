#pragma once

#include "engine/formats/svg/Tracing.h"

namespace sw {

/// The subpaths of the plain SVG that Cairo writes, flattened, in the order in which they are painted. `isCut` is set
/// if a clip hides a part of one.
Tracing readCairoSvg(const QByteArray &xml, bool &isCut);

} // namespace sw
