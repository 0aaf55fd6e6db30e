#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/render/space/SpaceView.h"

// The pipeline made visible, for F3.

namespace sw {

/// The picked body and vertex, and what the pipeline made of them in the last frame.
struct PipelineSample {
    SpaceBody body;
    std::size_t vertex = 0;
    std::size_t vertexCount = 0;
    VertexJourney journey;
    Lens lens;
    Quaternion orientation; ///< The orientation of the player's ship.
    Vec basisOrigin;
    std::array<Vec, 3> basisTips; ///< The pixels at which the ship's right, up and forward vectors end.
    FrameCounts counts;
};

/// One of the voyage's bodies, or the player's own ship while the view shows it.
std::optional<SpaceBody> findShown(SpaceBodyId id, const Voyage &voyage);

/// The visible body that is nearest to a pixel. The player's own ship counts only if the pixel is on it.
SpaceBodyId bodyAt(Vec pixel, const Voyage &voyage, const Camera &camera, const Lens &lens);

/// Draws bounding spheres, the star box, the ship's basis vectors and the picked vertex over the frame that `view` has
/// just drawn with these options. In the outside view it also draws the frustum, and shows culled bodies in red.
PipelineSample paintOverlay(SpaceView &view, const SpaceView::Options &options, const Voyage &voyage,
                            const Project &project, const SpaceBody &picked, std::size_t vertex);

} // namespace sw
