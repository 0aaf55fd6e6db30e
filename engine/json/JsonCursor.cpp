#include "engine/json/JsonCursor.h"

#include "engine/content/Spelling.h"
#include "engine/content/ValueText.h"
#include "engine/text/Text.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

Label typeOf(const JsonNode &value)
{
    if (value.asFlag().has_value())
        return Label::tr("true or false");
    if (value.asNumber())
        return Label::tr("a number");
    if (value.asText())
        return Label::tr("text in quotes");
    if (value.isArray())
        return Label::tr("a list");
    return value.isObject() ? Label::tr("an object") : Label::tr("null");
}

std::vector<std::string> withoutRepeats(const std::vector<std::string_view> &keys)
{
    std::vector<std::string> list;
    for (const std::string_view key : keys) {
        if (list.size() <= mostListedNames && std::ranges::find(list, key) == list.end())
            list.emplace_back(key);
    }
    return list;
}

} // namespace

void JsonCursor::report(ProblemCode code, std::vector<Problem::Argument> arguments) const
{
    addProblem(*m_problems, {code, m_path, std::move(arguments)});
}

void JsonCursor::reportUnknown(const std::string &name, Label sort, const std::vector<std::string_view> &known) const
{
    Problem unknown = unknownNameProblem(name, sort, known);
    report(unknown.code, std::move(unknown.arguments));
}

const JsonCursor &JsonCursor::required() const
{
    if (!exists() && !m_isInAWrongValue)
        report(problem::missing);
    return *this;
}

bool JsonCursor::expect(bool right, Label expected) const
{
    if (exists() && !right)
        report(problem::wrongType, {expected, typeOf(value())});
    return exists() && right;
}

std::optional<double> JsonCursor::number() const
{
    return expect(m_value->asNumber().has_value(), Label::tr("a number")) ? m_value->asNumber() : std::nullopt;
}

double JsonCursor::within(double least, double most) const
{
    const double value = required().number().value_or(least);
    if (value < least || value > most)
        report(problem::outOfRange, {value, least, most});
    return std::clamp(value, least, most);
}

std::int64_t JsonCursor::whole(double least, double most) const
{
    const double value = within(least, most);
    if (value != std::floor(value))
        report(problem::notWhole, {value});
    return static_cast<std::int64_t>(value);
}

std::optional<bool> JsonCursor::flag() const
{
    return expect(m_value->asFlag().has_value(), Label::tr("true or false")) ? m_value->asFlag() : std::nullopt;
}

std::optional<std::string> JsonCursor::text() const
{
    return expect(m_value->asText().has_value(), Label::tr("text in quotes"))
               ? std::optional<std::string>(m_value->asText())
               : std::nullopt;
}

std::optional<Vec> JsonCursor::pair() const
{
    if (!expect(m_value->isArray(), Label::tr("a pair [x, y]")))
        return {};
    const std::span<const JsonNode> list = m_value->items();
    if (list.size() == 2 && list[0].asNumber() && list[1].asNumber())
        return Vec(*list[0].asNumber(), *list[1].asNumber());
    for (const JsonCursor &item : items(2, Label::tr("numbers"), 2))
        item.number();
    return {};
}

std::optional<Colour> JsonCursor::colour() const
{
    const std::optional<std::string> word = text();
    const std::optional<Colour> colour = word ? parseColour(*word) : std::nullopt;
    if (word && !colour)
        report(problem::unknownChoice, {*word, std::string("#rgb, #rrggbb, #rrggbbaa")});
    return colour;
}

std::optional<std::size_t> JsonCursor::indexAmong(const std::vector<std::string_view> &keys,
                                                  std::optional<Label> what) const
{
    const std::optional<std::string> word = text();
    if (!word)
        return {};
    if (const auto found = std::ranges::find(keys, *word); found != keys.end())
        return static_cast<std::size_t>(found - keys.begin());
    if (what) {
        reportUnknown(*word, *what, keys);
        return {};
    }
    const std::string all = joined({keys.begin(), keys.end()}, ", ");
    if (const std::string_view nearest = likelyWord(*word, keys); !nearest.empty())
        report(problem::misspeltChoice, {*word, all, std::string(nearest)});
    else
        report(problem::unknownChoice, {*word, all});
    return {};
}

std::span<const JsonNode> JsonCursor::list(std::size_t limit, Label things) const
{
    expect(m_value->isArray(), Label::tr("a list"));
    const std::span<const JsonNode> all = m_value->items();
    if (all.size() <= limit)
        return all;
    report(problem::tooMany, {things, static_cast<double>(all.size()), static_cast<double>(limit)});
    return {};
}

std::vector<JsonCursor> JsonCursor::items(std::size_t limit, Label things, std::size_t least) const
{
    if (const std::size_t found = m_value->items().size(); m_value->isArray() && found < least) {
        report(problem::tooFew, {things, static_cast<double>(found), static_cast<double>(least)});
        return {};
    }
    std::vector<JsonCursor> cursors;
    for (const JsonNode &value : list(limit, things))
        cursors.push_back(item(value, cursors.size()));
    return cursors;
}

JsonMembers::JsonMembers(JsonCursor cursor) : m_cursor(std::move(cursor))
{
    m_cursor.expect(m_cursor.value().isObject(), Label::tr("an object"));
}

JsonCursor JsonMembers::take(std::string_view key)
{
    m_known.push_back(key);
    const JsonNode::Member *member = m_cursor.value().find(key);
    if (!member)
        return m_cursor.member(m_cursor.value()[key], key);
    m_taken.push_back(&member->value);
    return m_cursor.member(member->value, member->key);
}

JsonMembers &JsonMembers::section(std::string_view path)
{
    const std::size_t dot = path.find('.');
    const std::string_view key = path.substr(0, dot);
    auto found = std::ranges::find_if(m_sections, [key](const auto &entry) { return entry.first == key; });
    if (found == m_sections.end())
        found = m_sections.emplace(m_sections.end(), key, JsonMembers(take(key)));
    return dot == std::string_view::npos ? found->second : found->second.section(path.substr(dot + 1));
}

JsonNode JsonMembers::remainder()
{
    JsonNode rest = JsonNode::object();
    for (const auto &[key, value] : m_cursor.value().members()) {
        if (std::ranges::find(m_taken, &value) != m_taken.end())
            continue;
        rest.add(key, value);
        if (key.starts_with('$')) // "$schema" and "$comment" are meant for text editors.
            continue;
        const JsonCursor unknown = m_cursor.member(value, key);
        if (const std::string_view nearest = likelyWord(key, m_known); !nearest.empty())
            unknown.report(problem::misspeltKey, {std::string(nearest)});
        else
            unknown.report(problem::unknownKey, {withoutRepeats(m_known)});
    }
    for (auto &[key, members] : m_sections)
        rest.addUnlessEmpty(key, members.remainder());
    return rest;
}

Extras JsonMembers::finish()
{
    return remainder().toExtras();
}

} // namespace sw
