// A path of a shape has one colour and a sharp edge. This finds both for a gradient, as Cairo writes one.
#pragma once

#include "engine/formats/svg/CairoElement.h"
#include "engine/formats/tracing/Area.h"

#include <glm/vec4.hpp>

namespace sw {

/// Red, green, blue and opacity, from 0 to 1.
using Tint = glm::dvec4;

Tint tintOf(QStringView rgb, double opacity);
/// The mean over the area that a gradient spans.
Tint meanTintOf(const CairoElement &gradient);

/// Where a gradient has not yet faded to half of its greatest opacity: a band across a linear one, or a disc within a
/// radial one. Null if it does not fade towards an end. `toView` is the transform of the path that it paints.
std::shared_ptr<const Area> coreOf(const CairoElement &gradient, const QTransform &toView);

} // namespace sw
