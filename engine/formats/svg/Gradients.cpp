#include "engine/formats/svg/Gradients.h"

#include "engine/math/Trig.h"
#include "engine/qt/QtGeometry.h"

#include <glm/vec3.hpp>

namespace sw {
namespace {

constexpr int gradientSamples = 64;

bool isRadial(const CairoElement &gradient)
{
    return gradient.name == "radialGradient";
}

/// The gradient must have a stop.
Tint tintAt(const CairoElement &gradient, double offset)
{
    const std::vector<const CairoElement *> &stops = gradient.children;
    const auto offsetOf = [](const CairoElement *stop) { return stop->number("offset", 0); };
    const auto tintOfStop = [](const CairoElement *stop) {
        return tintOf(stop->value("stop-color"), stop->number("stop-opacity", 1));
    };
    const auto next = std::ranges::upper_bound(stops, offset, {}, offsetOf);
    const CairoElement *before = next == stops.begin() ? *next : *(next - 1);
    const CairoElement *after = next == stops.end() ? before : *next;
    const double span = offsetOf(after) - offsetOf(before);
    return glm::mix(tintOfStop(before), tintOfStop(after), span > 0 ? (offset - offsetOf(before)) / span : 0);
}

/// The first and the last offset at which the gradient has half of its greatest opacity.
Range strongOffsetsOf(const CairoElement &gradient)
{
    std::vector<double> opacities;
    for (int i = 0; i <= gradientSamples; ++i)
        opacities.push_back(tintAt(gradient, static_cast<double>(i) / gradientSamples).w);
    const double half = std::ranges::max(opacities) / 2;
    Range strong{1, 0};
    for (int i = 0; i <= gradientSamples; ++i) {
        if (const double offset = static_cast<double>(i) / gradientSamples; opacities[i] >= half)
            strong = {std::min(strong.min, offset), offset};
    }
    return strong;
}

/// The circle on which a radial gradient has an offset.
std::vector<Vec> circleAtOffset(const CairoElement &gradient, double offset)
{
    const Vec centre(gradient.number("cx", 0), gradient.number("cy", 0));
    const Vec focus(gradient.number("fx", centre.x), gradient.number("fy", centre.y));
    std::vector<Vec> points;
    for (int degrees = 0; degrees < 360; degrees += 3)
        points.push_back(glm::mix(focus, centre, offset) + direction(degrees) * (gradient.number("r", 0) * offset));
    return points;
}

/// Beyond its ends a gradient keeps their colours, so the band goes on past an end that is strong.
std::vector<Vec> bandBetween(const CairoElement &gradient, Range offsets)
{
    constexpr double farOff = 100; // In lengths of the gradient.
    const Vec start(gradient.number("x1", 0), gradient.number("y1", 0));
    const Vec along = Vec(gradient.number("x2", 0), gradient.number("y2", 0)) - start;
    const Vec from = start + along * (offsets.min > 0 ? offsets.min : -farOff);
    const Vec to = start + along * (offsets.max < 1 ? offsets.max : farOff);
    const Vec across = perpendicular(along) * farOff;
    return {from - across, to - across, to + across, from + across};
}

} // namespace

Tint tintOf(QStringView rgb, double opacity)
{
    std::vector<double> percent = numbersIn(rgb.toString());
    percent.resize(3);
    return {percent[0] / 100, percent[1] / 100, percent[2] / 100, opacity};
}

Tint meanTintOf(const CairoElement &gradient)
{
    Tint sum(0);
    for (int i = 0; i < gradientSamples && !gradient.children.empty(); ++i) {
        const double share = (i + 0.5) / gradientSamples;
        const Tint tint = tintAt(gradient, isRadial(gradient) ? std::sqrt(share) : share);
        sum += Tint(glm::dvec3(tint) * tint.w, tint.w);
    }
    return sum.w > 0 ? Tint(glm::dvec3(sum) / sum.w, sum.w / gradientSamples) : sum;
}

std::shared_ptr<const Area> coreOf(const CairoElement &gradient, const QTransform &toView)
{
    const QStringView spread = gradient.value("spreadMethod");
    if (gradient.children.empty() || spread == u"repeat" || spread == u"reflect")
        return nullptr;
    // A bubble, which is clear in its middle, stays whole.
    const Range strong = strongOffsetsOf(gradient);
    if (strong.max == 1 && (strong.min == 0 || isRadial(gradient)))
        return nullptr;
    const QTransform transform = transformOf(gradient, "gradientTransform") * toView;
    Path outline;
    for (const Vec point : isRadial(gradient) ? circleAtOffset(gradient, strong.max) : bandBetween(gradient, strong)) {
        const Vec mapped = toVec(transform.map(toPoint(point)));
        // Too large a one could not be clipped with.
        if (!shapeSquare.grown(farthestPoint - 1).contains(mapped))
            return nullptr;
        outline.points.push_back(mapped);
    }
    if (outline.area() < 0)
        std::ranges::reverse(outline.points);
    return std::make_shared<const Area>(Area{outline});
}

} // namespace sw
