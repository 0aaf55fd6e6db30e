#include "engine/render/space/Overlay.h"

#include "engine/dangerous/Stars.h"

namespace sw {
namespace {

constexpr Colour marked = 0xff35c4e8;
constexpr Colour culled = 0xffff5a48;
constexpr int circleSteps = 40;

/// Draws a sphere's silhouette: the circle along which lines of sight touch it.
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

/// The frustum is four planes with no far end. Three rectangles, 300 m apart, are drawn across it to show its shape.
void paintFrustum(Raster &raster, const Matrix43 &toViewer)
{
    constexpr Colour colour = 0xffffffff;
    const Lens &lens = raster.lens();
    const std::array corners{Vec(0, 0), Vec(lens.size.x, 0), lens.size, Vec(0, lens.size.y)};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 ray = lens.rayThrough(corners[i]);
        raster.line(toViewer.translation, toViewer(ray * 20'000.0), colour, 0.9);
        for (const double z : {100.0, 400.0, 700.0})
            raster.line(toViewer(ray * z), toViewer(lens.rayThrough(corners[(i + 1) % corners.size()]) * z), colour,
                        0.5);
    }
}

void paintEdges(Raster &raster, const Solid &solid, const Matrix43 &toCamera, Colour colour)
{
    for (const Solid::Face &face : solid.faces()) {
        for (std::size_t i = 0; i < face.corners.size(); ++i)
            raster.line(toCamera(solid.vertices()[face.corners[i]]),
                        toCamera(solid.vertices()[face.corners[(i + 1) % face.corners.size()]]), colour, 0.35);
    }
}

} // namespace

std::optional<SpaceBody> findShown(SpaceBodyId id, const Voyage &voyage)
{
    if (const SpaceBody *body = voyage.find(id))
        return *body;
    return id == SpaceBodyId::OwnShip ? ownShipIn(voyage) : std::nullopt;
}

SpaceBodyId bodyAt(Vec pixel, const Voyage &voyage, const Camera &camera, const Lens &lens)
{
    const auto miss = [&](const SpaceBody &body) {
        const Vec3 centre = camera(body.pose.position);
        if (centre.z < Lens::nearPlane || !lens.maySee(centre, body.size))
            return std::pair(infinity, infinity);
        return std::pair(std::max(length(lens.project(centre) - pixel) - body.size * lens.focalLength / centre.z, 0.0),
                         centre.z);
    };
    if (const std::optional<SpaceBody> ship = ownShipIn(voyage); ship && miss(*ship).first == 0)
        return ship->id;
    return std::ranges::min_element(voyage.bodies, {}, miss)->id;
}

PipelineSample paintOverlay(SpaceView &view, const SpaceView::Options &options, const Voyage &voyage,
                            const Project &project, const SpaceBody &picked, std::size_t vertex)
{
    Raster &raster = view.raster();
    const Camera camera = cameraOf(voyage, options.time);
    const Camera viewer = viewerOf(camera, options.lessons);
    const auto paintBounds = [&](const SpaceBody &body) {
        const Pose3 pose = body.at(options.time);
        const Solid &solid = view.solidOf(body, project);
        const double radius = solid.radius() * body.size;
        const Vec3 centre = viewer(pose.position);
        const bool isCulled = !raster.lens().maySee(camera(pose.position), radius);
        if (isCulled && raster.lens().maySee(centre, radius))
            paintEdges(raster, solid.goodTo(0.1), viewer.concatenate(pose, body.size), culled);
        paintSphere(raster, centre, radius, body.id == picked.id ? marked : (isCulled ? culled : 0xff8fa0b8),
                    body.id == picked.id || isCulled ? 1 : 0.45);
    };
    std::ranges::for_each(voyage.bodies, paintBounds);
    if (const std::optional<SpaceBody> ship = ownShipIn(voyage))
        paintBounds(*ship);
    if (options.lessons.picture == Lessons::Picture::Outside)
        paintFrustum(raster, viewer.concatenate(camera.pose(), 1));
    else if (options.lessons.picture == Lessons::Picture::Camera)
        paintStarBox(raster, camera, options.starsLeftAt.value_or(camera.pose().position));

    // The ship's axes as they lie in the universe, which is drawn at a fixed slant in a corner.
    const Quaternion orientation = voyage.craft.pose.orientation;
    const Vec3 corner = raster.lens().rayThrough(Vec(0.27, 0.4) * raster.lens().size.y) * 2.0;
    const double arm = 0.17 * raster.lens().size.y / raster.lens().focalLength;
    const Quaternion slant = facing(corner) * turnAbout(rightAxis, -25) * turnAbout(upAxis, 35);
    paintAxes(raster, {Matrix43::turning(slant, arm).axes, corner}, 0.3);
    const Matrix43 basis{Matrix43::turning(slant * orientation, arm).axes, corner};
    paintAxes(raster, basis, 1);
    std::array<Vec, 3> tips{};
    std::ranges::transform(basis.axes, tips.begin(), [&](Vec3 axis) { return raster.lens().project(corner + axis); });

    const std::span<const Vec3> vertices = view.solidOf(picked, project).vertices();
    vertex = vertices.empty() ? 0 : vertex % vertices.size();
    const VertexJourney journey(camera, picked.at(options.time), picked.size,
                                vertices.empty() ? Vec3(0, 0, 0) : vertices[vertex]);
    paintAxes(raster, viewer.concatenate(picked.at(options.time), 1.8 * picked.size), 1);
    // The vertex's marker is moved close to the camera, so that it shows even when the vertex is on the far side.
    if (const Vec3 seen = viewer(journey.stages[2]); seen.z >= Lens::nearPlane)
        paintSphere(raster, seen * (2 / seen.z), 10 * options.pixelRatio / raster.lens().focalLength, 0xffffd24a, 1);
    return {picked, vertex,       vertices.size(), journey, raster.lens(), orientation, raster.lens().project(corner),
            tips,   view.counts()};
}

} // namespace sw
