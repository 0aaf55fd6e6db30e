#include "engine/render/space/Overlay.h"

#include "engine/dangerous/Stars.h"

namespace sw {
namespace {

constexpr Colour marked = 0xff35c4e8;
constexpr int circleSteps = 40;

/// The circle along which lines of sight touch a sphere.
void paintSphere(Raster &raster, Vec3 centre, double radius, Colour colour, double opacity)
{
    const double share = 1 - radius * radius / lengthSquared(centre);
    if (share <= 0 || !raster.lens().maySee(centre, radius))
        return;
    const Matrix43 toCamera{Matrix43::turning(facing(centre), radius * std::sqrt(share)).axes, centre * share};
    const auto pointAt = [&toCamera](int step) { return toCamera(Vec3(direction(360.0 * step / circleSteps), 0)); };
    for (int step = 0; step < circleSteps; ++step)
        raster.line(pointAt(step), pointAt(step + 1), colour, opacity);
}

void paintStarBox(Raster &raster, const Camera &camera, Vec3 centre)
{
    // From inside, a cube's twelve edges are seldom in view, so each side has a cross as well.
    for (int axis = 0; axis < 3; ++axis) {
        for (int i = 0; i < 9; ++i) {
            const int first = i % 3 - 1;
            const int second = i / 3 - 1;
            Vec3 middle{0, 0, 0};
            Vec3 half{0, 0, 0};
            middle[(axis + 1) % 3] = first * starBox / 2;
            middle[(axis + 2) % 3] = second * starBox / 2;
            half[axis] = starBox / 2;
            if (first != 0 || second != 0)
                raster.line(camera(centre + middle - half), camera(centre + middle + half), 0xffb08cff,
                            first != 0 && second != 0 ? 0.8 : 0.3);
        }
    }
}

void paintAxes(Raster &raster, const Matrix43 &toCamera, double opacity)
{
    constexpr std::array<Colour, 3> colours{0xffff6b6b, 0xff6bf08a, 0xff6bb0ff};
    for (std::size_t axis = 0; axis < colours.size(); ++axis)
        raster.line(toCamera.translation, toCamera.translation + toCamera.axes[axis], colours[axis], opacity);
}

} // namespace

SpaceBodyId bodyAt(Vec pixel, const Voyage &voyage, const Lens &lens)
{
    const Camera camera = cameraOf(voyage, 1);
    const auto miss = [&](const SpaceBody &body) {
        const Vec3 centre = camera(body.pose.position);
        if (centre.z < Lens::nearPlane || !lens.maySee(centre, body.size))
            return std::pair(infinity, infinity);
        return std::pair(std::max(length(lens.project(centre) - pixel) - body.size * lens.focalLength / centre.z, 0.0),
                         centre.z);
    };
    return std::ranges::min_element(voyage.bodies, {}, miss)->id;
}

PipelineSample paintOverlay(SpaceView &view, const SpaceView::Options &options, const Voyage &voyage,
                            const Project &project, const SpaceBody &picked, std::size_t vertex)
{
    Raster &raster = view.raster();
    const Camera camera = cameraOf(voyage, options.time);
    for (const SpaceBody &body : voyage.bodies) {
        paintSphere(raster, camera(body.at(options.time).position), view.solidOf(body, project).radius() * body.size,
                    body.id == picked.id ? marked : 0xff8fa0b8, body.id == picked.id ? 1 : 0.45);
    }
    paintStarBox(raster, camera, options.starsLeftAt.value_or(camera.pose().position));

    // The ship's axes as they lie in the universe, which is drawn at a fixed slant in a corner.
    const Quaternion orientation = voyage.craft.pose.orientation;
    const Vec3 corner = raster.lens().rayThrough(Vec(0.17, 0.33) * raster.lens().size.y) * 2.0;
    const double arm = 0.17 * raster.lens().size.y / raster.lens().focalLength;
    const Quaternion slant = facing(corner) * turnAbout(rightAxis, -25) * turnAbout(upAxis, 35);
    paintAxes(raster, {Matrix43::turning(slant, arm).axes, corner}, 0.3);
    const Matrix43 basis{Matrix43::turning(slant * orientation, arm).axes, corner};
    paintAxes(raster, basis, 1);
    std::array<Vec, 3> tips{};
    std::ranges::transform(basis.axes, tips.begin(),
                           [&](Vec3 axis) { return raster.lens().project(corner + axis * 1.2); });

    const std::span<const Vec3> vertices = view.solidOf(picked, project).vertices();
    vertex = vertices.empty() ? 0 : vertex % vertices.size();
    const VertexJourney journey(camera, picked.at(options.time), picked.size,
                                vertices.empty() ? Vec3(0, 0, 0) : vertices[vertex]);
    paintAxes(raster, camera.concatenate(picked.at(options.time), 1.8 * picked.size), 1);
    std::optional<Vec> pixel;
    if (const Vec3 seen = journey.product(journey.stages[0]); seen.z >= Lens::nearPlane) {
        pixel = raster.lens().project(seen);
        // Brought to the front, so that it is marked on the far side too.
        paintSphere(raster, seen * (2 / seen.z), 10 * options.pixelRatio / raster.lens().focalLength, 0xffffd24a, 1);
    }
    return {picked, vertex, vertices.size(), journey, pixel, orientation, tips, view.counts()};
}

} // namespace sw
