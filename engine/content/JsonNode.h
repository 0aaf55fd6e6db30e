// A JSON value as a plain tree. For reading, each platform's own parser fills one. Writers build one to write it. A
// project also keeps its unknown keys as one. Members stay in the order in which they were added.
#pragma once

#include "engine/content/Shape.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <variant>

namespace sw {

class JsonNode
{
public:
    enum class Layout { Lines, OneLine };
    /// A template, so that it can hold a node although that type is not yet complete.
    template <class Node>
    struct Keyed {
        std::string key;
        Node value;
        bool operator==(const Keyed &) const = default;
    };
    using Member = Keyed<JsonNode>;

    /// No value at all, as for a missing key.
    JsonNode() = default;

    JsonNode(std::nullptr_t) : m_value(nullptr) {}
    JsonNode(bool value) : m_value(value) {}
    JsonNode(double value) : m_value(value) {}
    /// Keeps all 64 bits, which an id written by another tool may need.
    JsonNode(std::integral auto value) : m_value(static_cast<std::int64_t>(value)) {}
    /// The text is valid UTF-8.
    JsonNode(const std::convertible_to<std::string_view> auto &text) : m_value(std::string(text)) {}
    JsonNode(Vec pair) : JsonNode(line({pair.x, pair.y})) {}
    template <class T>
    JsonNode(const std::optional<T> &value) : JsonNode(value ? JsonNode(*value) : JsonNode())
    {
    }

    static JsonNode colour(std::optional<Colour> value);
    static JsonNode array(std::vector<JsonNode> items = {}, Layout layout = Layout::Lines);
    /// An array that is written on one line.
    static JsonNode line(std::vector<JsonNode> items = {}) { return array(std::move(items), Layout::OneLine); }
    /// An array with `nodeOf(item)` for each of the items.
    template <class Items, class NodeOf>
    static JsonNode arrayOf(const Items &items, NodeOf nodeOf, Layout layout = Layout::Lines)
    {
        std::vector<JsonNode> nodes(items.size());
        std::ranges::transform(items, nodes.begin(), nodeOf);
        return array(std::move(nodes), layout);
    }
    /// A member with no value is left out.
    static JsonNode object(std::vector<Member> members = {}, Layout layout = Layout::Lines);

    bool exists() const { return !std::holds_alternative<std::monostate>(m_value); }
    bool isNull() const { return std::holds_alternative<std::nullptr_t>(m_value); }
    bool isArray() const { return std::holds_alternative<Array>(m_value); }
    bool isObject() const { return std::holds_alternative<Object>(m_value); }
    bool isEmpty() const;

    // Each of these gives nothing for a value of another type.
    std::optional<bool> asFlag() const;
    std::optional<double> asNumber() const;
    std::optional<std::string_view> asText() const;
    std::span<const JsonNode> items() const;
    std::span<const Member> members() const;
    const JsonNode &operator[](std::size_t index) const;
    const JsonNode &operator[](std::string_view key) const;

    /// The member with this key or, failing that, one whose key differs only in its letter case. Null if there is none.
    const Member *find(std::string_view key) const;
    Member *find(std::string_view key);

    /// Takes away the member that `find` gives, if any.
    void erase(std::string_view key);
    std::span<JsonNode> editItems();
    std::span<Member> editMembers();

    /// Adds a member to an object, or an item to an array. The reference lasts until the next is added.
    JsonNode &add(std::string_view key, JsonNode value);
    JsonNode &add(JsonNode value);
    /// Adds a member unless the value is missing, or is an empty text, array or object.
    void addUnlessEmpty(std::string_view key, JsonNode value);

    /// The object at a dotted path below this one, made if need be.
    JsonNode &section(std::string_view path);

    /// An object of unknown keys, in a form that does not depend on the parser that read it.
    Extras toExtras() &&;
    /// Adds unknown keys back. Where an object already exists, its unknown keys are merged into it.
    void merge(const Extras &extras);

    /// UTF-8, ending with a newline.
    std::string toBytes() const;

    bool operator==(const JsonNode &other) const;

private:
    struct Array {
        std::vector<JsonNode> items;
        Layout layout;
        bool operator==(const Array &other) const;
    };
    struct Object {
        std::vector<Member> members;
        Layout layout;
        bool operator==(const Object &other) const;
    };

    explicit JsonNode(Array array) : m_value(std::move(array)) {}
    explicit JsonNode(Object object) : m_value(std::move(object)) {}

    JsonNode *findExactly(std::string_view key);
    void normalise();
    void mergeNode(const JsonNode &other);
    void write(std::string &out, std::size_t depth, bool oneLine) const;

    std::variant<std::monostate, std::nullptr_t, bool, double, std::int64_t, std::string, Array, Object> m_value;
};

} // namespace sw
