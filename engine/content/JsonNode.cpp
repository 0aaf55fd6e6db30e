#include "engine/content/JsonNode.h"

#include "engine/content/Spelling.h"
#include "engine/content/ValueText.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sw {
namespace {

const JsonNode absent;

/// One parser gives 2 as a whole number and another as 2.0, and both are written as 2.
bool isWrittenAsWhole(double value)
{
    return std::abs(value) < 0x1p63 && value == std::floor(value);
}

void writeQuoted(std::string &out, std::string_view text)
{
    constexpr std::string_view byteOrderMark = "\ufeff"; // Qt drops this at the start of a text that it reads.
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    constexpr std::string_view escapes = "\"\\bfnrt";
    out += '"';
    for (const char byte : text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)) {
        const auto code = static_cast<unsigned char>(byte);
        if (code >= ' ' && byte != '"' && byte != '\\')
            out += byte;
        else if (const std::size_t index = special.find(byte); index != std::string_view::npos)
            out += {'\\', escapes[index]};
        else
            out += "\\u" + hexText(code, 4);
    }
    out += '"';
}

} // namespace

JsonNode JsonNode::colour(std::optional<Colour> value)
{
    return value ? JsonNode(colourText(*value)) : JsonNode();
}

JsonNode JsonNode::array(std::vector<JsonNode> items, Layout layout)
{
    return JsonNode(Array{std::move(items), layout});
}

JsonNode JsonNode::object(std::vector<Member> members, Layout layout)
{
    std::erase_if(members, [](const Member &member) { return !member.value.exists(); });
    return JsonNode(Object{std::move(members), layout});
}

bool JsonNode::isEmpty() const
{
    return items().empty() && members().empty();
}

std::optional<bool> JsonNode::asFlag() const
{
    const auto *value = std::get_if<bool>(&m_value);
    return value ? std::optional(*value) : std::nullopt;
}

std::optional<double> JsonNode::asNumber() const
{
    if (const auto *whole = std::get_if<std::int64_t>(&m_value))
        return static_cast<double>(*whole);
    const auto *value = std::get_if<double>(&m_value);
    return value ? std::optional(*value) : std::nullopt;
}

std::optional<std::string_view> JsonNode::asText() const
{
    const auto *value = std::get_if<std::string>(&m_value);
    return value ? std::optional<std::string_view>(*value) : std::nullopt;
}

std::span<const JsonNode> JsonNode::items() const
{
    return isArray() ? std::get<Array>(m_value).items : std::span<const JsonNode>();
}

std::span<const JsonNode::Member> JsonNode::members() const
{
    return isObject() ? std::get<Object>(m_value).members : std::span<const Member>();
}

const JsonNode &JsonNode::operator[](std::size_t index) const
{
    return index < items().size() ? items()[index] : absent;
}

const JsonNode &JsonNode::operator[](std::string_view key) const
{
    const Member *member = find(key);
    return member ? member->value : absent;
}

const JsonNode::Member *JsonNode::find(std::string_view key) const
{
    const Member *inAnotherCase = nullptr;
    for (const Member &member : members()) {
        if (member.key == key)
            return &member;
        if (!inAnotherCase && isSameButForCase(member.key, key))
            inAnotherCase = &member;
    }
    return inAnotherCase;
}

JsonNode::Member *JsonNode::find(std::string_view key)
{
    return const_cast<Member *>(std::as_const(*this).find(key));
}

void JsonNode::erase(std::string_view key)
{
    if (const Member *member = find(key)) {
        std::vector<Member> &all = std::get<Object>(m_value).members;
        all.erase(all.begin() + (member - all.data()));
    }
}

std::span<JsonNode> JsonNode::editItems()
{
    return isArray() ? std::get<Array>(m_value).items : std::span<JsonNode>();
}

std::span<JsonNode::Member> JsonNode::editMembers()
{
    return isObject() ? std::get<Object>(m_value).members : std::span<Member>();
}

JsonNode &JsonNode::add(std::string_view key, JsonNode value)
{
    return std::get<Object>(m_value).members.emplace_back(Member{std::string(key), std::move(value)}).value;
}

