#include "engine/dangerous/StarSystem.h"

#include "engine/dangerous/Station.h"

namespace sw {
namespace {

/// Planets are a hundredth of their charted size, so that flying round one takes a minute and not a day.
constexpr double metresInAChartKilometre = 10;
constexpr int rockCount = 10;
constexpr int beltRocksAStep = 40; ///< For each step by which an economy is more industrial than a farm world's.

/// Hues are degrees on the colour wheel.
struct Landscape {
    double hue; ///< Of the lowland.
    double highlandShift;
    double seaLevel;
};

/// Of the station's planet, for each economy: from slag and lava to oceans, meadows and steppe.
constexpr std::array<Landscape, economies.size()> landscapes{{{0, 25, -0.1},
                                                              {35, 20, 0},
                                                              {320, 50, -0.2},
                                                              {265, 110, 0.1},
                                                              {175, -85, -0.2},
                                                              {215, -95, 0},
                                                              {200, -135, 0.3},
                                                              {235, 160, -0.45}}};

Colour colourOf(double hue, double saturation, double value)
{
    const auto channel = [&](double ownHue) {
        const double absence = std::clamp(std::abs(turnBetween(hue, ownHue)) / 60 - 1, 0.0, 1.0);
        return static_cast<Colour>(255 * value * (1 - saturation * absence));
    };
    return 0xff000000 | channel(0) << 16 | channel(120) << 8 | channel(240);
}

Globe planet(Random &random, Vec3 centre, double radius, double hue, double highlandShift, double banding)
{
    const Vec3 axis = randomDirection(random);
    const Quaternion tilt = turnAbout(axis, random.between(0, 360));
    return {centre,
            radius,
            false,
            colourOf(hue, 0.72, 0.66),
            colourOf(hue + highlandShift, 0.45, 0.78),
            colourOf(hue - 10, 0.5, 1),
            tilt,
            banding};
}

SpaceBody tumbling(Random &random, SpaceBody::Type type, int number, Vec3 position, double fastest)
{
    SpaceBody body{.type = type, .number = number, .pose = {position, facing(randomDirection(random))}};
    body.spin = randomDirection(random);
    body.spin *= random.between(0.3, 1) * fastest;
    return body;
}

/// A steady turn about an axis square to the nose is a circle, and tilting that axis banks the ship into it.
SpaceBody circling(SpaceBody::Type type, Pose3 pose, double speed, double turnRate)
{
    const Quaternion bank = turnAbout(forwardAxis, std::copysign(40, -turnRate));
    pose.orientation *= bank;
    return {.type = type,
            .size = 32,
            .pose = pose,
            .speed = speed,
            .spin = conjugate(bank) * upAxis * turnRate,
            .strength = 4};
}

/// Industry lives on ore, so the more there is of it, the denser is the belt round the station.
void addBelt(std::vector<SpaceBody> &bodies, const SystemData &system, Random &random)
{
    const Quaternion slant = turnAbout(forwardAxis, random.within(30)) * turnAbout(rightAxis, 12);
    for (int number = 0; number < beltRocksAStep * (system.farms() ? 0 : 5 - system.economy); ++number) {
        const Vec way = direction(random.between(0, 360));
        const double distance = random.between(9'500, 12'000);
        const Vec3 position = slant * Vec3(way.x * distance, random.within(350), way.y * distance);
        SpaceBody rock = tumbling(random, SpaceBody::Type::Rock, number, position, 8);
        rock.size = random.between(90, 260);
        rock.strength = 5;
        bodies.push_back(rock);
    }
}

/// Ships come with the tech level, patrolling saucers with the government, and ore barges with industry.
void addTraffic(std::vector<SpaceBody> &bodies, const SystemData &system, Random &random)
{
    const auto add = [&](SpaceBody::Type type, int count, double size, double speed, double turnRate) {
        for (int number = 0; number < count; ++number) {
            // Far enough out for its circle to clear the station and the way in.
            const Vec aside = direction(random.between(0, 360)) * (900 + 2 * speed / (turnRate * radiansPerDegree));
            const Vec3 position(aside, -random.between(0, 4'500));
            SpaceBody body = circling(type, {position, facing(randomDirection(random))}, speed, turnRate);
            body.number = type == SpaceBody::Type::Ship ? number + 1 : number;
            body.size = size;
            bodies.push_back(body);
        }
    };
    add(SpaceBody::Type::Ship, system.techLevel, 32, 120, 9);
    add(SpaceBody::Type::Saucer, std::max(system.government - 2, 0), 40, 90, 16);
    add(SpaceBody::Type::Barge, system.farms() ? 0 : 5 - system.economy, 150, 30, 4);
}

} // namespace

StarSystem::StarSystem(SystemId id, int universeSeed)
    : data(dataOf(id)), universe(universeSeed), seed(seedOf(id.galaxy, id.index, universeSeed))
{
    Random random(seed);
    // The planet is to one side of the view on arrival, and the sun off to the other, so that both day and night show.
    const Quaternion side = turnAbout(forwardAxis, random.between(-35, 5));
    const Vec3 flip(random.sign(), 1, 1);
    const double radius = data.radius * metresInAChartKilometre;
    const double distance = radius * random.between(2.7, 3.6);
    const Landscape &landscape = landscapes[data.economy];
    const double hue = landscape.hue + random.within(14);
    globes.push_back(
        planet(random, side * unit(Vec3(-0.5, 0, 1)) * flip * distance, radius, hue, landscape.highlandShift, 0));
    globes.front().seaLevel = landscape.seaLevel;
    // An advanced world has ground a moon into rings. They are tilted so that they open towards the station.
    if (Globe &home = globes.front(); data.techTier() == 2) {
        home.rings = colourOf(hue + 15, 0.3, 0.85);
        home.tilt = conjugate(facing(home.centre) * turnAbout(forwardAxis, 20 * flip.x) * turnAbout(rightAxis, -20));
    }

    const int others = random.integer(2, 4);
    for (int i = 0; i < others; ++i) {
        const Vec3 ahead = i == 0 ? side * Vec3(1.6, 1, 3.5) * flip : Vec3(0, 0, 0);
        const Vec3 centre = unit(randomDirection(random) + ahead) * (500e3 + 300e3 * i);
        const double size = random.between(18e3, 80e3);
        globes.push_back(planet(random, centre, size, random.between(0, 360), 30, size > 45e3 ? 0.85 : 0));
        globes.back().rings = size > 68e3 ? globes.back().highland : 0;
    }

    const double warmth = random.fraction();
    const Colour light = warmth < 0.25 ? colourOf(215, 0.4, 1) : colourOf(20 + 35 * warmth, 0.65, 1);
    const Vec3 sunward = side * unit(Vec3(1, 0.4, -0.2) + randomDirection(random) * 0.2);
    globes.push_back(
        {.centre = sunward * flip * 2'500e3, .radius = 130e3, .shines = true, .lowland = light, .air = light});

    // The station shows on the side of the view that the planet leaves free.
    const double aside = random.between(500, 1'600) * -flip.x;
    const double below = random.within(900);
    arrival.position = {aside, below, -random.between(5'500, 8'000)};
}

std::vector<SpaceBody> StarSystem::bodies() const
{
    Random random(seedOf(seed, SpaceBody::Type::Rock));
    std::vector<SpaceBody> all{{.type = SpaceBody::Type::Station,
                                .number = station::styleOf(data),
                                .size = station::radius,
                                .spin = forwardAxis * station::spin}};
    for (int number = 0; number < rockCount; ++number) {
        // In a ring around the way to the station.
        const Vec aside = direction(random.between(0, 360));
        const double distance = random.between(700, 1'800);
        SpaceBody rock = tumbling(random, SpaceBody::Type::Rock, number,
                                  arrival.position + Vec3(aside * distance, 2'000 + 300 * number), 14);
        rock.size = random.between(60, 130);
        rock.strength = 3;
        all.push_back(rock);
    }
    // The first ship crosses the view on arrival, and comes round again.
    const Vec3 flip(random.sign(), 1, 1);
    all.push_back(circling(SpaceBody::Type::Ship,
                           {arrival.position + Vec3(-260, 55, 150) * flip, facing(Vec3(1, -0.12, 0.25) * flip)}, 70,
                           -8 * flip.x));
    addBelt(all, data, random);
    addTraffic(all, data, random);
    return all;
}

SpaceBody StarSystem::junk(int number) const
{
    Random random(seedOf(seed, SpaceBody::Type::Junk, number));
    // A cone ahead, which the view takes in. It gets longer as it fills.
    const double depth = random.between(260, 900 + 4 * number);
    const Vec aside = direction(137.5 * number) * Vec(1, 0.62) * (depth * random.between(0.12, 0.48));
    SpaceBody piece = tumbling(random, SpaceBody::Type::Junk, number, arrival.position + Vec3(aside, depth), 55);
    piece.size = random.between(13, 25);
    return piece;
}

} // namespace sw
