#include "engine/formats/Import.h"

#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "engine/formats/JsonSyntax.h"
#include "engine/formats/lists/VertexList.h"
#include "engine/formats/obj/ObjReader.h"
#include "engine/formats/svg/Gzip.h"
#include "engine/formats/svg/ShapeSvg.h"
#include "engine/formats/svg/SvgTracing.h"
#include "engine/formats/tracing/TracedShape.h"
#include "engine/formats/web/PageBlock.h"

#include <QFileInfo>

namespace sw {
namespace {

/// Adds `shapes` to the imported project. If the import has a tracing, adds the shape made from that too.
Imported withShapes(Imported imported, const std::string &name, std::vector<Shape> shapes = {})
{
    if (!imported.tracing.traces.empty()) {
        const Colour sky = imported.project.settings.colour("colours.background");
        TracedShape traced = shapeOf(imported.tracing, usualChoices(imported.tracing, sky));
        std::ranges::move(traced.problems(), std::back_inserter(imported.problems));
        traced.shape.name = name;
        shapes.push_back(std::move(traced.shape));
    }
    if (shapes.empty())
        return imported;
    auto id = static_cast<std::uint32_t>(imported.project.unusedShapeId());
    for (Shape &shape : shapes) {
        shape.id = static_cast<ShapeId>(id++);
        imported.project.shapes.emplace_back(std::move(shape));
    }
    std::ranges::move(validate(imported.project), std::back_inserter(imported.problems));
    return imported;
}

Imported readSvg(const QByteArray &file, const std::string &name)
{
    Imported imported;
    const QByteArray bytes = gunzipped(file, imported.problems);
    if (!imported.isValid())
        return imported;
    std::vector<Shape> shapes = readOwnSvg(bytes);
    if (shapes.empty())
        imported.tracing = traceSvg(bytes, imported.problems);
    return withShapes(std::move(imported), name, std::move(shapes));
}

QString startOf(QByteArrayView bytes)
{
    return QString::fromUtf8(bytes.first(std::min<qsizetype>(bytes.size(), 4096))).trimmed();
}

/// A text in square brackets may be either JSON or a vertex list. JSON is tried first, since it reads a list of lists
/// as several shapes. If both readers refuse the text, `format` decides which reader's problems are reported.
ReadResult readJsonOrList(const QByteArray &bytes, Format format)
{
    const bool isJson = format != Format::VertexList;
    if (!startOf(bytes).startsWith(u'['))
        return isJson ? readProject(bytes) : readVertexList(bytes);
    ReadResult json = readProject(bytes);
    // A list of two-point segments is read as one outline, and not as one shape for each segment.
    const auto isASegment = [](const Shared<Shape> &shape) { return shape->pointCount() == 2; };
    if (json.isValid() && !std::ranges::all_of(json.project.shapes, isASegment))
        return json;
    ReadResult list = readVertexList(bytes);
    return isJson && !list.isValid() ? std::move(json) : std::move(list);
}

bool holdsAReplay(QByteArrayView bytes)
{
    bool found = false;
    if (bytes.contains(QByteArrayView(replayFormat))) // This check saves parsing most projects twice.
        readJson(bytes, [&found](const JsonCursor &root, Problems &) { found = isAReplay(root.value()); });
    return found;
}

} // namespace

std::optional<Format> formatOf(const QString &source, QByteArrayView bytes)
{
    const std::string extension = isPreset(source) ? "json" : QFileInfo(source).suffix().toLower().toStdString();
    const auto named = std::ranges::find(formatChoices, extension, &Choice::key);
    if (extension == "html" || extension == "htm")
        return Format::Page;
    if (extension == "svgz")
        return Format::Svg;
    if (named != formatChoices.end() && extension != "json")
        return static_cast<Format>(named - formatChoices.begin());
    const QString start = startOf(bytes);
    const bool mayBeCode = extension == "txt" || extension == "csv" || extension == "tsv" || source.isEmpty();
    const bool isJson = mayBeCode ? start.startsWith(u'{') && bytes.contains("\"format\"")
                                  : extension == "json" || start.startsWith(u'{') || start.startsWith(u'[');
    if (isJson)
        return holdsAReplay(bytes) ? Format::Replay : Format::Json;
    if (!mayBeCode)
        return {};
    if (start.startsWith(u'<'))
        return Format::Svg;
    if (start.startsWith("v ") || bytes.contains("\nv "))
        return Format::Obj;
    const bool hasDigits = std::ranges::any_of(bytes, [](char letter) { return letter >= '0' && letter <= '9'; });
    return hasDigits || !source.isEmpty() ? std::optional(Format::VertexList) : std::nullopt;
}

bool isArtwork(const QString &source)
{
    std::optional<Format> format = formatOf(source);
    if (Problems unread; format == Format::VertexList) // A project may be kept in a .txt too.
        format = formatOf(source, loadBytes(source, unread).value_or(QByteArray()));
    return format == Format::Svg || format == Format::Obj || format == Format::VertexList;
}

Imported importBytes(const QByteArray &bytes, Format format, const QString &name, const QString &folder)
{
    if (bytes.size() > limits::fileBytes)
        return {{{}, {{problem::pastLimit, {}, {Label::tr("bytes"), double{limits::fileBytes}}}}}};
    if (format == Format::Replay)
        return {{{}, {{problem::isAReplay, "format"}}}};
    if (format == Format::Page) {
        if (const std::optional<QByteArray> project = readPageBlock(bytes, "project"))
            return {readProject(*project)};
        return {{{}, {{problem::unreadable, {}, {Label::tr("this web page holds no Starwright game")}}}}};
    }
    if (format == Format::Svg)
        return readSvg(bytes, name.toStdString());
    if (format == Format::Obj)
        return withShapes(readObj(bytes, name.toStdString(), folder), name.toStdString());
    return {readJsonOrList(bytes, format)};
}

Imported loadAsProject(const QString &source)
{
    if (isPreset(source))
        return {loadProject(source), Format::Json};
    Imported imported;
    const std::optional<QByteArray> bytes = loadBytes(source, imported.problems);
    const std::optional<Format> format = formatOf(source, bytes.value_or(QByteArray()));
    const QFileInfo file(source);
    const QString name = file.completeBaseName().isEmpty() ? file.fileName() : file.completeBaseName();
    if (bytes)
        imported = importBytes(*bytes, format.value_or(Format::Json), name, file.absolutePath());
    imported.format = format;
    imported.bytes = bytes;
    return imported;
}

Imported importFile(const QString &source)
{
    Imported imported = loadAsProject(source);
    if (!imported.format || imported.format == Format::Png)
        imported.problems = {{problem::unknownFormat}};
    return imported;
}

} // namespace sw
