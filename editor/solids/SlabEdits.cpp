#include "editor/solids/SlabEdits.h"

#include "editor/document/Edits.h"

namespace sw {
namespace {

/// In the shape's units. It allows for the rounding of a rotated copy's points.
constexpr double copyTolerance = 2e-3;

/// The numbers that mirroring and rotating about the centre do not change: each point's distance from the centre, and
/// each edge's length.
std::vector<double> invariantsOf(const Path &path)
{
    std::vector<double> distances;
    for (const Vec point : path.points)
        distances.push_back(length(point));
    std::ranges::sort(distances);
    for (std::size_t i = 0; i < path.edgeCount(); ++i)
        distances.push_back(length(path.edge(i).span()));
    std::sort(distances.begin() + std::ssize(path.points), distances.end());
    return distances;
}

} // namespace

std::vector<std::size_t> withItsCopies(const Shape &shape, std::size_t path)
{
    const std::vector<double> own = invariantsOf(shape.paths[path]);
    const auto isClose = [](double a, double b) { return std::abs(a - b) < copyTolerance; };
    std::vector<std::size_t> all{path};
    for (std::size_t i = 0; i < shape.paths.size(); ++i) {
        const Path &other = shape.paths[i];
        if (i != path && !other.isHole() && std::ranges::equal(invariantsOf(other), own, isClose))
            all.push_back(i);
    }
    return all;
}

void setMeasure(Project &project, ShapeId shape, std::span<const std::size_t> paths, const SlabMeasure &measure,
                std::optional<double> value)
{
    for (const std::size_t path : paths) {
        // Edit only if the value differs, because editing makes a built-in shape the project's own.
        if ((*project.findShape(shape))->paths[path].*measure.stated != value)
            editShape(project, shape).paths[path].*measure.stated = value;
    }
}

} // namespace sw
