#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/render/Drawing.h"

namespace sw {

struct Animation {
    std::span<const ShapeId> frames;
    double seconds = 1; ///< The duration of the whole loop.
    bool blends = false;
};

/// The result has no frames if the kind or the body is not animated.
Animation animationOf(const Traits &traits, const LevelConfig &config);
Animation animationOf(const Body &body, const LevelConfig &config);

/// Supplies the pictures of animations during one painting. Bodies at the same point of a blend share one picture.
class Animator
{
public:
    explicit Animator(const LevelConfig &config) : m_config(config) {}

    /// The animation must have frames. The result lasts until the next call.
    std::span<const FlatPath> pictureAt(const Animation &animation, double seconds, const Ink &ink);

private:
    struct Blend {
        const Figure *from = nullptr;
        const Figure *to = nullptr;
        Colour line = 0;
        Colour fill = 0;
        std::vector<FlatPath> picture;
    };

    const LevelConfig &m_config;
    std::vector<Blend> m_blends; ///< A cache of the latest blend for each step between two frames.
    Budget m_budget; ///< Once it is spent, frames are shown without blending.
};

} // namespace sw
