#include "engine/formats/JsonNode.h"

#include "engine/formats/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sw {
namespace {

/// Qt writes only whole documents, so a lone value is cut out of a list of one.
QByteArray scalarText(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray inQuotes(std::string_view text)
{
    return scalarText(QString::fromUtf8(text.data(), std::ssize(text)));
}

} // namespace

JsonNode JsonNode::number(double value)
{
    return JsonNode(numberText(value).toLatin1());
}

JsonNode JsonNode::flag(bool value)
{
    return JsonNode(value ? "true" : "false");
}

JsonNode JsonNode::text(std::string_view value)
{
    return JsonNode(inQuotes(value));
}

JsonNode JsonNode::colour(Colour value)
{
    return text(colourText(value).toStdString());
}

JsonNode JsonNode::numbers(std::span<const double> values)
{
    QByteArray list = "[";
    for (const double value : values)
        list.append(list.size() > 1 ? ", " : "").append(numberText(value).toLatin1());
    return JsonNode(list + ']');
}

JsonNode JsonNode::from(const QJsonValue &value)
{
    if (value.isObject()) {
        JsonNode node = object();
        const QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member)
            node.add(member.key().toStdString(), from(member.value()));
        return node;
    }
    if (value.isArray()) {
        JsonNode node = array(Layout::OneLine);
        for (const QJsonValue item : value.toArray()) {
            if (node.add(from(item)).m_type != Type::Scalar)
                node.m_layout = Layout::Lines;
        }
        return node;
    }
    return JsonNode(scalarText(value));
}

JsonNode &JsonNode::add(std::string_view key, JsonNode value)
{
    value.m_key = key;
    return m_children.emplace_back(std::move(value));
}

JsonNode *JsonNode::findMember(std::string_view key)
{
    const auto found = std::ranges::find(m_children, key, &JsonNode::m_key);
    return found == m_children.end() ? nullptr : &*found;
}

JsonNode &JsonNode::section(std::string_view path)
{
    const std::size_t dot = path.find('.');
    JsonNode *existing = findMember(path.substr(0, dot));
    JsonNode &member = existing ? *existing : add(path.substr(0, dot), object());
    return dot == std::string_view::npos ? member : member.section(path.substr(dot + 1));
}

void JsonNode::merge(const Extras &extras)
{
    if (!extras.empty())
        mergeNode(from(QJsonDocument::fromJson(QByteArray::fromStdString(extras)).object()));
}

void JsonNode::mergeNode(JsonNode other)
{
    std::vector<JsonNode> unknown;
    for (JsonNode &member : other.m_children) {
        if (JsonNode *existing = findMember(member.m_key))
            existing->mergeNode(std::move(member));
        else
            unknown.push_back(std::move(member));
    }
    std::ranges::move(unknown, std::back_inserter(m_children));
}

void JsonNode::write(QByteArray &out, int depth, bool oneLine) const
{
    if (m_type == Type::Scalar) {
        out += m_scalar;
        return;
    }
    oneLine = oneLine || m_layout == Layout::OneLine || m_children.empty();
    const auto startLine = [&out](int indent) { out.append('\n').append(qsizetype{2} * indent, ' '); };
    out += m_type == Type::Object ? '{' : '[';
    for (const JsonNode &child : m_children) {
        if (&child != &m_children.front())
            out += oneLine ? ", " : ",";
        if (!oneLine)
            startLine(depth + 1);
        if (m_type == Type::Object)
            out += inQuotes(child.m_key) + ": ";
        child.write(out, depth + 1, oneLine);
    }
    if (!oneLine)
        startLine(depth);
    out += m_type == Type::Object ? '}' : ']';
}

QByteArray JsonNode::toBytes() const
{
    QByteArray out;
    write(out, 0, false);
    return out + '\n';
}

} // namespace sw
