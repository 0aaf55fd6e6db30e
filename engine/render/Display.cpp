#include "engine/render/Display.h"

#include <utility>

namespace sw {
namespace {

constexpr double haloRadius = 8; ///< In view units.
/// In view units. A larger ring hides little of a text, so it is drawn even where it crosses one.
constexpr double largestClearedRing = 20;
constexpr double strongestHalo = 0.75;
constexpr double finestDetail = 0.9; ///< Pixels. A point this near to the previous one is skipped.
constexpr double thinnestLine = 1; ///< Pixels. A thinner one would only look fainter.

bool isCleared(Vec point, double margin, std::span<const Drawing::Clearing> clearings)
{
    return std::ranges::any_of(clearings,
                               [&](const auto &clearing) { return clearing.box.grown(margin).contains(point); });
}

/// How a stroke's line is painted.
struct Pen {
    Colour colour;
    Falloff falloff;
};

/// Adds the parts of a line that lie outside all the clearings. The line is in pixels.
void addUnclearedParts(LineLayer &layer, const Segment &line, const Transform &toPixels, const Pen &pen,
                       std::span<const Drawing::Clearing> clearings)
{
    for (std::size_t i = 0; i < clearings.size(); ++i) {
        const Box box{toPixels(clearings[i].box.min), toPixels(clearings[i].box.max)};
        const std::optional<Segment> hidden = line.partIn(box);
        if (!hidden)
            continue;
        if (!box.contains(line.from))
            addUnclearedParts(layer, {line.from, hidden->from}, toPixels, pen, clearings.subspan(i + 1));
        if (!box.contains(line.to))
            addUnclearedParts(layer, {hidden->to, line.to}, toPixels, pen, clearings.subspan(i + 1));
        return;
    }
    layer.add(line, pen.colour, pen.falloff);
}

void addLines(LineLayer &layer, std::span<const Vec> points, const Drawing::Stroke &stroke, const Transform &toPixels,
              const Pen &pen, std::span<const Drawing::Clearing> clearings)
{
    const std::size_t last = points.size() - (stroke.closed ? 0 : 1);
    Vec from = toPixels(points.front());
    for (std::size_t i = 1; i <= last; ++i) {
        const Vec to = toPixels(points[i < points.size() ? i : 0]);
        if (i < last && lengthSquared(to - from) <= finestDetail * finestDetail)
            continue;
        const Segment line{std::exchange(from, to), to};
        if (clearings.empty())
            layer.add(line, pen.colour, pen.falloff);
        else
            addUnclearedParts(layer, line, toPixels, pen, clearings);
    }
}

} // namespace

double viewUnit(const Field &field)
{
    return std::min(field.extent.y / 768, field.extent.x / 1024);
}

void Display::paint(const PixelView &target, const Drawing &drawing, const Settings &settings, const Options &options,
                    const ParallelFor &parallelFor)
{
    const Field field = options.over.value_or(settings.view());
    const Vec size(target.width, target.height);
    const double scale = (size.x + size.y) / (field.extent.x + field.extent.y);
    const Transform toPixels{{scale, 0}, size / 2.0};
    const double unit = options.unit.value_or(viewUnit(field));
    const double lineWidth = settings.number("look.lineWidth") * unit;
    const double halo = options.plain ? 0 : strongestHalo * settings.number("look.glow") / 100;
    const auto falloffOf = [&](double width, double haloShare) {
        return Falloff(std::max(width * scale, thinnestLine), haloRadius * unit * scale, halo * haloShare);
    };
    const auto penOf = [&](const Ink &ink) {
        const double usual = std::min(lineWidth, ink.widest);
        if (ink.trimWidth >= usual)
            return Pen{ink.line, falloffOf(usual * ink.weight, ink.glows ? 1 : 0)};
        const double width = ink.trimWidth * ink.weight;
        const double share = ink.trimWidth / usual;
        // A line cannot be painted thinner than `thinnestLine`, so make it fainter to give the same amount of light.
        return Pen{ink.faded(width * scale / std::min(usual * scale, thinnestLine)).line,
                   falloffOf(width, ink.glows ? share * share : 0)};
    };

    const Colour background = settings.colour("colours.background") | 0xff000000;
    const std::span<const std::size_t> starts = drawing.layerStarts();
    std::span<const Drawing::Clearing> ahead = drawing.clearings();
    std::size_t next = 0;
    for (std::size_t layer = 0; layer <= starts.size(); ++layer) {
        const bool isMain = layer == drawing.mainLayer();
        const bool isLast = layer == starts.size();
        LineLayer &lines = isMain ? m_mainLines : m_otherLines;
        m_fills.begin(target);
        lines.begin(target, isMain ? options.persistence : 0);
        for (; next < (isLast ? drawing.strokes().size() : starts[layer]); ++next) {
            while (!ahead.empty() && ahead.front().strokes <= next)
                ahead = ahead.subspan(1);
            const Drawing::Stroke &stroke = drawing.strokes()[next];
            const Ink &ink = stroke.ink;
            if (stroke.closed && ink.fill >> 24 != 0)
                m_fills.add(drawing.pointsOf(stroke), toPixels, ink.fill, ink.weight == 0 || ink.trimWidth < lineWidth);
            if (stroke.count > 0 && ink.weight > 0 && ink.line >> 24 != 0)
                addLines(lines, drawing.pointsOf(stroke), stroke, toPixels, penOf(ink), ahead);
        }
        for (const Drawing::Ring &ring : isLast ? drawing.rings() : std::span<const Drawing::Ring>()) {
            if (ring.radius > largestClearedRing * unit ||
                !isCleared(ring.centre, ring.radius / 2, drawing.clearings()))
                lines.addRing(toPixels(ring.centre), ring.radius * scale, ring.colour, falloffOf(ring.width, 0));
        }
        parallelFor(bandTasks, [&](int task) {
            for (int band = task; band < bandCount(target.height); band += bandTasks) {
                if (!options.over && layer == 0)
                    target.fill(band * bandHeight, std::min((band + 1) * bandHeight, target.height), background);
                m_fills.paintBand(band);
                lines.paintBand(band);
            }
        });
    }
}

} // namespace sw
