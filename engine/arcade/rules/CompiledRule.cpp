#include "engine/arcade/rules/CompiledRule.h"

#include "engine/arcade/rules/Batches.h"
#include "engine/content/ValueText.h"
#include "engine/content/formulas/Conjuncts.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/content/formulas/TextPattern.h"

namespace sw {
namespace {

bool isCosmetic(const Effect &effect, const Names &names)
{
    switch (effect.verb) {
    case Verb::Burst:
    case Verb::Shake:
    case Verb::Music:
        return true;
    case Verb::Add:
    case Verb::Set:
        return parseVariable(effect.values.text(infoOf(effect.verb).subject), names)
            .value_or(Instruction())
            .quantity.isCosmetic();
    case Verb::Pick:
        return std::ranges::all_of(effect.parts, [&names](const Effect &option) { return isCosmetic(option, names); });
    default:
        return false;
    }
}

bool isCosmetic(const CompiledRule &rule)
{
    bool hasAny = false;
    for (const std::vector<CompiledEffect> *list : {&rule.effects, &rule.otherwise}) {
        for (const CompiledEffect &effect : *list) {
            if (!effect.isCosmetic && !std::holds_alternative<effect::Pause>(effect.action))
                return false;
            hasAny = hasAny || effect.isCosmetic;
        }
    }
    return hasAny;
}

/// Compiles one rule.
class Compiler
{
public:
    Compiler(const Names &names, RuleUses &uses, CompiledRule &rule) : m_names(names), m_uses(uses), m_rule(rule) {}

    void compile(const Rule &source)
    {
        using enum Property;
        const Properties &values = source.values;
        m_rule.trigger = source.trigger;
        m_rule.off = values.flag(Off);
        m_rule.once = values.flag(Once);
        m_rule.with = m_names.selectorIn(values.value(With));
        if (values.has(Key))
            m_rule.gameKey = values.choice<GameKey>(Key);
        if (values.has(Key) || source.trigger == Trigger::Special)
            m_uses.keys |= bitOf(m_rule.gameKey);
        for (const std::string &state : values.names(In))
            m_rule.states.push_back(nameCode(state));
        m_rule.seconds = amount(values, Seconds);
        m_rule.chance = amountIfAny(values, Chance);
        m_rule.cooldown = amountIfAny(values, Cooldown);
        for (const Condition &each : conjunctsOf(source.conditions, m_names))
            m_rule.conditions.push_back(condition(each));
        m_rule.effects = list(source.effects, false);
        m_rule.otherwise = list(source.otherwise, true);
        m_rule.isCosmetic = isCosmetic(m_rule);
    }

private:
    ParsedFormula parse(std::string_view text, Wanted wanted = Wanted::Number)
    {
        ParsedFormula parsed = parseFormula(text, m_names, wanted);
        for (const Instruction &each : parsed.formula.program) {
            if (each.operation != Operation::Quantity)
                continue;
            m_uses.add(each.quantity.quantity);
            m_uses.keepsHeadings = m_uses.keepsHeadings || each.quantity.quantity == Quantity::Heading;
            const Who who = each.who.value_or(Who());
            const bool mayBeMissing =
                each.quantity.holder() == Holder::Body && who != Who() && who.which != Who::Which::It;
            if (mayBeMissing && !m_isAfterAWait && std::ranges::count(m_rule.needs, who) == 0)
                m_rule.needs.push_back(who);
        }
        return parsed;
    }

    Formula formula(const Value &value, Wanted wanted = Wanted::Number)
    {
        const auto *text = std::get_if<std::string>(&value);
        const double *number = std::get_if<double>(&value);
        return text ? parse(*text, wanted).formula : Formula::of(number ? *number : 0);
    }

    std::array<Formula, 2> pair(const Value &value)
    {
        if (const auto *texts = std::get_if<NameList>(&value))
            return {parse(texts->front()).formula, parse(texts->back()).formula};
        const Vec *numbers = std::get_if<Vec>(&value);
        return {Formula::of(numbers ? numbers->x : 0), Formula::of(numbers ? numbers->y : 0)};
    }

    static bool isAPair(const Value &value)
    {
        return std::holds_alternative<Vec>(value) || std::holds_alternative<NameList>(value);
    }

    static Amount amountOf(Formula formula, const Value &source)
    {
        std::string text;
        for (const std::string &each : formulasIn(source))
            text += each + ',';
        for (const Instruction &each : text.empty() ? std::span(formula.program) : std::span<Instruction>())
            text += numberText(each.number) + ',';
        return {std::move(formula), nameCode(text)};
    }

