#include "engine/arcade/native/Rocks.h"

#include "engine/arcade/Placement.h"
#include "engine/arcade/native/Guns.h"

namespace sw {
namespace {

/// Among more bodies than this, looking for a gap between rocks takes long and finds none.
constexpr std::size_t crowd = 200;

/// Lets 6 + 40 / 20 count as 8 when a curve gives 7.999999999999999.
constexpr double roundingSlack = 1e-9;

/// A value from `low` to `high`, in whole steps from `low` if there is a step.
double drawInSteps(Random &random, double low, double high, double step)
{
    high = std::max(low, high);
    const double steps = step > 0 ? std::floor((high - low) / step + roundingSlack) : infinity;
    if (steps > 1e6)
        return random.between(low, high);
    return low + step * random.integer(0, static_cast<int>(steps));
}

/// If the kind states a spin, the rock keeps that spin. Other rocks get a random spin.
Body newRock(Kind kind, double size, Random &random, const LevelConfig &config)
{
    const double angle = random.between(0, 360);
    const double spin = random.within(config.number("rocks.spin"));
    Body rock = newBody(kind, static_cast<std::size_t>(random.next() >> 32), config);
    rock.angle = angle;
    rock.size = size;
    rock.own.add(Property::Size);
    if (!config.traitsOf(kind).states(Property::Spin)) {
        rock.spin = spin;
        rock.own.add(Property::Spin);
    }
    return rock;
}

/// A body of the arriving kind. If the kind splits, its size is drawn from the rocks' range, scaled to the kind's size.
Body newArrival(Random &random, const LevelConfig &config)
{
    const Kind kind = config.arrivalKind();
    const Traits &traits = config.traitsOf(kind);
    if (!traits.has(Property::Splits))
        return newBody(kind, static_cast<std::size_t>(random.next() >> 32), config);
    const double least = config.number("rocks.minSize");
    const double most = std::max(least, config.number("rocks.maxSize"));
    const double size = drawInSteps(random, least, most, config.number("rocks.sizeStep"));
    return newRock(kind, size * (traits[Property::Size] / most), random, config);
}

void enterFromAnEdge(Body &rock, Random &random, const LevelConfig &config, double pace)
{
    const Field field = config.field();
    const double least = config.number("rocks.leastSpeed");
    const double most = std::max(least, config.number("rocks.entrySpeed"));
    const int across = random.integer(0, 1);
    const int along = 1 - across;
    const double side = random.sign();
    const double drift = random.sign();
    rock.position[across] =
        side * (field.extent[across] / 2 + (field.wrap == Wrap::Classic ? config.reachOf(rock) : 0));
    rock.position[along] = random.within(field.extent[along] / 2);
    rock.velocity[across] = -side * pace * random.between(least, most);
    rock.velocity[along] = drift * pace * random.between(least, most);
}

/// A rock beside the ship would give no time to react, and one inside a bouncing rock would have to squeeze out.
bool hasRoom(const Body &rock, Tick &tick)
{
    const World &world = tick.world;
    const LevelConfig &config = tick.config;
    const auto isWithin = [&](const Body &other, double reaches) {
        return length(config.field().offset(other.position, rock.position)) <
               config.reachOf(rock) + reaches * config.reachOf(other);
    };
    if (const Body *ship = world.nearestShip(rock.position, config.field()); ship && isWithin(*ship, 8))
        return false;
    if (tick.barriers.overlap(rock))
        return false;
    return !config.flag("collision.rockBounce") || world.bodies.size() > crowd ||
           std::ranges::none_of(world.bodies, [&](const Body &other) {
               return other.active.hasAnyOf({Property::Splits, Property::Solid}) && isWithin(other, 1);
           });
}

void sendRock(Tick &tick)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    Body rock = newArrival(world.random, config);
    rock.entered = true;
    // A small or full field may have no room at all.
    for (int attempt = 0; attempt < 12; ++attempt) {
        enterFromAnEdge(rock, world.random, config, world.progress.pace);
        if (hasRoom(rock, tick))
            break;
    }
    if (!rock.has(Property::Splits))
        rock.angle = normalisedAngle(heading(rock.velocity));
    world.add(rock);
}

/// A field that keeps filling up could never be cleared, so the goal `clear` turns topping up into waves.
bool comesInWaves(const LevelConfig &config)
{
    return config.choice<Arrival>("arrival.mode") == Arrival::Waves || config.level().goal.type == GoalType::Clear;
}

int rockCount(const World &world, const LevelConfig &config)
{
    const double scale = config.number("game.difficulty");
    double count = config.difficulty(CurveId::RockCount, world);
    if (comesInWaves(config))
        count += config.number("arrival.growth") * world.progress.waves * scale;
    if (config.integer("arrival.most") > 0)
        count = std::min(count, config.number("arrival.most") * scale);
    // An easy game still has a rock, unless the curve itself says none.
    if (count < 1 && config.curveAt(CurveId::RockCount, config.progressOn(CurveId::RockCount, world)) >= 1)
        return 1;
    return static_cast<int>(std::clamp(count + roundingSlack, 0.0, infoOf(CurveId::RockCount).y.range.max));
}

} // namespace

