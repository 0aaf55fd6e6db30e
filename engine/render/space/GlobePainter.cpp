#include "engine/render/space/GlobePainter.h"

#include "engine/render/space/Disc.h"

#include <bit>

namespace sw {
namespace {

constexpr int widestShift = 4; ///< A cell's side is two to the power of at most this.

/// Four bytes in one word, each followed by eight bits of fraction: from the top, alpha, green, red and blue. The
/// fractions start as zeros, so a difference of two words divides exactly by a cell's side, twice, and one addition
/// then steps all four. The alpha's top bit is left to the sign.
using Word = std::int64_t;

Word packed(Vec3 colour, double alpha = 0)
{
    const auto lane = [](double number) { return static_cast<Word>(std::min(number, 255.0)) << 8; };
    return lane(127 * alpha) << 48 | lane(colour[1]) << 32 | lane(colour[0]) << 16 | lane(colour[2]);
}

Colour colourOf(std::uint32_t redAndBlue, std::uint32_t green)
{
    return 0xff000000 | (redAndBlue >> 8 & 0xff00ff) | (green & 0xff00);
}

Colour colourIn(Word word)
{
    return colourOf(static_cast<std::uint32_t>(word), static_cast<std::uint32_t>(word >> 32));
}

/// In 32-bit halves, which the compiler can step four pixels at a time.
void paintRamp(std::span<Colour> pixels, Word start, Word step)
{
    auto redAndBlue = static_cast<std::uint32_t>(start);
    auto green = static_cast<std::uint32_t>(start >> 32);
    const auto redAndBlueStep = static_cast<std::int32_t>(step);
    const auto greenStep = static_cast<std::uint32_t>((step - redAndBlueStep) >> 32);
    for (Colour &pixel : pixels) {
        pixel = colourOf(redAndBlue, green);
        redAndBlue += redAndBlueStep;
        green += greenStep;
    }
}

struct Sample {
    Word lowland = 0; ///< Its alpha is the halo's.
    Word highland = 0;
    /// Blending this, and cutting it to a share from 0 to 256 only at each pixel, keeps a coast sharp on a coarse grid.
    Word height = 0;

    static Sample of(const Disc::Look &look, double sharpness)
    {
        return {packed(look.lowland, look.halo), packed(look.highland),
                static_cast<Word>(128 + 128 * sharpness * look.relief) * 256};
    }

    Sample stepTo(const Sample &other, int shift) const
    {
        return {(other.lowland - lowland) >> shift, (other.highland - highland) >> shift,
                (other.height - height) >> shift};
    }
    Sample after(const Sample &step, int count) const
    {
        return {lowland + step.lowland * count, highland + step.highland * count, height + step.height * count};
    }

    std::uint32_t halo() const { return static_cast<std::uint32_t>(lowland >> 55); }
    std::uint32_t highlandShare() const { return static_cast<std::uint32_t>(std::clamp<Word>(height >> 8, 0, 256)); }
};

/// One line of the grid. Only the samples in `known` have been worked out.
struct GridLine {
    std::vector<Sample> samples;
    Columns known;

    void cover(Columns wanted, int y, int cell, const Disc &disc, double sharpness)
    {
        for (int i = wanted.first; i < wanted.end; ++i) {
            if (!known.contains(i))
                samples[i] = Sample::of(disc.lookAt(i * cell, y), sharpness);
        }
        known = wanted;
    }
};

struct Brush {
    Disc disc;
    int shift;
    Colour air;
    bool outlined;

