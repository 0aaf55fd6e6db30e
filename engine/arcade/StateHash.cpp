#include "engine/arcade/World.h"
#include "engine/arcade/revisions/FrozenHash.h"

namespace sw {
namespace {

/// A stable code for a quantity, made from its key. An index would not be stable: a table may gain rows, and a
/// counter's id changes when its project is opened again.
std::uint32_t codeOf(Quantity quantity, std::size_t index)
{
    return nameCode(quantity == Quantity::Property ? propertyTable[index].key : infoOf(quantity).key);
}

void addDetails(Hasher &hasher, const BodyDetails &details, const World &world)
{
    // The rule values are sorted by table index, which is not stable. Hash their sum, which does not depend on order.
    std::uint64_t set = 0;
    for (const RuleValue &each : details.ruleValues) {
        if (each.of.isCosmetic())
            continue;
        Hasher one;
        one.add(codeOf(each.of.quantity, each.of.index), each.value);
        set += one.value();
    }
    if (set != 0)
        hasher.add(set);
    for (std::size_t i = 0; i < world.counters.size() && !details.counters.empty(); ++i) {
        if (const BodyCounter *own = details.findCounter(world.counters[i].id))
            hasher.add(i, own->value);
    }
    if (details.course != Vec(0, 0))
        hasher.add(details.course);
    if (const std::optional<TrackPlace> &place = details.onTrack)
        hasher.add(place->track, place->distance, place->isReversed);
}

void addBody(Hasher &hasher, const Body &body, const World &world)
{
    old::addToHash(hasher, body);
    if (world.revision >= revision::hashCoversKinds && !old::tellsApart(body.kind))
        hasher.add(body.kindCode);
    if (body.state != noName)
        hasher.add(body.state);
    if (body.details)
        addDetails(hasher, *body.details, world);
}

void addWait(Hasher &hasher, const Wait &wait)
{
    hasher.add(wait.number, wait.from, wait.ticks, wait.other, wait.players, wait.player);
}

void addPlayer(Hasher &hasher, const PlayerState &player, const World &world)
{
    hasher.add(player.state, player.ship, player.score, player.lives, player.livesGranted);
    hasher.add(player.godTicks, player.awayTicks, player.reloadTicks, player.thrusting);
    addBody(hasher, player.start, world);
    addBody(hasher, player.lastSeen, world);
    for (const Body &body : player.stowed)
        addBody(hasher, body, world);
    for (const auto &setting : player.settings)
        hasher.add(setting.second);
    if (player.scoreLost != 0)
        hasher.add(player.scoreLost);
    if (player.scoreFraction != 0)
        hasher.add(player.scoreFraction);
    if (player.keysDown != 0 || player.pointer != Vec(0, 0))
        hasher.add(player.keysDown, player.pointer);
}

void addRuleState(Hasher &hasher, const World &world)
{
    for (const CounterValue &counter : world.counters)
        hasher.add(counter.values[0], counter.values[1]);
    for (const RuleState &state : world.ruleStates) {
        if (state.isCosmetic)
            continue;
        hasher.add(state.elapsed, state.share, state.lastRun, state.heldFor);
        if (state.wait)
            addWait(hasher, *state.wait);
    }
    for (const LastWait &last : world.lastWaits) {
        if (last.isCosmetic)
            continue;
        addBody(hasher, last.body, world);
        addWait(hasher, last.wait);
    }
    for (const auto &[pair, length] : world.ties)
        hasher.add(pair.first, pair.second, length);
    for (const auto &[pair, attachment] : world.attachments)
        hasher.add(pair.second, attachment.offset, attachment.angle);
    for (const auto &[pair, tick] : world.recentHits)
        hasher.add(pair.first, pair.second, tick);

    // Timers are sorted by counter id, which is not stable. Hash their sum, which does not depend on order.
    std::uint64_t timers = 0;
    for (const auto &[variable, timer] : world.timers) {
        if (variable.isCosmetic())
            continue;
        Hasher one;
        one.add(old::codeOf(variable.quantity).value_or(codeOf(variable.quantity, variable.index)), variable.holder,
                timer.until, timer.before.value_or(infinity));
        for (const Timer::Covered &covered : timer.covered)
            one.add(covered.until, covered.value.value_or(infinity));
        timers += one.value();
    }
    for (const auto &[variable, transition] : world.transitions) {
        if (variable.isCosmetic())
            continue;
        Hasher one;
        one.add(codeOf(variable.quantity, variable.index), variable.holder, transition.to, transition.reached,
                transition.ticks - transition.steps);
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
        addPlayer(hasher, player, world);

    const Progress &progress = world.progress;
    hasher.add(progress.ticks, progress.waves, progress.waveTicks, progress.rockWait, progress.saucerDue);
    hasher.add(progress.wonTicks, progress.startScore, progress.pace);

    if (const std::optional<WorldView> &view = progress.view)
        hasher.add(view->now.centre, view->now.zoom, view->x.has_value(), view->y.has_value(), view->scale.has_value());
    if (progress.winner)
        hasher.add(*progress.winner);

    for (const Body &body : world.bodies)
        addBody(hasher, body, world);
    addRuleState(hasher, world);
    return hasher.value();
}

} // namespace sw
