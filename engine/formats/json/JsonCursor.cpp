#include "engine/formats/json/JsonCursor.h"

#include "engine/content/ValueText.h"

#include <algorithm>
#include <cmath>
#include <numeric>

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

/// The number of letters to add, drop or change to turn one word into the other, whatever their case.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (lower(letter) == lower(b[i - 1]) ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string_view nearestKey(std::string unknown, const std::vector<std::string_view> &known)
{
    // Known keys are ASCII, so the first byte of any other letter can stand for it.
    std::erase_if(unknown, [](char byte) { return (byte & 0xc0) == 0x80; });
    std::string_view nearest;
    std::size_t least = unknown.size() > 4 ? 3 : 2;
    for (const std::string_view key : known) {
        if (std::abs(std::ssize(unknown) - std::ssize(key)) > 2)
            continue;
        if (const std::size_t distance = editDistance(unknown, key); distance < least) {
            least = distance;
            nearest = key;
        }
    }
    return nearest;
}

} // namespace

void JsonCursor::report(ProblemCode code, std::vector<Problem::Argument> arguments) const
{
    addProblem(*m_problems, {code, m_path, std::move(arguments)});
}

const JsonCursor &JsonCursor::required() const
{
    if (!exists())
        report(ProblemCode::Missing);
    return *this;
}

bool JsonCursor::expect(bool right, Label expected) const
{
    if (exists() && !right)
        report(ProblemCode::WrongType, {expected, typeOf(value())});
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
        report(ProblemCode::OutOfRange, {value, least, most});
    return std::clamp(value, least, most);
}

std::int64_t JsonCursor::whole(double least, double most) const
{
    const double value = within(least, most);
    if (value != std::floor(value))
        report(ProblemCode::NotWhole, {value});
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
    if (list.size() != 2) {
        report(list.size() < 2 ? ProblemCode::TooFew : ProblemCode::TooMany,
               {Label::tr("numbers"), static_cast<double>(list.size()), 2.0});
        return {};
    }
    if (list[0].asNumber() && list[1].asNumber())
        return Vec(*list[0].asNumber(), *list[1].asNumber());
    for (const JsonCursor &item : items(2, {}))
        item.number();
    return {};
}

std::optional<Colour> JsonCursor::colour() const
{
    const std::optional<std::string> word = text();
    const std::optional<Colour> colour = word ? parseColour(*word) : std::nullopt;
    if (word && !colour)
        report(ProblemCode::UnknownChoice, {*word, std::string("#rgb, #rrggbb, #rrggbbaa")});
    return colour;
}

std::optional<std::size_t> JsonCursor::indexAmong(const std::vector<std::string_view> &keys) const
{
    const std::optional<std::string> word = text();
    if (!word)
        return {};
    if (const auto found = std::ranges::find(keys, *word); found != keys.end())
        return static_cast<std::size_t>(found - keys.begin());
    std::string all;
    for (const std::string_view key : keys)
        all.append(all.empty() ? "" : ", ").append(key);
    report(ProblemCode::UnknownChoice, {*word, all});
    return {};
}

std::span<const JsonNode> JsonCursor::list(std::size_t limit, Label things) const
{
    expect(m_value->isArray(), Label::tr("a list"));
    const std::span<const JsonNode> all = m_value->items();
    if (all.size() <= limit)
        return all;
    report(ProblemCode::TooMany, {things, static_cast<double>(all.size()), static_cast<double>(limit)});
    return {};
}

std::vector<JsonCursor> JsonCursor::items(std::size_t limit, Label things) const
{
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
    return m_cursor.member(m_cursor.value()[key], key);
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
        if (std::ranges::find(m_known, key) != m_known.end())
            continue;
        rest.add(key, value);
        const JsonCursor unknown = m_cursor.member(value, key);
        if (const std::string_view nearest = nearestKey(key, m_known); !nearest.empty())
            unknown.report(ProblemCode::MisspeltKey, {std::string(nearest)});
        else if (!key.starts_with('$')) // "$schema" and "$comment" are meant for text editors.
            unknown.report(ProblemCode::UnknownKey);
    }
    for (auto &[key, members] : m_sections) {
        if (JsonNode inner = members.remainder(); !inner.isEmpty())
            rest.add(key, std::move(inner));
    }
    return rest;
}

Extras JsonMembers::finish()
{
    return remainder().toExtras();
}

} // namespace sw
