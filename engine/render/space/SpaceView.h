#pragma once

#include "engine/dangerous/Hangar.h"
#include "engine/render/space/Debris.h"
#include "engine/render/space/Lessons.h"
#include "engine/render/space/Sky.h"
#include "engine/render/space/SolidPainter.h"

namespace sw {

/// The camera that the picture is drawn from. It is `camera` itself, unless a lesson looks at that camera from outside.
Camera viewerOf(const Camera &camera, const Lessons &lessons);

/// The player's craft as a body, while the view shows it.
std::optional<SpaceBody> ownShipIn(const Voyage &voyage);

/// Paints a voyage in software, from the far sky to the nearest star.
class SpaceView
{
public:
    struct Options {
        glm::ivec2 size; ///< Device pixels.
        double time = 1; ///< Within the last tick, from 0 to 1.
        double pixelRatio = 1;
        bool wireframe = false;
        std::optional<Vec3> starsLeftAt;
        Lessons lessons;
    };

    /// Starts a frame, and records everything that is in view in the raster.
    void draw(const Voyage &voyage, const Project &project, const Debris &debris, const Options &options);
    /// Turns the frame into pixels. The target must have the size that `draw` was given.
    void paint(const PixelView &target, const ParallelFor &parallelFor = serialFor) const
    {
        m_raster.paint(target, parallelFor);
    }

    /// The raster of the current frame. More may be drawn into it before `paint`.
    Raster &raster() { return m_raster; }
    const FrameCounts &counts() const { return m_painter.counts; }
    const Solid &solidOf(const SpaceBody &body, const Project &project)
    {
        return m_hangar.modelOf(body, project).solid;
    }

private:
    struct Visible {
        double distance;
        const Solid *solid;
        Colour colour;
        Pose3 pose;
        double size;
    };

    void cull(const Voyage &voyage, const Project &project, const Camera &camera, const Options &options);
    void paintSolid(const Visible &object, const Camera &camera, const Lighting &lighting);
    void paintGates(const Pose3 &station, const Camera &camera);

    Raster m_raster;
    SolidPainter m_painter;
    FarSky m_sky;
    Hangar m_hangar;
    std::vector<Visible> m_visible;
};

} // namespace sw
