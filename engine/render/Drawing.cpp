#include "engine/render/Drawing.h"

#include "engine/content/Holes.h"

namespace sw {

Ink Ink::faded(double opacity) const
{
    const auto fade = [opacity](Colour colour) {
        return static_cast<Colour>((colour >> 24) * std::clamp(opacity, 0.0, 1.0)) << 24 | (colour & 0xffffff);
    };
    return {fade(line), fade(fill), glows, widest, overrides, weight, trimWidth};
}

void Drawing::clear()
{
    m_points.clear();
    m_strokes.clear();
    m_rings.clear();
    m_captions.clear();
    m_clearings.clear();
    m_layerStarts.clear();
    m_mainLayer = 0;
    m_opacity = 1;
    m_toPicture = {};
}

void Drawing::beginLayer(bool isMain)
{
    // Each layer costs a pass over the picture. Beyond this many, further strokes join the last layer.
    constexpr std::size_t mostLayers = 64;
    const std::size_t start = m_layerStarts.empty() ? 0 : m_layerStarts.back();
    if (m_strokes.size() > start && (isMain || m_layerStarts.size() < mostLayers))
        m_layerStarts.push_back(m_strokes.size());
    if (isMain)
        m_mainLayer = m_layerStarts.size();
}

void Drawing::add(std::span<const Vec> points, bool closed, const Transform &transform, Ink ink)
{
    m_strokes.push_back({m_points.size(), points.size(), closed, ink.faded(m_opacity)});
    const Transform toPicture = m_toPicture * transform;
    for (const Vec point : points)
        m_points.push_back(toPicture(point));
}

void Drawing::addLine(Vec from, Vec to, Ink ink)
{
    add(std::array{from, to}, false, {}, ink);
}

void Drawing::addRing(const Ring &ring)
{
    const double scale = m_toPicture.linear.cosine;
    m_rings.push_back({m_toPicture(ring.centre), ring.radius * scale, ring.colour, ring.width * scale});
}

void Drawing::addCaption(Caption caption)
{
    caption.box = {m_toPicture(caption.box.min), m_toPicture(caption.box.max)};
    caption.colour = Ink{caption.colour}.faded(m_opacity).line;
    m_captions.push_back(std::move(caption));
}

void Drawing::addShape(const Shape &shape, const Transform &transform, Ink ink, double opacity)
{
    addPaths(flattened(shape.paths), transform, ink, opacity);
}

void Drawing::addPaths(std::span<const FlatPath> paths, const Transform &transform, Ink ink, double opacity)
{
    const double size = length((m_toPicture * transform).linear({1, 0}));
    for (const FlatPath &path : paths) {
        const Ink own{.line = ink.overrides ? ink.line : path.colour.value_or(ink.line),
                      .fill = path.fill.value_or(ink.fill),
                      .glows = ink.glows,
                      .widest = ink.widest,
                      .weight = static_cast<float>(path.width),
                      .trimWidth =
                          path.trimWidth == infinity ? ink.trimWidth : static_cast<float>(path.trimWidth * size)};
        add(path.points, path.enclosesArea(), transform, own.faded(opacity));
    }
}

void addBar(Drawing &drawing, const Box &box, double share, Colour colour)
{
    const Box filled{box.min, {box.min.x + box.size().x * std::clamp(share, 0.0, 1.0), box.max.y}};
    drawing.add(cornersOf(filled), true, {}, Ink{0, colour, false}.faded(0.85));
    drawing.add(cornersOf(box), true, {}, Ink{colour, 0, false, box.size().y / 5}.faded(0.7));
}

} // namespace sw
