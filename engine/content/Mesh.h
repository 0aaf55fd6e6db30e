#pragma once

#include "engine/content/Shape.h"
#include "engine/content/ValueInfo.h"
#include "engine/math/Space.h"

#include <array>

namespace sw {

enum class MeshRole { Junk, Ship, Station, None };

/// The first is the default.
inline constexpr std::array meshRoleChoices{Choice{"junk", Label::tr("Space junk")}, Choice{"ship", Label::tr("Ship")},
                                            Choice{"station", Label::tr("Station")},
                                            Choice{"none", Label::tr("Not used")}};
static_assert(follows<MeshRole, meshRoleChoices>());

/// A model for Dangerous, in the axes of an OBJ file: x to the right, y upwards, and the nose towards -z.
struct Mesh {
    /// Indices of vertices, anticlockwise as seen from outside.
    using Face = std::vector<std::uint32_t>;

    /// The colour of the faces from `firstFace` up to the next run. Without a colour, they take the role's colour.
    struct Run {
        std::size_t firstFace = 0;
        std::optional<Colour> colour;

        bool operator==(const Run &) const = default;
    };

    std::string name;
    MeshRole role = MeshRole::Junk;
    std::vector<Vec3> vertices; ///< In [-1..1].
    std::vector<Face> faces;
    std::vector<Run> colours;
    Extras extras;

    bool operator==(const Mesh &) const = default;
};

bool liesInCube(Vec3 vertex);

/// Centres a mesh and scales it, keeping its proportions, until it just fills [-1..1]. It rounds to six decimals.
void fitToCube(Mesh &mesh);

/// A quarter turn about x, y or z, which is exact.
void turnAQuarter(Mesh &mesh, int axis);

} // namespace sw
