// Rules as a file states them: when something happens, and if some conditions hold, do these things. They refer to
// kinds, counters, sounds and tunes by name. docs/rules.md gives their meaning.
#pragma once

#include "engine/content/Property.h"
#include "engine/content/Shape.h"

namespace sw {

/// What a rule must have in order to use a word. Each value includes the ones before it.
enum class Needs { Nothing, Body, Control };

enum class Trigger : std::uint8_t {
    Start,
    Always,
    Every,
    When,
    Touch,
    Destroyed,
    Press,
    Release,
    Fire,
    Thrust,
    Special,
    Won
};

struct TriggerInfo {
    std::string_view key;
    Label phrase; ///< A %1 stands for the trigger's argument, and makes that argument required.
    Needs needs = Needs::Nothing;
    std::optional<Property> argument;

    bool hasOther() const { return argument == Property::With; }
    bool needsArgument() const { return std::string_view(phrase.source).find("%1") != std::string_view::npos; }
};

inline constexpr std::array triggerTable{
    TriggerInfo{"start", Label::tr("At the start")},
    TriggerInfo{"always", Label::tr("All the time")},
    TriggerInfo{"every", Label::tr("Every %1 s"), Needs::Nothing, Property::Seconds},
    TriggerInfo{"when", Label::tr("As soon as")},
    TriggerInfo{"touch", Label::tr("When it touches %1"), Needs::Body, Property::With},
    TriggerInfo{"destroyed", Label::tr("When it is destroyed"), Needs::Body, Property::With},
    TriggerInfo{"press", Label::tr("When %1 is pressed"), Needs::Nothing, Property::Key},
    TriggerInfo{"release", Label::tr("When %1 is let go"), Needs::Nothing, Property::Key},
    TriggerInfo{"fire", Label::tr("When it fires"), Needs::Control},
    TriggerInfo{"thrust", Label::tr("While it thrusts"), Needs::Control},
    TriggerInfo{"special", Label::tr("When the special key is pressed")},
    TriggerInfo{"won", Label::tr("When the level is won")},
};
static_assert(follows<Trigger, triggerTable>());

enum class Comparison : std::uint8_t { Less, AtMost, Equal, Unequal, AtLeast, More };

inline constexpr std::array comparisonTable{Choice{"<", Label::tr("less than")}, Choice{"<=", Label::tr("at most")},
                                            Choice{"==", Label::tr("exactly")},  Choice{"!=", Label::tr("other than")},
                                            Choice{">=", Label::tr("at least")}, Choice{">", Label::tr("more than")}};
static_assert(comparisonTable.size() == static_cast<std::size_t>(Comparison::More) + 1);

enum class Verb : std::uint8_t {
    Spawn,
    Destroy,
    Remove,
    Add,
    Set,
    Bounce,
    Pick,
    Sound,
    Music,
    Say,
    End,
    Wait,
    Tie,
    Burst,
    Shake
};

struct VerbInfo {
    Property subject; ///< The property whose key names the effect.
    std::array<PropertyRun, 2> runs;
    std::string_view key = infoOf(subject).key;

    std::vector<Property> arguments() const;
};

inline constexpr std::array verbTable{
    VerbInfo{Property::Spawn, {{{Property::Count, Property::Attach}}}},
    VerbInfo{Property::Destroy},
    VerbInfo{Property::Remove},
    VerbInfo{Property::Add, {{{Property::By, Property::Times}, {Property::Of, Property::Over}}}},
    VerbInfo{Property::Set, {{{Property::To, Property::TimerLabel}}}},
    VerbInfo{Property::Bounce},
    VerbInfo{Property::Pick},
    VerbInfo{Property::Sound},
    VerbInfo{Property::Music},
    VerbInfo{Property::Say},
    VerbInfo{Property::End, {{{Property::Of, Property::Of}, {Property::EndText, Property::EndText}}}},
    VerbInfo{Property::Wait},
    VerbInfo{Property::Tie, {{{Property::RodLength, Property::RodLength}}}},
    VerbInfo{Property::Burst, {{{Property::Speed, Property::Speed}, {Property::BurstColour, Property::BurstColour}}}},
    VerbInfo{Property::Shake},
};
static_assert(follows<Verb, verbTable>());

constexpr const TriggerInfo &infoOf(Trigger trigger)
{
    return triggerTable[static_cast<std::size_t>(trigger)];
}
constexpr const VerbInfo &infoOf(Verb verb)
{
    return verbTable[static_cast<std::size_t>(verb)];
}

/// Two amounts that are compared, or just one that must not be 0.
struct Condition {
    Value value; ///< A number or a formula, like `bound`.
    std::optional<Comparison> comparison;
    Value bound;

    bool operator==(const Condition &) const = default;
};

struct Effect {
    Verb verb = Verb::Spawn;
    Properties values;
    /// For a `pick`, its options. For a `spawn`, the `set` effects for each new body, sorted by what they set.
    std::vector<Effect> parts;
    Extras extras;

    bool operator==(const Effect &other) const;
};

/// Identifies a rule within its list, so that its timers stay with it when the list is edited during a game.
enum class RuleId : std::uint32_t { None };

struct Rule {
    RuleId id = RuleId::None;
    Trigger trigger = Trigger::Start;
    Properties values;
    std::vector<Condition> conditions;
    std::vector<Effect> effects;
    std::vector<Effect> otherwise;
    Extras extras;

    /// The properties that a rule with this trigger can state.
    std::vector<Property> arguments() const;

    bool operator==(const Rule &) const = default;
};

using Rules = std::vector<Rule>;

/// Visits each effect of a list, and their parts. The list may be const or not.
template <class Effects, class Visit>
void forEachEffectIn(Effects &effects, const Visit &visit)
{
    for (auto &effect : effects) {
        visit(effect);
        forEachEffectIn(effect.parts, visit);
    }
}

/// Visits each effect in a rule's `do` and `else`, and their parts.
template <class AnyRule, class Visit>
void forEachEffect(AnyRule &rule, const Visit &visit)
{
    forEachEffectIn(rule.effects, visit);
    forEachEffectIn(rule.otherwise, visit);
}

/// Gives each rule the id of the equal rule in `earlier`, or else of the rule that it was most likely edited from.
void keepRuleIds(Rules &rules, const Rules &earlier);
RuleId unusedRuleId(const Rules &rules);

} // namespace sw
