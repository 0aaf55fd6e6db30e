#include "engine/render/WorldDrawing.h"

#include "engine/render/Display.h"
#include "engine/render/Scrolling.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr int ticksPerBlink = 20;
constexpr int fadeInTicks = 12;

/// Of the points and the pixels of line in one frame. A hundred thousand small rocks fit.
constexpr std::int64_t mostDrawingSteps = 3'000'000;

std::int64_t stepsToDraw(const Figure &figure, double pixels, const Ink &ink)
{
    // No edge shows for longer than the view is wide, and no fill is larger than it.
    const auto points = static_cast<double>(figure.points);
    const double side = std::min(2 * figure.reach * pixels, 1000.0);
    const double fills =
        figure.hasFills || ink.fill != 0 ? static_cast<double>(figure.areas) * (50 + side * side / 40) : 0;
    return static_cast<std::int64_t>(points + std::min(figure.outline * pixels, 1000 * points) + fills);
}

/// A body with less health than this shows no bar, and one with less than `muchHealth` only once it is hurt.
constexpr double someHealth = 3;
constexpr double muchHealth = 10;

/// A body that was just hurt is white, and filled.
Ink inkNow(const Body &body, const LevelConfig &config, const Moment &moment)
{
    Ink ink = inkOf(body, config);
    if (body.flash == 0)
        return ink;
    ink.fill = Ink{}.faded(moment.calm ? 0.15 : 0.7 * body.flash / Body::flashTicks).line;
    return moment.calm ? ink : Ink{.fill = ink.fill, .overrides = true};
}

void drawHealth(Drawing &drawing, const Body &body, Vec position, const LevelConfig &config, const Moment &moment)
{
    const double full = std::max(body.fullHealth, body.health);
    if (full < (body.health < full || body.has(Property::Control) ? someHealth : muchHealth) ||
        body.has(Property::Indestructible) || body.has(Property::Shot))
        return;
    const double unit = viewUnit(config.view()) * moment.viewpoint.zoom;
    const double reach = config.reachOf(body);
    const double half = std::clamp(reach * 0.8, 12 * unit, 80 * unit);
    // Over a body that turns, the bar would bob if it kept to the outline.
    const Box &box = config.figureOf(body).hull.box();
    const bool isUpright = body.angle == 0 && body.spin == 0 && !body.has(Property::Control) && !box.isEmpty();
    const Vec top = position - Vec(0, (isUpright ? -box.min.y * body.size : reach) + 9 * unit);
    addBar(drawing, {top - Vec(half, 0), top + Vec(half, 5 * unit)}, body.health / full, inkOf(body, config).line);
}

void drawPlayersShip(Drawing &drawing, const Body &ship, const World &world, const LevelConfig &config,
                     const Moment &moment)
{
    const PlayerState &player = world.players[ship.owner];
    const Figure &figure = config.figureOf(ship);
    double opacity = 1;
    if (player.godTicks > 0)
        opacity = moment.calm ? 0.55 : (player.godTicks % ticksPerBlink < ticksPerBlink / 2 ? 0.25 : 1);

    // A separate thrusting ship brings its own flame.
    const bool wearsFlame = player.thrusting && !config.shapes(Role::Flame).empty() &&
                            (config.shapes(Role::Thrust).empty() || ship.shape != config.shapes(Role::Thrust).front());
    const double flicker = moment.calm ? 1 : Random(static_cast<std::uint64_t>(world.tick / 2)).between(0.65, 1.15);

    VisibleArea(config, moment).forEachAppearance(ship, config.reachOf(ship) + 2 * ship.size, [&](Vec position) {
        const Transform toField = Transform::of(position, ship.size, ship.angleAt(moment.time));
        drawing.addPaths(figure.picture, toField, inkNow(ship, config, moment), opacity);
        drawHealth(drawing, ship, position, config, moment);
        if (wearsFlame) {
            drawing.addPaths(config.findFigure(config.shapes(Role::Flame).front())->picture,
                             Transform::of(toField(figure.tail), ship.size * flicker, ship.angleAt(moment.time)),
                             flameInk(config), opacity);
        }
    });
}

/// A rod has the colour of its younger body, which is usually what hangs on it.
void drawTies(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment)
{
    for (const auto &[pair, wanted] : world.ties) {
        const Body *from = world.find(pair.first);
        const Body *to = world.find(pair.second);
        if (!from || !to)
            continue;
        const Vec way = config.field().offset(from->positionAt(moment.time), to->positionAt(moment.time));
        VisibleArea(config, moment).forEachAppearance(*from, length(way), [&](Vec position) {
            drawing.addLine(position, position + way, {inkOf(*to, config).line});
        });
    }
}

} // namespace

Ink inkOf(const Traits &traits, const Settings &settings)
{
    const Colour line =
        traits.has(Property::Colour) ? static_cast<Colour>(traits[Property::Colour]) : settings.colour("colours.hud");
    return {line, static_cast<Colour>(traits[Property::Fill])};
}

Ink inkOf(const Body &body, const LevelConfig &config)
{
    const Traits &traits = config.traitsOf(body);
    const Ink ink = inkOf(traits, config);
    // The second player's own body and shots must be told from the first's. The rest keep a colour that they state.
    if (body.owner == 1 && (body.has(Property::Control) || body.has(Property::Shot) || !traits.has(Property::Colour)) &&
        body.hasOwner())
        return {.line = config.colour("colours.secondShip"), .fill = ink.fill, .overrides = true};
    return ink;
}

Ink flameInk(const Settings &settings)
{
    return {settings.colour("colours.flame"), settings.colour("fills.flame")};
}

void drawWorld(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment, Notices *notices)
{
    const Field field = config.field();
    const VisibleArea area(config, moment);
    const double pixelsPerUnit = 1 / (viewUnit(config.view()) * moment.viewpoint.zoom);
    if (scrolls(config))
        drawBackdrop(drawing, config, area.box());
    drawTies(drawing, world, config, moment);
    Budget budget(mostDrawingSteps);
    int leftOut = 0;
    for (const Body &body : world.bodies) {
        if (world.isAPlayersShip(body))
            continue;
        // In a portal field there is no outside to come in from.
        const double opacity = body.entered && field.wrap == Wrap::Portal ? (body.age + moment.time) / fadeInTicks : 1;
        const Figure &figure = config.figureOf(body);
        const Ink ink = inkNow(body, config, moment);
        area.forEachAppearance(body, figure.reach * body.size, [&](Vec position) {
            if (!budget.isSpent()) {
                drawing.addPaths(figure.picture, Transform::of(position, body.size, body.angleAt(moment.time)), ink,
                                 opacity);
                drawHealth(drawing, body, position, config, moment);
            }
            budget.spend(stepsToDraw(figure, body.size * pixelsPerUnit, ink));
        });
        leftOut += budget.isSpent() ? 1 : 0;
    }
    for (const PlayerState &player : world.players) {
        if (const Body *ship = world.find(player.ship))
            drawPlayersShip(drawing, *ship, world, config, moment);
    }
    if (leftOut > 1 && notices)
        notices->push_back(
            {localised(Label::tr("Too much to draw: %n bodies are not shown", nullptr, leftOut - 1)), warningColour});
}

} // namespace sw
