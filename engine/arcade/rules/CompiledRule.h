// A rule made ready to run: every name in it has become an index, every formula a program, and every default is filled
// in.
#pragma once

#include "engine/arcade/Input.h"
#include "engine/content/Names.h"
#include "engine/content/formulas/Formula.h"

namespace sw {

struct Amount : Formula {
    /// The code of the formula's text. A running wait or transition uses it to notice an edit.
    NameCode source = noName;
};

/// A text, with a formula for each pair of braces.
struct CompiledText {
    std::string pattern;
    std::vector<Formula> formulas;
};

/// A formula with a mistake gives 0.
CompiledText compileText(std::string_view pattern, const Names &names);

struct CompiledEffect;

namespace effect {

struct Change {
    QuantityRef variable;
    std::optional<Who> of; ///< The default is the rule's body or player.
    bool adds = false;
    std::optional<Amount> amount; ///< If empty, the effect takes away what a rule has set.
    std::optional<Amount> times;
    std::optional<Amount> lasts; ///< In seconds, like `over`.
    std::optional<Amount> over;
    std::optional<CompiledText> text; ///< The text that a body is given. `amount` is then the code of its pattern.
    std::optional<CompiledText> label;
    RuleKey rule;
    std::size_t number = 0; ///< The index of this change among the rule's changes that have `over`.
};

struct Spawn {
    Kind kind = usualKind::arrival;
    Amount count;
    Amount speed;
    Amount angle;
    std::optional<std::size_t> aim; ///< A selector.
    Amount spread;
    SpawnPlace place = SpawnPlace::Self;
    std::optional<std::array<Formula, 2>> point; ///< If set, this point is used instead of `place`.
    std::array<Formula, 2> offset;
    bool inherits = false;
    bool attaches = false;
    std::vector<Change> sets; ///< Applied to each new body.
};

struct Remove {
    Who who;
    bool destroys = false;
};

struct Bounce {
    Amount share;
};

struct Pick {
    std::vector<CompiledEffect> options;
};

struct Play {
    std::size_t sound = 0;
};

struct Music {
    NameCode tune = noName; ///< `noName` is silence.
};

struct Say {
    CompiledText text;
};

struct Finish {
    End end = End::Win;
    std::optional<Who> winner;
    CompiledText text;
};

struct Pause {
    std::size_t number = 0; ///< The index of this wait among the rule's waits.
};

struct Tie {
    std::optional<Who> to; ///< If empty, the effect cuts the body's rods.
    std::optional<Amount> length;
};

struct Sparks {
    Amount count;
    Amount speed;
    std::optional<Colour> colour;
};

struct Jolt {
    Amount strength;
};

} // namespace effect

struct CompiledEffect {
    std::variant<effect::Change, effect::Spawn, effect::Remove, effect::Bounce, effect::Pick, effect::Play,
                 effect::Music, effect::Say, effect::Finish, effect::Pause, effect::Tie, effect::Sparks, effect::Jolt>
        action;
    bool isCosmetic = false; ///< It is only for showing, and runs in a `CosmeticScope`.
};

/// A formula that stands alone is compared with 0, unless it is a comparison itself.
struct CompiledTest {
    Formula value;
    Comparison comparison = Comparison::Less;
    Formula bound;
};

struct CompiledCondition : CompiledTest {
    struct Term {
        CompiledTest test;
        bool isNegated = false;
    };

    /// The terms that `termsOf` gives, or none if the condition is a single term. They are used only to explain why a
    /// rule did not run.
    std::vector<Term> terms;
};

/// Where a rule goes on after a `wait`.
struct WaitPoint {
    Amount seconds;
    bool isInElse = false;
    std::size_t next = 0; ///< The index of the next effect, in `do` or in `else`.
};

/// A bit for each trigger.
using Triggers = unsigned;

constexpr Triggers bitOf(Trigger trigger)
{
    return 1U << static_cast<unsigned>(trigger);
}

struct CompiledRule {
    RuleKey key;
    std::size_t number = 0; ///< The rule's number in the `RuleLog`.
    Trigger trigger = Trigger::Start;
    bool off = false;
    std::optional<std::size_t> with; ///< A selector.
    GameKey gameKey = GameKey::Special;
    std::vector<NameCode> states; ///< The states in which the rule runs. If empty, it runs in every state.
    Amount seconds;
    std::optional<Amount> chance; ///< Per cent.
    std::optional<Amount> cooldown;
    bool once = false;
    /// The bodies that the formulas read before any wait. If one of them is missing, the rule is skipped.
    std::vector<Who> needs;
    std::vector<CompiledCondition> conditions;
    std::vector<CompiledEffect> effects;
    std::vector<CompiledEffect> otherwise;
    std::vector<WaitPoint> waits;
    bool bounces = false; ///< One of its effects is `bounce`.
    bool isCosmetic = false; ///< It has cosmetic effects, and no others but waits.

    bool isIn(NameCode state) const { return std::ranges::find(states, state) != states.end(); }
};

/// What a list of rules reads or sets. It lets a tick skip work that no rule needs, and lets a screen show only the
/// controls that matter.
struct RuleUses {
    std::uint64_t quantities = 0; ///< A bit for each `Quantity`.
    GameKeys keys = 0; ///< The keys that trigger a rule.
    bool waits = false;
    bool keepsHeadings = false; ///< A rule needs the heading of a body that is at rest.

    void add(Quantity quantity) { quantities |= std::uint64_t{1} << static_cast<unsigned>(quantity); }
    bool has(Quantity quantity) const { return (quantities >> static_cast<unsigned>(quantity) & 1) != 0; }
    bool hasAnyOf(std::initializer_list<Quantity> some) const
    {
        return std::ranges::any_of(some, [this](Quantity quantity) { return has(quantity); });
    }
    /// Whether a key is used, as a trigger or as a quantity. Reading the stick counts as using its direction keys.
    bool has(GameKey key) const;

    RuleUses operator|(const RuleUses &other) const
    {
        return {quantities | other.quantities, static_cast<GameKeys>(keys | other.keys), waits || other.waits,
                keepsHeadings || other.keepsHeadings};
    }
};
static_assert(quantityTable.size() <= 64);

struct CompiledRules {
    CompiledRules() = default;
    /// The rules must be valid. They are numbered from `firstNumber`.
    CompiledRules(const Rules &source, const Names &names, const RuleOwner &owner, std::size_t firstNumber);

    std::vector<CompiledRule> rules;
    Triggers triggers = 0; ///< The triggers of the rules that are not switched off.
    RuleUses uses;
    bool runsInBatches = false; ///< The `always` rules can run in batches: see Batches.h.
};

} // namespace sw
