#include "engine/dangerous/MeshSolid.h"

#include <unordered_map>
#include <unordered_set>

namespace sw {
namespace {

/// In all the faces of the finest version that is drawn.
constexpr std::size_t mostCorners = 60'000;
/// A model this plain needs no coarser version.
constexpr std::size_t fewCorners = 150;

/// The engine's z points forwards, and a mesh's backwards. The mirror also reverses each face.
Vec3 mirrored(Vec3 vertex)
{
    return {vertex.x, vertex.y, -vertex.z};
}

struct Patch {
    std::vector<std::size_t> corners;
    Colour colour;
};

struct Surface {
    std::vector<Vec3> vertices;
    std::vector<Patch> patches;

    std::size_t cornerCount() const
    {
        std::size_t count = 0;
        for (const Patch &patch : patches)
            count += patch.corners.size();
        return count;
    }
};

Surface surfaceOf(const Mesh &mesh)
{
    Surface surface;
    std::ranges::transform(mesh.vertices, std::back_inserter(surface.vertices), mirrored);
    auto run = mesh.colours.begin();
    Colour colour = 0;
    for (const Mesh::Face &face : mesh.faces) {
        if (run != mesh.colours.end() && run->firstFace == surface.patches.size())
            colour = (run++)->colour.value_or(0);
        surface.patches.push_back({{face.rbegin(), face.rend()}, colour});
    }
    return surface;
}

/// Merges the vertices in each cell of a grid, and drops the faces that collapse or come to repeat another.
Surface clustered(const Surface &surface, double cell)
{
    Surface merged;
    std::vector<double> weights;
    std::vector<std::size_t> places;
    std::unordered_map<std::uint64_t, std::size_t> cells;
    for (const Vec3 vertex : surface.vertices) {
        const glm::vec<3, std::uint64_t> at((vertex + 1.0) / cell + 0.5);
        const auto [entry, isNew] = cells.try_emplace(at.x << 42 | at.y << 21 | at.z, weights.size());
        if (isNew) {
            merged.vertices.emplace_back(0);
            weights.push_back(0);
        }
        places.push_back(entry->second);
        merged.vertices[entry->second] += (vertex - merged.vertices[entry->second]) / ++weights[entry->second];
    }
    std::unordered_set<std::uint64_t> seen;
    for (const Patch &patch : surface.patches) {
        std::vector<std::size_t> corners;
        for (const std::size_t corner : patch.corners) {
            if (corners.empty() || corners.back() != places[corner])
                corners.push_back(places[corner]);
        }
        if (corners.front() == corners.back())
            corners.pop_back();
        std::uint64_t edges = 0;
        for (std::size_t i = 0; i < corners.size(); ++i)
            edges += Random(std::uint64_t{corners[i]} << 32 | corners[(i + 1) % corners.size()]).next();
        if (corners.size() > 2 && seen.insert(edges).second)
            merged.patches.push_back({std::move(corners), patch.colour});
    }
    return merged;
}

/// Whether every edge is walked as often one way as the other, and the volume inside comes out positive.
bool isClosedAndOutward(const Surface &surface)
{
    std::uint64_t balance = 0;
    double volume = 0;
    std::vector<Vec3> polygon;
    for (const Patch &patch : surface.patches) {
        polygon.clear();
        for (std::size_t i = 0; i < patch.corners.size(); ++i) {
            const std::uint64_t from = patch.corners[i];
            const std::uint64_t to = patch.corners[(i + 1) % patch.corners.size()];
            balance += Random(from << 32 | to).next() - Random(to << 32 | from).next();
            polygon.push_back(surface.vertices[patch.corners[i]]);
        }
        volume += dot(areaOf(polygon), polygon.front());
    }
    return balance == 0 && volume > 0;
}

Solid solidFrom(const Surface &surface, bool twoSided)
{
    Solid solid;
    solid.addRing(surface.vertices);
    for (const Patch &patch : surface.patches) {
        solid.addCap(patch.corners, false, {patch.colour});
        if (twoSided)
            solid.addCap(patch.corners, true, {patch.colour});
    }
    return solid;
}

} // namespace

Solid solidOf(const Mesh &mesh)
{
    // Exporters repeat a vertex for each face or texture seam, so the first pass only welds.
    Surface surface = clustered(surfaceOf(mesh), 2e-6);
    const bool twoSided = !isClosedAndOutward(surface);
    double cell = 1.0 / 64;
    for (; surface.cornerCount() > mostCorners || surface.vertices.size() > mostCorners; cell *= 1.5)
        surface = clustered(surface, cell);

    Solid solid = solidFrom(surface, twoSided);
    for (std::size_t corners = surface.cornerCount(); corners > fewCorners && cell < 0.6; cell *= 2) {
        surface = clustered(surface, cell);
        if (surface.cornerCount() < corners * 3 / 4) {
            corners = surface.cornerCount();
            solid.addCoarser(solidFrom(surface, twoSided), cell);
        }
    }
    return solid;
}

Mesh meshOf(const Solid &solid, std::string name)
{
    Mesh mesh{std::move(name)};
    for (const Vec3 vertex : solid.vertices())
        mesh.vertices.push_back(glm::round(mirrored(vertex) * 1e6) / 1e6);
    for (const Solid::Face &face : solid.faces())
        mesh.faces.emplace_back(face.corners.rbegin(), face.corners.rend());
    return mesh;
}

} // namespace sw
