#include "engine/json/MeshJson.h"

#include "engine/content/Limits.h"

#include <climits>
#include <cmath>

namespace sw {
namespace {

// A mesh can have millions of numbers, so a cursor and its path are made only for an invalid number.

Vec3 readVertex(const JsonCursor &vertices, const JsonNode &value, std::size_t index)
{
    const std::span<const JsonNode> numbers = value.items();
    if (numbers.size() == 3 && numbers[0].asNumber() && numbers[1].asNumber() && numbers[2].asNumber())
        return {*numbers[0].asNumber(), *numbers[1].asNumber(), *numbers[2].asNumber()};
    for (const JsonCursor &number : vertices.item(value, index).items(3, Label::tr("numbers"), 3))
        number.number();
    return Vec3(0);
}

Mesh::Face readFace(const JsonCursor &faces, const JsonNode &value, std::size_t index)
{
    const std::span<const JsonNode> corners = value.items();
    if (!value.isArray() || corners.size() > limits::cornersPerFace) {
        faces.item(value, index).list(limits::cornersPerFace, Label::tr("corners"));
        return {};
    }
    Mesh::Face face;
    for (const JsonNode &corner : corners) {
        const double vertex = corner.asNumber().value_or(-1);
        const bool isIndex = vertex >= 0 && vertex <= INT_MAX && vertex == std::floor(vertex);
        if (!isIndex)
            faces.item(value, index).item(corner, face.size()).whole(0, limits::verticesPerMesh);
        face.push_back(isIndex ? static_cast<std::uint32_t>(vertex) : 0);
    }
    return face;
}

Mesh::Run readRun(const JsonCursor &cursor)
{
    if (!cursor.expect(cursor.value().items().size() == 2, Label::tr("a pair [face, colour]")))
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
    for (const JsonNode &vertex : vertices.required().list(limits::verticesPerMesh, Label::tr("vertices")))
        mesh.vertices.push_back(readVertex(vertices, vertex, mesh.vertices.size()));
    const JsonCursor faces = members.take("faces");
    for (const JsonNode &face : faces.required().list(limits::facesPerMesh, Label::tr("faces")))
        mesh.faces.push_back(readFace(faces, face, mesh.faces.size()));
    for (const JsonCursor &run : members.take("colours").items(limits::facesPerMesh, Label::tr("colours")))
        mesh.colours.push_back(readRun(run));
    mesh.extras = members.finish();
    return mesh;
}

JsonNode meshNode(const Mesh &mesh)
{
    JsonNode node = JsonNode::object();
    node.add("name", mesh.name);
    if (mesh.role != MeshRole::Junk)
        node.add("role", meshRoleChoices[static_cast<std::size_t>(mesh.role)].key);
    JsonNode &vertices = node.add("vertices", JsonNode::array());
    for (const Vec3 vertex : mesh.vertices)
        vertices.add(JsonNode::line({vertex.x, vertex.y, vertex.z}));
    JsonNode &faces = node.add("faces", JsonNode::array());
    for (const Mesh::Face &face : mesh.faces)
        faces.add(JsonNode::line({face.begin(), face.end()}));
    node.addUnlessEmpty("colours", JsonNode::arrayOf(mesh.colours, [](const Mesh::Run &run) {
                            return JsonNode::line({run.firstFace, run.colour ? JsonNode::colour(run.colour) : nullptr});
                        }));
    node.merge(mesh.extras);
    return node;
}

} // namespace sw
