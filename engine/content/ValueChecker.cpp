#include "engine/content/ValueChecker.h"

#include "engine/content/Spelling.h"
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
    case ValueType::Amount:
        return Label::tr("counter or quantity");
    case ValueType::Variable:
        return Label::tr("counter or setting that a rule can change");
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
    if (const auto *name = std::get_if<std::string>(&value)) {
        checkName(*name, info.type, pathTo(parent, info.key));
    } else if (const auto *list = std::get_if<NameList>(&value)) {
        checkCount(list->size(), 1, limits::kindsPerList, Label::tr("kinds"), pathTo(parent, info.key));
        for (std::size_t i = 0; i < list->size(); ++i)
            checkName((*list)[i], ValueType::Kinds, pathTo(pathTo(parent, info.key), i));
    }
}

void ValueChecker::checkValues(const Properties &values, const std::string &parent)
{
    for (const auto &[property, value] : values.entries())
        checkValue(value, infoOf(property), parent);
}

void ValueChecker::enterRule(Needs has, Trigger trigger)
{
    m_has = has;
    m_trigger = trigger;
}

void ValueChecker::checkName(const std::string &name, ValueType type, const std::string &path)
{
    const std::optional<QuantityRef> ref = m_names.quantity(name);
    if (type == ValueType::Text) {
        checkCount(std::ranges::count_if(name, startsCharacter), 0, limits::sayLetters, Label::tr("letters"), path);
    } else if (type == ValueType::Who && (name == selfWord || name == otherWord)) {
        checkNeeds(Needs::Body, name, path);
        if (name == otherWord && m_has != Needs::Nothing && !infoOf(m_trigger).hasOther())
            report(problem::noOther, path);
    } else if (type == ValueType::Amount && ref && ref->quantity != Quantity::Setting) {
        checkNeeds(infoOf(ref->quantity).needs, name, path);
        if (ref->quantity == Quantity::Impact && m_has != Needs::Nothing && m_trigger != Trigger::Touch)
            report(problem::noImpact, path);
    } else if (type == ValueType::Kind && !m_names.kind(name) && m_names.selector(name)) {
        report(problem::tagForAKind, path, {name});
    } else if (type == ValueType::Variable && !isKnown(name, type) &&
               (ref || std::ranges::count(settingTable, name, &ValueInfo::key) > 0)) {
        report(problem::notChangeable, path, {name});
    } else if (!isKnown(name, type) && m_unknownNames++ < mostUnknownNames) {
        const std::vector<std::string> known = m_names.all(type);
        const Problem unknown = unknownNameProblem(name, nounFor(type), {known.begin(), known.end()});
        report(unknown.code, path, unknown.arguments);
    }
}

bool ValueChecker::isKnown(const std::string &name, ValueType type) const
{
    if (type == ValueType::Variable)
        return m_names.quantity(name) && infoOf(m_names.quantity(name)->quantity).changes;
    if (type == ValueType::Kind || type == ValueType::Sound)
        return type == ValueType::Kind ? m_names.kind(name).has_value() : m_names.sound(name).has_value();
    return type != ValueType::Amount && m_names.selector(name);
}

void ValueChecker::checkNeeds(Needs needs, std::string_view word, const std::string &path) const
{
    if (needs > m_has)
        report(needs == Needs::Control ? problem::onlyForAPlayer : problem::noBody, path, {std::string(word)});
}

} // namespace sw
