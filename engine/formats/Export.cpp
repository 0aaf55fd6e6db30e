#include "engine/formats/Export.h"

#include "engine/arcade/GameConfig.h"
#include "engine/formats/Files.h"
#include "engine/formats/Sheet.h"
#include "engine/formats/obj/ObjWriter.h"
#include "engine/formats/svg/ShapeSvg.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtPainting.h"
#include "engine/qt/QtText.h"
#include "engine/render/Display.h"
#include "engine/render/ShapeInk.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

QImage pictureOfShapes(std::span<const Shared<Shape>> shapes, const Project &project, int side)
{
    const GameConfig config(project);
    const Sheet sheet(shapes.size());
    const Vec size = Vec(sheet.columns, sheet.rows) * static_cast<double>(side);
    const double scale = side / Sheet::cell;
    Drawing drawing;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        Ink ink = inkOfShape(config.forLevel(LevelId::None), shapes[i]->id);
        ink.glows = false;
        drawing.addShape(*shapes[i], {{scale, 0}, (sheet.centreOf(i) - sheet.box().centre()) * scale}, ink);
    }

    const Field field{size};
    Settings look;
    look.set("look.lineWidth", Sheet::lineWidth * scale / viewUnit(field));
    QImage image(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    Display().paint(pixelsOf(image), drawing, look, {.over = field});
    return image;
}

/// Chooses the name of the material library for a model. It is the model's name with blanks and other special
/// characters replaced, since they would break the `mtllib` line. A number is added if a file that Starwright did not
/// write already has that name.
QString libraryBeside(const QFileInfo &model)
{
    static const QRegularExpression special(R"([\p{Z}\p{C}#\\\x22])");
    const QString stem = model.completeBaseName().replace(special, "_");
    for (int number = 1;; ++number) {
        QString name = stem + (number > 1 ? QString("-%1").arg(number) : QString()) + ".mtl";
        QFile file(model.dir().filePath(name));
        if (!file.exists() || (file.open(QIODevice::ReadOnly) && file.readLine(80).startsWith(WrittenObj::signature)))
            return name;
    }
}

std::optional<QString> saveModel(const QFileInfo &file, const Project &part, const Project &whole)
{
    const QString library = libraryBeside(file);
    const WrittenObj obj = writeObj(part, whole, library);
    if (std::optional<QString> reason = saveAtomically(file.filePath(), obj.model); reason || obj.materials.isEmpty())
        return reason;
    const std::optional<QString> reason = saveAtomically(file.dir().filePath(library), obj.materials);
    return reason ? std::optional<QString>(library + ": " + *reason) : std::nullopt;
}

} // namespace

int mostPictureSide(std::size_t shapes)
{
    return limits::pictureSide / static_cast<int>(Sheet(shapes).columns);
}

QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

std::optional<QString> exportTo(const QString &path, Format format, const Project &part, const Project &whole, int side)
{
    if (format == Format::Obj)
        return saveModel(QFileInfo(path), part, whole);
    if (format == Format::Svg)
        return saveAtomically(path, writeSvg(part.shapes, whole));
    if (format == Format::Png)
        return saveAtomically(path, pngOf(pictureOfShapes(part.shapes, whole, side)));
    const std::string json = writeProject(part);
    if (std::ssize(json) > limits::fileBytes)
        return Text::tr("it would have over %1 bytes, and so could not be opened again").arg(limits::fileBytes);
    return saveAtomically(path, json);
}

} // namespace sw
