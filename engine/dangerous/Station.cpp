#include "engine/dangerous/Station.h"

namespace sw {
namespace {

constexpr int sides = 12;
constexpr double skin = 10; ///< How near the cockpit can come to the hull before it touches, in metres.

enum Part { Plating, Trim, Lamps };

/// A ring of the hull, and the band that leads to it from the ring before.
struct Rib {
    double z;
    double radius;
    Part band = Plating;
};

// The forms of the hull. Each lists its ribs from the face that has the slot to the far end.
constexpr auto can = std::to_array<Rib>(
    {{-300, 250}, {-250, 290}, {90, 290, Trim}, {115, 290, Lamps}, {180, 290}, {190, 130, Trim}, {300, 110}});
constexpr auto drum =
    std::to_array<Rib>({{-300, 270}, {-120, 420}, {-14, 420, Trim}, {14, 420, Lamps}, {120, 420, Trim}, {300, 270}});
constexpr auto spool = std::to_array<Rib>({{-300, 240},
                                           {-220, 260, Trim},
                                           {-190, 540},
                                           {-160, 540, Lamps},
                                           {-110, 190},
                                           {-20, 190, Trim},
                                           {20, 190, Lamps},
                                           {110, 190, Trim},
                                           {160, 540},
                                           {190, 540, Lamps},
                                           {220, 260},
                                           {300, 150, Trim}});
constexpr std::array<std::span<const Rib>, 3> forms{can, drum, spool};

struct Style {
    explicit Style(int number) : ribs(forms[number % 3]), farms(number / 3 % 2 == 1), isLawless(number / 6 == 1) {}

    std::span<const Rib> ribs;
    bool farms;
    bool isLawless;
};

} // namespace

int station::styleOf(const SystemData &system)
{
    return system.techTier() + (system.farms() ? 3 : 0) + (system.government < 2 ? 6 : 0);
}

Approach::Approach(const Pose3 &ship, const SpaceBody &ofStation)
    : position(ofStation.pose.seen(ship.position)),
      orientation(conjugate(ofStation.pose.orientation) * ship.orientation),
      style(ofStation.number)
{
    const Vec3 nose = orientation * forwardAxis;
    const Vec3 wing = orientation * rightAxis;
    headingError = heading({length(Vec(nose.x, nose.y)), -nose.z});
    rollError = heading({std::abs(wing.y), -std::abs(wing.x)});
}

std::optional<Approach> Approach::foreseen(const Craft &craft, const SpaceBody &ofStation)
{
    const double gap = -station::halfLength - skin - ofStation.pose.seen(craft.pose.position).z;
    const double closing = dot(craft.pose.forward(), ofStation.pose.forward());
    if (gap < 0 || closing < 0.1)
        return {};
    const double way = gap / closing;
    const double seconds = craft.speed > 1 ? way / (craft.speed * craft.boost) : 0;
    SpaceBody turned = ofStation;
    turned.pose.orientation *= turnAbout(forwardAxis, station::spin * seconds);
    return Approach({craft.pose.position + craft.pose.forward() * way, craft.pose.orientation}, turned);
}

bool Approach::isBeforeTheSlot() const
{
    return position.z < 0 && std::abs(position.x) <= station::slot.x && std::abs(position.y) <= station::slot.y;
}

bool Approach::touchesTheHull() const
{
    if (std::abs(position.z) >= station::halfLength + skin)
        return false;
    const double z = std::clamp(position.z, -station::halfLength, station::halfLength);
    const auto next = std::ranges::lower_bound(Style(style).ribs.subspan(1), z, {}, &Rib::z);
    const Rib &last = next[-1];
    const double radius = last.radius + (next->radius - last.radius) * (z - last.z) / (next->z - last.z);
    return length(Vec(position.x, position.y)) < radius + skin;
}

Solid stationSolid(int style)
{
    const auto [ribs, farms, isLawless] = Style(style);
    const std::array<Paint, 3> paints{{{isLawless ? 0xffa8866c : 0xffc9d1e0},
                                       {isLawless ? 0xff6e4a3c : (farms ? 0xff6f9c88 : 0xff6f86b0)},
                                       {farms ? 0xffb8f070 : 0xffffa850, true}}};
    Solid solid;
    Solid::Ring last;
    const auto addRing = [&](double z, Paint band, auto pointAt) {
        std::vector<Vec3> points;
        for (int i = 0; i < sides; ++i)
            points.push_back(Vec3(pointAt(direction(360 * (i + 0.5) / sides)), z) / station::radius);
        const Solid::Ring ring = solid.addRing(points);
        if (last.empty())
            solid.addCap(ring, true, band);
        else
            solid.addBand(last, ring, band);
        last = ring;
    };
    const auto oblong = [](Vec half) {
        return [half](Vec way) { return way / std::max(std::abs(way.x), std::abs(way.y)) * half; };
    };
    // The rings run from the back of the slot, out over the front face, and then along the hull.
    const double front = -station::halfLength;
    addRing(front + 180, {0xff12303c, true}, oblong(station::slot));
    addRing(front, {0xff39445c}, oblong(station::slot));
    addRing(front, {0xff58f0b0, true}, oblong(station::slot + 14.0));
    for (const Rib &rib : ribs)
        addRing(rib.z, rib.z == front ? Paint{0xff8792a8} : paints[rib.band],
                [&rib](Vec way) { return way * rib.radius; });
    solid.addCap(last, false, paints[Plating]);
    return solid;
}

} // namespace sw
