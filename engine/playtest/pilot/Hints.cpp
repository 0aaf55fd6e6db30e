#include "engine/playtest/pilot/Motives.h"

#include <set>

namespace sw {
namespace {

constexpr double winning = Motive::winning;
constexpr double clearingAWay = Motive::clearingAWay;
constexpr double aBonus = Motive::aBonus;

/// What a step towards something is worth, as a share of the thing.
constexpr double discount = 0.9;

/// The longest chain of rules that is followed.
constexpr int rounds = 6;

/// A rule, and the two kinds that it is about.
struct RuleInstance {
    const CompiledRule &rule;
    std::optional<Kind> self;
    std::optional<Kind> other;
};

struct Worth {
    double gain = 0;
    double harm = 0;
    bool bounces = false;
};

/// The quantity that a formula consists of. Any other formula gives a quantity that tells nothing.
QuantityRef quantityIn(const Formula &formula)
{
    const Instruction *sole = formula.soleQuantity();
    return sole && !sole->who ? sole->quantity : QuantityRef{Quantity::Random};
}

class Reasoner
{
public:
    Reasoner(Motives &motives, const Scene &scene, const Handling &handling)
        : m_motives(motives),
          m_world(scene.world),
          m_config(scene.config),
          m_kinds(scene.config.kinds()),
          m_player(scene.player),
          m_ship(scene.ship.kind),
          m_gun(handling.gun ? std::optional(handling.gun->shot.kind) : std::nullopt),
          m_counts(m_kinds.rows().size()),
          m_isInPlay(m_counts.size())
    {
        for (const Body &body : m_world.bodies) {
            ++m_counts[m_kinds.indexOf(body.kind)];
            m_isInPlay[m_kinds.indexOf(body.kind)] = true;
        }
        if (m_gun)
            m_isInPlay[m_kinds.indexOf(*m_gun)] = true;
    }

    void run()
    {
        for (int round = 0; round < rounds; ++round) {
            for (const CompiledRules *list : {&m_kinds.rootRules(), &m_config.levelRules()}) {
                for (const CompiledRule &rule : list->rules)
                    weigh({rule});
            }
            for (std::size_t id = 0; id < m_isInPlay.size(); ++id) {
                if (m_isInPlay[id])
                    weighKind(static_cast<Kind>(id));
            }
        }
    }

private:
    static void raise(double &worth, double to) { worth = std::max(worth, to); }
    Motive &of(Kind kind) const { return m_motives.kinds[m_kinds.indexOf(kind)]; }
    const std::vector<Kind> &selected(std::size_t selector) const { return m_kinds.names().selectors()[selector]; }

    void weighKind(Kind kind)
    {
        const Traits &traits = m_config.traitsOf(kind);
        if (traits[Property::Points] > 0 || traits.has(Property::Splits))
            raise(of(kind).gone, m_motives.score * discount);
        for (const CompiledRule &rule : m_kinds.row(kind).rules.rules) {
            if (rule.trigger != Trigger::Touch) {
                weigh({rule, kind});
                continue;
            }
            for (const Kind other : selected(*rule.with))
                weigh({rule, kind, other});
        }
    }

    /// Gives no value for a quantity that depends on a body.
    std::optional<double> valueOf(QuantityRef ref) const
    {
        switch (ref.quantity) {
        case Quantity::Score:
            return m_world.players[m_player].score;
        case Quantity::Lives:
            return m_world.players[m_player].lives;
        case Quantity::GodMode:
            return toSeconds(m_world.players[m_player].godTicks);
        case Quantity::Time:
            return toSeconds(m_world.progress.ticks);
        case Quantity::Counter: {
            const CounterRow &row = m_kinds.counters()[ref.index];
            const CounterValue *counter = m_world.findCounter(row.id);
            return counter ? counter->values[row.per == Per::Game ? 0 : m_player] : row.start;
        }
        case Quantity::Count: {
            double count = 0;
            for (const Kind kind : selected(ref.index))
                count += m_counts[static_cast<std::size_t>(kind)];
            return count;
        }
        default:
            return {};
        }
    }

    /// A formula of several parts is not looked into.
    double valueOf(const Formula &amount) const
    {
        if (const std::optional<Vec> range = amount.range())
            return (range->x + range->y) / 2;
        return amount.constant().value_or(valueOf(quantityIn(amount)).value_or(1));
    }

    /// Whether the condition fails for a reason that no way of flying can change.
    bool isUnmet(const CompiledCondition &condition) const
    {
        const std::optional<double> value = valueOf(quantityIn(condition.value));
        return value && !compare(*value, condition.comparison, valueOf(condition.bound));
    }

