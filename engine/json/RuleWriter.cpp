#include "engine/json/RuleJson.h"

namespace sw {
namespace {

using JsonLayout = JsonNode::Layout;

JsonNode assignmentsNode(const std::vector<Effect> &effects)
{
    JsonNode node = JsonNode::object({}, JsonLayout::OneLine);
    for (const Effect &effect : effects)
        node.add(effect.values.text(Property::Set), valueNode(effect.values.value(Property::To), infoOf(Property::To)));
    return node;
}

JsonNode effectsNode(const std::vector<Effect> &effects)
{
    JsonNode list = JsonNode::array({}, effects.size() > 1 ? JsonLayout::Lines : JsonLayout::OneLine);
    for (const Effect &effect : effects) {
        JsonNode &node = list.add(JsonNode::object({}, JsonLayout::OneLine));
        if (effect.verb == Verb::Pick)
            node.add("pick", effectsNode(effect.parts));
        else
            addProperties(node, effect.values);
        if (effect.verb == Verb::Spawn)
            node.addUnlessEmpty("set", assignmentsNode(effect.parts));
        node.merge(effect.extras);
    }
    return list;
}

JsonNode conditionNode(const Condition &condition)
{
    JsonNode value = valueNode(condition.value, infoOf(Property::To));
    if (!condition.comparison)
        return value;
    return JsonNode::line({value, comparisonTable[static_cast<std::size_t>(*condition.comparison)].key,
                           valueNode(condition.bound, infoOf(Property::To))});
}

} // namespace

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
