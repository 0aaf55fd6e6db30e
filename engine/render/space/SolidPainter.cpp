#include "engine/render/space/SolidPainter.h"

namespace sw {
namespace {

constexpr double ambient = 0.2;
constexpr double sunlight = 0.72;
/// A light from the eye, which keeps the faces on the night side distinct from each other.
constexpr double headlight = 0.36;

} // namespace

Colour shaded(Colour colour, double towardsSun, double towardsEye)
{
    const double light = ambient + sunlight * std::max(towardsSun, 0.0) + headlight * std::max(towardsEye, 0.0);
    return blend(0, colour, static_cast<std::uint32_t>(256 * std::min(light, 1.0)));
}

void SolidPainter::paint(Raster &raster, const Solid &solid, const Matrix43 &toCamera, Colour colour,
                         const Lighting &lighting)
{
    m_vertices.clear();
    for (const Vec3 vertex : solid.vertices())
        m_vertices.push_back(toCamera(vertex));
    ++counts.objectsDrawn;
    counts.vertices += static_cast<int>(m_vertices.size());

    // Transform the eye and the sun into the model's axes, so that the normals need not be transformed.
    const Vec3 eye = toCamera.unturned(cullingEye.value_or(Vec3(0, 0, 0)) - toCamera.translation);
    const Vec3 eyeward = unit(toCamera.unturned(-toCamera.translation));
    const Vec3 sunward = unit(toCamera.unturned(lighting.sunward));
    m_outlined.clear();
    for (const Solid::Face &face : solid.faces()) {
        if (cullingEye && dot(face.normal, eye - solid.vertices()[face.corners.front()]) <= 0) {
            ++counts.facesCulled;
            continue;
        }
        ++counts.facesDrawn;
        m_polygon.clear();
        for (const std::size_t corner : face.corners)
            m_polygon.push_back(m_vertices[corner]);
        const Colour own = face.paint.colour == 0 ? colour : face.paint.colour;
        Colour lit = face.paint.glows ? own : shaded(own, dot(face.normal, sunward), dot(face.normal, eyeward));
        if (face.paint.isVivid)
            lit = blend(lit, own, 128);
        raster.fill(m_polygon, lighting.wireframeOn.value_or(lit));
        if (lighting.wireframeOn)
            m_outlined.emplace_back(&face, own);
    }
    for (const auto &[face, own] : m_outlined) {
        for (std::size_t i = 0; i < face->corners.size(); ++i)
            raster.line(m_vertices[face->corners[i]], m_vertices[face->corners[(i + 1) % face->corners.size()]], own);
    }
}

} // namespace sw
