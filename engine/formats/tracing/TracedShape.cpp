#include "engine/formats/tracing/TracedShape.h"

#include "engine/content/Limits.h"
#include "engine/formats/tracing/Lines.h"
#include "engine/formats/tracing/Simplifying.h"
#include "engine/formats/tracing/Solidity.h"

#include <set>

namespace sw {
namespace {

// In the shape's units.
constexpr double coarsestError = 0.05;
constexpr double lineSlack = 0.025; ///< A line that sticks out of a body by less than this is decoration.

constexpr int leastContrast = 24; ///< The least difference in grey level at which a line shows on the background.

StyledPaths simplifiedPart(const Trace &trace, Standing standing, double error)
{
    const bool isTranslucent = trace.path.fill && qAlpha(*trace.path.fill) < 255 * nearlyOpaque;
    const bool isAHollowMarker = trace.use == Trace::Use::Decoration && !trace.holes.empty();
    StyledPaths part{.paths = {simplified(trace.path, error)},
                     .style = trace.style,
                     .isBackground = trace.use == Trace::Use::Background,
                     .isATint = !standing.isSolid && (isTranslucent || isAHollowMarker)};
    for (const Path &hole : trace.holes) {
        if (Path loop = simplified(hole, error); loop.enclosesArea())
            part.paths.push_back(std::move(loop));
    }
    return part;
}

/// The paths that represent one trace in the shape.
std::vector<Path> pathsOf(const StyledPaths &part, Standing standing, const TraceChoices &choices)
{
    std::vector<Path> paths = part.paths;
    Path &first = paths.front();
    first.closed = first.enclosesArea();
    first.solid = standing.isSolid;
    if (!choices.keepsColours) {
        first.colour = first.fill = std::nullopt;
    } else if (part.isATint && !first.colour) {
        for (Path &hole : std::span(paths).subspan(1)) {
            if (first.area() > 0)
                std::ranges::reverse(hole.points);
        }
        return {{.points = polygonOf(paths).points, .solid = false, .fill = first.fill, .width = 0}};
    } else {
        first.colour = first.colour ? first.colour : first.fill;
        first.fill = first.closed ? first.fill : std::nullopt;
        // Most drawings are black on white. Such lines would vanish on the game's background, so they lose their colour
        // unless a fill makes them visible.
        const auto vanishes = [&choices](std::optional<Colour> colour) {
            return std::abs(qGray(colour.value_or(choices.sky)) - qGray(choices.sky)) < leastContrast;
        };
        if (vanishes(first.colour) && vanishes(first.fill) && !standing.liesOnAFill)
            first.colour.reset();
    }
    for (Path &hole : std::span(paths).subspan(1)) {
        hole.hole = !part.isATint;
        hole.solid = !part.isATint;
        hole.colour = part.isATint ? first.colour : std::nullopt;
    }
    return part.style.dashes.empty() ? paths : dashesOf(first, part.style);
}

void roundOff(Shape &shape)
{
    shape.mapPoints([](Vec point) { return glm::round(point * 1e6) / 1e6 + 0.0; }); // The sum turns -0 into 0.
    std::ranges::for_each(shape.paths, &Path::dropRepeatedStart);
}

} // namespace

TraceChoices usualChoices(const Tracing &tracing, Colour sky)
{
    TraceChoices choices{.sky = sky};
    std::set<std::optional<Colour>> colours{std::nullopt};
    for (const Trace &trace : tracing.traces) {
        choices.kept.push_back(trace.use != Trace::Use::Background);
        if (choices.kept.back())
            colours.insert({trace.path.colour, trace.path.fill});
    }
    colours.erase(std::nullopt);
    choices.keepsColours = colours.size() > 1;
    return choices;
}

Problems TracedShape::problems() const
{
    if (!mismatch.isNoticeable())
        return {};
    return {{problem::unlikeItsPicture, {}, {std::round(100 * mismatch.share)}}};
}

TracedShape shapeOf(const Tracing &tracing, const TraceChoices &choices)
{
    std::vector<const Trace *> kept;
    Box box;
    for (std::size_t i = 0; i < tracing.traces.size(); ++i) {
        if (choices.kept[i]) {
            kept.push_back(&tracing.traces[i]);
            box.add(kept.back()->path.bounds());
        }
    }
    if (kept.empty())
        return {};
    const double unit = std::max(box.size().x, box.size().y) / 2;
    const std::vector<Standing> standings = standingsOf(kept, lineSlack * unit);

    TracedShape traced;
    std::vector<StyledPaths> parts;
    for (double error = choices.error;; error *= 2) {
        traced.shape.paths.clear();
        parts.clear();
        auto next = standings.begin();
        for (std::size_t i = 0; i < tracing.traces.size(); ++i) {
            const Standing standing = choices.kept[i] ? *next++ : Standing();
            parts.push_back(simplifiedPart(tracing.traces[i], standing, error * unit));
            if (choices.kept[i])
                std::ranges::move(pathsOf(parts.back(), standing, choices), std::back_inserter(traced.shape.paths));
        }
        if (traced.shape.pointCount() <= limits::pointsPerShape || error >= coarsestError)
            break;
    }
    if (traced.shape.pointCount() <= limits::pointsPerShape)
        traced.mismatch = mismatchOf(parts, tracing.picture);

    const Box drawn = traced.shape.bounds();
    for (Vec &spot : traced.mismatch.spots)
        spot = (spot - drawn.centre()) * 2.0 / std::max(drawn.size().x, drawn.size().y);
    fitToSquare(traced.shape);
    roundOff(traced.shape);
    return traced;
}

} // namespace sw
