#include "engine/render/Effects.h"

#include "engine/render/CosmeticDrawing.h"
#include "engine/render/Display.h"
#include "engine/render/StrokeFont.h"

namespace sw {
namespace {

constexpr std::size_t mostShards = 900;
constexpr std::size_t mostPopUps = 24;
constexpr std::size_t mostEdgesOfAWreck = 60;
constexpr int popUpTicks = 50;
constexpr double shardDrag = 1.025;
constexpr double strongestTremor = 7; ///< In view units.

} // namespace

void Effects::advance(const World &world, const LevelConfig &config, const Events &events)
{
    for (Shard &shard : m_shards) {
        shard.velocity /= shardDrag;
        shard.centre += shard.velocity * toSeconds(1);
        shard.half = Rotation::of(shard.spin * toSeconds(1))(shard.half);
        ++shard.age;
    }
    for (PopUp &popUp : m_popUps)
        ++popUp.age;
    std::erase_if(m_shards, [](const Shard &shard) { return shard.age >= shard.lifetime; });
    std::erase_if(m_popUps, [](const PopUp &popUp) { return popUp.age >= popUpTicks; });

    for (const Event &event : events) {
        if (event.type == EventType::LevelStarted)
            clear();
        else if (m_shards.size() >= mostShards)
            continue;
        if (event.type == EventType::Destroyed)
            explode(event, config);
        else if (event.type == EventType::Hurt)
            addSparks(event.body, 4, 120, config);
        else if (event.type == EventType::ShipLeft || event.type == EventType::ShipArrived)
            addWarp(event.body, event.type == EventType::ShipLeft ? 1 : -1, config);
    }
    for (const PlayerState &player : world.players) {
        if (const Body *ship = world.find(player.ship); ship && player.thrusting && world.tick % 2 == 0)
            addExhaust(*ship, config);
    }

    m_tremor = m_tremor > 0.1 ? m_tremor * 0.86 : 0;
    m_shake = direction(m_random.between(0, 360)) * (m_tremor * viewUnit(config.view())) + shakeOf(world, config);
}

void Effects::explode(const Event &event, const LevelConfig &config)
{
    const Body &body = event.body;
    const double size = body.size / viewUnit(config.view());
    if (body.has(Property::Shot) && event.amount == 0) {
        if (event.other.has(Property::Indestructible))
            addSparks(body, 4, 90, config);
        return;
    }
    addSparks(
        body,
        body.active.hasAnyOf({Property::Control, Property::Raid}) ? 30 : static_cast<int>(std::min(8 + size / 2, 36.0)),
        150 + 2 * std::min(size, 80.0), config);
    if (!body.active.hasAnyOf({Property::Splits, Property::BodyText}))
        addWreckage(body, config);
    m_tremor = std::max(m_tremor, std::min(body.has(Property::Control) ? strongestTremor : size / 16, strongestTremor));
    if (event.amount > 0 && m_popUps.size() < mostPopUps)
        m_popUps.push_back({body.position, static_cast<int>(event.amount)});
}

void Effects::addSparks(const Body &source, int count, double speed, const LevelConfig &config)
{
    const double unit = viewUnit(config.view());
    const Vec carried = source.has(Property::Shot) ? Vec(0, 0) : source.velocity * 0.5;
    for (int i = 0; i < count; ++i) {
        const Vec outwards = direction(m_random.between(0, 360));
        const double vigour = m_random.between(0.2, 1);
        const int lifetime = m_random.integer(16, 42);
        m_shards.push_back({source.position + outwards * (source.size * vigour * 0.7), outwards * (3 * vigour * unit),
                            carried + outwards * (speed * vigour * unit), 0, lifetime, inkOf(source, config).line});
    }
}

void Effects::addWreckage(const Body &body, const LevelConfig &config)
{
    const Figure &figure = config.figureOf(body);
    const Transform toField = config.poseOf(body).toField();
    // A shape with very many points breaks into fewer pieces, each of which spans several edges.
    const std::size_t stride = 1 + figure.points / mostEdgesOfAWreck;
    const bool hasLines = std::ranges::any_of(figure.picture, [](const Path &path) { return path.width > 0; });
    for (const Path &path : figure.picture) {
        if (path.width == 0 && hasLines)
            continue;
        for (std::size_t i = 0; i < path.edgeCount() && m_shards.size() < mostShards; i += stride) {
            const Segment edge =
                toField(Segment{path.points[i], path.edge(std::min(i + stride, path.edgeCount()) - 1).to});
            const Vec outwards = unit(edge.at(0.5) - body.position) * (body.size * m_random.between(1.5, 5));
            const double spin = m_random.within(200);
            const int lifetime = m_random.integer(60, 100);
            m_shards.push_back({edge.at(0.5), edge.span() / 2.0, body.velocity * 0.4 + outwards, spin, lifetime,
                                path.colour.value_or(inkOf(body, config).line)});
        }
    }
}

void Effects::addWarp(const Body &ship, double outwards, const LevelConfig &config)
{
    constexpr int rays = 16;
    for (int i = 0; i < rays; ++i) {
        const Vec ray = direction(360.0 * i / rays) * ship.size;
        m_shards.push_back({ship.position + ray * (2.5 - 1.5 * outwards), ray * 0.25, ray * (13 * outwards), 0, 18,
                            inkOf(ship, config).line});
    }
}

void Effects::addExhaust(const Body &ship, const LevelConfig &config)
{
    const Vec back = direction(ship.angle + 180 + m_random.within(14));
    const Vec tail = config.poseOf(ship).toField()(config.figureOf(ship).tail);
    const int lifetime = m_random.integer(10, 22);
    m_shards.push_back({tail + back * (0.8 * ship.size), back * (0.08 * ship.size),
                        ship.velocity + back * (11 * ship.size), 0, lifetime, flameInk(config).faded(0.7).line});
}

void Effects::draw(Drawing &drawing, const LevelConfig &config, const Moment &moment) const
{
    const Field field = config.field();
    for (const Shard &shard : m_shards) {
        const Vec centre =
            moment.viewpoint.nearestCopy(shard.centre - shard.velocity * (toSeconds(1) * (1 - moment.time)), field) +
            moment.shake;
        const double left = 1 - static_cast<double>(shard.age) / shard.lifetime;
        drawing.addLine(centre - shard.half, centre + shard.half, Ink{shard.colour}.faded(1.5 * left));
    }
    const double unit = viewUnit(config.view()) * moment.viewpoint.zoom;
    for (const PopUp &popUp : m_popUps) {
        const double progress = (popUp.age + moment.time) / popUpTicks;
        const Ink ink = Ink{.line = config.colour("colours.hud"), .glows = false}.faded(1.6 * (1 - progress));
        addText(drawing, std::to_string(popUp.points),
                moment.viewpoint.nearestCopy(popUp.position, field) - Vec(0, (10 + 26 * progress) * unit),
                {11 * unit, ink});
    }
}

} // namespace sw