RockClass classOf(const Body &rock, const LevelConfig &config)
{
    const double share = rock.size / config.traitsOf(rock)[Property::Size];
    return share > 0.6 ? RockClass::Large : (share > 0.3 ? RockClass::Medium : RockClass::Small);
}

bool rocksToCome(const World &world, const LevelConfig &config)
{
    const Level &level = config.level();
    return level.spawn && (level.goal.type != GoalType::Clear || world.progress.waves < level.goal.target);
}

int liveArrivals(const World &world, const LevelConfig &config)
{
    return static_cast<int>(std::ranges::count_if(world.bodies, [kind = config.arrivalKind()](const Body &body) {
        return body.kind == kind && !body.gone && !(body.placed && body.has(Property::Indestructible));
    }));
}

void sendRocks(Tick &tick)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    Progress &progress = world.progress;
    ++progress.waveTicks;
    if (!rocksToCome(world, config))
        return;

    const int live = liveArrivals(world, config);
    const int missing = rockCount(world, config) - live;
    const bool waves = comesInWaves(config);
    if (waves ? live > 0 : missing <= 0) {
        progress.rockWait = 0;
        return;
    }
    const int pause = progress.ticks == 0 ? 0 : config.ticks("arrival.pause");
    if (progress.rockWait++ < pause)
        return;

    progress.rockWait = 0;
    if (waves) {
        ++progress.waves;
        progress.waveTicks = 0;
    }
    // When many rocks are missing, as after the difficulty was raised, each top-up sends half of them.
    const int count = waves || pause == 0 ? missing : (missing + 1) / 2;
    for (int i = 0; i < count && world.bodies.size() < limits::bodies; ++i)
        sendRock(tick);
}

int worthOfARock(const Body &rock, Tick &tick)
{
    const LevelConfig &config = tick.config;
    if (config.choice<Scoring>("score.rocks") == Scoring::Crowd)
        return std::max(1, tick.census.breakableRocks() / config.integer("score.rocksPerPoint"));
    switch (classOf(rock, config)) {
    case RockClass::Large:
        return config.integer("score.largeRock");
    case RockClass::Medium:
        return config.integer("score.mediumRock");
    case RockClass::Small:
        break;
    }
    return config.integer("score.smallRock");
}

void split(Tick &tick, const Body &rock)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    Random &random = world.random;
    const double pace = world.progress.pace;
    const double least = config.number("rocks.leastSpeed") * pace;
    const double most = std::max(least, config.number("rocks.topSpeed") * pace);
    const int pieces = random.integer(config.integer("splitting.fewest"), config.integer("splitting.most"));
    const double firstAngle = random.between(0, 360);
    for (int i = 0; i < pieces && world.bodies.size() < limits::bodies; ++i) {
        const double loss = drawInSteps(random, config.number("splitting.leastLoss"),
                                        config.number("splitting.mostLoss"), config.number("rocks.sizeStep"));
        // A piece always loses a unit or more, so that splitting comes to an end.
        const double size = std::min(rock.size * config.number("splitting.scale") - loss, rock.size - 1);
        if (size < config.number("splitting.smallest"))
            continue;

        Body piece = newRock(rock.kind, size, random, config);
        piece.owner = rock.owner;
        inheritTraits(piece, rock, config);
        const Vec outwards = direction(firstAngle + 360.0 * i / pieces);
        const double kick = random.between(0.4, 1) * config.number("splitting.kick") * pace;
        piece.position = rock.position + outwards * (rock.size - size);
        piece.velocity = rock.velocity + outwards * kick;
        for (int axis = 0; axis < 2; ++axis)
            piece.velocity[axis] =
                std::copysign(std::clamp(std::abs(piece.velocity[axis]), least, most), piece.velocity[axis]);
        addFrom(rock.position, piece, tick);
    }
}

void followPace(World &world, const LevelConfig &config)
{
    const double pace = config.difficulty(CurveId::RockSpeed, world);
    if (pace == world.progress.pace)
        return;
    for (Body &body : world.bodies) {
        if (body.has(Property::Splits) && !body.placed)
            body.velocity *= pace / world.progress.pace;
    }
    world.progress.pace = pace;
}

void keepInSight(Body &rock, const World &world, const LevelConfig &config)
{
    const Field field = config.field();
    if (field.wrap != Wrap::Classic || (rock.placed && !rock.bounced))
        return;
    const double least = config.number("rocks.leastSpeed") * world.progress.pace;
    for (int axis = 0; axis < 2; ++axis) {
        if (std::abs(rock.position[axis]) > field.extent[axis] / 2 && std::abs(rock.velocity[axis]) < least)
            rock.velocity[axis] = std::copysign(least, rock.velocity[axis]);
    }
}

} // namespace sw
