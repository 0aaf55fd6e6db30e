#include "engine/playtest/pilot/Situation.h"

#include "engine/arcade/Levels.h"

namespace sw {

void Situation::take(const World &world, const LevelConfig &config, std::size_t player, const Motives &motives)
{
    const bool isDecided = world.phase != Phase::Playing;
    hasWon = world.isWon() && winnerOf(world, config).value_or(player) == player;
    hasLost = isDecided && !hasWon;
    lives = world.players[player].lives;
    const Body *ship = world.ship(player);
    health = ship ? std::optional(ship->health) : std::nullopt;
    score = world.players[player].score;
    toRemove = 0;
    for (const Body &body : world.bodies) {
        if (&body == ship || body.has(Property::Shot))
            continue;
        const Motive &motive = motives.of(body);
        const bool isWanted = motive.gone > 0 || motive.touch > 0 || motive.shoot > 0;
        if (isWanted || body.id == motives.rival || isToBeCleared(body, world))
            toRemove += 0.5 + 0.5 * body.health / body.fullHealth;
    }
    counters.resize(std::min(world.counters.size(), motives.counters.size()));
    for (std::size_t i = 0; i < counters.size(); ++i)
        counters[i] = valueOf(world.counters[i], i, config, player);
}

double Situation::gainSince(const Situation &before, const Motives &motives) const
{
    if (hasWon)
        return worth::aWin;
    double gain = score > before.score ? worth::somePoints + worth::aStepForward * motives.score / Motive::winning : 0;
    if (toRemove < before.toRemove - 1e-9)
        gain += worth::aStepForward;
    for (std::size_t i = 0; i < std::min(counters.size(), before.counters.size()); ++i) {
        if ((counters[i] - before.counters[i]) * motives.counters[i] > 0)
            gain += worth::aStepForward;
    }
    return gain;
}

double Situation::harmSince(const Situation &before, const Motives &motives) const
{
    if (hasWon)
        return 0;
    if (hasLost || lives < before.lives)
        return worth::aLife;
    // A ship that leaves the field, as into hyperspace, may not come back. Leaving is better only than certain death.
    if (!health)
        return 0.97 * worth::aLife;
    double harm = health < before.health ? worth::aWound : 0;
    for (std::size_t i = 0; i < std::min(counters.size(), before.counters.size()); ++i)
        harm += std::max((counters[i] - before.counters[i]) * motives.setbacks[i], 0.0) * worth::aLife;
    return std::min(harm, worth::aLife);
}

} // namespace sw