    Amount amount(const Properties &values, Property property)
    {
        const Value value = values.has(property) ? values.value(property) : infoOf(property).standard;
        if (!isAPair(value))
            return amountOf(formula(value), value);
        const std::array<Formula, 2> ends = pair(value);
        return amountOf(Formula::between(ends[0], ends[1]), value);
    }

    std::optional<Amount> amountIfAny(const Properties &values, Property property)
    {
        return values.has(property) ? std::optional(amount(values, property)) : std::nullopt;
    }

    CompiledText text(std::string_view pattern)
    {
        CompiledText compiled{std::string(pattern)};
        for (const TextPattern::Gap &gap : TextPattern(pattern).gaps)
            compiled.formulas.push_back(parse(gap.formula.in(pattern)).formula);
        return compiled;
    }

    CompiledCondition condition(const Condition &source)
    {
        CompiledCondition compiled{test(source)};
        for (const Term &term : termsOf(source, m_names)) {
            if (term.condition != source)
                compiled.terms.push_back({test(term.condition), term.isNegated});
        }
        return compiled;
    }

    CompiledTest test(const Condition &source)
    {
        if (source.comparison) {
            const bool ofStates = comparesStates(source, m_names);
            return {formula(source.value, Wanted::NumberOrState), *source.comparison,
                    formula(source.bound, ofStates ? Wanted::State : Wanted::Number)};
        }
        const auto *whole = std::get_if<std::string>(&source.value);
        const ParsedFormula parsed = whole ? parse(*whole) : ParsedFormula{formula(source.value)};
        if (!parsed.split)
            return {parsed.formula, Comparison::Unequal, Formula::of(0)};
        // Keep the comparison's two sides apart, so that the log can give both values when the condition fails.
        const std::vector<Instruction> &program = parsed.formula.program;
        const auto right = program.begin() + static_cast<std::ptrdiff_t>(parsed.split->firstOfTheRight);
        return {{{program.begin(), right}}, program.back().comparison, {{right, program.end() - 1}}};
    }

    effect::Change change(const Effect &source)
    {
        using enum Property;
        const Properties &values = source.values;
        const Instruction variable =
            parseVariable(values.text(infoOf(source.verb).subject), m_names).value_or(Instruction());
        const Quantity quantity = variable.quantity.quantity;
        m_uses.add(quantity);
        m_uses.keepsHeadings = m_uses.keepsHeadings || quantity == Quantity::Speed || quantity == Quantity::Heading;
        effect::Change compiled{.variable = variable.quantity,
                                .of = values.has(Of) ? m_names.who(values.value(Of)) : variable.who,
                                .adds = source.verb == Verb::Add,
                                .rule = m_rule.key};
        if (compiled.adds || variable.quantity.isANumber())
            compiled.amount = compiled.adds ? amount(values, By) : amountIfAny(values, To);
        else if (const std::optional<double> code = m_names.codeOf(values.value(To), variable.quantity.declaration()))
            compiled.amount = amountOf(Formula::of(*code), {});
        if (values.has(To) && variable.quantity.declaration().type == ValueType::Text)
            compiled.text = text(values.text(To));
        if (values.has(TimerLabel))
            compiled.label = text(values.text(TimerLabel));
        compiled.times = amountIfAny(values, Times);
        compiled.lasts = amountIfAny(values, For);
        compiled.over = amountIfAny(values, Over);
        compiled.number = compiled.over ? m_transitions++ : 0;
        return compiled;
    }

    effect::Spawn spawn(const Effect &source)
    {
        using enum Property;
        const Properties &values = source.values;
        effect::Spawn compiled{m_names.kind(values.text(Spawn)).value_or(usualKind::arrival),
                               amount(values, Count),
                               amount(values, Speed),
                               amount(values, Angle),
                               m_names.selectorIn(values.value(Aim)),
                               amount(values, Spread),
                               values.choice<SpawnPlace>(At),
                               isAPair(values.value(At)) ? std::optional(pair(values.value(At))) : std::nullopt,
                               pair(values.value(Offset)),
                               values.flag(Inherit),
                               values.flag(Attach)};
        for (const Effect &part : source.parts)
            compiled.sets.push_back(change(part));
        return compiled;
    }

    effect::Sparks sparks(const Properties &values)
    {
        using enum Property;
        constexpr double usualSpeed = 200;
        return {amount(values, Burst), values.has(Speed) ? amount(values, Speed) : Amount{Formula::of(usualSpeed)},
                values.has(BurstColour) ? std::optional(static_cast<sw::Colour>(values.number(BurstColour)))
                                        : std::nullopt};
    }

