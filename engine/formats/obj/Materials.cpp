#include "engine/formats/obj/Materials.h"

#include "engine/formats/Files.h"

#include <QColor>
#include <QDir>
#include <QRegularExpression>

#include <tiny_obj_loader.h>

#include <sstream>

namespace sw {
namespace {

/// tinyobjloader takes a few kilobytes for each.
constexpr qsizetype mostMaterials = 10'000;

QStringList fileNamesIn(const QStringList &statements)
{
    // Blanks part the names, but programs also write names that have blanks in them.
    static const QRegularExpression between(R"((?<=\.mtl)\x22?\s+)", QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const QString &statement : statements) {
        for (QString &path : statement.trimmed().split(between, Qt::SkipEmptyParts)) {
            if (path.startsWith(u'#'))
                break;
            names += path.remove(u'"').replace(u'\\', u'/').section(u'/', -1);
        }
    }
    names.removeDuplicates();
    return names;
}

void addColours(const QByteArray &library, std::map<QString, Colour> &colours)
{
    // One value stands for all three, where tinyobjloader would take it for red.
    static const QRegularExpression grey(R"((*ANYCRLF)^\h*+Kd\h++([^\s#]++)\h*+(#.*)?$)",
                                         QRegularExpression::MultilineOption);
    std::istringstream stream(QString::fromUtf8(library).replace(grey, R"(Kd \1 \1 \1)").toStdString());
    std::map<std::string, int> indices;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    tinyobj::LoadMtl(&indices, &materials, &stream, &warnings, &warnings);
    for (const tinyobj::material_t &material : materials) {
        const auto channel = [&material](int i) {
            return static_cast<float>(std::clamp(material.diffuse[i], 0.0, 1.0));
        };
        // Black stands for a texture or for no colour at all, and could not be seen in space.
        if (const Colour colour = QColor::fromRgbF(channel(0), channel(1), channel(2)).rgb(); colour != 0xff000000)
            colours.emplace(QString::fromStdString(material.name).trimmed(), colour);
    }
}

} // namespace

std::map<QString, Colour> readMaterials(const QStringList &statements, const QString &folder, Problems &problems)
{
    std::map<QString, Colour> colours;
    for (const QString &name : folder.isEmpty() ? QStringList() : fileNamesIn(statements)) {
        const QFileInfo file(QDir(folder), name);
        Problems ignored;
        const std::optional<QByteArray> bytes = file.isFile() ? loadBytes(file.filePath(), ignored) : std::nullopt;
        if (bytes && !bytes->contains('\0') && bytes->count("newmtl") <= mostMaterials)
            addColours(*bytes, colours);
        else
            addProblem(problems, {problem::noMaterials, {}, {name.toStdString()}});
    }
    return colours;
}

} // namespace sw
