#include "engine/render/CollisionDrawing.h"

#include "engine/collision/Bitmap.h"
#include "engine/render/Hud.h"
#include "engine/render/Page.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr Colour black = 0xff000000;
constexpr Colour circleColour = 0xffe0b020;
constexpr std::size_t mostRings = 5'000;
constexpr std::size_t crowd = 200; ///< Among more bodies than this, thick rings would hide them.
constexpr double finestGrid = 4; ///< View units. Closer lines would hide the game.

void drawGrid(Drawing &drawing, const Box &shown, const Field &field, double unit,
              const CollisionQueue::Summary &summary)
{
    const Ink ink{.line = 0x806f9cff, .glows = false, .widest = unit};
    for (int axis = 0; axis < 2; ++axis) {
        const double cell = summary.cellSize.value_or(Vec(0, 0))[axis];
        if (cell < finestGrid * unit)
            continue;
        for (auto i = std::llround(std::ceil(shown.min[axis] / cell)); static_cast<double>(i) * cell <= shown.max[axis];
             ++i) {
            Segment line{shown.min, shown.max};
            line.from[axis] = line.to[axis] = static_cast<double>(i) * cell;
            drawing.addLine(line.from, line.to, ink);
        }
    }
    for (const Segment &pair : summary.lines) {
        const Vec from = shown.centre() + field.offset(shown.centre(), pair.from);
        drawing.addLine(from, from + pair.span(), {0xffff8ce6});
    }
}

} // namespace

Colour BufferColours::at(int x, int y, bool isRed, bool isGreen) const
{
    if (isRed || !isGreen)
        return isRed ? (isGreen ? both : red) : black;
    return striped && ((x + y) & 3) == 0 ? black | (green >> 1 & 0x7f7f7f) : green;
}

std::vector<std::string> broadPhaseCounts(const World &world, const Workspace &lastTick)
{
    const CollisionQueue::Summary summary = lastTick.collisions();
    const std::int64_t bodies = summary.bodies > 0 ? summary.bodies : std::ssize(world.bodies);
    return {localised(Label::tr("Bodies: %1"), bodies),
            localised(Label::tr("All pairs: %1"), bodies * (bodies - 1) / 2),
            localised(Label::tr("Pairs left: %1"), summary.pairs),
            localised(Label::tr("Hits: %1"), std::ranges::count(lastTick.events, EventType::Hit, &Event::type))};
}

void drawBroadPhase(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment,
                    const Workspace &lastTick, const CollisionOverlay &overlay)
{
    const VisibleArea area(config, moment);
    const double unit = viewUnit(config.view()) * moment.viewpoint.zoom;
    drawing.setViewpoint(moment.viewpoint.centre, moment.viewpoint.zoom);
    std::vector<std::string> lines = broadPhaseCounts(world, lastTick);
    if (overlay.grid) {
        const CollisionQueue::Summary summary = lastTick.collisions();
        drawGrid(drawing, area.box(), config.field(), unit, summary);
        if (!summary.cellSize)
            lines.push_back(localised(Label::tr("Too few bodies to need the grid")));
    }
    for (const Body &body : world.bodies) {
        const bool marked = body.id == overlay.red || body.id == overlay.green;
        if (drawing.rings().size() >= mostRings && !marked)
            continue;
        // Brightened, since some palettes are too dark for a line.
        const Colour own = body.id == overlay.red ? overlay.colours.red : overlay.colours.green;
        // The circle is the ring's inner rim, so that a small rock's own line does not hide it.
        const double width = (marked ? 4 : (world.bodies.size() > crowd ? 1.5 : 3)) * unit;
        const double radius = config.poseOf(body).radius() + width / 2;
        area.forEachAppearance(body, radius, [&](Vec position) {
            drawing.addRing({position, radius, marked ? own | (own & 0x808080) >> 1 : circleColour, width});
        });
    }
    drawing.setViewpoint({0, 0}, 1);
    Page page(drawing, config);
    const double below = hudHeightOfCounters(config);
    page.setBacking(Page::backingFor(config));
    for (std::size_t i = 0; i < lines.size(); ++i)
        page.write(lines[i], Vec(24, 112 + 25.0 * static_cast<double>(i) + below) - page.corner(),
                   {13, 0.9, Align::Left, 330});
}

void paintFieldAsBuffer(const PixelView &target, const World &world, const LevelConfig &config,
                        const Viewpoint &viewpoint, const BufferColours &colours)
{
    const VisibleArea area(config, {.viewpoint = viewpoint});
    const Vec extent = area.box().size();
    const double scale = std::min(2048 / std::max(extent.x, extent.y), 1.0);
    const PixelRect whole{0, 0, static_cast<int>(std::ceil(extent.x * scale)),
                          static_cast<int>(std::ceil(extent.y * scale))};
    std::vector<Colour> memory(static_cast<std::size_t>(whole.width) * whole.height, black);
    const PixelView buffer{memory.data(), whole.width, whole.height, whole.width};
    Bitmap bitmap;
    Budget budget;
    const auto add = [&](const Pose &pose, Vec position, bool isRed) {
        const Vec centre = (position - area.box().min) * scale;
        const PixelRect rect = PixelRect::covering(Box{centre, centre}.grown(pose.radius() * scale)).intersected(whole);
        if (!budget.spend(Bitmap::stepsToDraw(*pose.hull, pose.size * scale, rect) +
                          std::int64_t{rect.width} * rect.height / 8))
            return;
        bitmap.reset(rect);
        bitmap.draw(*pose.hull, Transform::of(centre, pose.size * scale, pose.angle));
        for (int y = rect.top; y < rect.top + rect.height; ++y) {
            for (int x = rect.left; x < rect.left + rect.width; ++x) {
                if (Colour &pixel = buffer.row(y)[x]; bitmap.at(x, y))
                    pixel = colours.at(x, y, isRed, !isRed || (pixel != black && pixel != colours.red));
            }
        }
    };
    // Green bodies are painted first, so that a red body can detect where it overlaps them.
    for (const bool red : {false, true}) {
        for (const Body &body : world.bodies) {
            const Pose pose = config.poseOf(body);
            if ((body.side == Side::Player) == red)
                area.forEachAppearance(body, pose.radius(), [&](Vec position) { add(pose, position, red); });
        }
    }
    for (int y = 0; y < target.height; ++y) {
        const std::span<const Colour> from = buffer.row((2 * y + 1) * whole.height / (2 * target.height));
        for (int x = 0; x < target.width; ++x)
            target.row(y)[x] = from[(2 * x + 1) * whole.width / (2 * target.width)];
    }
}

} // namespace sw