    std::vector<Kind> kindsOf(const Who &who, const RuleInstance &instance) const
    {
        if (who.isOfAKind())
            return selected(who.selector);
        if (who.isAPlayer())
            return {m_ship};
        const std::optional<Kind> one = who.which == Who::Which::Self ? instance.self : instance.other;
        return one ? std::vector{*one} : std::vector<Kind>();
    }

    void addLoss(Worth &worth, const Who &who, const RuleInstance &instance) const
    {
        for (const Kind kind : kindsOf(who, instance))
            raise(kind == m_ship ? worth.harm : worth.gain, kind == m_ship ? winning : of(kind).gone);
    }

    void addChange(Worth &worth, const effect::Change &change, const RuleInstance &instance) const
    {
        const double amount = change.amount ? valueOf(*change.amount) * (change.times ? valueOf(*change.times) : 1) : 1;
        const double rise = change.adds ? amount : amount - valueOf(change.variable).value_or(0.5);
        switch (change.variable.quantity) {
        case Quantity::Counter:
            raise(worth.gain, rise == 0 ? 0 : m_motives.counters[change.variable.index] * std::copysign(1, rise));
            break;
        case Quantity::Score:
            raise(worth.gain, rise > 0 ? m_motives.score : 0);
            break;
        case Quantity::Health:
            if (rise < 0)
                addLoss(worth, change.of.value_or(Who()), instance);
            break;
        case Quantity::Setting:
            // Setting it to 0 cuts off an engine or a gun. Any other value is taken for a power-up.
            raise(amount == 0 ? worth.harm : worth.gain, amount == 0 ? winning : aBonus);
            break;
        case Quantity::Lives:
        case Quantity::GodMode:
            raise(rise < 0 ? worth.harm : worth.gain, rise < 0 ? winning : aBonus);
            break;
        default:
            break;
        }
    }

    void addSpawn(Worth &worth, Kind kind)
    {
        m_isInPlay[m_kinds.indexOf(kind)] = true;
        raise(worth.gain, discount * std::max(of(kind).touch, m_prizes.contains(kind) ? of(kind).gone : 0));
    }

    void add(Worth &worth, const std::vector<CompiledEffect> &effects, const RuleInstance &instance)
    {
        for (const CompiledEffect &each : effects) {
            const auto &action = each.action;
            if (const auto *finish = std::get_if<effect::Finish>(&action))
                (finish->end == End::Win ? worth.gain : worth.harm) = winning;
            else if (const auto *removal = std::get_if<effect::Remove>(&action))
                addLoss(worth, removal->who, instance);
            else if (const auto *change = std::get_if<effect::Change>(&action))
                addChange(worth, *change, instance);
            else if (const auto *spawn = std::get_if<effect::Spawn>(&action))
                addSpawn(worth, spawn->kind);
            else if (const auto *pick = std::get_if<effect::Pick>(&action))
                add(worth, pick->options, instance);
            worth.bounces = worth.bounces || std::holds_alternative<effect::Bounce>(action);
        }
    }

    void wantMet(const CompiledCondition &condition, double worth)
    {
        const bool up = condition.comparison == Comparison::Unequal ||
                        *valueOf(quantityIn(condition.value)) < valueOf(condition.bound) ||
                        condition.comparison == Comparison::More;
        const auto [quantity, index] = quantityIn(condition.value);
        if (quantity == Quantity::Counter && worth > std::abs(m_motives.counters[index]))
            m_motives.counters[index] = up ? worth : -worth;
        else if (quantity == Quantity::Score && up)
            raise(m_motives.score, worth);
        for (const Kind kind : quantity == Quantity::Count && !up ? selected(index) : std::vector<Kind>())
            raise(of(kind).gone, worth);
    }

    /// A store that must not run out, such as fuel, is worth more than anything once it is low.
    void wantAvoided(const CompiledCondition &condition)
    {
        if (quantityIn(condition.value).quantity != Quantity::Counter || condition.comparison > Comparison::Equal)
            return;
        const double bound = valueOf(condition.bound);
        const double full = m_kinds.counters()[quantityIn(condition.value).index].start - bound;
        if (full > 0)
            raise(m_motives.counters[quantityIn(condition.value).index],
                  5 * winning * (0.6 - (*valueOf(quantityIn(condition.value)) - bound) / full));
    }

