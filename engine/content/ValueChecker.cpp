#include "engine/content/ValueChecker.h"

#include "engine/content/Spelling.h"
#include "engine/content/formulas/FormulaProblems.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/content/formulas/TextPattern.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

/// Looking for the nearest name is slow in a large project, and nobody reads more errors than this.
constexpr std::size_t mostUnknownNames = 50;

Label nounFor(ValueType type)
{
    switch (type) {
    case ValueType::Kind:
        return Label::tr("kind");
    case ValueType::Sound:
        return Label::tr("sound");
    case ValueType::Tune:
        return Label::tr("tune");
    case ValueType::State:
    case ValueType::States:
        return Label::tr("state");
    case ValueType::Shape:
        return Label::tr("shape");
    default:
        return Label::tr("kind or tag");
    }
}

} // namespace

void checkNumbers(const Checker &checker, const Value &value, const ValueInfo &info, const std::string &parent)
{
    if (info.range.min == info.range.max)
        return;
    if (const auto *pair = std::get_if<Vec>(&value)) {
        checker.checkRange(pair->x, info.range, parent, info.key);
        checker.checkRange(pair->y, info.range, parent, info.key);
        if (info.type == ValueType::Amount && pair->x > pair->y)
            checker.report(problem::reversed, pathTo(parent, info.key), {pair->x, pair->y});
    } else if (const auto *number = std::get_if<double>(&value)) {
        checker.checkRange(*number, info.range, parent, info.key);
        if (takesWholeNumbers(info) && *number != std::floor(*number))
            checker.report(problem::notWhole, pathTo(parent, info.key), {*number});
    }
}

void ValueChecker::checkValue(const Value &value, const ValueInfo &info, const std::string &parent)
{
    checkNumbers(*this, value, info, parent);
    const std::span<const std::string> texts = namesIn(value);
    if (texts.empty())
        return;
    const std::string path = pathTo(parent, info.key);
    const bool isAList = std::holds_alternative<NameList>(value);
    const bool areFormulas =
        info.type == ValueType::Amount || info.type == ValueType::Point || info.type == ValueType::Place;
    if (isAList && areFormulas)
        checkCount(texts.size(), 2, 2, Label::tr("values"), path);
    else if (info.type == ValueType::Shapes)
        checkCount(texts.size(), 1, limits::frames, Label::tr("frames"), path);
    else if (isAList)
        checkCount(texts.size(), 1, limits::kindsPerList, Label::tr("kinds"), path);
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const std::string own = isAList ? pathTo(path, i) : path;
        if (areFormulas)
            checkFormula(texts[i], Wanted::Number, own);
        else if (info.type == ValueType::Text)
            checkText(texts[i], own);
        else if (info.type == ValueType::Shapes)
            checkName(texts[i], ValueType::Shape, own);
        else if (info.type != ValueType::Variable)
            checkName(texts[i], isAList && info.type == ValueType::Who ? ValueType::Kinds : info.type, own);
    }
}

void ValueChecker::checkValues(const Properties &values, const std::string &parent)
{
    for (const auto &[property, value] : values.entries())
        checkValue(value, infoOf(property), parent);
}

void ValueChecker::checkValuesOf(std::optional<Kind> kind, const Properties &values, const std::string &parent)
{
    m_around = {.has = Needs::Body, .statesOf = kind};
    checkValues(values, parent);
}

void ValueChecker::checkName(const std::string &name, ValueType type, const std::string &path)
{
    if (const std::optional<Who> who = type == ValueType::Who ? m_names.who(name) : std::nullopt) {
        checkWho(*who, path);
        return;
    }
    // In `nearest:rok` only the kind is at fault.
    for (const Who::Which which : {Who::Which::Nearest, Who::Which::Random}) {
        if (const std::string prefix = std::string(infoOf(which).key) + ':';
            type == ValueType::Who && name.starts_with(prefix))
            return checkName(name.substr(prefix.size()), ValueType::Kinds, path);
    }
    if (isKnown(name, type) || m_unknownNames++ >= mostUnknownNames)
        return;
    const bool isAState = type == ValueType::State || type == ValueType::States;
    std::vector<std::string> known = m_names.all(type);
    if (isAState && m_around.statesOf)
        known.assign(m_names.statesOf(*m_around.statesOf).begin(), m_names.statesOf(*m_around.statesOf).end());
    // In a project with no tunes, the only valid value is null, for silence.
    if (type == ValueType::Tune && known.empty())
        known.emplace_back("null");
    if (type == ValueType::Kind && m_names.selector(name))
        report(problem::tagForAKind, path, {name});
    else if (isAState && known.empty())
        report(problem::noStates, path, {name});
    else
        report(unknownNameProblem(name, nounFor(type), {known.begin(), known.end()}), path);
}

