#include "engine/dangerous/Station.h"

namespace sw {
namespace {

constexpr int sides = 12;
constexpr double waist = 120; ///< Half the length of the widest part.
constexpr double faceRadius = 270;
constexpr double skin = 10; ///< How near the cockpit comes to the hull.

constexpr Paint hull{0xffc9d1e0};
constexpr Paint lamp{0xff58f0b0, true};
constexpr Paint windows{0xffffcf70, true};

} // namespace

Approach::Approach(const Pose3 &ship, const Pose3 &ofStation) : position(ofStation.seen(ship.position))
{
    const Quaternion relative = conjugate(ofStation.orientation) * ship.orientation;
    const Vec3 nose = relative * forwardAxis;
    const Vec3 wing = relative * rightAxis;
    headingError = heading({length(Vec(nose.x, nose.y)), -nose.z});
    rollError = heading({std::abs(wing.y), -std::abs(wing.x)});
}

bool Approach::isBeforeTheSlot() const
{
    return position.z < 0 && std::abs(position.x) <= station::slot.x && std::abs(position.y) <= station::slot.y;
}

bool Approach::touchesTheHull() const
{
    const double taper = std::max(std::abs(position.z) - waist, 0.0) / (station::halfLength - waist);
    return std::abs(position.z) < station::halfLength + skin &&
           length(Vec(position.x, position.y)) < std::lerp(station::radius, faceRadius, taper) + skin;
}

Solid stationSolid()
{
    Solid solid;
    const auto addRing = [&solid](double z, auto pointAt) {
        std::vector<Vec3> points;
        for (int i = 0; i < sides; ++i)
            points.push_back(Vec3(pointAt(direction(360 * (i + 0.5) / sides)), z) / station::radius);
        return solid.addRing(points);
    };
    const auto round = [](double size) { return [size](Vec way) { return way * size; }; };
    const auto oblong = [](Vec half) {
        return [half](Vec way) { return way / std::max(std::abs(way.x), std::abs(way.y)) * half; };
    };
    const double front = -station::halfLength;
    // From the back of the slot, out over the face, and round the drum.
    const std::array rings{addRing(front + 260, oblong(station::slot)),
                           addRing(front, oblong(station::slot)),
                           addRing(front, oblong(station::slot + 14.0)),
                           addRing(front, round(faceRadius)),
                           addRing(-waist, round(station::radius)),
                           addRing(-14, round(station::radius)),
                           addRing(14, round(station::radius)),
                           addRing(waist, round(station::radius)),
                           addRing(-front, round(faceRadius))};
    const std::array<Paint, rings.size() - 1> paints{
        {{0xff39445c}, lamp, {0xff8792a8}, hull, {0xff6f86b0}, windows, {0xff6f86b0}, hull}};
    solid.addCap(rings.front(), true, {0xff12303c, true});
    for (std::size_t i = 0; i < paints.size(); ++i)
        solid.addBand(rings[i], rings[i + 1], paints[i]);
    solid.addCap(rings.back(), false, hull);
    return solid;
}

} // namespace sw