    void wantTouched(Kind kind, const RuleInstance &instance, double worth) const
    {
        Motive &motive = of(kind);
        if (worth <= motive.touch)
            return;
        motive = {worth, motive.shoot, motive.gone, motive.blocks};
        const bool isAPress = instance.rule.trigger == Trigger::Press || instance.rule.trigger == Trigger::Special;
        motive.withSpecial = isAPress && instance.rule.gameKey == GameKey::Special;
        motive.withFire = isAPress && instance.rule.gameKey == GameKey::Fire;
        for (const CompiledCondition &condition : instance.rule.conditions) {
            const bool isALimit = condition.comparison <= Comparison::Equal;
            const Quantity quantity = quantityIn(condition.value).quantity;
            if (quantity == Quantity::Special)
                motive.withSpecial = compare(1, condition.comparison, valueOf(condition.bound));
            else if (quantity == Quantity::Impact || (quantity == Quantity::Speed && instance.self == m_ship))
                (isALimit ? motive.fastest : motive.slowest) = valueOf(condition.bound);
            else if (quantity == Quantity::Tilt && instance.self == m_ship && isALimit)
                motive.tilt = valueOf(condition.bound);
        }
    }

    /// Passes a rule's worth on to whatever sets it off.
    void wantTriggered(const RuleInstance &instance, double worth)
    {
        const auto &[rule, self, other] = instance;
        if (other && (self == m_ship || other == m_ship))
            wantTouched(self == m_ship ? *other : *self, instance, worth);
        else if (other && (self == m_gun || other == m_gun))
            raise(of(self == m_gun ? *other : *self).shoot, worth);
        const auto wantGone = [&](Kind kind) {
            raise(of(kind).gone, worth);
            if (worth > clearingAWay)
                m_prizes.insert(kind);
        };
        if (rule.trigger == Trigger::Destroyed)
            wantGone(*self);
        for (const CompiledCondition &condition : rule.conditions) {
            if (condition.comparison > Comparison::Equal || !self)
                continue;
            if (quantityIn(condition.value).quantity == Quantity::Health)
                wantGone(*self);
            for (const Kind near : quantityIn(condition.value).quantity == Quantity::Distance
                                       ? selected(quantityIn(condition.value).index)
                                       : std::vector<Kind>()) {
                if (self == m_ship || near == m_ship)
                    wantTouched(self == m_ship ? near : *self, instance, worth);
            }
        }
    }

    /// Whether something other than the ship's own touch or end, or counts and clocks, can set the rule off.
    bool comesUnseen(const RuleInstance &instance) const
    {
        if (instance.other)
            return instance.self != m_ship && instance.other != m_ship;
        if (instance.rule.trigger == Trigger::Destroyed)
            return instance.self != m_ship;
        return std::ranges::any_of(instance.rule.conditions, [this](const CompiledCondition &condition) {
            const QuantityRef quantity = quantityIn(condition.value);
            return !valueOf(quantity) || quantity.quantity == Quantity::Count;
        });
    }

    void weigh(const RuleInstance &instance)
    {
        const auto &[rule, self, other] = instance;
        if (rule.off || rule.trigger == Trigger::Won)
            return;
        Worth ifSo;
        Worth ifNot;
        add(ifSo, rule.effects, instance);
        add(ifNot, rule.otherwise, instance);
        const bool isPossible =
            std::ranges::none_of(rule.conditions, [this](const auto &each) { return isUnmet(each); });
        if (other && (self == m_ship || other == m_ship)) {
            const auto stops = [isShips = self == m_ship](const Worth &worth) {
                return worth.harm > 0 || (worth.bounces && isShips);
            };
            Motive &touched = of(self == m_ship ? *other : *self);
            touched.blocks = touched.blocks || (isPossible && stops(ifSo)) || stops(ifNot);
            raise(touched.gone, touched.blocks ? clearingAWay : 0);
        }
        if (ifSo.harm > 0 && comesUnseen(instance))
            m_motives.hasUnseenDangers = true;
        for (const CompiledCondition &condition : rule.conditions) {
            if (ifSo.harm > 0 && !other)
                wantAvoided(condition);
            else if (ifSo.harm == 0 && isUnmet(condition))
                wantMet(condition, ifSo.gain * discount);
        }
        if (isPossible && ifSo.harm == 0)
            wantTriggered(instance, ifSo.gain);
    }

    Motives &m_motives;
    const World &m_world;
    const LevelConfig &m_config;
    const KindTable &m_kinds;
    std::size_t m_player;
    Kind m_ship; ///< The kind that the player flies.
    std::optional<Kind> m_gun;
    std::vector<int> m_counts; ///< By kind.
    /// For each kind, whether a body of it exists or a rule in play spawns one. An unused kind gives no hint.
    std::vector<bool> m_isInPlay;
    /// The kinds whose destruction is a step towards winning, so that spawning one is worth while.
    std::set<Kind> m_prizes;
};

} // namespace

Motives hintsFor(const Scene &scene, const Handling &handling)
{
    Motives motives(scene);
    Reasoner(motives, scene, handling).run();
    return motives;
}

} // namespace sw