bool ValueChecker::isKnown(const std::string &name, ValueType type) const
{
    switch (type) {
    case ValueType::Kind:
        return m_names.kind(name).has_value();
    case ValueType::Sound:
        return m_names.sound(name).has_value();
    case ValueType::Tune:
        return m_names.isATune(name);
    case ValueType::State:
    case ValueType::States:
        return m_around.statesOf ? std::ranges::count(m_names.statesOf(*m_around.statesOf), name) > 0
                                 : m_names.isAState(name);
    case ValueType::Shape:
        return m_names.codeOf(name, {.type = type}).has_value();
    default:
        return m_names.selector(name).has_value();
    }
}

std::optional<Problem> ValueChecker::whyNot(const Who &who) const
{
    if (who.needsABody() && m_around.has == Needs::Nothing)
        return Problem{problem::noBody, {}, {std::string(infoOf(who.which).key)}};
    if (who.which == Who::Which::Other && !infoOf(m_around.trigger).hasOther())
        return Problem{problem::noOther};
    if (who.which == Who::Which::It && !m_around.hasATarget)
        return Problem{problem::noTarget};
    return {};
}

void ValueChecker::checkWho(const Who &who, const std::string &path) const
{
    if (const std::optional<Problem> cause = whyNot(who))
        report(*cause, path);
}

std::optional<Problem> ValueChecker::whyNot(const Instruction &read, std::string_view text) const
{
    const Quantity quantity = read.quantity.quantity;
    if (read.who)
        return whyNot(*read.who);
    if (infoOf(quantity).needsABody && m_around.has == Needs::Nothing) {
        const std::string word =
            m_names.quantity(text) ? std::string(text) : tokensOf(text.substr(read.offset)).front().text;
        return Problem{problem::noBody, {}, {word}};
    }
    if (quantity == Quantity::Impact && m_around.trigger != Trigger::Touch)
        return Problem{problem::noImpact};
    if (quantity == Quantity::Index && !m_around.hasAnIndex)
        return Problem{problem::noIndex};
    return {};
}

std::optional<FormulaMistake> ValueChecker::mistakeIn(std::string_view formula, Wanted wanted)
{
    if (m_unknownNames >= mostUnknownNames)
        return {};
    const ParsedFormula parsed = parseFormula(formula, m_names, wanted);
    m_unknownNames += parsed.mistake ? 1 : 0;
    for (const Instruction &each : parsed.formula.program) {
        if (const std::optional<Problem> cause =
                each.operation == Operation::Quantity ? whyNot(each, formula) : std::nullopt)
            return FormulaMistake{each.offset, *cause};
    }
    return parsed.mistake;
}

void ValueChecker::checkFormula(const std::string &text, Wanted wanted, const std::string &path)
{
    if (const std::optional<FormulaMistake> mistake = mistakeIn(text, wanted))
        report(mistake->inText(text), path);
}

void ValueChecker::checkText(const std::string &text, const std::string &path)
{
    const auto letters = static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
    const TextPattern pattern(letters > limits::formulaLetters ? std::string_view() : text);
    std::size_t shown = letters;
    if (letters <= limits::formulaLetters)
        shown = static_cast<std::size_t>(std::ranges::count_if(pattern.filledWith({}), startsCharacter));
    checkCount(shown, 0, limits::sayLetters, Label::tr("letters"), path);
    if (pattern.mistake)
        report(pattern.mistake->inText(text), path);
    for (const TextPattern::Gap &gap : pattern.gaps) {
        if (std::optional<FormulaMistake> mistake = mistakeIn(gap.formula.in(text), Wanted::Number)) {
            mistake->offset += gap.formula.begin;
            report(mistake->inText(text), path);
        }
    }
}

void ValueChecker::checkNeeds(Needs needs, std::string_view word, const std::string &path) const
{
    if (needs > m_around.has)
        report(needs == Needs::Control ? problem::onlyForAPlayer : problem::noBody, path, {std::string(word)});
}

} // namespace sw
