#include "editor/shapes/ShapeHandles.h"

#include "editor/document/Edits.h"
#include "editor/drawing/Curves.h"
#include "editor/shapes/PathEdits.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

// In logical pixels.
constexpr double gripGap = 10;
constexpr double finestGrid = 4;

constexpr double scaleStep = 0.05;

PathSet editablePaths(const std::vector<PathMark> &marks)
{
    PathSet paths;
    for (std::size_t path = 0; path < marks.size(); ++path) {
        if (marks[path].isEditable())
            paths.insert(paths.end(), path);
    }
    return paths;
}

void bendWithinLimits(Shape &shape, const GripDrag &drag, const Symmetry &symmetry)
{
    const VertexPlace start = locate(shape, drag.grip.vertex);
    Shape bent = shape;
    bend(bent.paths, {start.path, start.point, drag.grip.position}, drag.to - drag.grip.position, shapeTolerance,
         symmetry);
    for (std::size_t path = 0; path < bent.paths.size(); ++path) {
        if (bent.paths[path] == shape.paths[path])
            continue;
        for (Vec &point : bent.paths[path].points)
            point = symmetry.keptIn(shapeSquare, point);
    }
    if (bent.pointCount() <= limits::pointsPerShape)
        shape = std::move(bent);
}

} // namespace

const Shape *ShapeHandles::shapeIn(const Project &project) const
{
    const Shared<Shape> *found = project.findShape(id);
    return found ? &**found : nullptr;
}

HandleModel::Texts ShapeHandles::texts() const
{
    return {
        Text::tr("Move Vertices"),
        Text::tr("Insert Vertex"),
        Text::tr("Delete Vertices"),
        Text::tr("Drag to move the vertex. Shift+click adds it to the selection, Delete removes it, arrows nudge it."),
        Text::tr(
            "Double-click inserts a vertex. Drag to select several. The wheel zooms, and right-click opens a menu."),
        Text::tr("Click to select the path, and drag to move it. Shift+click adds it, and Shift+drag boxes vertices.")};
}

std::vector<Vec> ShapeHandles::handles(const GameConfig &gameConfig) const
{
    const Shape *shape = shapeIn(gameConfig.project());
    return shape ? verticesOf(*shape) : std::vector<Vec>();
}

std::vector<HandleState> ShapeHandles::handleStates(const GameConfig &gameConfig) const
{
    const Shape *shape = shapeIn(gameConfig.project());
    if (!shape)
        return {};
    std::vector<HandleState> states;
    for (std::size_t index = 0; const PathMark mark : marks.of(*shape)) {
        const Path &path = shape->paths[index++];
        for (std::size_t i = 0; i < path.points.size(); ++i) {
            const HandleState state = isCorner(path, i, shapeTolerance) ? HandleState::Plain : HandleState::OnCurve;
            states.push_back(mark.isEditable() ? state : HandleState::Locked);
        }
    }
    return states;
}

Vec ShapeHandles::gridStep(const Viewport &viewport) const
{
    const double step = std::min(roundStep(finestGrid / viewport.scale.x), 0.1);
    return Vec(step > 0.01 ? std::max(step, 0.05) : step);
}

void ShapeHandles::change(Project &project, const std::function<void(Shape &)> &edit) const
{
    const Shape &before = **project.findShape(id);
    Shape after = before;
    edit(after);
    if (after != before)
        editShape(project, id) = std::move(after);
}

void ShapeHandles::reshape(Project &project, const std::function<void(Shape &)> &edit) const
{
    const Shape before = *shapeIn(project);
    const std::vector<PathMark> marked = marks.of(before);
    change(project, [&](Shape &shape) {
        edit(shape);
        for (std::size_t path = 0; path < marked.size(); ++path) {
            if (!marked[path].isEditable())
                shape.paths[path] = before.paths[path];
        }
    });
}

PathSet ShapeHandles::withEditableTwins(const Shape &shape, const PathSet &paths) const
{
    PathSet all = symmetry.withTwins(shape.paths, paths);
    std::erase_if(all, [marked = marks.of(shape)](std::size_t path) { return !marked[path].isEditable(); });
    return all;
}

void ShapeHandles::move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const
{
    reshape(project, [&](Shape &shape) { shiftVertices(shape, selection, delta, {symmetry, lead}); });
}

std::optional<std::size_t> ShapeHandles::insert(Project &project, Vec at) const
{
    const Shape *before = shapeIn(project);
    const PathSet paths = before ? editablePaths(marks.of(*before)) : PathSet();
    at = symmetry.keptIn(shapeSquare, at);
    const std::vector<Path> places = symmetry.copiesOf({{at}});
    if (paths.empty() || before->pointCount() + places.size() > limits::pointsPerShape)
        return {};
    Shape &shape = editShape(project, id);
    for (const Path &place : places)
        insertVertex(shape, paths, place.points.front());
    return PointIndex(verticesOf(shape)).at(at).back();
}

