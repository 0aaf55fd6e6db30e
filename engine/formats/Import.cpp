#include "engine/formats/Import.h"

#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "engine/formats/JsonSyntax.h"
#include "engine/formats/obj/ObjReader.h"
#include "engine/formats/svg/Budgeting.h"
#include "engine/formats/svg/ShapeSvg.h"
#include "engine/formats/web/PageBlock.h"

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

bool holdsAReplay(QByteArrayView bytes)
{
    bool found = false;
    if (bytes.contains(QByteArrayView(replayFormat))) // Spares nearly every project a second parse.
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
    const QString start = QString::fromUtf8(bytes.first(std::min<qsizetype>(bytes.size(), 4096))).trimmed();
    if (named != formatChoices.end() && extension != "json")
        return static_cast<Format>(named - formatChoices.begin());
    if (extension == "json" || start.startsWith(u'{') || start.startsWith(u'['))
        return holdsAReplay(bytes) ? Format::Replay : Format::Json;
    // A drawing needs fonts, which the command line loads only if an argument's extension calls for them.
    if (!source.isEmpty())
        return {};
    if (start.startsWith(u'<'))
        return Format::Svg;
    return start.startsWith("v ") || bytes.contains("\nv ") ? std::optional(Format::Obj) : std::nullopt;
}

Imported importBytes(const QByteArray &bytes, Format format, const QString &name, const QString &folder)
{
    if (bytes.size() > limits::fileBytes)
        return {{{}, {{ProblemCode::PastLimit, {}, {Label::tr("bytes"), double{limits::fileBytes}}}}}};
    if (format == Format::Replay)
        return {{{}, {{ProblemCode::IsAReplay, "format"}}}};
    if (format == Format::Page) {
        if (const std::optional<QByteArray> project = readPageBlock(bytes, "project"))
            return {readProject(*project)};
        return {{{}, {{ProblemCode::Unreadable, {}, {Label::tr("this web page holds no Starwright game")}}}}};
    }
    if (format == Format::Svg)
        return readSvg(bytes, name.toStdString());
    return {format == Format::Obj ? readObj(bytes, name.toStdString(), folder) : readProject(bytes)};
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
        imported.problems = {{ProblemCode::UnknownFormat}};
    return imported;
}

} // namespace sw
