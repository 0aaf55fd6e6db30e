#include "engine/arcade/World.h"
#include "engine/arcade/revisions/FrozenHash.h"

namespace sw {
namespace {

void addPlayer(Hasher &hasher, const PlayerState &player)
{
    hasher.add(player.state, player.ship, player.score, player.lives, player.livesGranted);
    hasher.add(player.godTicks, player.awayTicks, player.reloadTicks, player.thrusting);
    old::addToHash(hasher, player.start);
    old::addToHash(hasher, player.lastSeen);
    for (const Body &body : player.stowed)
        old::addToHash(hasher, body);
    for (const auto &setting : player.settings)
        hasher.add(setting.second);
    if (player.scoreLost != 0)
        hasher.add(player.scoreLost);
    if (player.scoreFraction != 0)
        hasher.add(player.scoreFraction);
}

void addRuleState(Hasher &hasher, const World &world)
{
    for (const CounterValue &counter : world.counters)
        hasher.add(counter.values[0], counter.values[1]);
    for (const RuleState &state : world.ruleStates)
        hasher.add(state.elapsed, state.share, state.lastRun, state.heldFor);
    for (const auto &[pair, attachment] : world.attachments)
        hasher.add(pair.second, attachment.offset, attachment.angle);
    for (const auto &[pair, tick] : world.recentHits)
        hasher.add(pair.first, pair.second, tick);

    // Timers are sorted by their counters' ids, so they enter as a sum, which has no order.
    std::uint64_t timers = 0;
    for (const auto &[variable, timer] : world.timers) {
        Hasher one;
        one.add(old::codeOf(variable.quantity), variable.holder, timer.until, timer.before.value_or(infinity));
        for (const Timer::Covered &covered : timer.covered)
            one.add(covered.until, covered.value.value_or(infinity));
        timers += one.value();
    }
    if (timers != 0)
        hasher.add(timers);
}

} // namespace

std::uint64_t stateHash(const World &world)
{
    Hasher hasher;
    hasher.add(world.tick, world.phase, world.random.state(), world.lastId);
    for (const PlayerState &player : world.players)
        addPlayer(hasher, player);

    const Progress &progress = world.progress;
    hasher.add(progress.ticks, progress.waves, progress.waveTicks, progress.rockWait, progress.saucerDue);
    hasher.add(progress.wonTicks, progress.startScore, progress.pace);

    for (const Body &body : world.bodies)
        old::addToHash(hasher, body);
    addRuleState(hasher, world);
    return hasher.value();
}

} // namespace sw