JsonNode &JsonNode::add(JsonNode value)
{
    return std::get<Array>(m_value).items.emplace_back(std::move(value));
}

void JsonNode::addUnlessEmpty(std::string_view key, JsonNode value)
{
    if (value.isArray() || value.isObject() ? !value.isEmpty() : value.exists() && value.asText() != "")
        add(key, std::move(value));
}

JsonNode *JsonNode::findExactly(std::string_view key)
{
    std::vector<Member> &all = std::get<Object>(m_value).members;
    const auto found = std::ranges::find(all, key, &Member::key);
    return found == all.end() ? nullptr : &found->value;
}

JsonNode &JsonNode::section(std::string_view path)
{
    const std::size_t dot = path.find('.');
    JsonNode *existing = findExactly(path.substr(0, dot));
    JsonNode &member = existing ? *existing : add(path.substr(0, dot), object());
    return dot == std::string_view::npos ? member : member.section(path.substr(dot + 1));
}

void JsonNode::normalise()
{
    if (auto *list = std::get_if<Array>(&m_value)) {
        const auto isNested = [](const JsonNode &item) { return item.isArray() || item.isObject(); };
        list->layout = std::ranges::any_of(list->items, isNested) ? Layout::Lines : Layout::OneLine;
        std::ranges::for_each(list->items, &JsonNode::normalise);
    } else if (auto *map = std::get_if<Object>(&m_value)) {
        map->layout = Layout::Lines;
        std::ranges::sort(map->members, {}, &Member::key);
        std::ranges::for_each(map->members, &JsonNode::normalise, &Member::value);
    } else if (const auto *value = std::get_if<double>(&m_value); value && isWrittenAsWhole(*value)) {
        m_value = static_cast<std::int64_t>(*value);
    }
}

Extras JsonNode::toExtras() &&
{
    normalise();
    return {isEmpty() ? nullptr : std::make_shared<const JsonNode>(std::move(*this))};
}

void JsonNode::merge(const Extras &extras)
{
    if (extras.keys)
        mergeNode(*extras.keys);
}

void JsonNode::mergeNode(const JsonNode &other)
{
    std::vector<const Member *> unknown;
    for (const Member &member : other.members()) {
        if (JsonNode *existing = findExactly(member.key); !existing)
            unknown.push_back(&member);
        else if (existing->isObject())
            existing->mergeNode(member.value);
    }
    for (const Member *member : unknown)
        add(member->key, member->value);
}

void JsonNode::write(std::string &out, std::size_t depth, bool oneLine) const
{
    assert(exists());
    if (!isArray() && !isObject()) {
        if (const auto *value = std::get_if<double>(&m_value))
            out += numberText(*value);
        else if (const auto *whole = std::get_if<std::int64_t>(&m_value))
            out += std::to_string(*whole);
        else if (asText())
            writeQuoted(out, *asText());
        else
            out += isNull() ? "null" : (*asFlag() ? "true" : "false");
        return;
    }
    const Layout layout = isArray() ? std::get<Array>(m_value).layout : std::get<Object>(m_value).layout;
    oneLine = oneLine || layout == Layout::OneLine || isEmpty();
    out += isArray() ? '[' : '{';
    for (std::size_t i = 0; i < items().size() + members().size(); ++i) {
        if (i > 0)
            out += oneLine ? ", " : ",";
        if (!oneLine)
            out.append(1, '\n').append(2 * depth + 2, ' ');
        if (isObject()) {
            writeQuoted(out, members()[i].key);
            out += ": ";
        }
        (isArray() ? items()[i] : members()[i].value).write(out, depth + 1, oneLine);
    }
    if (!oneLine)
        out.append(1, '\n').append(2 * depth, ' ');
    out += isArray() ? ']' : '}';
}

std::string JsonNode::toBytes() const
{
    std::string out;
    write(out, 0, false);
    out += '\n';
    return out;
}

bool JsonNode::operator==(const JsonNode &other) const = default;
bool JsonNode::Array::operator==(const Array &other) const = default;
bool JsonNode::Object::operator==(const Object &other) const = default;

bool Extras::operator==(const Extras &other) const
{
    return keys == other.keys || (keys && other.keys && *keys == *other.keys);
}

} // namespace sw
