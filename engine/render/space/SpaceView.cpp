#include "engine/render/space/SpaceView.h"

#include "engine/dangerous/Station.h"
#include "engine/render/space/GlobePainter.h"

namespace sw {
namespace {

constexpr Colour emptySpace = 0xff020309;

constexpr double finestSolidDetail = 2.5; ///< Pixels.

constexpr int gateCount = 5;
// Metres.
constexpr double gateSpacing = 350;
constexpr double gateRange = 7'500;
constexpr double longestStreak = 260;

Vec3 streakOf(const Voyage &voyage)
{
    if (voyage.phase == Voyage::Phase::Jumping) {
        const double progress = static_cast<double>(voyage.phaseTicks) / Voyage::jumpTicks;
        return voyage.craft.pose.forward() * (20 + 4'000 * progress * progress * progress);
    }
    const Vec3 velocity = voyage.phase == Voyage::Phase::Flying ? voyage.craft.velocity() : Vec3(0, 0, 0);
    return unit(velocity) * std::min(0.05 * length(velocity), longestStreak);
}

} // namespace

Camera viewerOf(const Camera &camera, const Lessons &lessons)
{
    if (lessons.picture != Lessons::Picture::Outside)
        return camera;
    // Above the camera, behind it and to its right, facing the middle of the junk.
    const Pose3 &pose = camera.pose();
    return Camera({pose.position + pose.orientation * Vec3(560, 480, -330),
                   pose.orientation * turnAbout(upAxis, -42) * turnAbout(rightAxis, 30)});
}

std::optional<SpaceBody> ownShipIn(const Voyage &voyage)
{
    if (voyage.view != ViewDirection::Chase ||
        (voyage.phase != Voyage::Phase::Flying && voyage.phase != Voyage::Phase::Jumping))
        return {};
    return SpaceBody{.id = SpaceBodyId::OwnShip,
                     .type = SpaceBody::Type::Ship,
                     .size = Craft::size,
                     .pose = voyage.craft.pose,
                     .before = voyage.craft.before};
}

void SpaceView::draw(const Voyage &voyage, const Project &project, const Debris &debris, const Options &options)
{
    const Lessons &lessons = options.lessons;
    const Camera culler = cameraOf(voyage, options.time);
    const Camera camera = viewerOf(culler, lessons);
    const Vec3 eye = camera.pose().position;
    const bool showsDepth = lessons.picture == Lessons::Picture::Depth;
    m_raster.setTestsDepth(lessons.testsDepth);
    m_raster.setSmooths(!options.wireframe && !showsDepth);
    m_painter.cullingEye = lessons.cullsBackFaces ? std::optional(camera(culler.pose().position)) : std::nullopt;
    m_raster.begin(Lens::of(options.size, project.settings.number("dangerous.fieldOfView")), emptySpace,
                   std::max(std::round(options.pixelRatio), 1.0));
    m_painter.counts = {};
    const auto lightingAt = [&](Vec3 position) {
        return Lighting{camera.rotation().linear(unit(voyage.system.sun().centre - position)),
                        options.wireframe ? std::optional(emptySpace) : std::nullopt};
    };
    m_sky.paint(m_raster, camera, voyage.system.seed);
    cull(voyage, project, culler, options);

    // Globes need no depth buffer. An object that overlaps a globe on the screen is behind it exactly when the object
    // is farther away than the globe's horizon.
    const auto horizonOf = [eye](const Globe &globe) {
        return std::sqrt(std::max(lengthSquared(globe.centre - eye) - globe.radius * globe.radius, 0.0));
    };
    std::vector<Globe> globes = voyage.system.globes;
    std::ranges::sort(globes, std::greater(), horizonOf);
    std::ranges::sort(m_visible, std::greater(), &Visible::distance);
    const Lighting lighting = lightingAt(eye);
    auto next = m_visible.begin();
    for (const Globe &globe : globes) {
        for (; next != m_visible.end() && next->distance > horizonOf(globe); ++next)
            paintSolid(*next, camera, lighting);
        paintGlobe(m_raster, camera, globe, lightingAt(globe.centre));
    }
    for (; next != m_visible.end(); ++next)
        paintSolid(*next, camera, lighting);
    m_raster.smoothEdges();
    if (showsDepth) {
        m_raster.cover([](Band &band) { band.showNearness(); });
        return;
    }

    if (voyage.phase == Voyage::Phase::Flying)
        paintGates(voyage.station().at(options.time), camera);
    debris.paint(m_raster, camera, voyage, options.time);
    paintNearStars(m_raster, camera, project.settings.integer("dangerous.stars"), streakOf(voyage),
                   options.starsLeftAt);
}

void SpaceView::cull(const Voyage &voyage, const Project &project, const Camera &camera, const Options &options)
{
    const bool isOutside = options.lessons.picture == Lessons::Picture::Outside;
    const Camera viewer = viewerOf(camera, options.lessons);
    m_visible.clear();
    const auto offer = [&](const SpaceBody &body) {
        const Hangar::Model model = m_hangar.modelOf(body, project);
        const Pose3 pose = body.at(options.time);
        const Vec3 centre = camera(pose.position);
        if (m_raster.lens().maySee(centre, model.solid.radius() * body.size))
            m_visible.push_back(
                {length(isOutside ? viewer(pose.position) : centre), &model.solid, model.colour, pose, body.size});
        else
            ++m_painter.counts.objectsCulled;
    };
    std::ranges::for_each(voyage.bodies, offer);
    if (const std::optional<SpaceBody> ship = ownShipIn(voyage))
        offer(*ship);
}

void SpaceView::paintSolid(const Visible &object, const Camera &camera, const Lighting &lighting)
{
    // An object smaller than a pixel is drawn as a dot. As polygons it would twinkle, since it would cover a pixel's
    // centre in only some frames.
    if (const double pixels = object.size * m_raster.lens().focalLength / object.distance; pixels < 1)
        m_raster.dot(camera(object.pose.position), object.colour, pixels);
    else
        m_painter.paint(m_raster, object.solid->goodTo(finestSolidDetail / pixels),
                        camera.concatenate(object.pose, object.size), object.colour, lighting);
}

/// Frames of light that turn with the slot, and lead into it.
void SpaceView::paintGates(const Pose3 &station, const Camera &camera)
{
    const double opacity = std::min(3 * (1 - length(camera(station.position)) / gateRange), 1.0);
    const Matrix43 toCamera = camera.concatenate(station, 1);
    for (int gate = 1; gate <= gateCount && opacity > 0; ++gate) {
        const auto cornerAt = [&](Vec corner) {
            return toCamera(Vec3(corner * station::slot, -station::halfLength - gate * gateSpacing));
        };
        for (const Vec corner : {Vec(1, 1), Vec(-1, 1), Vec(-1, -1), Vec(1, -1)}) {
            for (const double frame : {1.0, 1.03})
                m_raster.line(cornerAt(corner * frame), cornerAt(perpendicular(corner) * frame), 0xff58f0b0, opacity);
        }
    }
}

} // namespace sw
