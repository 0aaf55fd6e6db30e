#include "engine/render/WorldDrawing.h"

#include "engine/render/BodyPainter.h"
#include "engine/render/CosmeticDrawing.h"
#include "engine/render/Display.h"
#include "engine/render/Scrolling.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr int ticksPerBlink = 20;
constexpr int fadeInTicks = 12;

/// The budget for one frame, counted in points and in pixels of line. A hundred thousand small rocks fit in it.
constexpr std::int64_t mostDrawingSteps = 3'000'000;

/// A body whose full health is below `someHealth` shows no bar. One below `muchHealth` shows a bar only once it is
/// hurt, unless a player controls it.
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
        body.active.hasAnyOf({Property::Indestructible, Property::Shot, Property::BodyText}) ||
        config.traitsOf(body)[Property::Opacity] == 0)
        return;
    const double unit = viewUnit(config.view()) * moment.viewpoint.zoom;
    const double reach = config.reachOf(body);
    const double half = std::clamp(reach * 0.8, 12 * unit, 80 * unit);
    // A bar that followed the outline of a turning body would bob up and down, so it goes above the body's reach.
    const Box &box = config.figureOf(body).hull.box();
    const bool isUpright = body.angle == 0 && body.spin == 0 && !body.has(Property::Control) && !box.isEmpty();
    const Vec top = position - Vec(0, (isUpright ? -box.min.y * body.size : reach) + 9 * unit);
    addBar(drawing, {top - Vec(half, 0), top + Vec(half, 5 * unit)}, body.health / full, inkOf(body, config).line);
}

/// A tie is drawn in the colour of its newer body, which is usually the one that hangs from it.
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

/// Draws the bodies of one picture, within its budgets.
class Bodies
{
public:
    Bodies(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment)
        : m_drawing(drawing), m_world(world), m_config(config), m_moment(moment), m_painter(world, config, moment.time)
    {
    }

    void draw(const Body &body)
    {
        // After a kind is deleted, a paused game still holds its bodies until the next tick.
        if (!m_config.kindOf(body).exists)
            return;
        if (body.has(Property::Parallax))
            draw(body, VisibleArea(m_config, m_moment, m_config.traitsOf(body)[Property::Parallax]));
        else
            draw(body, m_area);
    }

    int leftOut() const { return m_leftOut; }

private:
    void draw(const Body &body, const VisibleArea &area)
    {
        if (body.has(Property::Trail))
            drawTrail(m_drawing, body, m_world, m_config, area, m_moment.time, m_trailBudget);
        if (m_world.isAPlayersShip(body))
            return drawPlayersShip(body, area);
        // A portal field has no outside to come in from, so a new body fades in.
        const double opacity = body.entered && m_isAPortal ? (body.age + m_moment.time) / fadeInTicks : 1;
        bool isLeftOut = false;
        area.forEachAppearance(body, m_painter.reachOf(body), [&](Vec position) {
            isLeftOut = m_budget.isSpent();
            if (isLeftOut)
                return;
            m_budget.spend(m_painter.draw(m_drawing, body, position, body.size * area.scale(),
                                          inkNow(body, m_config, m_moment), opacity, m_pixelsPerUnit));
            drawHealth(m_drawing, body, position, m_config, m_moment);
        });
        m_leftOut += isLeftOut ? 1 : 0;
    }

    void drawPlayersShip(const Body &ship, const VisibleArea &area)
    {
        const PlayerState &player = m_world.players[ship.owner];
        double opacity = 1;
        if (player.godTicks > 0)
            opacity = m_moment.calm ? 0.55 : (player.godTicks % ticksPerBlink < ticksPerBlink / 2 ? 0.25 : 1);

        // A separate thrusting ship brings its own flame.
        const std::span<const ShapeId> flames = m_config.shapes(Role::Flame);
        const std::span<const ShapeId> thrusting = m_config.shapes(Role::Thrust);
        const bool wearsFlame =
            player.thrusting && !flames.empty() && (thrusting.empty() || ship.shape != thrusting.front());
        const double flicker =
            m_moment.calm ? 1 : Random(static_cast<std::uint64_t>(m_world.tick / 2)).between(0.65, 1.15);
        const double size = ship.size * area.scale();
        const double angle = ship.angleAt(m_moment.time);

        area.forEachAppearance(ship, m_painter.reachOf(ship) + 2 * ship.size, [&](Vec position) {
            m_painter.draw(m_drawing, ship, position, size, inkNow(ship, m_config, m_moment), opacity, m_pixelsPerUnit);
            drawHealth(m_drawing, ship, position, m_config, m_moment);
            if (!wearsFlame)
                return;
            const Vec tail = Transform::of(position, size, angle)(m_config.figureOf(ship).tail);
            m_drawing.addPaths(m_config.findFigure(flames.front())->picture, Transform::of(tail, size * flicker, angle),
                               flameInk(m_config), opacity * m_config.traitsOf(ship)[Property::Opacity]);
        });
    }

