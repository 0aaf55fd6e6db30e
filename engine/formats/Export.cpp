#include "engine/formats/Export.h"

#include "engine/formats/Sheet.h"
#include "engine/formats/json/ProjectWriter.h"
#include "engine/formats/obj/ObjWriter.h"
#include "engine/formats/svg/ShapeSvg.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/Display.h"

#include <QBuffer>

namespace sw {
namespace {

QImage pictureOf(std::span<const Shared<Shape>> shapes, int side)
{
    const Sheet sheet(shapes.size());
    const Vec size = Vec(sheet.columns, sheet.rows) * static_cast<double>(side);
    const double scale = side / Sheet::cell;
    Drawing drawing;
    for (std::size_t i = 0; i < shapes.size(); ++i)
        drawing.addShape(*shapes[i], {{scale, 0}, (sheet.centreOf(i) - sheet.box().centre()) * scale},
                         {Sheet::ink, 0, false});

    const Field field{size};
    Settings look;
    look.set("look.lineWidth", Sheet::lineWidth * scale / viewUnit(field));
    QImage image(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    Display().paint(pixelsOf(image), drawing, look, {.over = field});
    return image;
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

QByteArray exportAs(Format format, const Project &project, int side)
{
    switch (format) {
    case Format::Svg:
        return writeSvg(project.shapes);
    case Format::Obj:
        return writeObj(project);
    case Format::Png:
        return pngOf(pictureOf(project.shapes, side));
    case Format::Json:
    case Format::Replay:
    case Format::Page:
        break;
    }
    return QByteArray::fromStdString(writeProject(project));
}

} // namespace sw
