#pragma once

#include "engine/content/Project.h"
#include "engine/dangerous/Slabs.h"
#include "engine/dangerous/SpaceBody.h"

#include <map>

namespace sw {

inline constexpr Colour pirateColour = 0xffff4a3c;

/// The models of everything in space. Those made from a project's shapes and meshes are made again after an edit.
class Hangar
{
public:
    struct Model {
        const Solid &solid;
        Colour colour;
    };

    Hangar();

    Model modelOf(const SpaceBody &body, const Project &project);
    const Solid &solidOf(ShapeId id, const Project &project);
    const Solid &solidOf(std::size_t mesh, const Project &project);

private:
    struct Extruded {
        Shared<Shape> shape;
        SlabDefaults defaults;
        Solid solid;
    };

    struct Imported {
        Shared<Mesh> mesh;
        Solid solid;
    };

    /// The shape that plays a role, or the meshes that do, or both by turns; null if nothing does.
    const Solid *ownFor(Role role, MeshRole meshRole, int number, const Project &project);
    /// One of the meshes that play a role, by turns; null if none does.
    const Solid *importedFor(MeshRole role, int number, const Project &project);

    std::map<std::size_t, Imported> m_imported; ///< By their places in the project.
    std::map<int, Solid> m_stations; ///< By style.
    Solid m_barge;
    Solid m_pirate;
    std::vector<Solid> m_junk;
    std::map<ShapeId, Extruded> m_extruded;
};

/// They follow from the shape's roles: a rock is plump, and a ship is flat and has the ship's fill.
SlabDefaults slabDefaultsOf(ShapeId id, const Project &project);

} // namespace sw
