#include "editor/curves/CurvePresets.h"

#include "editor/handles/Viewport.h"
#include "engine/qt/QtText.h"

namespace sw {

std::vector<CurvePreset> presetsFor(const CurveKey &key, const Curve &current)
{
    const CurveInfo &info = infoOf(key);
    const double width = current.points.back().x >= 10 ? current.points.back().x : xAxisOf(key, current).range.usualMax;
    const double start = current.points.front().y;
    double end = current.points.back().y;
    if (end == start)
        end = key == CurveKey(CurveId::SaucerAim) ? start / 3 : std::max(2 * start, info.y.range.usualMax / 2);

    const auto inRange = [&info](double y) { return std::clamp(y, info.y.range.min, info.y.range.max); };
    // In each of `shares`, a y of 0 stands for the curve's start value and a y of 1 for its end value.
    const auto shaped = [&](std::initializer_list<Vec> shares, Easing easing) {
        Curve curve{.extends = current.extends, .followsTime = current.followsTime};
        for (const Vec share : shares) {
            const double y = roundTo(std::lerp(start, end, share.y), 0.01);
            curve.points.push_back({std::round(width * share.x), inRange(y), easing});
        }
        return curve;
    };
    Curve steeper = current;
    Curve gentler = current;
    for (std::size_t i = 0; i < current.points.size(); ++i) {
        steeper.points[i].y = inRange(tidy(std::lerp(start, current.points[i].y, 1.5)));
        gentler.points[i].y = inRange(roundTo(std::lerp(start, current.points[i].y, 2.0 / 3), 0.01));
    }
    return {
        {Text::tr("Steeper"), steeper},
        {Text::tr("Gentler"), gentler},
        {Text::tr("Flat"), shaped({{0, 0}}, Easing::Linear)},
        {Text::tr("Straight Ramp"), shaped({{0, 0}, {1, 1}}, Easing::Linear)},
        {Text::tr("Slow Start"), shaped({{0, 0}, {0.6, 0.25}, {1, 1}}, Easing::Smooth)},
        {Text::tr("Fast Start"), shaped({{0, 0}, {0.3, 0.7}, {1, 1}}, Easing::Smooth)},
        {Text::tr("Stairs"), shaped({{0, 0}, {0.25, 0.25}, {0.5, 0.5}, {0.75, 0.75}, {1, 1}}, Easing::Step)},
        {Text::tr("Surges and Lulls"),
         shaped({{0, 0}, {0.25, 0.5}, {0.4, 0.25}, {0.65, 0.8}, {0.8, 0.55}, {1, 1}}, Easing::Smooth)},
    };
}

void makeFollowTime(Curve &curve, const CurveKey &key, bool followsTime)
{
    const double before = xAxisOf(key, curve).range.usualMax;
    curve.followsTime = followsTime;
    const Range &range = xAxisOf(key, curve).range;
    const double factor = std::min(range.usualMax / before, range.max / std::max(curve.points.back().x, 1.0));
    for (CurvePoint &point : curve.points)
        point.x = std::min(tidy(point.x * factor), range.max);
    curve.points.erase(std::ranges::unique(curve.points, {}, &CurvePoint::x).begin(), curve.points.end());
}

} // namespace sw
