// The two phases of collision made visible, for F3.
#pragma once

#include "engine/arcade/Step.h"
#include "engine/render/PixelView.h"
#include "engine/render/WorldDrawing.h"

namespace sw {

struct BufferColours {
    Colour red;
    Colour green;
    Colour both;
    bool striped; ///< Whether the green body is striped, so that it can be told from the red one without colour.

    Colour at(int x, int y, bool isRed, bool isGreen) const;
    bool operator==(const BufferColours &) const = default;
};

/// Red and green at 50 % on black, and their sum where both are.
inline constexpr BufferColours trueColours{0xff800000, 0xff008000, 0xff808000, false};
inline constexpr BufferColours brightColours{0xffd22d2d, 0xff22a842, 0xffffffff, true};
inline constexpr BufferColours orangeAndBlue{0xffe69500, 0xff1f7ae0, 0xffffffff, true};

/// What F3 draws over the game's picture.
struct CollisionOverlay {
    BodyId red = BodyId::None;
    BodyId green = BodyId::None;
    BufferColours colours = brightColours;
    bool wholeField = false; ///< The field is shown as a buffer.
    bool grid = false; ///< The broad phase's cells are shown, and the candidate pairs that it found.

    bool operator==(const CollisionOverlay &) const = default;
};

/// "Bodies: 12", "All pairs: 66" and so on, for the tick that led to a world.
std::vector<std::string> broadPhaseCounts(const World &world, const Workspace &lastTick);

/// The bounding circles and the counts, and the grid if it is asked for.
void drawBroadPhase(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment,
                    const Workspace &lastTick, const CollisionOverlay &overlay);

/// Paints the whole field with the collision buffer's rasteriser, and stretches it over the target. The player's side
/// is red, and everything else is green. The buffer has one pixel for each field unit, but at most 2,048 pixels a side.
void paintFieldAsBuffer(const PixelView &target, const World &world, const LevelConfig &config,
                        const Viewpoint &viewpoint, const BufferColours &colours);

} // namespace sw
