#include "engine/formats/svg/ShapeSvg.h"

#include "engine/arcade/GameConfig.h"
#include "engine/content/Holes.h"
#include "engine/content/Limits.h"
#include "engine/content/ValueText.h"
#include "engine/formats/Sheet.h"
#include "engine/render/Drawing.h"
#include "engine/render/ShapeInk.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sw {
namespace {

constexpr auto marker = "data-starwright";
constexpr int cellPixels = 256;

QString pairText(Vec point)
{
    return QString::fromStdString(numberText(point.x) + ',' + numberText(point.y));
}

void writePaint(QXmlStreamWriter &xml, const QString &key, std::optional<Colour> colour, Colour inherited = 0xff000000)
{
    if (!colour)
        return;
    xml.writeAttribute(key, QString::fromStdString(colourText(*colour)).left(7));
    if (const Colour alpha = *colour >> 24; alpha < 255 || inherited >> 24 < 255)
        xml.writeAttribute(key + "-opacity", QString::number(alpha / 255.0, 'f', 4));
}

std::optional<Colour> readPaint(const QXmlStreamAttributes &attributes, const QString &key)
{
    const std::optional<Colour> colour = parseColour(attributes.value(key).toString().toStdString());
    if (!colour || !attributes.hasAttribute(key + "-opacity"))
        return colour;
    const double opacity = attributes.value(key + "-opacity").toDouble();
    return (*colour & 0xffffff) | static_cast<Colour>(std::lround(255 * (opacity > 0 ? std::min(opacity, 1.0) : 0)))
                                      << 24;
}

bool fills(const Ink &ink)
{
    return ink.fill >> 24 > 0;
}

QString pointsText(const std::vector<Vec> &points)
{
    QStringList pairs;
    for (const Vec point : points)
        pairs += pairText(point);
    return pairs.join(u' ');
}

void writeNumber(QXmlStreamWriter &xml, const QString &key, std::optional<double> number)
{
    if (number)
        xml.writeAttribute(key, QString::fromStdString(numberText(*number)));
}

/// A number that is out of range is treated as absent.
std::optional<double> readNumber(const QXmlStreamAttributes &attributes, const QString &key, const Range &range)
{
    bool isANumber = false;
    const double number = attributes.value(key).toDouble(&isANumber);
    return isANumber && range.contains(number) ? std::optional(number) : std::nullopt;
}

void writeLine(QXmlStreamWriter &xml, std::optional<Colour> colour, double width, const Ink &ink)
{
    writePaint(xml, "stroke", colour, ink.line);
    if (width != 1)
        xml.writeAttribute("stroke-width", QString::number(width * Sheet::lineWidth));
}

/// The role's colours are written on the group, so that only a path's own colours are read back.
void writePath(QXmlStreamWriter &xml, const Path &path, const Ink &ink)
{
    xml.writeEmptyElement(path.closed ? "polygon" : "polyline");
    xml.writeAttribute("class", path.solid ? "solid" : "decoration");
    writeLine(xml, path.colour, path.width, ink);
    if (path.closed)
        writePaint(xml, "fill", path.fill, fills(ink) ? ink.fill : 0xff000000);
    else if (fills(ink))
        xml.writeAttribute("fill", "none");
    if (path.hole)
        xml.writeAttribute("data-hole", "true");
    writeNumber(xml, "data-height", path.height);
    writeNumber(xml, "data-lift", path.lift);
    xml.writeAttribute("points", pointsText(path.points));
}

/// The `d` attributes of the elements that show a path with holes cut out: first its fill, then each stretch of its
/// line.
QStringList outlinesShowing(const Difference &rest)
{
    if (rest.loops.empty())
        return {};
    QStringList loops;
    for (const Loop &loop : rest.loops)
        loops += "M " + pointsText(loop) + " Z";
    QStringList outlines{loops.join(u' ')};
    for (const Difference::Line &line : rest.lines)
        outlines += "M " + pointsText(line.points);
    return outlines;
}

void writeRest(QXmlStreamWriter &xml, const Path &path, const Difference &rest, const Ink &ink)
{
    const QStringList outlines = outlinesShowing(rest);
    for (qsizetype i = 0; i < outlines.size(); ++i) {
        xml.writeEmptyElement("path");
        if (i == 0) {
            xml.writeAttribute("stroke", "none");
            writePaint(xml, "fill", path.fill, fills(ink) ? ink.fill : 0xff000000);
        } else {
            const Path &source = *rest.lines[static_cast<std::size_t>(i - 1)].source;
            writeLine(xml, source.colour ? source.colour : path.colour, source.width, ink);
            xml.writeAttribute("fill", "none");
        }
        xml.writeAttribute("d", outlines[i]);
    }
}

/// Holes, and the paths that they cut, are written as hidden elements so that they can be read back. What remains of
/// each cut path is written as visible elements.
void writePaths(QXmlStreamWriter &xml, const Shape &shape, const Ink &ink)
{
    const std::vector<CutPath> cuts = cutHoles(shape.paths);
    auto cut = cuts.begin();
    for (const Path &path : shape.paths) {
        writePath(xml, path, ink);
        if (path.isHole() || cut->rest)
            xml.writeAttribute("display", "none");
        if (path.isHole())
            continue;
        if (cut->rest)
            writeRest(xml, path, *cut->rest, ink);
        ++cut;
    }
}

/// Whether cutting the shape's holes gives the outlines that the file shows. If not, the drawing has been edited, and
/// its hidden paths are out of date.
bool cutsAsShown(const Shape &shape, const QStringList &shown)
{
    QStringList expected;
    for (const CutPath &cut : cutHoles(shape.paths))
        expected += cut.rest ? outlinesShowing(*cut.rest) : QStringList();
    return expected == shown;
}

std::optional<Path> readPath(const QXmlStreamReader &xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    Path path{.closed = xml.name() == u"polygon",
              .solid = attributes.value("class") != u"decoration",
              .colour = readPaint(attributes, "stroke"),
              .fill = readPaint(attributes, "fill"),
              .hole = attributes.value("data-hole") == u"true",
              .height = readNumber(attributes, "data-height", pathHeightRange),
              .lift = readNumber(attributes, "data-lift", pathLiftRange)};
    if (const auto width = readNumber(attributes, "stroke-width", {0, pathWidthRange.max * Sheet::lineWidth}))
        path.width = std::round(*width / Sheet::lineWidth * 1e4) / 1e4;
    if ((!path.closed && xml.name() != u"polyline") || attributes.hasAttribute("transform"))
        return {};
    for (const QStringView pair : attributes.value("points").tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype comma = std::max<qsizetype>(pair.indexOf(u','), 0);
        bool hasX = false;
        bool hasY = false;
        path.points.emplace_back(pair.first(comma).toDouble(&hasX), pair.sliced(comma + 1).toDouble(&hasY));
        if (!hasX || !hasY || !shapeSquare.contains(path.points.back()) || path.points.size() > limits::pointsPerShape)
            return {};
    }
    return path.points.size() > 1 ? std::optional(std::move(path)) : std::nullopt;
}

std::optional<Shape> readShape(QXmlStreamReader &xml)
{
    // A group may have been moved about the sheet, but not turned or scaled.
    static const QRegularExpression moved(R"(\A(translate\([^)]*\))?\z)");
    if (!xml.attributes().hasAttribute(marker) ||
        !moved.match(xml.attributes().value("transform").toString()).hasMatch())
        return {};
    Shape shape;
    QStringList shown;
    std::size_t points = 0;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"title") {
            shape.name = xml.readElementText().toStdString();
            continue;
        }
        if (xml.name() == u"path" && !xml.attributes().hasAttribute("transform")) {
            shown += xml.attributes().value("d").toString();
            xml.skipCurrentElement();
            continue;
        }
        std::optional<Path> path = readPath(xml);
        points += path ? path->points.size() : 0;
        if (!path || points > limits::pointsPerShape)
            return {};
        shape.paths.push_back(std::move(*path));
        xml.skipCurrentElement();
    }
    if (shape.paths.empty() || shape.name.empty() || !cutsAsShown(shape, shown))
        return {};
    return shape;
}

} // namespace

