#include "engine/formats/obj/ObjWriter.h"

#include "engine/arcade/GameConfig.h"
#include "engine/content/ValueText.h"
#include "engine/dangerous/Hangar.h"
#include "engine/dangerous/MeshSolid.h"
#include "engine/render/Drawing.h"
#include "engine/render/ShapeInk.h"

#include <QRegularExpression>

#include <set>

namespace sw {
namespace {

constexpr double spacing = 2.5;

QByteArray nameOf(std::optional<Colour> material)
{
    return material ? "colour-" + QByteArray::number(*material & 0xffffff, 16).rightJustified(6, '0') : "plain";
}

struct Writer {
    QByteArray text;
    std::size_t verticesBefore = 0;
    double shift = 0;
    std::optional<Colour> material;
    std::set<std::optional<Colour>> materials;

    void use(std::optional<Colour> colour)
    {
        if (colour)
            *colour &= 0xffffff;
        if (std::exchange(material, colour) != colour) {
            text += "usemtl " + nameOf(colour) + '\n';
            materials.insert(colour);
        }
    }

    /// `ofRole` is the colour for faces that have none of their own.
    void add(const Mesh &mesh, std::optional<Colour> ofRole)
    {
        // In OBJ, a blank ends a name, a # starts a comment, and a backslash continues the line, so all are replaced.
        static const QRegularExpression special(R"([\p{Z}\p{C}#\\])");
        text += "o " + QString::fromStdString(mesh.name).replace(special, "_").toUtf8() + '\n';
        for (const Vec3 vertex : mesh.vertices)
            text.append("v " + numberText(vertex.x + shift) + ' ' + numberText(vertex.y) + ' ' + numberText(vertex.z) +
                        '\n');
        auto run = mesh.colours.begin();
        std::optional<Colour> own;
        for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
            for (; run != mesh.colours.end() && run->firstFace <= i; ++run)
                own = run->colour;
            use(own ? own : ofRole);
            text += 'f';
            for (const std::uint32_t corner : mesh.faces[i])
                text += ' ' + QByteArray::number(verticesBefore + corner + 1);
            text += '\n';
        }
        verticesBefore += mesh.vertices.size();
        shift += spacing;
    }
};

QByteArray libraryOf(const std::set<std::optional<Colour>> &materials)
{
    QByteArray text = WrittenObj::signature.toByteArray() + '\n';
    for (const std::optional<Colour> &colour : materials) {
        text += "newmtl " + nameOf(colour) + '\n';
        const auto channel = [&colour](int shift) {
            return QByteArray::number((*colour >> shift & 255) / 255.0, 'f', 6);
        };
        if (colour)
            text += "Kd " + channel(16) + ' ' + channel(8) + ' ' + channel(0) + '\n';
    }
    return text;
}

} // namespace

WrittenObj writeObj(const Project &part, const Project &whole, const QString &library)
{
    Writer writer;
    for (const Shared<Mesh> &mesh : part.meshes)
        writer.add(*mesh,
                   mesh->role == MeshRole::Ship ? std::optional(whole.settings.colour("colours.ship")) : std::nullopt);
    Hangar hangar;
    const GameConfig config(whole);
    for (const Shared<Shape> &shape : part.shapes) {
        const Solid &solid = hangar.solidOf(shape->id, whole);
        Mesh mesh = meshOf(solid, shape->name);
        for (const Solid::Face &face : solid.faces())
            mesh.colours.push_back(
                {mesh.colours.size(), face.paint.colour != 0 ? std::optional(face.paint.colour) : std::nullopt});
        writer.add(mesh, inkOfShape(config.forLevel(LevelId::None), shape->id).line);
    }
    const QByteArray heading = WrittenObj::signature.toByteArray() + " y is up, and the nose points along -z.\n";
    if (writer.materials.empty())
        return {heading + writer.text};
    return {heading + "mtllib " + library.toUtf8() + '\n' + writer.text, libraryOf(writer.materials)};
}

} // namespace sw