    /// `resume` is where the list of effects goes on if this effect waits.
    CompiledEffect compile(const Effect &source, const WaitPoint &resume)
    {
        const bool onlyShows = isCosmetic(source, m_names);
        const std::size_t needs = m_rule.needs.size();
        CompiledEffect compiled = action(source, resume);
        compiled.isCosmetic = onlyShows;
        // A body that only a cosmetic effect needs must not cause the whole rule to be skipped when it is missing.
        if (onlyShows)
            m_rule.needs.resize(needs);
        return compiled;
    }

    CompiledEffect action(const Effect &source, const WaitPoint &resume)
    {
        const Properties &values = source.values;
        const Property subject = infoOf(source.verb).subject;
        switch (source.verb) {
        case Verb::Spawn:
            return {spawn(source)};
        case Verb::Destroy:
        case Verb::Remove:
            return {effect::Remove{m_names.who(values.value(subject)).value_or(Who()), source.verb == Verb::Destroy}};
        case Verb::Add:
        case Verb::Set:
            return {change(source)};
        case Verb::Bounce:
            m_rule.bounces = true;
            return {effect::Bounce{amount(values, subject)}};
        case Verb::Pick: {
            effect::Pick pick;
            for (const Effect &option : source.parts)
                pick.options.push_back(compile(option, resume));
            return {std::move(pick)};
        }
        case Verb::Sound:
            return {effect::Play{m_names.sound(values.text(subject)).value_or(0)}};
        case Verb::Music:
            return {effect::Music{values.has(subject) ? nameCode(values.text(subject)) : noName}};
        case Verb::Say:
            return {effect::Say{text(values.text(subject))}};
        case Verb::Wait:
            m_rule.waits.push_back({amount(values, subject), resume.isInElse, resume.next});
            m_uses.waits = m_isAfterAWait = true;
            return {effect::Pause{m_rule.waits.size() - 1}};
        case Verb::Tie:
            return {effect::Tie{m_names.who(values.value(subject)), amountIfAny(values, Property::RodLength)}};
        case Verb::Burst:
            return {sparks(values)};
        case Verb::Shake:
            return {effect::Jolt{amount(values, subject)}};
        case Verb::End:
            break;
        }
        return {effect::Finish{values.choice<End>(subject), m_names.who(values.value(Property::Of)),
                               text(values.text(Property::EndText))}};
    }

    std::vector<CompiledEffect> list(const std::vector<Effect> &source, bool isElse)
    {
        m_isAfterAWait = false;
        std::vector<CompiledEffect> effects;
        effects.reserve(source.size());
        for (const Effect &each : source)
            effects.push_back(compile(each, {.isInElse = isElse, .next = effects.size() + 1}));
        return effects;
    }

    const Names &m_names;
    RuleUses &m_uses;
    CompiledRule &m_rule;
    std::size_t m_transitions = 0;
    bool m_isAfterAWait = false;
};

} // namespace

CompiledText compileText(std::string_view pattern, const Names &names)
{
    CompiledText compiled{std::string(pattern)};
    for (const TextPattern::Gap &gap : TextPattern(pattern).gaps) {
        // A body on the field keeps the text that it was placed with, even after a name in that text has been deleted.
        const ParsedFormula parsed = parseFormula(gap.formula.in(pattern), names);
        compiled.formulas.push_back(parsed.mistake ? Formula::of(0) : parsed.formula);
    }
    return compiled;
}

bool RuleUses::has(GameKey key) const
{
    constexpr std::array readings{Quantity::StickX, Quantity::StickX, Quantity::StickY,
                                  Quantity::StickY, Quantity::Fire,   Quantity::Special};
    static_assert(readings.size() == keyChoices.size());
    return (keys & bitOf(key)) != 0 || has(readings[static_cast<std::size_t>(key)]);
}

CompiledRules::CompiledRules(const Rules &source, const Names &names, const RuleOwner &owner, std::size_t firstNumber)
{
    for (const Rule &each : source) {
        CompiledRule &rule = rules.emplace_back(CompiledRule{{owner, each.id}, firstNumber++});
        RuleUses own;
        Compiler(names, own, rule).compile(each);
        triggers |= rule.off ? 0 : bitOf(rule.trigger);
        uses = rule.off ? uses : uses | own;
    }
    runsInBatches = sw::runsInBatches(rules);
}

} // namespace sw
