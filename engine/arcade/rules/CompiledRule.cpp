#include "engine/arcade/rules/CompiledRule.h"

#include "engine/math/Ticks.h"

namespace sw {
namespace {

struct Compiler {
    const Names &names;
    bool &readsSpecialKey;

    QuantityRef quantity(std::string_view name) const
    {
        const QuantityRef found = names.quantity(name).value_or(QuantityRef());
        readsSpecialKey = readsSpecialKey || found.quantity == Quantity::Special;
        return found;
    }

    std::optional<std::size_t> selector(const Properties &values, Property property) const
    {
        return names.selectorIn(values.value(property));
    }

    Amount amount(const Value &value) const
    {
        if (const auto *name = std::get_if<std::string>(&value))
            return {.quantity = quantity(*name)};
        const double *number = std::get_if<double>(&value);
        const Vec *range = std::get_if<Vec>(&value);
        return range ? Amount{range->x, range->y} : (number ? Amount{*number, *number} : Amount());
    }

    Amount amount(const Properties &values, Property property) const
    {
        return values.has(property) ? amount(*values.find(property)) : amount(infoOf(property).standard);
    }

    Who who(const Properties &values, Property property) const
    {
        if (const std::optional<std::size_t> kinds = selector(values, property))
            return {Who::Which::All, *kinds};
        return {values.text(property) == otherWord ? Who::Which::Other : Who::Which::Self};
    }

    effect::Spawn spawn(const Properties &values) const
    {
        const Vec *point = std::get_if<Vec>(values.find(Property::At));
        return {names.kind(values.text(Property::Spawn)).value_or(usualKind::arrival),
                amount(values, Property::Count),
                amount(values, Property::Speed),
                amount(values, Property::Angle),
                selector(values, Property::Aim),
                values.number(Property::Spread),
                values.choice<SpawnPlace>(Property::At),
                point ? std::optional(*point) : std::nullopt,
                values.pair(Property::Offset),
                values.flag(Property::Inherit),
                values.flag(Property::Attach)};
    }

    effect::Change change(const Properties &values, bool adds) const
    {
        const bool isNull = std::get_if<std::monostate>(values.find(Property::To)) != nullptr;
        return {quantity(values.text(adds ? Property::Add : Property::Set)),
                adds,
                isNull ? std::nullopt : std::optional(amount(values, adds ? Property::By : Property::To)),
                amount(values, Property::Times),
                who(values, Property::Of),
                values.has(Property::For) ? std::optional(toTicks(values.number(Property::For))) : std::nullopt};
    }

    CompiledEffect compile(const Effect &source) const
    {
        const Properties &values = source.values;
        const Property subject = infoOf(source.verb).subject;
        switch (source.verb) {
        case Verb::Spawn:
            return {spawn(values)};
        case Verb::Destroy:
        case Verb::Remove:
            return {effect::Remove{who(values, subject), source.verb == Verb::Destroy}};
        case Verb::Add:
        case Verb::Set:
            return {change(values, source.verb == Verb::Add)};
        case Verb::Bounce:
            return {effect::Bounce{values.number(subject)}};
        case Verb::Pick:
            return {effect::Pick{compile(source.options)}};
        case Verb::Sound:
            return {effect::Play{names.sound(values.text(subject)).value_or(0)}};
        case Verb::Say:
            return {effect::Say{std::string(values.text(subject))}};
        case Verb::End:
            break;
        }
        return {values.choice<End>(subject)};
    }

    std::vector<CompiledEffect> compile(const std::vector<Effect> &source) const
    {
        std::vector<CompiledEffect> effects;
        effects.reserve(source.size());
        for (const Effect &each : source)
            effects.push_back(compile(each));
        return effects;
    }

    CompiledRule compile(const Rule &source, const RuleOwner &owner, std::size_t number) const
    {
        const Properties &values = source.values;
        CompiledRule rule{{owner, source.id},
                          number,
                          source.trigger,
                          values.flag(Property::Off),
                          selector(values, Property::With),
                          amount(values, Property::Seconds),
                          values.number(Property::Chance) / 100,
                          values.flag(Property::Once) ? INT64_MAX : toTicks(values.number(Property::Cooldown)),
                          {},
                          compile(source.effects),
                          compile(source.otherwise)};
        for (const Condition &condition : source.conditions)
            rule.conditions.push_back({quantity(condition.quantity), condition.comparison, amount(condition.bound)});
        forEachEffect(source,
                      [&rule](const Effect &effect) { rule.bounces = rule.bounces || effect.verb == Verb::Bounce; });
        return rule;
    }
};

} // namespace

CompiledRules::CompiledRules(const Rules &source, const Names &names, const RuleOwner &owner, std::size_t firstNumber)
{
    for (const Rule &each : source) {
        const CompiledRule &rule =
            rules.emplace_back(Compiler{names, usesSpecialKey}.compile(each, owner, firstNumber++));
        triggers |= rule.off ? 0 : bitOf(rule.trigger);
    }
    usesSpecialKey = usesSpecialKey || (triggers & bitOf(Trigger::Special)) != 0;
}

} // namespace sw
