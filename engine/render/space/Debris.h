#pragma once

#include "engine/dangerous/Camera.h"
#include "engine/dangerous/Voyage.h"
#include "engine/render/space/Raster.h"

namespace sw {

/// The lasers' beams and flying sparks. They follow a voyage's events and never touch its state.
class Debris
{
public:
    /// Call it after each tick.
    void advance(const SpaceEvents &events);
    void paint(Raster &raster, const Camera &camera, const Voyage &voyage, double time) const;

private:
    struct Spark {
        Vec3 position;
        Vec3 velocity;
        int lifetime = 0;
        int age = 0;
    };

    struct PirateBeam {
        Vec3 from;
        Vec3 to;
        int ticks; ///< Left.
    };

    void burst(Vec3 position, double size, int count);

    Random m_random;
    std::vector<Spark> m_sparks;
    std::vector<PirateBeam> m_pirateBeams;
    Vec3 m_beamEnd{0, 0, 0};
    int m_beamTicks = 0; ///< Left.
};

} // namespace sw
