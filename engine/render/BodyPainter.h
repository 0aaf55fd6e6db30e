// What a body looks like: its shape, a frame of its animation, or its text. The game and the level editor both draw
// bodies through this.
#pragma once

#include "engine/arcade/rules/Probe.h"
#include "engine/render/Animator.h"

namespace sw {

/// Make one for each painting. It caches what the bodies of that painting have in common.
class BodyPainter
{
public:
    /// The formulas in bodies' texts are evaluated in `world`. `time` is within the world's last tick, from 0 to 1.
    BodyPainter(const World &world, const LevelConfig &config, double time = 1)
        : m_world(world), m_config(config), m_time(time), m_animator(config)
    {
    }

    /// An upper bound on the distance from the body's centre to any part of its picture or text.
    double reachOf(const Body &body) const;

    /// `size` and `position` are in the drawing's units. `opacity` multiplies the body's own opacity. Returns an
    /// estimate of the cost, in points and pixels of line, for a drawing with `pixelsPerUnit`.
    std::int64_t draw(Drawing &drawing, const Body &body, Vec position, double size, const Ink &ink, double opacity,
                      double pixelsPerUnit = 1);

    /// The body must have a text.
    std::string textOf(const Body &body);

private:
    bool showsText(const Body &body) const;

    const World &m_world;
    const LevelConfig &m_config;
    double m_time;
    Animator m_animator;
    std::unique_ptr<Probe> m_probe; ///< Made for the first text that has a formula.
};

/// Draws a body's text, which may have several lines. Returns the text's box before rotation.
Box addBodyText(Drawing &drawing, std::string_view text, Vec centre, double height, double angle, const Ink &ink);

} // namespace sw