    Drawing &m_drawing;
    const World &m_world;
    const LevelConfig &m_config;
    const Moment &m_moment;
    BodyPainter m_painter;
    VisibleArea m_area{m_config, m_moment};
    bool m_isAPortal = m_config.field().wrap == Wrap::Portal;
    double m_pixelsPerUnit = 1 / (viewUnit(m_config.view()) * m_moment.viewpoint.zoom);
    Budget m_budget{mostDrawingSteps};
    Budget m_trailBudget{mostDrawingSteps}; ///< A separate budget, so that trails never cause a body to be left out.
    int m_leftOut = 0;
};

/// A body whose layer is not 0. These sort from the bottom layer up, with the players' ships last in each layer.
struct Layered {
    double layer;
    bool isAShip;
    const Body *body;

    auto operator<=>(const Layered &) const = default;
};

void drawLayers(Drawing &drawing, Bodies &bodies, std::span<const Layered> sorted)
{
    double layer = 0;
    for (const Layered &each : sorted) {
        if (std::exchange(layer, each.layer) != each.layer)
            drawing.beginLayer();
        bodies.draw(*each.body);
    }
}

} // namespace

VisibleArea::VisibleArea(const LevelConfig &config, const Moment &moment, double parallax) : VisibleArea(config, moment)
{
    constexpr double smallestZoom = 0.05;
    constexpr double mostRepeats = 4; // How often the layer may repeat across the view.
    const double zoom = std::max(1 + (moment.viewpoint.zoom - 1) * parallax, smallestZoom);
    m_scale = moment.viewpoint.zoom / zoom;
    m_half /= m_scale;
    m_centre *= parallax;
    m_moment.shake *= std::min(parallax, 1.0);
    for (int axis = 0; axis < 2; ++axis) {
        if (!scrollsThrough(config, axis))
            continue;
        // The layer must look the same again once the view has gone all the way round the field.
        const double period = m_field.extent[axis] * parallax;
        if (period * mostRepeats >= config.view().extent[axis])
            m_field.extent[axis] = period;
        else
            m_centre[axis] = 0;
    }
}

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
    // The second player's body and shots always get the second colour, to tell them from the first player's. That
    // player's other bodies get it only if they set no colour of their own.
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
    std::vector<Layered> layered;
    bool hasABackground = false;
    for (const Body &body : world.bodies) {
        if (!body.has(Property::Layer))
            continue;
        layered.push_back({config.traitsOf(body)[Property::Layer], world.isAPlayersShip(body), &body});
        hasABackground = hasABackground || (layered.back().layer < 0 && body.placed && body.has(Property::Fixed));
    }
    std::ranges::sort(layered);
    const auto firstAbove = std::ranges::upper_bound(layered, 0.0, {}, &Layered::layer);

    const Box shown = VisibleArea(config, moment).box();
    Bodies bodies(drawing, world, config, moment);
    if (scrolls(config) && !hasABackground)
        drawStars(drawing, config, shown);
    drawLayers(drawing, bodies, {layered.begin(), firstAbove});
    drawing.beginLayer(true);
    if (scrolls(config))
        drawEdges(drawing, config, shown);
    drawTies(drawing, world, config, moment);
    for (const Body &body : world.bodies) {
        if (!body.has(Property::Layer) && !world.isAPlayersShip(body))
            bodies.draw(body);
    }
    for (const PlayerState &player : world.players) {
        if (const Body *ship = world.find(player.ship); ship && !ship->has(Property::Layer))
            bodies.draw(*ship);
    }
    drawLayers(drawing, bodies, {firstAbove, layered.end()});
    // Sparks and words go over every body.
    if (firstAbove != layered.end())
        drawing.beginLayer();
    drawBursts(drawing, world, config, moment);

    if (bodies.leftOut() > 0 && notices)
        notices->push_back(
            {localised(Label::tr("Too much to draw: %n bodies are not shown", nullptr, bodies.leftOut())),
             warningColour});
}

} // namespace sw
