#include "engine/playtest/pilot/Motives.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/contacts/Pairs.h"

namespace sw {
namespace {

/// The speed and tilt that a touch needs stay as the hints gave them, since an experiment is made at rest and upright.
void strengthen(Motive &motive, const Motive &other)
{
    motive.touch = std::max(motive.touch, other.touch);
    motive.withSpecial = motive.withSpecial || other.withSpecial;
    motive.withFire = motive.withFire || other.withFire;
    motive.shoot = std::max(motive.shoot, other.shoot);
    motive.blocks = motive.blocks || other.blocks;
}

} // namespace

Motives::Motives(const Scene &scene)
    : kinds(scene.config.kinds().rows().size()),
      counters(scene.config.kinds().counters().size()),
      setbacks(counters.size())
{
    const GoalType goal = scene.config.level().goal.type;
    score = goal == GoalType::Score ? Motive::aStepTowardsWinning : Motive::somePoints;
    if (isVersus(scene.world, scene.config))
        rival = scene.world.players[1 - scene.player].ship;
    for (const Body &body : scene.world.bodies) {
        Motive &motive = kinds[scene.config.kinds().indexOf(body.kind)];
        if (isToBeCleared(body, scene.world))
            motive.gone = std::max(motive.gone, goal == GoalType::Clear ? Motive::aStepTowardsWinning : Motive::aFoe);
        if (!body.has(Property::Fixed))
            continue;
        motive.blocks = motive.blocks || isStoppedBy(scene.ship, body);
        if (body.isFoe() || motive.blocks)
            motive.gone = std::max(motive.gone, Motive::clearingAWay);
    }
}

const Motive &Motives::of(const Body &body) const
{
    if (const auto own = std::ranges::find(bodies, body.id, &std::pair<BodyId, Motive>::first); own != bodies.end())
        return own->second;
    return kinds[std::min(static_cast<std::size_t>(body.kind), kinds.size() - 1)];
}

double Motives::toTouch(const Body &body) const
{
    return body.isFoe() && of(body).touch <= Motive::aBonus ? 0 : of(body).touch;
}

double Motives::toShoot(const Body &body) const
{
    if (body.id == rival)
        return Motive::winning;
    const bool canBeHurt = body.isFoe() && !body.has(Property::Indestructible) && !body.has(Property::Shot);
    return body.has(Property::Control) ? 0 : std::max(of(body).shoot, canBeHurt ? of(body).gone : 0);
}

bool Motives::isDangerous(const Body &body, const Scene &scene) const
{
    if (body.id == scene.ship.id || (body.isFoe() && toTouch(body) > 0))
        return false;
    const bool harmsByARule = of(body).blocks && !body.has(Property::Solid);
    return harmsByARule || areFoes(body, scene.ship, isVersus(scene.world, scene.config));
}

void Motives::include(const Motives &others, const World &world)
{
    // An edit may have added or deleted kinds and counters since the other motives were found.
    if (others.kinds.size() != kinds.size() || others.counters.size() != counters.size())
        return;
    for (const auto &[id, motive] : others.bodies) {
        const Body *body = world.find(id);
        if (!body)
            continue;
        Motive own = of(*body);
        strengthen(own, motive);
        // A hint is about a whole kind, but only some of its bodies may count for now, as with the flags of a race.
        const auto isABetterOne = [&](const std::pair<BodyId, Motive> &other) {
            const Body *sibling = world.find(other.first);
            return sibling && sibling->kind == body->kind && other.second.touch > Motive::aBonus;
        };
        if (motive.touch == 0 && own.touch > 0 && std::ranges::any_of(others.bodies, isABetterOne)) {
            own.touch = 0;
            tellsAKindApart = true;
        }
        bodies.emplace_back(id, own);
    }
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        strengthen(kinds[kind], others.kinds[kind]);
    for (std::size_t i = 0; i < counters.size(); ++i) {
        if (std::abs(others.counters[i]) > std::abs(counters[i]))
            counters[i] = others.counters[i];
    }
    setbacks = others.setbacks;
    errands = others.errands;
}

double valueOf(const CounterValue &counter, std::size_t index, const LevelConfig &config, std::size_t player)
{
    const auto &rows = config.kinds().counters();
    return counter.values[index < rows.size() && rows[index].per == Per::Game ? 0 : player];
}

} // namespace sw
