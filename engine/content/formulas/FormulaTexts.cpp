#include "engine/content/formulas/FormulaTexts.h"

#include "engine/content/formulas/TextPattern.h"

namespace sw {
namespace {

void visitFormulas(Value &value, Wanted wanted, const Names &names, const FormulaVisitor &visit)
{
    auto *list = std::get_if<NameList>(&value);
    auto *text = std::get_if<std::string>(&value);
    for (std::string &each : list ? std::span(*list) : std::span(text, text ? 1U : 0U))
        visit(each, parseFormula(each, names, wanted));
}

void visitBraces(std::string &text, const Names &names, const FormulaVisitor &visit)
{
    const TextPattern pattern(text);
    const std::string before = std::exchange(text, {});
    std::size_t done = 0;
    for (const TextPattern::Gap &gap : pattern.gaps) {
        std::string formula(gap.formula.in(before));
        visit(formula, parseFormula(formula, names));
        text += before.substr(done, gap.formula.begin - done) + formula;
        done = gap.formula.end;
    }
    text += before.substr(done);
}

} // namespace

ValueInfo declarationIn(const Properties &values, Property property, const Names &names)
{
    ValueInfo info = infoOf(property);
    const std::optional<Instruction> variable =
        property == Property::To ? parseVariable(values.text(Property::Set), names) : std::nullopt;
    if (!variable)
        return info;
    const ValueInfo own = variable->quantity.declaration();
    const bool isASwitch = own.type == ValueType::Flag;
    info.type = variable->quantity.isANumber() ? ValueType::Amount : own.type;
    info.range = isASwitch ? Range{0, 1} : own.range;
    info.choices = own.choices;
    info.help = *own.help.source ? own.help : info.help;
    return info;
}

bool comparesStates(const Condition &condition, const Names &names)
{
    const auto *text = std::get_if<std::string>(&condition.value);
    return text && condition.comparison && parseFormula(*text, names, Wanted::NumberOrState).isAState;
}

void forEachFormula(Properties &values, Property property, const Names &names, const FormulaVisitor &visit)
{
    Value value = values.value(property);
    if (formulasIn(value).empty())
        return;
    const ValueType type = declarationIn(values, property, names).type;
    if (type == ValueType::Amount || type == ValueType::Point || type == ValueType::Place)
        visitFormulas(value, Wanted::Number, names, visit);
    else if (type == ValueType::Variable)
        visitFormulas(value, Wanted::Variable, names, visit);
    else if (type == ValueType::Text)
        visitBraces(std::get<std::string>(value), names, visit);
    values.set(property, std::move(value));
}

void forEachFormula(Condition &condition, const Names &names, const FormulaVisitor &visit)
{
    const bool ofStates = comparesStates(condition, names);
    visitFormulas(condition.value, ofStates ? Wanted::NumberOrState : Wanted::Number, names, visit);
    visitFormulas(condition.bound, ofStates ? Wanted::State : Wanted::Number, names, visit);
}

void forEachFormula(Rule &rule, const Names &names, const FormulaVisitor &visit)
{
    const auto visitAll = [&](Properties &values) {
        // Go backwards, since the meaning of `to` depends on the name before it, which the visitor may change.
        for (std::size_t i = values.entries().size(); i-- > 0;)
            forEachFormula(values, values.entries()[i].first, names, visit);
    };
    visitAll(rule.values);
    for (Condition &condition : rule.conditions)
        forEachFormula(condition, names, visit);
    forEachEffect(rule, [&](Effect &effect) { visitAll(effect.values); });
}

} // namespace sw
