#include "engine/render/WorldDrawing.h"

#include "engine/render/Display.h"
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

void drawPlayersShip(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment)
{
    const Body &ship = *world.ship();
    const PlayerState &player = world.player;
    const Figure &figure = config.figureOf(ship);
    double opacity = 1;
    if (player.godTicks > 0)
        opacity = moment.calm ? 0.55 : (player.godTicks % ticksPerBlink < ticksPerBlink / 2 ? 0.25 : 1);

    // A separate thrusting ship brings its own flame.
    const bool wearsFlame = player.thrusting && !config.shapes(Role::Flame).empty() &&
                            (ship.own.shape || config.shapes(Role::Thrust).empty());
    const double flicker = moment.calm ? 1 : Random(static_cast<std::uint64_t>(world.tick / 2)).between(0.65, 1.15);

    forEachAppearance(ship, config.field(), config.reachOf(ship) + 2 * ship.size, moment, [&](Vec position) {
        const Transform toField = Transform::of(position, ship.size, ship.angleAt(moment.time));
        drawing.addShape(*figure.shape, toField, inkOf(ship, config), opacity);
        if (wearsFlame) {
            drawing.addShape(*config.findFigure(config.shapes(Role::Flame).front())->shape,
                             Transform::of(toField(figure.tail), ship.size * flicker, ship.angleAt(moment.time)),
                             flameInk(config), opacity);
        }
    });
}

} // namespace

Ink inkOf(const Body &body, const Settings &settings)
{
    if (body.kind == Kind::Ship)
        return {settings.colour("colours.ship"), settings.colour("fills.ship")};
    if (body.isPlayersBullet())
        return {settings.colour("colours.bullet"), settings.colour("fills.bullet")};
    if (body.isBreakableRock())
        return {settings.colour("colours.asteroid"), settings.colour("fills.asteroid")};
    if (body.isRock())
        return {settings.colour("colours.wall"), settings.colour("fills.wall")};
    return {settings.colour("colours.saucer"), settings.colour("fills.saucer")};
}

Ink flameInk(const Settings &settings)
{
    return {settings.colour("colours.flame"), settings.colour("fills.flame")};
}

void drawWorld(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment, Notices *notices)
{
    const Field field = config.field();
    const double pixelsPerUnit = 1 / viewUnit(field);
    Budget budget(mostDrawingSteps);
    int leftOut = 0;
    for (const Body &body : world.bodies) {
        if (body.id == world.player.ship)
            continue;
        // In a portal field there is no outside to come in from.
        const double opacity = body.entered && field.wrap == Wrap::Portal ? (body.age + moment.time) / fadeInTicks : 1;
        const Figure &figure = config.figureOf(body);
        const Ink ink = inkOf(body, config);
        forEachAppearance(body, field, figure.reach * body.size, moment, [&](Vec position) {
            if (!budget.isSpent())
                drawing.addShape(*figure.shape, Transform::of(position, body.size, body.angleAt(moment.time)), ink,
                                 opacity);
            budget.spend(stepsToDraw(figure, body.size * pixelsPerUnit, ink));
        });
        leftOut += budget.isSpent() ? 1 : 0;
    }
    if (world.ship())
        drawPlayersShip(drawing, world, config, moment);
    if (leftOut > 1 && notices)
        notices->push_back(
            {localised(Label::tr("Too much to draw: %n bodies are not shown", nullptr, leftOut - 1)), warningColour});
}

} // namespace sw
