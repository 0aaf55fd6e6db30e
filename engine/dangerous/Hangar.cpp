#include "engine/dangerous/Hangar.h"

#include "engine/dangerous/Extrusion.h"
#include "engine/dangerous/MeshSolid.h"
#include "engine/dangerous/Station.h"

namespace sw {
namespace {

constexpr std::uint64_t junkModels = 23;
constexpr std::array<Colour, 5> junkColours{0xffd9dee8, 0xffe8a05a, 0xff7fb4d9, 0xffd9705f, 0xffb9c48a};

/// `half` is the right side of the outline, from the nose to the tail. It is mirrored to make the left side.
Solid symmetricSolid(std::vector<Vec> half, Path decoration, double height)
{
    for (std::size_t i = half.size() - 2; i > 0; --i)
        half.emplace_back(-half[i].x, half[i].y);
    decoration.solid = false;
    return extrude({.paths = {{std::move(half)}, std::move(decoration)}}, {height});
}

Solid bargeSolid()
{
    return symmetricSolid(
        {{0, -1}, {0.16, -0.9}, {0.16, -0.65}, {0.36, -0.6}, {0.36, 0.5}, {0.14, 0.55}, {0.26, 0.95}, {0, 0.85}},
        {{{-0.22, -0.48}, {0.22, -0.48}, {0.22, 0.38}, {-0.22, 0.38}}}, 0.4);
}

Solid pirateSolid()
{
    return symmetricSolid({{0, -0.6}, {0.24, -0.05}, {0.55, 0}, {0.7, -0.7}, {0.95, 0.25}, {0.35, 0.7}, {0, 0.45}},
                          {{{0, -0.3}, {0.13, 0.15}, {-0.13, 0.15}}}, 0.44);
}

} // namespace

Hangar::Hangar() : m_barge(bargeSolid()), m_pirate(pirateSolid())
{
    for (std::uint64_t seed = 0; seed < junkModels; ++seed)
        m_junk.push_back(junkSolid(seed));
}

Hangar::Model Hangar::modelOf(const SpaceBody &body, const Project &project)
{
    const int number = body.number;
    const auto drawn = [&](Role role, SettingKey colour) {
        const std::vector<ShapeId> shapes = project.shapesOf(role);
        return Model{solidOf(shapes[number % shapes.size()], project), project.settings.colour(colour)};
    };
    switch (body.type) {
    case SpaceBody::Type::Rock:
        return drawn(Role::Asteroid, "colours.asteroid");
    case SpaceBody::Type::Ship: {
        const Solid *own = body.id == SpaceBodyId::OwnShip ? importedFor(MeshRole::Ship, number, project)
                                                           : ownFor(Role::Trader, MeshRole::Ship, number, project);
        return own ? Model{*own, project.settings.colour("colours.ship")} : drawn(Role::Ship, "colours.ship");
    }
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
    case SpaceBody::Type::Pirate: {
        const std::vector<ShapeId> own = project.shapesOf(Role::Pirate);
        return {own.empty() ? m_pirate : solidOf(own.front(), project), pirateColour};
    }
    case SpaceBody::Type::Junk:
        break;
    }
    const Solid *own = ownFor(Role::Junk, MeshRole::Junk, number, project);
    return {own ? *own : m_junk[number % m_junk.size()], junkColours[number % junkColours.size()]};
}

const Solid *Hangar::ownFor(Role role, MeshRole meshRole, int number, const Project &project)
{
    const std::vector<ShapeId> shapes = project.shapesOf(role);
    if (shapes.empty())
        return importedFor(meshRole, number, project);
    const Solid *imported = number % 2 == 1 ? importedFor(meshRole, number / 2, project) : nullptr;
    return imported ? imported : &solidOf(shapes.front(), project);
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
    const SlabDefaults defaults = slabDefaultsOf(id, project);
    auto made = m_extruded.find(id);
    if (made == m_extruded.end() || !made->second.shape.isSameAs(shape) || made->second.defaults != defaults)
        made = m_extruded.insert_or_assign(id, Extruded{shape, defaults, extrude(*shape, defaults)}).first;
    return made->second.solid;
}

SlabDefaults slabDefaultsOf(ShapeId id, const Project &project)
{
    const auto plays = [&](Role role) { return std::ranges::count(project.shapesOf(role), id) > 0; };
    if (plays(Role::Asteroid))
        return {1.1};
    if (plays(Role::Ship) || plays(Role::Trader))
        return {0.24, project.settings.colour("fills.ship")};
    return {plays(Role::Junk) || plays(Role::Pirate) ? 0.44 : 0.24};
}

} // namespace sw