QString ShapeHandles::remove(Project &project, const Selection &selection) const
{
    Shape shape = *shapeIn(project);
    Selection removed = withTwins(shape, selection, symmetry);
    const Selection editable = verticesOf(shape, editablePaths(marks.of(shape)));
    std::erase_if(removed, [&editable](std::size_t vertex) { return !editable.contains(vertex); });
    removeVertices(shape, removed);
    if (shape.paths.empty())
        return Text::tr(
            "A shape keeps at least two points. To start afresh, use Redraw in the Modify menu above the canvas.");
    editShape(project, id) = std::move(shape);
    return {};
}

std::optional<EdgePoint> ShapeHandles::editableEdgeNear(const Shape &shape, Vec point, double reach) const
{
    return edgeNear(shape.paths, point, reach,
                    [marked = marks.of(shape)](std::size_t path) { return marked[path].isEditable(); });
}

Selection ShapeHandles::objectAt(const GameConfig &gameConfig, Vec point, double reach) const
{
    const Shape *shape = shapeIn(gameConfig.project());
    if (!shape)
        return {};
    const std::optional<EdgePoint> edge = editableEdgeNear(*shape, point, reach);
    const std::optional<std::size_t> path =
        edge ? edge->path : pathAround(*shape, editablePaths(marks.of(*shape)), point);
    return path ? verticesOf(*shape, {*path}) : Selection();
}

Selection ShapeHandles::objectOf(const GameConfig &gameConfig, const Grip &edge) const
{
    return verticesOf(*shapeIn(gameConfig.project()), {edge.object});
}

std::optional<Grip> ShapeHandles::edgeAt(const GameConfig &gameConfig, const Selection &selection, Vec point,
                                         double reach) const
{
    const Shape *shape = shapeIn(gameConfig.project());
    const std::optional<EdgePoint> edge = shape ? editableEdgeNear(*shape, point, reach) : std::nullopt;
    if (!edge)
        return {};
    // A line has no inside to drag it by, so a drag on a selected line moves it instead of bending it.
    const Selection vertices = verticesOf(*shape, {edge->path});
    if (!shape->paths[edge->path].enclosesArea() && std::ranges::includes(selection, vertices))
        return {};
    return Grip{Grip::Type::Edge, edge->point, 0, *vertices.begin() + edge->edge, edge->path};
}

std::vector<Grip> ShapeHandles::grips(const GameConfig &gameConfig, const Selection &selection,
                                      const Viewport &viewport) const
{
    const Shared<Shape> *shape = gameConfig.project().findShape(id);
    if (!shape || selection.size() < 2 || *selection.rbegin() >= (*shape)->pointCount())
        return {};
    const Box box = boundsOf(**shape, selection).grown(gripGap / viewport.scale.x);
    return {{Grip::Type::Size, box.min},
            {Grip::Type::Size, box.max},
            {Grip::Type::Size, {box.min.x, box.max.y}},
            {Grip::Type::Turn, {box.max.x, box.min.y}}};
}

void ShapeHandles::dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const
{
    reshape(project, [&](Shape &shape) {
        if (drag.grip.type == Grip::Type::Edge) {
            bendWithinLimits(shape, drag, symmetry);
            return;
        }
        const Vec middle = boundsOf(shape, selection).centre();
        const Vec from = drag.grip.position - middle;
        const Vec to = drag.to - middle;
        const Twins twins{symmetry, *selection.begin()};
        if (drag.grip.type == Grip::Type::Turn) {
            const double angle =
                roundTo(turnBetween(heading(from), heading(to)), drag.snapping ? GripDrag::turnStep : 0.1);
            if (angle != 0)
                reshapeVertices(shape, selection, Rotation::of(angle), twins);
            return;
        }
        // Proportions are kept, except that Shift stretches along one axis alone.
        Vec factors(dot(to, from) / lengthSquared(from));
        if (drag.locked)
            factors = std::abs(to.x - from.x) > std::abs(to.y - from.y) ? Vec(to.x / from.x, 1) : Vec(1, to.y / from.y);
        factors = roundTo(factors, Vec(drag.snapping ? scaleStep : 0.001));
        factors = {std::max(factors.x, scaleStep), std::max(factors.y, scaleStep)};
        if (factors != Vec(1, 1))
            reshapeVertices(shape, selection, [factors](Vec arm) { return arm * factors; }, twins);
    });
}

} // namespace sw
