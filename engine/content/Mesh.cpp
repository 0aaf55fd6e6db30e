#include "engine/content/Mesh.h"

#include <utility>

namespace sw {

bool liesInCube(Vec3 vertex)
{
    return std::abs(vertex.x) <= 1 && std::abs(vertex.y) <= 1 && std::abs(vertex.z) <= 1;
}

void fitToCube(Mesh &mesh)
{
    Vec3 least(infinity);
    Vec3 most(-infinity);
    for (const Vec3 vertex : mesh.vertices) {
        least = glm::min(least, vertex);
        most = glm::max(most, vertex);
    }
    // Halves first, so that the largest doubles do not overflow.
    const Vec3 centre = least / 2.0 + most / 2.0;
    const Vec3 half = most / 2.0 - least / 2.0;
    const double reach = std::max({half.x, half.y, half.z});
    for (Vec3 &vertex : mesh.vertices)
        vertex = reach > 0 ? glm::round(glm::clamp((vertex - centre) / reach, -1.0, 1.0) * 1e6) / 1e6 : Vec3(0);
}

void turnAQuarter(Mesh &mesh, int axis)
{
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    for (Vec3 &vertex : mesh.vertices)
        vertex[first] = -std::exchange(vertex[second], vertex[first]);
}

} // namespace sw
