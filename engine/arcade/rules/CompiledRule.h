// A rule made ready to run: every name in it has become an index, and every default is filled in.
#pragma once

#include "engine/content/Names.h"

namespace sw {

/// A number, a range to draw one from, or a quantity.
struct Amount {
    double least = 0;
    double most = 0;
    std::optional<QuantityRef> quantity;
};

struct Who {
    enum class Which { Self, Other, All };

    Which which = Which::Self;
    std::size_t selector = 0; ///< For `All`.
};

struct CompiledEffect;

namespace effect {

struct Spawn {
    Kind kind = usualKind::arrival;
    Amount count;
    Amount speed;
    Amount angle;
    std::optional<std::size_t> aim; ///< A selector.
    double spread = 0;
    SpawnPlace place = SpawnPlace::Self;
    std::optional<Vec> point; ///< In place of `place`.
    Vec offset{0, 0};
    bool inherits = false;
    bool attaches = false;
};

struct Remove {
    Who who;
    bool destroys = false;
};

struct Change {
    QuantityRef variable;
    bool adds = false;
    std::optional<Amount> amount; ///< None gives a setting the project's value back.
    Amount times;
    Who of;
    std::optional<int> ticks; ///< For which it lasts.
};

struct Bounce {
    double share = 1;
};

struct Pick {
    std::vector<CompiledEffect> options;
};

struct Play {
    std::size_t sound = 0;
};

struct Say {
    std::string text;
};

} // namespace effect

struct CompiledEffect {
    std::variant<effect::Spawn, effect::Remove, effect::Change, effect::Bounce, effect::Pick, effect::Play, effect::Say,
                 End>
        action;
};

struct CompiledCondition {
    QuantityRef quantity;
    Comparison comparison = Comparison::Less;
    Amount bound;
};

/// A bit for each trigger.
using Triggers = unsigned;

constexpr Triggers bitOf(Trigger trigger)
{
    return 1U << static_cast<unsigned>(trigger);
}

struct CompiledRule {
    RuleKey key;
    std::size_t number = 0; ///< For the log.
    Trigger trigger = Trigger::Start;
    bool off = false;
    std::optional<std::size_t> with; ///< A selector.
    Amount seconds;
    double chance = 1; ///< From 0 to 1.
    std::int64_t restTicks = 0; ///< After `do` has run.
    std::vector<CompiledCondition> conditions;
    std::vector<CompiledEffect> effects;
    std::vector<CompiledEffect> otherwise;
    bool bounces = false; ///< One of its effects is `bounce`.
};

struct CompiledRules {
    CompiledRules() = default;
    /// The rules must be valid. They are numbered from `firstNumber`.
    CompiledRules(const Rules &source, const Names &names, const RuleOwner &owner, std::size_t firstNumber);

    std::vector<CompiledRule> rules;
    Triggers triggers = 0; ///< Of those that are not off.
    bool usesSpecialKey = false; ///< As a trigger or as a quantity.
};

} // namespace sw
