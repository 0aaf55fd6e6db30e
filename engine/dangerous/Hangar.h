#pragma once

#include "engine/content/Project.h"
#include "engine/dangerous/Slabs.h"
#include "engine/dangerous/SpaceBody.h"

#include <map>

namespace sw {

inline constexpr Colour pirateColour = 0xffff4a3c;

/// The models of everything in space. A model made from a project's shape or mesh is rebuilt after an edit.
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

    /// The project's own model for body `number`: the shape that has `role`, or a mesh that has `meshRole`. If the
    /// project has both, bodies alternate between them. Null if it has neither.
    const Solid *ownFor(Role role, MeshRole meshRole, int number, const Project &project);
    /// One of the meshes that have this role. Successive numbers cycle through them. Null if there are none.
    const Solid *importedFor(MeshRole role, int number, const Project &project);

    std::map<std::size_t, Imported> m_imported; ///< By the mesh's index in the project.
    std::map<int, Solid> m_stations; ///< By style.
    Solid m_barge;
    Solid m_pirate;
    std::vector<Solid> m_junk;
    std::map<ShapeId, Extruded> m_extruded;
};

/// The defaults depend on the shape's roles. A rock is thick, while a ship is flat and has the ship's fill colour.
SlabDefaults slabDefaultsOf(ShapeId id, const Project &project);

} // namespace sw
