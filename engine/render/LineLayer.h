// Our line rasteriser. A pixel's opacity follows from its distance to the nearest line, so joints and crossings have
// the same weight as the rest. The cost is the lines' length times their width, halo included. It works in bands of
// rows that stay in the processor's cache, and only the tiles that lines touch are composed and cleared.
#pragma once

#include "engine/math/Segment.h"
#include "engine/render/PixelView.h"

#include <vector>

namespace sw {

/// How a line's opacity falls with distance. Lengths are device pixels.
struct Falloff {
    Falloff(double width, double haloRadius, double haloStrength)
        : edge(static_cast<float>(width / 2 + 0.5)),
          reach(edge + static_cast<float>(haloStrength > 0 ? haloRadius : 0)),
          halo(static_cast<float>(haloStrength))
    {
    }

    float edge; ///< The line itself fades out over the last pixel before this.
    float reach;
    float halo;
};

class LineLayer
{
public:
    /// Starts a frame. `persistence` is the share of its light that stays for the next, from 0 to 1.
    void begin(const PixelView &target, double persistence);

    void add(Segment line, Colour colour, const Falloff &falloff);
    void addRing(Vec centre, double radius, Colour colour, const Falloff &falloff);

    /// Lays the lines over one band of the target. Afterglow needs it called once a frame for every band.
    void paintBand(int index);

private:
    static constexpr int tileSize = bandHeight; ///< A band is one row of tiles.

    /// In these coordinates a pixel's centre is at whole numbers, and the line runs downwards.
    struct Line {
        glm::vec2 from;
        glm::vec2 span;
        Colour premultiplied;
        Falloff falloff;
        float radius = 0; ///< A ring is what lies this far from a line of no length.
    };

    struct Band {
        int top;
        int height;
        int imageTop; ///< Where the image holds it.
        std::uint8_t *brightest; ///< For each of its tiles, a bound on the opacity. 0 is a blank tile.
    };

    Colour *row(int imageY) { return m_image.data() + std::ptrdiff_t{imageY} * m_stride; }
    void note(const Line &line);
    // `L` is one of the `Lanes`.
    template <class L>
    void draw(const Line &line, const Band &band);
    template <class L>
    void compose(const Band &band);

    PixelView m_target;
    int m_stride = 0;
    float m_persistence = 0;
    std::vector<Colour> m_image; ///< One band for each task serves them all, unless their light has to last.
    std::vector<std::uint8_t> m_brightest;
    std::vector<std::vector<Line>> m_bands;
};

} // namespace sw
