#pragma once

#include "engine/dangerous/Solid.h"
#include "engine/math/Matrix43.h"
#include "engine/render/space/Raster.h"

namespace sw {

/// The work of one frame.
struct FrameCounts {
    int objectsDrawn = 0;
    int objectsCulled = 0;
    int facesDrawn = 0;
    int facesCulled = 0; ///< They looked away.
    int vertices = 0;

    /// To take the drawn objects' vertices into the camera's axes.
    int multiplications() const
    {
        return objectsDrawn * Matrix43::multiplicationsToConcatenate + vertices * Matrix43::multiplicationsToApply;
    }
    int multiplicationsRotatingTwice() const { return 2 * vertices * Matrix43::multiplicationsToApply; }
};

struct Lighting {
    Vec3 sunward; ///< In the camera's axes, of length 1.
    /// Faces then take this colour, and so still hide what is behind them.
    std::optional<Colour> wireframeOn;
};

/// A face's colour, from the cosines between its normal and the ways to the sun and the eye.
Colour shaded(Colour colour, double towardsSun, double towardsEye);

class SolidPainter
{
public:
    void paint(Raster &raster, const Solid &solid, const Matrix43 &toCamera, Colour colour, const Lighting &lighting);

    FrameCounts counts;
    /// In the camera's axes. A face that looks away from this point is culled, and with none every face is drawn.
    std::optional<Vec3> cullingEye = Vec3(0, 0, 0);

private:
    std::vector<Vec3> m_vertices;
    std::vector<Vec3> m_polygon;
    std::vector<std::pair<const Solid::Face *, Colour>> m_outlined;
};

} // namespace sw
