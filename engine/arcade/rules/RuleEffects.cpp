#include "engine/arcade/rules/RuleEffects.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/rules/Changes.h"
#include "engine/arcade/rules/Evaluator.h"
#include "engine/arcade/rules/RuleCosts.h"
#include "engine/arcade/rules/Spawning.h"
#include "engine/arcade/rules/Targets.h"
#include "engine/arcade/rules/Ties.h"

namespace sw {
namespace {

/// Limits for one tick, so that a crowd of bodies cannot pile up sounds and bursts.
constexpr int mostSounds = 32;
constexpr int mostBursts = 64;

const CompiledEffect &oneOf(const effect::Pick &pick, Random &random)
{
    return pick.options[random.integer(0, static_cast<int>(pick.options.size()) - 1)];
}

struct EffectRunner {
    Tick &tick;
    const RuleContext &context;
    World &world = tick.world;

    void operator()(const effect::Spawn &spawn) const { sw::spawn(tick, spawn, context); }

    void operator()(const effect::Remove &removal) const
    {
        forEachTarget(removal.who, tick, context, [&](std::uint32_t index) {
            if (removal.destroys)
                doom(tick, {index, nobody, context.player(world)});
            else
                remove(tick, index);
        });
    }

    void operator()(const effect::Change &change) const { applyChange(tick, change, context); }

    void operator()(const effect::Tie &tie) const { sw::tie(tick, tie, context); }

    // `apply` itself deals with these two.
    void operator()(const effect::Pick &) const {}
    void operator()(const effect::Pause &) const {}

    void operator()(const effect::Bounce &bounce) const
    {
        // The body bounces even off a brick that its own rule has just destroyed.
        if (context.bounce)
            (*context.bounce)(evaluateAs(Property::Bounce, bounce.share, tick, context));
    }

    void operator()(const effect::Play &play) const
    {
        if (tick.soundsPlayed++ < mostSounds)
            tick.events.push_back({EventType::Sounded,
                                   context.self(world) ? *context.self(world) : Body(),
                                   {},
                                   static_cast<double>(play.sound)});
    }

    void operator()(const effect::Sparks &sparks) const
    {
        const Body *body = context.self(world) ? context.self(world) : world.ship(context.player(world));
        const auto count = static_cast<int>(std::lround(evaluateAs(Property::Burst, sparks.count, tick, context)));
        if (!body || count == 0 || tick.burstsThrown++ >= mostBursts)
            return;
        const double speed = evaluateAs(Property::Speed, sparks.speed, tick, context);
        const auto ownColour = static_cast<Colour>(propertyOf(*body, Property::Colour, tick.config));
        addBurst(world,
                 {world.tick, world.random.next(), tick.placeOf(*body), tick.config.traitsOf(*body)[Property::Parallax],
                  count, speed, sparks.colour.value_or(ownColour)});
    }

    void operator()(const effect::Jolt &jolt) const
    {
        const double strength = evaluateAs(Property::Shake, jolt.strength, tick, context);
        if (strength > world.progress.shake.strengthAt(world.tick + 1))
            world.progress.shake = {world.tick + 1, strength};
    }

    void operator()(const effect::Music &music) const { world.progress.music = music.tune; }

    void operator()(const effect::Say &say) const
    {
        world.progress.message = evaluate(say.text, tick, context);
        world.progress.messageTick = world.tick;
    }

    void operator()(const effect::Finish &finish) const
    {
        if (world.phase != Phase::Playing)
            return;
        // A one-player game has no second player, so that player's win is a loss for the first, and the reverse.
        const std::optional<std::size_t> named = playerOf(finish.winner, tick, context);
        const End end = named ? finish.end : (finish.end == End::Win ? End::Lose : End::Win);
        if (finish.winner && named && world.players.size() > 1)
            world.progress.winner = end == End::Win ? *named : 1 - *named;
        world.progress.lastWords = evaluate(finish.text, tick, context);
        world.phase = end == End::Win ? Phase::LevelWon : Phase::GameOver;
        tick.wonByARule = end == End::Win;
        if (end == End::Lose)
            tick.events.push_back({EventType::GameOver});
    }
};

} // namespace

const effect::Pause *apply(Tick &tick, const CompiledEffect &effect, const RuleContext &context)
{
    const CosmeticScope scope(tick, effect.isCosmetic);
    if (!tick.budget.spend(stepsForAnEffect))
        return nullptr;
    if (const auto *pick = std::get_if<effect::Pick>(&effect.action))
        return apply(tick, oneOf(*pick, tick.world.random), context);
    std::visit(EffectRunner{tick, context}, effect.action);
    return std::get_if<effect::Pause>(&effect.action);
}

const CompiledEffect &pickFrom(const CompiledEffect &effect, Tick &tick)
{
    const CosmeticScope scope(tick, effect.isCosmetic);
    const auto *pick = std::get_if<effect::Pick>(&effect.action);
    return pick ? pickFrom(oneOf(*pick, tick.world.random), tick) : effect;
}

bool changesAPlayer(const CompiledEffect &effect, const KindTable &kinds)
{
    constexpr Who eachPlayer{Who::Which::Player};
    if (const auto *removal = std::get_if<effect::Remove>(&effect.action))
        return removal->who == eachPlayer;
    const auto *change = std::get_if<effect::Change>(&effect.action);
    if (!change)
        return false;
    const QuantityRef variable = change->variable;
    if (variable.quantity == Quantity::Counter && kinds.counters()[variable.index].per == Per::Game)
        return false;
    return change->of ? *change->of == eachPlayer : variable.holder() == Holder::Player;
}

} // namespace sw
