#pragma once

#include "engine/formats/svg/SvgTree.h"

namespace sw {

/// How far a `filter` property blurs its element's edge, as a standard deviation in the element's units. It is 0 if the
/// sharp element is painted too, as with a drop shadow. Filter steps that move the edge are added to `omissions`.
double blurOf(const QString &filter, const SvgTree &tree, Omissions &omissions);

} // namespace sw
