#include "editor/shapes/ShapeHandles.h"

#include "editor/document/Edits.h"
#include "editor/shapes/Vertices.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

// In logical pixels.
constexpr double gripGap = 13;
constexpr double finestGrid = 4;

constexpr double turnStep = 15; ///< Degrees.
constexpr double scaleStep = 0.05;

} // namespace

HandleModel::Texts ShapeHandles::texts() const
{
    return {
        Text::tr("Move Vertices"), Text::tr("Insert Vertex"), Text::tr("Delete Vertices"),
        Text::tr("Drag to move the vertex. Shift+click adds it to the selection, Delete removes it, arrows nudge it."),
        Text::tr(
            "Double-click inserts a vertex. Drag to select several. The wheel zooms, and right-click opens a menu.")};
}

std::vector<Vec> ShapeHandles::handles(const GameConfig &gameConfig) const
{
    const Shared<Shape> *shape = gameConfig.project().findShape(id);
    return shape ? verticesOf(**shape) : std::vector<Vec>();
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

void ShapeHandles::move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const
{
    change(project,
           [&](Shape &shape) { shiftVertices(shape, selection, delta, mirror ? std::optional(lead) : std::nullopt); });
}

std::optional<std::size_t> ShapeHandles::insert(Project &project, Vec at) const
{
    const Shared<Shape> *found = project.findShape(id);
    if (!found || (*found)->pointCount() + 2 > limits::pointsPerShape)
        return {};
    Shape &shape = editShape(project, id);
    if (mirror && at.x != 0)
        insertVertex(shape, mirrored(at));
    return insertVertex(shape, at);
}

QString ShapeHandles::remove(Project &project, const Selection &selection) const
{
    Shape shape = **project.findShape(id);
    removeVertices(shape, mirror ? withTwins(shape, selection) : selection);
    if (shape.paths.empty())
        return Text::tr(
            "A shape keeps at least two points. To start afresh, use Redraw in the Edit menu above the canvas.");
    editShape(project, id) = std::move(shape);
    return {};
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
    change(project, [&](Shape &shape) {
        const Vec middle = boundsOf(shape, selection).centre();
        const Vec from = drag.grip.position - middle;
        const Vec to = drag.to - middle;
        const auto mirrorLead = mirror ? std::optional(*selection.begin()) : std::nullopt;
        if (drag.grip.type == Grip::Type::Turn) {
            const double angle = roundTo(turnBetween(heading(from), heading(to)), drag.snapping ? turnStep : 0.1);
            if (angle != 0)
                reshapeVertices(shape, selection, Rotation::of(angle), mirrorLead);
            return;
        }
        // Proportions are kept, except that Shift stretches along one axis alone.
        Vec factors(dot(to, from) / lengthSquared(from));
        if (drag.locked)
            factors = std::abs(to.x - from.x) > std::abs(to.y - from.y) ? Vec(to.x / from.x, 1) : Vec(1, to.y / from.y);
        factors = roundTo(factors, Vec(drag.snapping ? scaleStep : 0.001));
        factors = {std::max(factors.x, scaleStep), std::max(factors.y, scaleStep)};
        if (factors != Vec(1, 1))
            reshapeVertices(shape, selection, [factors](Vec arm) { return arm * factors; }, mirrorLead);
    });
}

} // namespace sw
