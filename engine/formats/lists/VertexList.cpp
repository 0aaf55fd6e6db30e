#include "engine/formats/lists/VertexList.h"

#include "engine/content/Validation.h"
#include "engine/formats/lists/CodeList.h"
#include "engine/formats/tracing/Joining.h"

#include <QRegularExpression>

#include <map>

namespace sw {
namespace {

constexpr double sameEnd = 1e-6; ///< Segment ends this close are joined. In the shape's units.
constexpr qsizetype mostListBytes = 4 << 20;

/// Whether the points list separate segments, two points for each. They do if most segments start where the previous
/// one ended, or if every point occurs an even number of times.
bool arePairs(const std::vector<Vec> &points)
{
    if (points.size() < 4 || points.size() % 2 != 0)
        return false;
    std::size_t joints = 0;
    for (std::size_t i = 2; i < points.size(); i += 2)
        joints += points[i] == points[i - 1] ? 1 : 0;
    std::map<std::pair<double, double>, int> uses;
    for (const Vec point : points)
        ++uses[{point.x, point.y}];
    const auto isTwice = [](const auto &use) { return use.second % 2 == 0; };
    return 2 * joints > points.size() / 2 - 1 || std::ranges::all_of(uses, isTwice);
}

bool isASegment(const Path &path)
{
    return path.points.size() == 2;
}

void joinSegments(Shape &shape)
{
    std::vector<Trace> segments;
    std::vector<Path> paths;
    for (Path &path : shape.paths) {
        if (!isASegment(path) && !arePairs(path.points)) {
            paths.push_back(std::move(path));
            continue;
        }
        for (std::size_t i = 0; i < path.points.size(); i += 2)
            segments.push_back({{{path.points[i], path.points[i + 1]}, false}});
    }
    for (Trace &joined : joinLines(std::move(segments), sameEnd))
        paths.push_back(std::move(joined.path));
    shape.paths = std::move(paths);
}

std::vector<Shape> shapesOf(CodeList list)
{
    if (list.hasNotes || list.paths.size() == 1 || std::ranges::any_of(list.paths, isASegment))
        return {{.name = "ship", .paths = std::move(list.paths)}};
    std::vector<Shape> shapes;
    for (Path &path : list.paths)
        shapes.push_back({.name = "shape-" + std::to_string(shapes.size() + 1), .paths = {std::move(path)}});
    return shapes;
}

} // namespace

ReadResult readVertexList(const QByteArray &bytes)
{
    if (bytes.contains('\0'))
        return {{}, {{problem::notUtf8}}};
    if (bytes.size() > mostListBytes)
        return {{}, {{problem::pastLimit, {}, {Label::tr("bytes"), double{mostListBytes}}}}};
    // A web page or a word processor may write a minus as U+2212 or as a dash, and may put a thin space after it.
    static const QRegularExpression minus(R"((?!-)[\p{Pd}\x{2212}\x{207b}\x{208b}\x{2796}][\x{a0}\x{2009}\x{202f}]?)");
    const QString text = QString::fromUtf8(bytes).replace(minus, "-");
    const std::optional<ListedPaths> table = readPointTable(text);
    CodeList list = table ? CodeList{*table} : readCodeList(text);
    if (list.fault)
        return {{}, {*list.fault}};

    ReadResult result;
    const bool hasNotes = list.hasNotes;
    auto id = static_cast<std::uint32_t>(result.project.unusedShapeId());
    for (Shape &shape : shapesOf(std::move(list))) {
        shape.mapPoints([](Vec point) { return point + 0.0; }); // The sum turns -0 into 0.
        if (!shapeSquare.encloses(shape.bounds())) {
            fitToSquare(shape);
            result.problems = {{problem::fitted}};
        }
        if (!hasNotes)
            joinSegments(shape);
        std::ranges::for_each(shape.paths, &Path::dropRepeatedStart);
        shape.id = static_cast<ShapeId>(id++);
        result.project.shapes.emplace_back(std::move(shape));
    }
    std::ranges::move(validate(result.project), std::back_inserter(result.problems));
    return result;
}

} // namespace sw
