// JSON to be written, with its keys in the order in which they were added. QJsonDocument sorts keys and puts each
// number on a line of its own, which makes a shape unreadable.
#pragma once

#include "engine/content/Shape.h"

#include <QByteArray>
#include <QString>

#include <span>

class QJsonValue;

namespace sw {

class JsonNode
{
public:
    enum class Layout { Lines, OneLine };

    static JsonNode object(Layout layout = Layout::Lines) { return {Type::Object, layout}; }
    static JsonNode array(Layout layout = Layout::Lines) { return {Type::Array, layout}; }
    static JsonNode number(double value);
    static JsonNode flag(bool value);
    static JsonNode text(std::string_view value);
    static JsonNode colour(Colour value);
    static JsonNode numbers(std::span<const double> values);
    static JsonNode pair(Vec value) { return numbers(std::array{value.x, value.y}); }
    static JsonNode from(const QJsonValue &value);

    /// Adds a member to an object, or an item to an array. The reference lasts until the next is added.
    JsonNode &add(std::string_view key, JsonNode value);
    JsonNode &add(JsonNode value) { return add({}, std::move(value)); }

    /// The object at a dotted path below this one, made if need be.
    JsonNode &section(std::string_view path);

    /// Adds unknown keys, going into the objects that are already here.
    void merge(const Extras &extras);

    bool isEmpty() const { return m_children.empty(); }

    /// UTF-8, ending with a newline.
    QByteArray toBytes() const;

private:
    enum class Type { Scalar, Object, Array };

    JsonNode(Type type, Layout layout) : m_type(type), m_layout(layout) {}
    explicit JsonNode(QByteArray scalar) : m_scalar(std::move(scalar)) {}

    JsonNode *findMember(std::string_view key);
    void mergeNode(JsonNode other);
    void write(QByteArray &out, int depth, bool oneLine) const;

    Type m_type = Type::Scalar;
    Layout m_layout = Layout::OneLine;
    std::string m_key;
    QByteArray m_scalar;
    std::vector<JsonNode> m_children;
};

} // namespace sw
