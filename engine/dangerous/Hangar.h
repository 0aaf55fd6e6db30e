#pragma once

#include "engine/content/Project.h"
#include "engine/dangerous/Solid.h"
#include "engine/dangerous/SpaceBody.h"

#include <map>

namespace sw {

/// The models of everything in space. Those made from a project's shapes and meshes are made again after an edit.
class Hangar
{
public:
    struct Model {
        const Solid &solid;
        Colour colour;
    };

    Hangar();

    Model modelOf(SpaceBody::Type type, int number, const Project &project);
    /// A shape is plump if it is a rock, and flat otherwise.
    const Solid &solidOf(ShapeId id, const Project &project);
    const Solid &solidOf(std::size_t mesh, const Project &project);

private:
    struct Extruded {
        Shared<Shape> shape;
        double thickness;
        Solid solid;
    };

    struct Imported {
        Shared<Mesh> mesh;
        Solid solid;
    };

    /// One of the meshes that play a role, by turns; null if none does.
    const Solid *importedFor(MeshRole role, int number, const Project &project);

    std::map<std::size_t, Imported> m_imported; ///< By their places in the project.
    std::map<int, Solid> m_stations; ///< By style.
    Solid m_barge;
    Solid m_pirate;
    std::vector<Solid> m_junk;
    std::map<ShapeId, Extruded> m_extruded;
};

} // namespace sw
