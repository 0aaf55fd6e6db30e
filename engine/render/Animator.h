#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/render/Drawing.h"

namespace sw {

struct Animation {
    std::span<const ShapeId> frames;
    double seconds = 1; ///< Of the whole loop.
    bool blends = false;
};

/// It has no frames if the kind or the body has none.
Animation animationOf(const Traits &traits, const LevelConfig &config);
Animation animationOf(const Body &body, const LevelConfig &config);

/// Gives the pictures of animations, for one painting. Bodies that are at the same point of a blend share its picture.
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
    std::vector<Blend> m_blends; ///< The last that was made for each step of the way.
    Budget m_budget; ///< Once it is spent, frames are shown without blending.
};

} // namespace sw
