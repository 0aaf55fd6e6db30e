#include "engine/player/asteroids/Gallery.h"

#include "engine/content/BuiltInShapes.h"
#include "engine/content/Project.h"

namespace sw {
namespace {

// In view units.
constexpr double rowWidth = 1000;
constexpr double rowTop = -376;
constexpr double widestTile = 100;
constexpr double gap = 6;
constexpr double nameHeight = 10;

/// In view units. It is 4 wide to 3 high.
Box frameOf(std::size_t index, std::size_t count)
{
    const double pitch = std::min(rowWidth / static_cast<double>(count), widestTile);
    const Vec corner((static_cast<double>(index) - static_cast<double>(count) / 2) * pitch + gap / 2, rowTop);
    return {corner, corner + Vec(1, 0.75) * (pitch - gap)};
}

void drawPicture(Drawing &drawing, const Project &project, const Box &frame)
{
    const Settings &settings = project.settings;
    const double half = frame.size().x / 2;
    const auto draw = [&](const Shape &shape, Vec place, double size, double angle, Colour line, Colour fill) {
        drawing.addShape(shape, Transform::of(frame.centre() + place * half, size * half, angle),
                         {.line = line, .fill = fill, .glows = false, .widest = half / 32});
    };
    if (const Shared<Shape> *cover = project.findShape(coverName)) {
        const Box bounds = (*cover)->bounds();
        const double size = coverFrame.max.y / std::max({coverFrame.max.y, -bounds.min.y, bounds.max.y});
        return draw(**cover, {0, 0}, size, 0, settings.colour("colours.hud"), 0);
    }

    draw(**project.findShape(project.shapesOf(Role::Ship).front()), {-0.5, 0.3}, 0.32, 60,
         settings.colour("colours.ship"), settings.colour("fills.ship"));
    const std::vector<ShapeId> rocks = project.shapesOf(Role::Asteroid);
    std::size_t next = 0;
    for (const auto &[place, size] : {std::pair(Vec(0.48, -0.22), 0.38), {{-0.35, -0.42}, 0.2}, {{0.3, 0.48}, 0.15}})
        draw(**project.findShape(rocks[next++ % rocks.size()]), place, size, 0, settings.colour("colours.asteroid"),
             settings.colour("fills.asteroid"));
}

} // namespace

void drawGallery(Drawing &drawing, const Settings &settings, const Origin &origin)
{
    const double unit = viewUnit(settings.view());
    Page page(drawing, settings);
    for (std::size_t i = 0; i < origin.offers.size(); ++i) {
        const Offer &offer = origin.offers[i];
        const bool isOpen = offer.source == origin.source;
        const Box place = frameOf(i, origin.offers.size());
        const Box frame{place.min * unit, place.max * unit};
        drawing.clearAway({frame, drawing.strokes().size()});
        drawing.add(cornersOf(frame), true, {},
                    {.line = page.ink().faded(isOpen ? 1 : 0.25).line,
                     .fill = offer.project->settings.colour("colours.background"),
                     .glows = isOpen});
        drawPicture(drawing, *offer.project, frame);
        page.write(offer.name, {place.centre().x, place.max.y + gap + nameHeight / 2 + 2},
                   {nameHeight, isOpen ? 1 : 0.7, Align::Centre, place.size().x});
    }
}

const Offer *offerAt(Vec point, const Settings &settings, const Origin &origin)
{
    for (std::size_t i = 0; i < origin.offers.size(); ++i) {
        Box tile = frameOf(i, origin.offers.size());
        tile.max.y += 2 * gap + nameHeight;
        if (tile.contains(point / viewUnit(settings.view())))
            return &origin.offers[i];
    }
    return nullptr;
}

const Offer &neighbourOf(const Origin &origin, int step)
{
    const auto count = std::ssize(origin.offers);
    const auto open = std::ranges::find(origin.offers, origin.source, &Offer::source) - origin.offers.begin();
    // A project that is not among them lies between the last and the first.
    const auto next = open == count && step > 0 ? 0 : (open + step + count) % count;
    return origin.offers[static_cast<std::size_t>(next)];
}

} // namespace sw
