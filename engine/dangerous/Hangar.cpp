#include "engine/dangerous/Hangar.h"

#include "engine/dangerous/Extrusion.h"
#include "engine/dangerous/MeshSolid.h"
#include "engine/dangerous/Station.h"

namespace sw {
namespace {

constexpr std::uint64_t junkModels = 23;
constexpr std::array<Colour, 5> junkColours{0xffd9dee8, 0xffe8a05a, 0xff7fb4d9, 0xffd9705f, 0xffb9c48a};

/// `half` is the right side of its outline, from the nose to the tail.
Solid symmetricSolid(std::vector<Vec> half, Path decoration, double thickness)
{
    for (std::size_t i = half.size() - 2; i > 0; --i)
        half.emplace_back(-half[i].x, half[i].y);
    decoration.solid = false;
    return extrude({.paths = {{std::move(half)}, std::move(decoration)}}, thickness);
}

Solid bargeSolid()
{
    return symmetricSolid(
        {{0, -1}, {0.16, -0.9}, {0.16, -0.65}, {0.36, -0.6}, {0.36, 0.5}, {0.14, 0.55}, {0.26, 0.95}, {0, 0.85}},
        {{{-0.22, -0.48}, {0.22, -0.48}, {0.22, 0.38}, {-0.22, 0.38}}}, 0.2);
}

Solid pirateSolid()
{
    return symmetricSolid({{0, -0.6}, {0.24, -0.05}, {0.55, 0}, {0.7, -0.7}, {0.95, 0.25}, {0.35, 0.7}, {0, 0.45}},
                          {{{0, -0.3}, {0.13, 0.15}, {-0.13, 0.15}}}, 0.22);
}

} // namespace

Hangar::Hangar() : m_barge(bargeSolid()), m_pirate(pirateSolid())
{
    for (std::uint64_t seed = 0; seed < junkModels; ++seed)
        m_junk.push_back(junkSolid(seed));
}

Hangar::Model Hangar::modelOf(SpaceBody::Type type, int number, const Project &project)
{
    const auto drawn = [&](Role role, SettingKey colour) {
        const std::vector<ShapeId> shapes = project.shapesOf(role);
        return Model{solidOf(shapes[number % shapes.size()], project), project.settings.colour(colour)};
    };
    switch (type) {
    case SpaceBody::Type::Rock:
        return drawn(Role::Asteroid, "colours.asteroid");
    case SpaceBody::Type::Ship:
        if (const Solid *own = importedFor(MeshRole::Ship, number, project))
            return {*own, project.settings.colour("colours.ship")};
        return drawn(Role::Ship, "colours.ship");
    case SpaceBody::Type::Saucer:
        return drawn(Role::Saucer, "colours.saucer");
    case SpaceBody::Type::Station: {
        const Solid *own = importedFor(MeshRole::Station, 0, project);
        if (!own && !m_stations.contains(number))
            m_stations.emplace(number, stationSolid(number));
        return {own ? *own : m_stations.at(number), 0xffc9d1e0};
    }
    case SpaceBody::Type::Barge:
        return {m_barge, 0xffd9b45a};
    case SpaceBody::Type::Pirate:
        return {m_pirate, 0xffff4a3c};
    case SpaceBody::Type::Junk:
        break;
    }
    const Solid *own = importedFor(MeshRole::Junk, number, project);
    return {own ? *own : m_junk[number % m_junk.size()], junkColours[number % junkColours.size()]};
}

const Solid *Hangar::importedFor(MeshRole role, int number, const Project &project)
{
    const auto plays = [role](const Shared<Mesh> &mesh) { return mesh->role == role; };
    auto turn = number % std::max<std::ptrdiff_t>(std::ranges::count_if(project.meshes, plays), 1);
    for (std::size_t i = 0; i < project.meshes.size(); ++i) {
        if (plays(project.meshes[i]) && turn-- == 0)
            return &solidOf(i, project);
    }
    return nullptr;
}

const Solid &Hangar::solidOf(std::size_t mesh, const Project &project)
{
    const Shared<Mesh> &source = project.meshes[mesh];
    auto made = m_imported.find(mesh);
    if (made == m_imported.end() || !made->second.mesh.isSameAs(source))
        made = m_imported.insert_or_assign(mesh, Imported{source, sw::solidOf(*source)}).first;
    return made->second.solid;
}

const Solid &Hangar::solidOf(ShapeId id, const Project &project)
{
    const Shared<Shape> &shape = *project.findShape(id);
    const double thickness = std::ranges::count(project.shapesOf(Role::Asteroid), id) > 0 ? 0.55 : 0.12;
    auto made = m_extruded.find(id);
    if (made == m_extruded.end() || !made->second.shape.isSameAs(shape) || made->second.thickness != thickness)
        made = m_extruded.insert_or_assign(id, Extruded{shape, thickness, extrude(*shape, thickness)}).first;
    return made->second.solid;
}

} // namespace sw
