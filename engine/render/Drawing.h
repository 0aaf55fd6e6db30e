// A picture as coloured lines in field coordinates: what a world is turned into, and what a Display paints.
#pragma once

#include "engine/collision/Pose.h"

#include <array>
#include <limits>
#include <string>

namespace sw {

struct Ink {
    Colour line = 0xffffffff;
    Colour fill = 0; ///< For closed strokes.
    bool glows = true;
    double widest = infinity; ///< A limit on `look.lineWidth`, in the drawing's units.
    bool overrides = false; ///< If true, `line` overrides the line colours of a shape's paths.
    float weight = 1; ///< A factor on the line's width. At 0 the fill is drawn alone, and its edges are smoothed.
    /// A further limit on the width of a line that outlines a fill. When this limit narrows the line, the halo fades
    /// too. A line narrower than a pixel is painted fainter.
    float trimWidth = std::numeric_limits<float>::infinity();

    Ink faded(double opacity) const;
};

/// A line of text to show at the bottom of the picture.
struct Notice {
    std::string text;
    std::optional<Colour> colour;
};
using Notices = std::vector<Notice>;

inline constexpr Colour warningColour = 0xffffb04a;

class Drawing
{
public:
    struct Stroke {
        std::size_t first = 0;
        std::size_t count = 0;
        bool closed = false;
        Ink ink;
    };

    struct Ring {
        Vec centre;
        double radius = 0;
        Colour colour = 0;
        double width = 0; ///< The line's width, in the drawing's units. It is painted at least a pixel wide.
    };

    /// One line of text that the stroke font cannot write. The shell paints it over the pixels in its own font, with
    /// capitals as high as the box, from the box's bottom left corner.
    struct Caption {
        std::string text; ///< UTF-8.
        Box box;
        Colour colour = 0;
    };

    /// A part of the picture that is kept clear for a text. Lines are cut there, and small rings are left out.
    struct Clearing {
        Box box;
        std::size_t strokes = 0; ///< How many strokes were added before the clearing. Only those are left out of it.
    };

    /// Empties the drawing, but keeps its memory for reuse.
    void clear();

    /// Fades the strokes and captions that are added from now on.
    void setOpacity(double opacity) { m_opacity = opacity; }

    /// Whatever is added from now on is shown with `centre` at the origin, and `zoom` times smaller.
    void setViewpoint(Vec centre, double zoom) { m_toPicture = {{1 / zoom, 0}, -centre / zoom}; }

    /// Starts a layer that covers everything added before. Within one layer, every line lies over every fill. Only the
    /// main layer has an afterglow. The first layer is the main one, unless a later one is begun with `isMain`.
    void beginLayer(bool isMain = false);

    void add(std::span<const Vec> points, bool closed, const Transform &transform, Ink ink);
    void addLine(Vec from, Vec to, Ink ink);
    void addRing(const Ring &ring);
    void addCaption(Caption caption);
    void clearAway(const Clearing &clearing) { m_clearings.push_back(clearing); }

    /// `ink` is used for the paths that have no colours of their own.
    void addShape(const Shape &shape, const Transform &transform, Ink ink, double opacity = 1);
    /// Like `addShape`, for paths that are already `flattened`. This avoids cutting their holes in every frame.
    void addPaths(std::span<const FlatPath> paths, const Transform &transform, Ink ink, double opacity = 1);

    std::span<const Stroke> strokes() const { return m_strokes; }
    std::span<const Vec> pointsOf(const Stroke &stroke) const
    {
        return std::span(m_points).subspan(stroke.first, stroke.count);
    }
    /// The index of the first stroke of each layer, except for the first layer.
    std::span<const std::size_t> layerStarts() const { return m_layerStarts; }
    std::size_t mainLayer() const { return m_mainLayer; }
    std::span<const Ring> rings() const { return m_rings; }
    std::span<const Clearing> clearings() const { return m_clearings; }
    std::span<const Caption> captions() const { return m_captions; }

private:
    std::vector<Vec> m_points;
    std::vector<Stroke> m_strokes;
    std::vector<Ring> m_rings;
    std::vector<Caption> m_captions;
    std::vector<Clearing> m_clearings;
    std::vector<std::size_t> m_layerStarts;
    std::size_t m_mainLayer = 0;
    double m_opacity = 1;
    Transform m_toPicture;
};

/// Clockwise from the top left.
inline std::array<Vec, 4> cornersOf(const Box &box)
{
    return {box.min, Vec(box.max.x, box.min.y), box.max, Vec(box.min.x, box.max.y)};
}

/// Adds a rectangular outline, filled from the left by a share from 0 to 1.
void addBar(Drawing &drawing, const Box &box, double share, Colour colour);

} // namespace sw
