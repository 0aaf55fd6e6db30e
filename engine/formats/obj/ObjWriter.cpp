#include "engine/formats/obj/ObjWriter.h"

#include "engine/content/ValueText.h"
#include "engine/dangerous/Hangar.h"
#include "engine/dangerous/MeshSolid.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr double spacing = 2.5;

struct Writer {
    QByteArray text = "# Starwright. y is up, and the nose points along -z.\n";
    std::size_t verticesBefore = 0;
    double shift = 0;

    void add(const Mesh &mesh)
    {
        // A name ends at a blank, a # starts a comment, and a backslash would join the next line to it.
        static const QRegularExpression special(R"([\p{Z}\p{C}#\\])");
        text += "o " + QString::fromStdString(mesh.name).replace(special, "_").toUtf8() + '\n';
        for (const Vec3 vertex : mesh.vertices)
            text.append("v " + numberText(vertex.x + shift) + ' ' + numberText(vertex.y) + ' ' + numberText(vertex.z) +
                        '\n');
        for (const Mesh::Face &face : mesh.faces) {
            text += 'f';
            for (const std::uint32_t corner : face)
                text += ' ' + QByteArray::number(verticesBefore + corner + 1);
            text += '\n';
        }
        verticesBefore += mesh.vertices.size();
        shift += spacing;
    }
};

} // namespace

QByteArray writeObj(const Project &project)
{
    Writer writer;
    for (const Shared<Mesh> &mesh : project.meshes)
        writer.add(*mesh);
    Hangar hangar;
    for (const Shared<Shape> &shape : project.shapes)
        writer.add(meshOf(hangar.solidOf(shape->id, project), shape->name));
    return writer.text;
}

} // namespace sw
