#include "engine/arcade/rules/RuleEffects.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/rules/Spawning.h"
#include "engine/arcade/rules/Variables.h"

namespace sw {
namespace {

constexpr int stepsForAnEffect = 10;

/// In a tick, so that a crowd of bodies cannot pile up events.
constexpr int mostSounds = 32;

const CompiledEffect &oneOf(const effect::Pick &pick, Random &random)
{
    return pick.options[random.integer(0, static_cast<int>(pick.options.size()) - 1)];
}

struct EffectRunner {
    Tick &tick;
    const RuleContext &context;
    World &world = tick.world;

    template <class Visit>
    void forEachTarget(const Who &who, Visit visit) const
    {
        const auto visitIfThere = [&](std::uint32_t index) {
            if (index != nobody && !world.bodies[index].gone && !tick.isNew(world.bodies[index]))
                visit(index);
        };
        if (who.which != Who::Which::All) {
            visitIfThere(who.which == Who::Which::Self ? context.body : context.other);
            return;
        }
        const std::span<const std::uint32_t> members = tick.census.members(who.selector);
        if (tick.budget.spend(std::ssize(members)))
            std::ranges::for_each(members, visitIfThere);
    }

    void operator()(const effect::Spawn &spawn) const { sw::spawn(tick, spawn, context); }

    void operator()(const effect::Remove &removal) const
    {
        forEachTarget(removal.who, [&](std::uint32_t index) {
            if (removal.destroys)
                doom(tick, {index, nobody, context.player(world)});
            else
                remove(tick, index);
        });
    }

    void operator()(const effect::Change &change) const
    {
        std::optional<double> amount;
        if (change.amount) {
            amount = draw(tick, *change.amount, context);
            *amount *= draw(tick, change.times, context);
        }
        const std::size_t player = context.player(world);
        const auto changeOne = [&](const Variable &variable) {
            if (change.adds)
                add(tick, variable, amount.value_or(0), player);
            else
                set(tick, variable, amount, change.ticks, player);
        };
        if (change.variable.quantity != Quantity::Health) {
            changeOne(variableOf(tick, change.variable, player));
            return;
        }
        forEachTarget(change.of, [&](std::uint32_t index) {
            if (tick.budget.spend(stepsForAnEffect))
                changeOne({Quantity::Health, 0, static_cast<std::uint32_t>(world.bodies[index].id)});
        });
    }

    void operator()(const effect::Bounce &bounce) const
    {
        // It bounces also off a brick that has just broken itself.
        if (context.bounce)
            context.bounce(bounce.share);
    }

    void operator()(const effect::Pick &pick) const { apply(tick, oneOf(pick, world.random), context); }

    void operator()(const effect::Play &play) const
    {
        if (tick.soundsPlayed++ < mostSounds)
            tick.events.push_back({EventType::Sounded,
                                   context.body == nobody ? Body() : world.bodies[context.body],
                                   {},
                                   static_cast<double>(play.sound)});
    }

    void operator()(const effect::Say &say) const
    {
        world.progress.message = say.text;
        world.progress.messageTick = world.tick;
    }

    void operator()(End end) const
    {
        if (world.phase != Phase::Playing)
            return;
        world.phase = end == End::Win ? Phase::LevelWon : Phase::GameOver;
        tick.wonByARule = end == End::Win;
        if (end == End::Lose)
            tick.events.push_back({EventType::GameOver});
    }
};

} // namespace

void apply(Tick &tick, const CompiledEffect &effect, const RuleContext &context)
{
    if (tick.budget.spend(stepsForAnEffect))
        std::visit(EffectRunner{tick, context}, effect.action);
}

const CompiledEffect &pickFrom(const CompiledEffect &effect, Tick &tick)
{
    const auto *pick = std::get_if<effect::Pick>(&effect.action);
    return pick ? pickFrom(oneOf(*pick, tick.world.random), tick) : effect;
}

bool changesAPlayer(const CompiledEffect &effect, const KindTable &kinds)
{
    const auto *change = std::get_if<effect::Change>(&effect.action);
    if (!change || change->variable.quantity == Quantity::Health)
        return false;
    return change->variable.quantity != Quantity::Counter ||
           kinds.counters()[change->variable.index].per == Per::Player;
}

} // namespace sw
