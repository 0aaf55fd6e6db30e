#include "engine/formats/MeshJson.h"

#include "engine/content/Limits.h"

namespace sw {
namespace {

// A mesh has millions of numbers, so a cursor, with its path, is made only for one that is wrong.

Vec3 readVertex(const JsonCursor &vertices, const QJsonValue &value, std::size_t index)
{
    const QJsonArray numbers = value.toArray();
    if (numbers.size() == 3 && numbers[0].isDouble() && numbers[1].isDouble() && numbers[2].isDouble())
        return {numbers[0].toDouble(), numbers[1].toDouble(), numbers[2].toDouble()};
    const JsonCursor cursor = vertices.item(value, index);
    for (const JsonCursor &number : cursor.items(3, Label::tr("numbers")))
        number.number();
    if (value.isArray() && numbers.size() < 3)
        cursor.report(ProblemCode::TooFew, {Label::tr("numbers"), static_cast<double>(numbers.size()), 3.0});
    return Vec3(0);
}

Mesh::Face readFace(const JsonCursor &faces, const QJsonValue &value, std::size_t index)
{
    const QJsonArray corners = value.toArray();
    if (!value.isArray() || static_cast<std::size_t>(corners.size()) > limits::cornersPerFace) {
        faces.item(value, index).list(limits::cornersPerFace, Label::tr("corners"));
        return {};
    }
    Mesh::Face face;
    for (const QJsonValue corner : corners) {
        if (corner.toInt(-1) < 0)
            faces.item(value, index).item(corner, face.size()).whole(0, limits::verticesPerMesh);
        face.push_back(static_cast<std::uint32_t>(corner.toInt()));
    }
    return face;
}

Mesh::Run readRun(const JsonCursor &cursor)
{
    if (!cursor.expect(cursor.value().toArray().size() == 2, Label::tr("a pair [face, colour]")))
        return {};
    const std::vector<JsonCursor> parts = cursor.items(2, {});
    return {static_cast<std::size_t>(parts[0].whole(0, limits::facesPerMesh)),
            parts[1].value().isNull() ? std::nullopt : parts[1].colour()};
}

} // namespace

Mesh readMesh(const JsonCursor &cursor)
{
    JsonMembers members(cursor);
    Mesh mesh{.name = members.take("name").required().text().value_or("")};
    mesh.role = static_cast<MeshRole>(members.take("role").choice(meshRoleChoices).value_or(0));
    const JsonCursor vertices = members.take("vertices");
    for (const QJsonValue vertex : vertices.required().list(limits::verticesPerMesh, Label::tr("vertices")))
        mesh.vertices.push_back(readVertex(vertices, vertex, mesh.vertices.size()));
    const JsonCursor faces = members.take("faces");
    for (const QJsonValue face : faces.required().list(limits::facesPerMesh, Label::tr("faces")))
        mesh.faces.push_back(readFace(faces, face, mesh.faces.size()));
    for (const JsonCursor &run : members.take("colours").items(limits::facesPerMesh, Label::tr("colours")))
        mesh.colours.push_back(readRun(run));
    mesh.extras = members.finish();
    return mesh;
}

JsonNode meshNode(const Mesh &mesh)
{
    JsonNode node = JsonNode::object();
    node.add("name", JsonNode::text(mesh.name));
    if (mesh.role != MeshRole::Junk)
        node.add("role", JsonNode::text(meshRoleChoices[static_cast<std::size_t>(mesh.role)].key));
    JsonNode &vertices = node.add("vertices", JsonNode::array());
    for (const Vec3 vertex : mesh.vertices)
        vertices.add(JsonNode::numbers(std::array{vertex.x, vertex.y, vertex.z}));
    JsonNode &faces = node.add("faces", JsonNode::array());
    for (const Mesh::Face &face : mesh.faces)
        faces.add(JsonNode::numbers(std::vector<double>(face.begin(), face.end())));
    if (!mesh.colours.empty()) {
        JsonNode &colours = node.add("colours", JsonNode::array());
        for (const Mesh::Run &run : mesh.colours) {
            JsonNode &item = colours.add(JsonNode::array(JsonNode::Layout::OneLine));
            item.add(JsonNode::number(static_cast<double>(run.firstFace)));
            item.add(run.colour ? JsonNode::colour(*run.colour) : JsonNode::from(QJsonValue::Null));
        }
    }
    node.merge(mesh.extras);
    return node;
}

} // namespace sw