    void paintRow(std::span<Colour> pixels, int y, const GridLine &above, const GridLine &below) const
    {
        const Columns halo = disc.within(Disc::Halo, y);
        const Columns outer = disc.within(Disc::Outer, y);
        const Columns inner = disc.within(Disc::Inner, y);
        const auto sampleAt = [&](int i) {
            return above.samples[i].after(above.samples[i].stepTo(below.samples[i], shift), y & ((1 << shift) - 1));
        };
        if (halo.isEmpty())
            return;
        Sample next = sampleAt(halo.first >> shift);
        for (int i = halo.first >> shift; i << shift < halo.end; ++i) {
            Sample sample = std::exchange(next, sampleAt(i + 1));
            const Sample step = sample.stepTo(next, shift);
            const Columns cell{i << shift, std::min((i + 1) << shift, halo.end)};
            const std::uint32_t share = sample.highlandShare();
            if (inner.contains(cell.first) && inner.contains(cell.end - 1) && share % 256 == 0 &&
                share == next.highlandShare()) {
                // Most cells are all sea or all land.
                const auto ground = share == 0 ? &Sample::lowland : &Sample::highland;
                paintRamp(pixels.subspan(cell.first, cell.end - cell.first), sample.*ground, step.*ground);
                continue;
            }
            for (int x = cell.first; x < cell.end; ++x, sample = sample.after(step, 1)) {
                const auto ground = [&] {
                    return blend(colourIn(sample.lowland), colourIn(sample.highland), sample.highlandShare());
                };
                pixels[x] = inner.contains(x) ? ground() : blend(pixels[x], air, sample.halo());
                if (!inner.contains(x) && outer.contains(x))
                    pixels[x] = blend(pixels[x], outlined ? air : ground(),
                                      static_cast<std::uint32_t>(256 * disc.coverageAt(x, y)));
            }
        }
    }
};

void paintBand(Band &band, const Brush &brush, double sharpness)
{
    static_assert(bandHeight % (1 << widestShift) == 0);
    const int cell = 1 << brush.shift;
    const auto width = static_cast<int>(band.row(band.top).size());
    thread_local GridLine above;
    thread_local GridLine below;
    above.samples.resize(width / cell + 2);
    below.samples.resize(width / cell + 2);
    below.known = {};

    for (int top = band.top; top < band.end; top += cell) {
        const int bottom = std::min(top + cell, band.end);
        Columns wanted{width, 0};
        for (int y = top; y < bottom; ++y) {
            if (const Columns halo = brush.disc.within(Disc::Halo, y); !halo.isEmpty())
                wanted = {std::min(wanted.first, halo.first / cell), std::max(wanted.end, (halo.end - 1) / cell + 2)};
        }
        std::swap(above, below);
        below.known = {};
        above.cover(wanted, top, cell, brush.disc, sharpness);
        below.cover(wanted, top + cell, cell, brush.disc, sharpness);
        for (int y = top; y < bottom && !wanted.isEmpty(); ++y)
            brush.paintRow(band.row(y), y, above, below);
    }
}

/// Its edges are in radii of the globe.
struct Ring {
    double inner;
    double outer;
    double brightness;
};
constexpr std::array rings{Ring{1.3, 1.47, 0.4}, Ring{1.47, 1.68, 0.8}, Ring{1.75, 1.95, 0.6}};

/// A globe has no depth, so the part of its rings that is beyond its horizon is painted before it, and the rest after.
enum class RingPart { Far, Near };

void paintRings(Raster &raster, const Camera &camera, const Globe &globe, const Lighting &lighting, RingPart part)
{
    constexpr int sectors = 72;
    const Matrix43 toCamera = camera.concatenate({globe.centre, conjugate(globe.tilt)}, globe.radius);
    if (globe.rings == 0 || !raster.lens().maySee(toCamera.translation, rings.back().outer * globe.radius))
        return;
    const double horizonSquared = lengthSquared(toCamera.translation) - globe.radius * globe.radius;
    const auto wayAt = [&toCamera](int sector) {
        const Vec way = direction(360.0 * sector / sectors);
        return toCamera.linear({way.x, 0, way.y});
    };
    for (int sector = 0; sector < sectors; ++sector) {
        const Vec3 from = wayAt(sector);
        const Vec3 to = wayAt(sector + 1);
        for (const Ring &ring : rings) {
            const Vec3 middle = (from + to) * ((ring.inner + ring.outer) / 4);
            if ((lengthSquared(toCamera.translation + middle) > horizonSquared) != (part == RingPart::Far))
                continue;
            std::array corners{from * ring.inner, from * ring.outer, to * ring.outer, to * ring.inner};
            for (Vec3 &corner : corners)
                corner += toCamera.translation;
            // The globe's shadow is a cylinder that points away from the sun.
            const double offAxis =
                dot(middle, lighting.sunward) > 0 ? 2 : length(cross(middle, lighting.sunward)) / globe.radius;
            const double light = ring.brightness * (0.12 + 0.88 * glm::smoothstep(0.75, 1.2, offAxis));
            const Colour colour = blend(0, globe.rings, static_cast<std::uint32_t>(256 * light));
            if (lighting.wireframeOn)
                raster.line(corners[1], corners[2], colour);
            else
                raster.fill(corners, colour);
        }
    }
}

} // namespace

void paintGlobe(Raster &raster, const Camera &camera, const Globe &globe, const Lighting &lighting)
{
    const Disc disc(raster.lens(), camera, globe, lighting);
    const auto fineness = static_cast<unsigned>(disc.radius() / (globe.shines ? 6 : 18));
    const Brush brush{disc, std::min(static_cast<int>(std::bit_width(fineness / 2)), widestShift), globe.air,
                      lighting.wireframeOn.has_value()};
    const double sharpness = globe.banding > 0 ? std::clamp(disc.radius() / 40, 2.0, 64.0)
                                               : std::clamp(7 * std::sqrt(disc.nearRadius() / 16), 2.0, 400.0);
    paintRings(raster, camera, globe, lighting, RingPart::Far);
    raster.cover([brush, sharpness](Band &band) { paintBand(band, brush, sharpness); });
    paintRings(raster, camera, globe, lighting, RingPart::Near);
}

} // namespace sw
