// Typed reading of parsed JSON. A value of the wrong type is reported with its path and reads as absent, so one pass
// finds every problem in a file.
#pragma once

#include "engine/content/JsonNode.h"
#include "engine/content/Problem.h"

#include <list>

namespace sw {

/// A place in a file, and the value there if there is one. The JSON tree must outlive the cursor.
class JsonCursor
{
public:
    JsonCursor(const JsonNode &value, std::string path, Problems &problems)
        : m_value(&value), m_path(std::move(path)), m_problems(&problems)
    {
    }

    const JsonNode &value() const { return *m_value; }
    bool exists() const { return m_value->exists(); }
    const std::string &path() const { return m_path; }
    void report(ProblemCode code, std::vector<Problem::Argument> arguments = {}) const;
    /// Reports a name that is not among the `known` ones of its sort.
    void reportUnknown(const std::string &name, Label sort, const std::vector<std::string_view> &known) const;

    /// Reports a missing value.
    const JsonCursor &required() const;

    /// Whether the value exists and `right` holds. Reports a value that exists and is not `expected`.
    bool expect(bool right, Label expected) const;

    std::optional<double> number() const;
    /// Reads a required number. A number out of range is reported, and clamped to the range.
    double within(double least, double most) const;
    std::int64_t whole(double least, double most) const;
    std::optional<bool> flag() const;
    std::optional<std::string> text() const;
    std::optional<Vec> pair() const;
    std::optional<Colour> colour() const;

    /// The index of the entry of `table` whose key is the value. The message for any other value lists the keys.
    template <class Table>
    std::optional<std::size_t> choice(const Table &table) const
    {
        return word(table, std::nullopt);
    }

    /// Like `choice`, but the message says that `what` was expected, and suggests the key that was probably meant.
    template <class Table>
    std::optional<std::size_t> word(const Table &table, std::optional<Label> what) const
    {
        std::vector<std::string_view> keys;
        for (const auto &entry : table)
            keys.push_back(entry.key);
        return indexAmong(keys, what);
    }

    /// The items of a list, or none if there are more than `limit` of these `things` or fewer than `least`.
    std::vector<JsonCursor> items(std::size_t limit, Label things, std::size_t least = 0) const;

    /// Like `items`, but without cursors, for a reader that makes a cursor only for an invalid item.
    std::span<const JsonNode> list(std::size_t limit, Label things) const;
    JsonCursor item(const JsonNode &value, std::size_t index) const
    {
        return {value, pathTo(m_path, index), *m_problems};
    }

    JsonCursor member(const JsonNode &value, std::string_view key) const
    {
        JsonCursor cursor(value, pathTo(m_path, key), *m_problems);
        cursor.m_isInAWrongValue = m_isInAWrongValue || (exists() && !m_value->isObject());
        return cursor;
    }

private:
    std::optional<std::size_t> indexAmong(const std::vector<std::string_view> &keys, std::optional<Label> what) const;

    const JsonNode *m_value;
    std::string m_path;
    Problems *m_problems;
    /// An enclosing value is not an object. That has been reported, so this value is not also reported as missing.
    bool m_isInAWrongValue = false;
};

/// An object whose known keys are taken one by one. What remains is unknown, and is kept.
class JsonMembers
{
public:
    explicit JsonMembers(JsonCursor cursor);

    bool exists() const { return m_cursor.value().isObject(); }
    const JsonNode &value() const { return m_cursor.value(); }

    /// Marks a key as known and returns its value, ignoring letter case. The key's text must outlive this object.
    JsonCursor take(std::string_view key);

    /// The object at a dotted path below this one. Its unknown keys become part of this one's.
    JsonMembers &section(std::string_view path);

    /// Warns of each unknown key, and returns those keys with their values.
    Extras finish();

private:
    JsonNode remainder();

    JsonCursor m_cursor;
    std::vector<std::string_view> m_known;
    std::vector<const JsonNode *> m_taken;
    std::list<std::pair<std::string_view, JsonMembers>> m_sections;
};

} // namespace sw
