// What a body looks like: its shape, a frame of its animation, or its text. The game and the level editor both draw
// bodies through this.
#pragma once

#include "engine/arcade/rules/Probe.h"
#include "engine/render/Animator.h"

namespace sw {

/// It serves one painting, and keeps what the bodies of that have in common.
class BodyPainter
{
public:
    /// Texts read their formulas in `world`. `time` is within its last tick, from 0 to 1.
    BodyPainter(const World &world, const LevelConfig &config, double time = 1)
        : m_world(world), m_config(config), m_time(time), m_animator(config)
    {
    }

    /// No part of what shows of the body is farther from its centre.
    double reachOf(const Body &body) const;

    /// `size` and `position` are the drawing's, and `opacity` is on top of the body's own. Returns roughly how many
    /// points and pixels of line that was, if a unit of the drawing is so many pixels.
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

/// Draws a body's text, with a line for each of its lines. Returns the box that it takes before it is turned.
Box addBodyText(Drawing &drawing, std::string_view text, Vec centre, double height, double angle, const Ink &ink);

} // namespace sw
