#include "engine/formats/Import.h"

#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "engine/formats/obj/ObjReader.h"
#include "engine/formats/svg/Budgeting.h"
#include "engine/formats/svg/ShapeSvg.h"

#include <QFileInfo>

namespace sw {
namespace {

Imported readSvg(const QByteArray &bytes, const std::string &name)
{
    Imported imported;
    std::vector<Shape> shapes = readOwnSvg(bytes);
    if (shapes.empty()) {
        imported.tracing = traceSvg(bytes, imported.problems);
        if (!imported.isValid())
            return imported;
        std::vector<const Trace *> all;
        for (const Trace &trace : imported.tracing)
            all.push_back(&trace);
        shapes.push_back(shapeWithin(all, usualBudget));
        shapes.back().name = name;
    }
    auto id = static_cast<std::uint32_t>(imported.project.unusedShapeId());
    for (Shape &shape : shapes) {
        shape.id = static_cast<ShapeId>(id++);
        imported.project.shapes.emplace_back(std::move(shape));
    }
    std::ranges::move(validate(imported.project), std::back_inserter(imported.problems));
    return imported;
}

} // namespace

std::optional<Format> formatOf(const QString &source)
{
    const std::string extension = isPreset(source) ? "json" : QFileInfo(source).suffix().toLower().toStdString();
    const auto found = std::ranges::find(formatChoices, extension, &Choice::key);
    return found == formatChoices.end() ? std::nullopt
                                        : std::optional(static_cast<Format>(found - formatChoices.begin()));
}

std::optional<Format> formatOfText(const QByteArray &bytes)
{
    const QString start = QString::fromUtf8(bytes.left(4096)).trimmed();
    if (start.startsWith(u'<'))
        return Format::Svg;
    if (start.startsWith(u'{') || start.startsWith(u'['))
        return Format::Json;
    return start.startsWith("v ") || bytes.contains("\nv ") ? std::optional(Format::Obj) : std::nullopt;
}

Imported importBytes(const QByteArray &bytes, Format format, const QString &name, const QString &folder)
{
    if (bytes.size() > limits::fileBytes)
        return {{{}, {{ProblemCode::PastLimit, {}, {Label::tr("bytes"), double{limits::fileBytes}}}}}};
    if (format == Format::Svg)
        return readSvg(bytes, name.toStdString());
    return {format == Format::Obj ? readObj(bytes, name.toStdString(), folder) : readProject(bytes)};
}

Imported importFile(const QString &source)
{
    const std::optional<Format> format = formatOf(source);
    if (format == Format::Json)
        return {loadProject(source)};
    if (!format || format == Format::Png)
        return {{{}, {{ProblemCode::UnknownFormat}}}};
    Imported failure;
    const std::optional<QByteArray> bytes = loadBytes(source, failure.problems);
    const QFileInfo file(source);
    const QString name = file.completeBaseName().isEmpty() ? file.fileName() : file.completeBaseName();
    return bytes ? importBytes(*bytes, *format, name, file.absolutePath()) : failure;
}

ReadResult loadAsProject(const QString &source)
{
    return isArtwork(source) ? importFile(source) : loadProject(source);
}

} // namespace sw
