#include "engine/formats/obj/EdgeModel.h"

#include "engine/formats/tracing/Joining.h"

#include <set>

namespace sw {
namespace {

// In the units of a model that is fitted to [-1..1].
constexpr double flatness = 0.01;
constexpr double sameVertex = 1e-4;

/// The normal of the plane through three vertices that are far apart. Its largest component is positive.
Vec3 normalOf(const std::vector<Vec3> &vertices)
{
    const Vec3 first = vertices.front();
    const auto farthest = [&](auto distance) {
        return std::ranges::max(vertices, {}, [&](Vec3 vertex) { return distance(vertex - first); }) - first;
    };
    const Vec3 along = farthest([](Vec3 arm) { return length(arm); });
    Vec3 normal = cross(along, farthest([along](Vec3 arm) { return length(cross(along, arm)); }));
    if (length(normal) < sameVertex) // A straight line lies in many planes.
        normal = std::abs(along.z) < sameVertex ? Vec3(0, 0, 1) : cross(along, Vec3(1, 0, 0));
    const double largest = std::max({normal.x, normal.y, normal.z}, [](double a, double b) { return a * a < b * b; });
    return glm::normalize(normal / largest);
}

} // namespace

Tracing traceEdges(const Mesh &chains, Problems &problems)
{
    const Vec3 normal = normalOf(chains.vertices);
    if (std::ranges::any_of(chains.vertices, [&](Vec3 vertex) {
            return std::abs(dot(vertex - chains.vertices.front(), normal)) > flatness;
        })) {
        problems.push_back(
            {problem::unreadable,
             {},
             {Label::tr("the model has only edges and is not flat. Dangerous draws faces and no wireframes, so fill "
                        "the faces for a mesh, or flatten the model for a shape")}});
        return {};
    }
    const Vec3 right = glm::normalize(cross(normal.y * normal.y > 0.5 ? Vec3(0, 0, -1) : Vec3(0, 1, 0), normal));
    const Vec3 down = cross(right, normal);
    const auto seen = [&](std::uint32_t index) {
        return Vec(dot(chains.vertices[index], right), dot(chains.vertices[index], down));
    };
    std::vector<Trace> lines;
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const Mesh::Face &chain : chains.faces) {
        for (std::size_t i = 1; i < chain.size(); ++i) {
            const Segment edge{seen(chain[i - 1]), seen(chain[i])};
            if (length(edge.span()) > sameVertex && edges.insert(std::minmax(chain[i - 1], chain[i])).second)
                lines.push_back({{{edge.from, edge.to}, false}});
        }
    }
    if (lines.empty())
        problems.push_back({problem::nothingDrawn});
    return {joinLines(std::move(lines), sameVertex)};
}

} // namespace sw
