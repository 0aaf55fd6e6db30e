#include "engine/content/Spelling.h"
#include "engine/json/RuleJson.h"

namespace sw {
namespace {

template <class T>
std::optional<Value> valueOf(const std::optional<T> &read)
{
    if constexpr (std::is_arithmetic_v<T>)
        return read ? std::optional<Value>(static_cast<double>(*read)) : std::nullopt;
    else
        return read ? std::optional<Value>(*read) : std::nullopt;
}

std::optional<Value> readNumberOrName(const JsonCursor &cursor, Label expected)
{
    if (cursor.value().asText())
        return valueOf(cursor.text());
    return cursor.expect(cursor.value().asNumber().has_value(), expected) ? valueOf(cursor.number()) : std::nullopt;
}

std::optional<Value> readChoices(const JsonCursor &cursor, const PropertyInfo &info)
{
    const auto indexOf = [&info](const JsonCursor &word) {
        return static_cast<double>(word.choice(info.choices).value_or(0));
    };
    if (!cursor.value().isArray())
        return Vec(indexOf(cursor));
    const std::vector<JsonCursor> words = cursor.items(2, Label::tr("values"), 2);
    if (words.empty())
        return {};
    const double x = indexOf(words[0]);
    return Vec(x, indexOf(words[1]));
}

std::optional<Value> readValue(const JsonCursor &cursor, Property property)
{
    const PropertyInfo &info = infoOf(property);
    const JsonNode &node = cursor.value();
    // Where the default is "none", people write that as null.
    const bool mayBeNone = info.type == ValueType::Colour || property == Property::Lifetime ||
                           property == Property::Range || property == Property::Least || property == Property::Most;
    if (!node.exists() || (node.isNull() && mayBeNone))
        return {};
    switch (info.type) {
    case ValueType::Number:
    case ValueType::Integer:
        return valueOf(cursor.number());
    case ValueType::Flag:
        return valueOf(cursor.flag());
    case ValueType::Colour:
        return valueOf(cursor.colour());
    case ValueType::Choice:
        return valueOf(cursor.choice(info.choices));
    case ValueType::Choices:
        return readChoices(cursor, info);
    case ValueType::Point:
        return valueOf(cursor.pair());
    case ValueType::Place:
        return node.isArray() ? valueOf(cursor.pair()) : valueOf(cursor.choice(info.choices));
    case ValueType::Amount:
        if (property == Property::To && (node.isNull() || node.asFlag().has_value()))
            return node.isNull() ? Value() : valueOf(node.asFlag());
        return node.isArray() ? valueOf(cursor.pair())
                              : readNumberOrName(cursor, Label::tr("a number, a quantity's name or [least, most]"));
    case ValueType::Effects:
        return {};
    default:
        return valueOf(cursor.text());
    }
}

/// An effect is named by the one verb among its keys.
std::optional<Verb> verbOf(const JsonCursor &cursor)
{
    std::optional<Verb> found;
    std::vector<std::string_view> keys;
    for (const VerbInfo &info : verbTable) {
        keys.push_back(info.key);
        if (!cursor.value()[info.key].exists())
            continue;
        if (found)
            cursor.report(problem::twoEffects, {std::string(infoOf(*found).key), std::string(info.key)});
        found = static_cast<Verb>(keys.size() - 1);
    }
    const std::span<const JsonNode::Member> members = cursor.value().members();
    if (!found && members.empty()) {
        cursor.report(problem::tooFew, {Label::tr("effects"), 0.0, 1.0});
    } else if (!found) {
        const auto &[key, value] = *std::ranges::min_element(members, {}, [&keys](const JsonNode::Member &member) {
            const bool isAnArgument = std::ranges::count(propertyTable, member.key, &PropertyInfo::key) > 0;
            return std::pair(isAnArgument, editDistance(member.key, nearestWord(member.key, keys)));
        });
        cursor.member(value, key)
            .report(problem::unknownName, {key, Label::tr("effect"), std::string(nearestWord(key, keys))});
    }
    return found;
}

std::vector<Effect> readEffects(const JsonCursor &cursor, std::size_t depth)
{
    std::vector<Effect> effects;
    if (depth > limits::pickDepth) {
        cursor.report(problem::pastLimit, {Label::tr("picks inside picks"), double{limits::pickDepth}});
        return effects;
    }
    for (const JsonCursor &item : cursor.items(limits::effectsPerList, Label::tr("effects"))) {
        JsonMembers members(item);
        const std::optional<Verb> verb = members.exists() ? verbOf(item) : std::nullopt;
        if (!verb)
            continue;
        std::vector<Property> properties = infoOf(*verb).arguments();
        properties.push_back(infoOf(*verb).subject);
        Effect &effect = effects.emplace_back(Effect{*verb, readProperties(members, properties)});
        if (verb == Verb::Pick)
            effect.options = readEffects(members.take("pick"), depth + 1);
        effect.extras = members.finish();
    }
    return effects;
}

Condition readCondition(const JsonCursor &cursor)
{
    if (!cursor.expect(cursor.value().isArray(), Label::tr("a list [quantity, comparison, number]")))
        return {};
    const std::vector<JsonCursor> parts = cursor.items(3, Label::tr("values"), 3);
    if (parts.empty())
        return {};
    return {parts[0].text().value_or(""), static_cast<Comparison>(parts[1].choice(comparisonTable).value_or(0)),
            readNumberOrName(parts[2], Label::tr("a number or a quantity's name")).value_or(0.0)};
}

} // namespace

Properties readProperties(JsonMembers &members, const std::vector<Property> &properties)
{
    Properties values;
    for (const Property property : properties) {
        const PropertyInfo &info = infoOf(property);
        const std::size_t dot = info.key.find('.');
        if (dot != info.key.npos && members.value()[info.key.substr(0, dot)].isNull()) {
            members.take(info.key.substr(0, dot));
            continue;
        }
        JsonMembers &object = dot == info.key.npos ? members : members.section(info.key.substr(0, dot));
        const JsonCursor cursor = object.take(info.key.substr(dot + 1));
        if (info.required && object.exists())
            cursor.required();
        if (std::optional<Value> value = readValue(cursor, property))
            values.set(property, std::move(*value));
    }
    return values;
}

Rules readRules(const JsonCursor &cursor)
{
    Rules rules;
    for (const JsonCursor &item : cursor.items(limits::rulesPerList, Label::tr("rules"))) {
        JsonMembers members(item);
        const auto trigger =
            members.exists() ? members.take("on").required().word(triggerTable, Label::tr("trigger")) : std::nullopt;
        if (!trigger)
            continue;
        Rule rule{static_cast<RuleId>(rules.size() + 1), static_cast<Trigger>(*trigger)};
        rule.values = readProperties(members, rule.arguments());
        for (const JsonCursor &condition : members.take("if").items(limits::conditionsPerRule, Label::tr("conditions")))
            rule.conditions.push_back(readCondition(condition));
        rule.effects = readEffects(members.take("do").required(), 0);
        rule.otherwise = readEffects(members.take("else"), 0);
        rule.extras = members.finish();
        rules.push_back(std::move(rule));
    }
    return rules;
}

std::vector<Counter> readCounters(const JsonCursor &cursor)
{
    std::vector<Counter> counters;
    for (const JsonCursor &item : cursor.items(limits::counters, Label::tr("counters"))) {
        if (JsonMembers members(item); members.exists())
            counters.push_back({static_cast<CounterId>(counters.size() + 1),
                                members.take("name").required().text().value_or(""),
                                readProperties(members, Counter::properties.all()), members.finish()});
    }
    return counters;
}

} // namespace sw
