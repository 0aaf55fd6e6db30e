#include "engine/render/Drawing.h"

namespace sw {

Ink Ink::faded(double opacity) const
{
    const auto fade = [opacity](Colour colour) {
        return static_cast<Colour>((colour >> 24) * std::clamp(opacity, 0.0, 1.0)) << 24 | (colour & 0xffffff);
    };
    return {fade(line), fade(fill), glows, widest};
}

void Drawing::clear()
{
    m_points.clear();
    m_strokes.clear();
    m_rings.clear();
    m_captions.clear();
    m_opacity = 1;
}

void Drawing::add(std::span<const Vec> points, bool closed, const Transform &transform, Ink ink)
{
    m_strokes.push_back({m_points.size(), points.size(), closed, ink.faded(m_opacity)});
    for (const Vec point : points)
        m_points.push_back(transform(point));
}

void Drawing::addLine(Vec from, Vec to, Ink ink)
{
    add(std::array{from, to}, false, {}, ink);
}

void Drawing::addCaption(Caption caption)
{
    caption.colour = Ink{caption.colour}.faded(m_opacity).line;
    m_captions.push_back(std::move(caption));
}

void Drawing::addShape(const Shape &shape, const Transform &transform, Ink ink, double opacity)
{
    for (const Path &path : shape.paths) {
        const Ink own{path.colour.value_or(ink.line), path.fill.value_or(ink.fill), ink.glows, ink.widest};
        add(path.points, path.enclosesArea(), transform, own.faded(opacity));
    }
}

} // namespace sw
