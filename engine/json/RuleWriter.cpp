#include "engine/json/RuleJson.h"

namespace sw {
namespace {

using JsonLayout = JsonNode::Layout;

JsonNode nodeOf(const Value &value, const PropertyInfo &info)
{
    const auto word = [&info](double index) { return info.choices[static_cast<std::size_t>(index)].key; };
    if (const auto *text = std::get_if<std::string>(&value))
        return *text;
    if (const auto *pair = std::get_if<Vec>(&value)) {
        if (info.type != ValueType::Choices)
            return *pair;
        return pair->x == pair->y ? JsonNode(word(pair->x)) : JsonNode::line({word(pair->x), word(pair->y)});
    }
    const auto *number = std::get_if<double>(&value);
    if (!number)
        return JsonNode(nullptr);
    if (!info.choices.empty())
        return word(*number);
    if (info.type == ValueType::Colour)
        return JsonNode::colour(static_cast<Colour>(*number));
    return info.type == ValueType::Flag ? JsonNode(*number != 0) : *number;
}

JsonNode effectsNode(const std::vector<Effect> &effects)
{
    JsonNode list = JsonNode::array({}, effects.size() > 1 ? JsonLayout::Lines : JsonLayout::OneLine);
    for (const Effect &effect : effects) {
        JsonNode &node = list.add(JsonNode::object({}, JsonLayout::OneLine));
        if (effect.verb == Verb::Pick)
            node.add("pick", effectsNode(effect.options));
        else
            addProperties(node, effect.values);
        node.merge(effect.extras);
    }
    return list;
}

JsonNode conditionNode(const Condition &condition)
{
    return JsonNode::line({condition.quantity, comparisonTable[static_cast<std::size_t>(condition.comparison)].key,
                           nodeOf(condition.bound, infoOf(Property::To))});
}

} // namespace

void addProperties(JsonNode &object, const Properties &values)
{
    for (const auto &[property, value] : values.entries()) {
        const std::string_view key = infoOf(property).key;
        const std::size_t dot = key.find('.');
        if (dot != key.npos && !object[key.substr(0, dot)].exists())
            object.add(key.substr(0, dot), JsonNode::object({}, JsonLayout::OneLine));
        (dot == key.npos ? object : object.section(key.substr(0, dot)))
            .add(key.substr(dot + 1), nodeOf(value, infoOf(property)));
    }
}

JsonNode ruleNode(const Rule &rule)
{
    JsonNode node =
        JsonNode::object({}, rule.effects.size() + rule.otherwise.size() > 1 ? JsonLayout::Lines : JsonLayout::OneLine);
    node.add("on", infoOf(rule.trigger).key);
    addProperties(node, rule.values);
    node.addUnlessEmpty("if", JsonNode::arrayOf(rule.conditions, conditionNode, JsonLayout::OneLine));
    node.add("do", effectsNode(rule.effects));
    node.addUnlessEmpty("else", effectsNode(rule.otherwise));
    node.merge(rule.extras);
    return node;
}

JsonNode counterNode(const Counter &counter)
{
    JsonNode node = JsonNode::object({{"name", counter.name}}, JsonLayout::OneLine);
    addProperties(node, counter.values);
    node.merge(counter.extras);
    return node;
}

} // namespace sw