QByteArray writeSvg(std::span<const Shared<Shape>> shapes, const Project &project)
{
    const GameConfig config(project);
    const Sheet sheet(shapes.size());
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("width", QString::number(sheet.columns * cellPixels));
    xml.writeAttribute("height", QString::number(sheet.rows * cellPixels));
    xml.writeAttribute("viewBox",
                       QString(pairText(sheet.box().min) + u',' + pairText(sheet.box().size())).replace(u',', u' '));
    xml.writeAttribute("fill", "none");
    // A browser shows this colour behind the lines, which are often white. It is not part of the drawing.
    xml.writeAttribute("style",
                       "background-color:" +
                           QString::fromStdString(colourText(project.settings.colour("colours.background"))).left(7));
    xml.writeAttribute("stroke-width", QString::fromStdString(numberText(Sheet::lineWidth)));
    xml.writeAttribute("stroke-linejoin", "round");
    xml.writeAttribute("stroke-linecap", "round");
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        xml.writeStartElement("g");
        xml.writeAttribute(marker, "shape");
        const Ink ink = inkOfShape(config.forLevel(LevelId::None), shapes[i]->id);
        writePaint(xml, "stroke", ink.line);
        if (fills(ink))
            writePaint(xml, "fill", ink.fill);
        if (i > 0)
            xml.writeAttribute("transform", "translate(" + pairText(sheet.centreOf(i)) + u')');
        static const QRegularExpression notInXml(R"([\x00-\x1f\x{fffe}\x{ffff}])");
        xml.writeTextElement("title", QString::fromStdString(shapes[i]->name).replace(notInXml, " "));
        writePaths(xml, *shapes[i], ink);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

std::vector<Shape> readOwnSvg(const QByteArray &bytes)
{
    if (!bytes.contains(marker))
        return {};
    QXmlStreamReader xml(bytes);
    std::vector<Shape> shapes;
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        // An editor that merely saves the file adds these.
        if (xml.name() == u"defs" || xml.name() == u"metadata" || xml.name() == u"namedview") {
            xml.skipCurrentElement();
            continue;
        }
        std::optional<Shape> shape = readShape(xml);
        if (!shape || shapes.size() == limits::shapes)
            return {};
        shapes.push_back(std::move(*shape));
    }
    return xml.hasError() ? std::vector<Shape>() : shapes;
}

} // namespace sw
