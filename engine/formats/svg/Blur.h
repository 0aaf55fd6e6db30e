#pragma once

#include "engine/formats/svg/SvgTree.h"

namespace sw {

/// How far a `filter` property blurs the edge of its element, as a standard deviation in the element's units. It is 0
/// if the sharp element is painted too, as it is over a drop shadow. Steps that move the edge are named as omissions.
double blurOf(const QString &filter, const SvgTree &tree, Omissions &omissions);

} // namespace sw
