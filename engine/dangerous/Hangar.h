#pragma once

#include "engine/content/Project.h"
#include "engine/dangerous/Solid.h"
#include "engine/dangerous/Thing.h"

#include <map>

namespace sw {

/// The models of everything in space. Those made from a project's shapes are made again when the shape is edited.
class Hangar
{
public:
    struct Model {
        const Solid &solid;
        Colour colour;
    };

    Hangar();

    Model modelOf(Thing::Type type, int number, const Project &project);
    /// A shape is plump if it is a rock, and flat otherwise.
    const Solid &solidOf(ShapeId id, const Project &project);

private:
    struct Extruded {
        Shared<Shape> shape;
        double thickness;
        Solid solid;
    };

    Solid m_station;
    std::vector<Solid> m_junk;
    std::map<ShapeId, Extruded> m_extruded;
};

} // namespace sw
