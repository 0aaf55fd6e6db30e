#include "engine/content/Spelling.h"
#include "engine/json/RuleJson.h"

namespace sw {
namespace {

Value readSide(const JsonCursor &cursor)
{
    const JsonNode &node = cursor.value();
    if (node.asText())
        return std::string(*node.asText());
    cursor.expect(node.asNumber().has_value(), Label::tr("a number or a formula"));
    return node.asNumber().value_or(0);
}

/// An effect is named by the one verb among its keys.
std::optional<Verb> verbOf(const JsonCursor &cursor)
{
    std::optional<Verb> found;
    std::vector<std::string_view> keys;
    for (const VerbInfo &info : verbTable) {
        keys.push_back(info.key);
        if (!cursor.value()[info.key].exists() || (found == Verb::Spawn && cursor.value()[info.key].isObject()))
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
            const bool isAnArgument = std::ranges::count(propertyTable, member.key, &ValueInfo::key) > 0;
            return std::pair(isAnArgument, editDistance(member.key, nearestWord(member.key, keys)));
        });
        cursor.member(value, key).reportUnknown(key, Label::tr("effect"), keys);
    }
    return found;
}

/// Reads a spawn's `set`. The result is sorted by name, since parsers differ in the order of an object's keys.
std::vector<Effect> readAssignments(const JsonCursor &cursor)
{
    std::vector<Effect> effects;
    const std::span<const JsonNode::Member> members = cursor.value().members();
    if (members.size() > limits::effectsPerList) {
        cursor.report(problem::pastLimit, {Label::tr("effects"), double{limits::effectsPerList}});
        return effects;
    }
    const auto nameOf = [](const Effect &effect) { return effect.values.text(Property::Set); };
    for (const auto &[name, node] : members) {
        const Value value = readValue(cursor.member(node, name), infoOf(Property::To)).value_or(0.0);
        effects.insert(std::ranges::lower_bound(effects, name, {}, nameOf),
                       {Verb::Set, {{Property::Set, name}, {Property::To, value}}});
    }
    return effects;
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
            effect.parts = readEffects(members.take("pick"), depth + 1);
        else if (verb == Verb::Spawn)
            effect.parts = readAssignments(members.take("set"));
        effect.extras = members.finish();
    }
    return effects;
}

Condition readCondition(const JsonCursor &cursor)
{
    if (cursor.value().asText())
        return {readSide(cursor)};
    if (!cursor.expect(cursor.value().isArray(), Label::tr("a formula, or a list [value, comparison, value]")))
        return {};
    const std::vector<JsonCursor> parts = cursor.items(3, Label::tr("values"), 3);
    if (parts.empty())
        return {};
    return {readSide(parts[0]), static_cast<Comparison>(parts[1].choice(comparisonTable).value_or(0)),
            readSide(parts[2])};
}

} // namespace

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
