#include "engine/json/ValueJson.h"

#include "engine/content/ValueText.h"
#include "engine/content/formulas/Tokens.h"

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

/// Reads one word for all four edges, two words for the two axes, or a word for each edge.
std::optional<Value> readEdges(const JsonCursor &cursor)
{
    const std::size_t count = cursor.value().items().size();
    if (cursor.value().isArray() && count != 2 && count != 4) {
        cursor.report(problem::edgeCount);
        return {};
    }
    std::vector<Edge> words;
    for (const JsonCursor &word : cursor.value().isArray() ? cursor.items(count, {}) : std::vector{cursor})
        words.push_back(static_cast<Edge>(word.choice(edgeChoices).value_or(0)));
    Edges edges{};
    for (std::size_t i = 0; i < edges.size(); ++i)
        edges[i] = words[i * words.size() / edges.size()];
    return edges.number();
}

JsonNode edgesNode(const Edges &edges)
{
    const auto word = [&edges](std::size_t edge) {
        return JsonNode(edgeChoices[static_cast<std::size_t>(edges[edge])].key);
    };
    if (!edges.isAlikeOnEachAxis())
        return JsonNode::line({word(0), word(1), word(2), word(3)});
    return edges[0] == edges[2] ? word(0) : JsonNode::line({word(0), word(2)});
}

std::optional<Value> readNames(const JsonCursor &cursor, std::size_t most, Label what)
{
    if (!cursor.value().isArray())
        return valueOf(cursor.text());
    NameList names;
    for (const JsonCursor &name : cursor.items(most, what, 1))
        names.push_back(name.text().value_or(""));
    return valueOfNames(std::move(names));
}

/// Reads two numbers, or else a list of texts. The texts are formulas, or the kinds that a `set` gives to a seek.
std::optional<Value> readPair(const JsonCursor &cursor)
{
    const auto isText = [](const JsonNode &item) { return item.asText().has_value(); };
    if (std::ranges::none_of(cursor.value().items(), isText))
        return valueOf(cursor.pair());
    NameList texts;
    for (const JsonCursor &item : cursor.items(limits::kindsPerList, Label::tr("values")))
        texts.push_back(item.value().asNumber() ? numberText(*item.value().asNumber()) : item.text().value_or(""));
    return texts;
}

/// Writes one half of a pair that contains a formula. A half that is a plain number is written as a number.
JsonNode halfNode(const std::string &text)
{
    const bool isNegative = text.starts_with('-');
    const double number = tokensOf(text.substr(isNegative ? 1 : 0)).front().number * (isNegative ? -1 : 1);
    return std::isfinite(number) && numberText(number) == text ? JsonNode(number) : JsonNode(text);
}

std::optional<Value> readAmount(const JsonCursor &cursor, const ValueInfo &info)
{
    const JsonNode &node = cursor.value();
    if (node.isArray())
        return readPair(cursor);
    if (node.asText())
        return valueOf(cursor.text());
    // `set` also accepts true and false, since some settings are switches.
    if (node.asFlag().has_value() && info.key == infoOf(Property::To).key)
        return valueOf(node.asFlag());
    cursor.expect(node.asNumber().has_value(), Label::tr("a number, a formula or [least, most]"));
    return valueOf(node.asNumber());
}

} // namespace

std::optional<Value> readValue(const JsonCursor &cursor, const ValueInfo &info)
{
    if (!cursor.exists())
        return {};
    if (cursor.value().isNull() && info.mayBeNone)
        return Value();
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
    case ValueType::Edges:
        return readEdges(cursor);
    case ValueType::Point:
        return readPair(cursor);
    case ValueType::Place:
        return cursor.value().isArray() ? readPair(cursor) : valueOf(cursor.choice(info.choices));
    case ValueType::Amount:
        return readAmount(cursor, info);
    case ValueType::Kinds:
    case ValueType::Who:
    case ValueType::States:
        return readNames(cursor, limits::kindsPerList, Label::tr("kinds"));
    case ValueType::Shapes:
        return readNames(cursor, limits::frames, Label::tr("frames"));
    case ValueType::Effects:
        return {};
    default:
        return valueOf(cursor.text());
    }
}

JsonNode valueNode(const Value &value, const ValueInfo &info)
{
    if (const std::span<const std::string> names = namesIn(value); info.type == ValueType::Shapes && !names.empty())
        return JsonNode::line({names.begin(), names.end()});
    if (const auto *text = std::get_if<std::string>(&value))
        return *text;
    if (const auto *names = std::get_if<NameList>(&value)) {
        const bool areNames = info.namesKinds() || info.type == ValueType::States;
        return areNames ? JsonNode::line({names->begin(), names->end()})
                        : JsonNode::arrayOf(*names, halfNode, JsonNode::Layout::OneLine);
    }
    if (const auto *pair = std::get_if<Vec>(&value))
        return *pair;
    const auto *number = std::get_if<double>(&value);
    if (!number)
        return nullptr;
    switch (info.type) {
    case ValueType::Flag:
        return *number != 0;
    case ValueType::Colour:
        return JsonNode::colour(static_cast<Colour>(*number));
    case ValueType::Edges:
        return edgesNode(Edges::from(*number));
    case ValueType::Choice:
    case ValueType::Place:
        return info.choices[static_cast<std::size_t>(*number)].key;
    default:
        return *number;
    }
}

Properties readProperties(JsonMembers &members, const std::vector<Property> &properties, Stating stating)
{
    Properties values;
    for (const Property property : properties) {
        const ValueInfo &info = infoOf(property);
        const bool isNested = !info.section().empty();
        if (isNested && members.value()[info.section()].isNull()) {
            // A null in place of an object switches off the one value that the object requires.
            members.take(info.section());
            if (info.required && stating == Stating::Changes)
                values.set(property, info.standardValue());
            continue;
        }
        JsonMembers &object = isNested ? members.section(info.section()) : members;
        const JsonCursor cursor = object.take(info.name());
        if (info.required && stating == Stating::Whole && object.exists())
            cursor.required();
        const std::optional<Value> value = readValue(cursor, info);
        if (value && (*value != Value() || info.required || stating == Stating::Changes))
            values.set(property, *value);
    }
    return values;
}

void addProperties(JsonNode &object, const Properties &values)
{
    for (const auto &[property, value] : values.entries()) {
        const ValueInfo &info = infoOf(property);
        const bool isNested = !info.section().empty();
        if (isNested && !object[info.section()].exists())
            object.add(info.section(), JsonNode::object({}, JsonNode::Layout::OneLine));
        (isNested ? object.section(info.section()) : object).add(info.name(), valueNode(value, info));
    }
}

} // namespace sw
