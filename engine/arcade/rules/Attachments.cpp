#include "engine/arcade/rules/Attachments.h"

#include "engine/arcade/Destruction.h"

namespace sw {
namespace {

/// A spawner, with its rotations cached for all of its attached parts.
class Carrier
{
public:
    explicit Carrier(const Body &itsBody) : body(itsBody) {}

    /// Where an offset from it was at the start of the last tick, and is at its end.
    Segment pathOf(Vec offset)
    {
        if (offset == Vec(0, 0))
            return {body.positionAt(0) + offset, body.position + offset};
        if (!m_rotations)
            m_rotations = {Rotation::of(body.angleAt(0)), Rotation::of(body.angle)};
        return {body.positionAt(0) + m_rotations->first(offset), body.position + m_rotations->second(offset)};
    }

    const Body &body;

private:
    std::optional<std::pair<Rotation, Rotation>> m_rotations;
};

/// Like `World::find`, but quicker when the wanted body directly follows `last`.
Body *findAfter(Body *last, BodyId id, World &world)
{
    const bool isNext = last && last != &world.bodies.back() && last[1].id == id && !last[1].gone;
    return isNext ? last + 1 : world.find(id);
}

/// Visits each attached body. A spawner is older than its parts, so it is always visited before them.
template <class Visit>
void forEachAttached(World &world, Visit visit)
{
    Body *spawner = nullptr;
    Body *body = nullptr;
    std::optional<Carrier> carrier;
    for (auto &[pair, attachment] : world.attachments) {
        if (!spawner || spawner->id != pair.first) {
            spawner = findAfter(spawner, pair.first, world);
            if (!spawner)
                continue;
            carrier.emplace(*spawner);
        }
        body = findAfter(body, pair.second, world);
        if (body)
            visit(*body, *carrier, attachment);
    }
}

/// Visits each body that is attached to `root`, at any depth. `AnyWorld` is `World` or `const World`.
template <class AnyWorld, class Visit>
void forEachAttachedTo(const Body &root, AnyWorld &world, Visit visit)
{
    if (world.attachments.empty())
        return;
    // A chain can be thousands of bodies long, which is too deep to recurse.
    for (std::vector<const Body *> spawners{&root}; !spawners.empty();) {
        const Body &spawner = *spawners.back();
        spawners.pop_back();
        for (auto link = world.attachments.lower_bound({spawner.id, BodyId::None});
             link != world.attachments.end() && link->first.first == spawner.id; ++link) {
            if (auto *body = world.find(link->first.second)) {
                visit(*body, spawner, link->second);
                spawners.push_back(body);
            }
        }
    }
}

void place(Body &body, Carrier &carrier, const Attachment &attachment, const Field &field)
{
    const Body &spawner = carrier.body;
    body.stopsItsRoot = partsStop(spawner);
    const auto [before, after] = carrier.pathOf(attachment.offset);
    body.travel = after - before;
    body.position = field.offset({0, 0}, after);
    body.angle = normalisedAngle(spawner.angle + attachment.angle);
    const Vec swing = perpendicular(after - spawner.position) * (spawner.turn * radiansPerDegree * ticksPerSecond);
    body.velocity = withinSpeedLimit(spawner.velocity + swing);
}

} // namespace

bool partsStop(const Body &spawner)
{
    return spawner.isAttached() ? spawner.stopsItsRoot : spawner.canMove() && !spawner.has(Property::Ghost);
}

void attach(World &world, Body &body, const Body &spawner)
{
    body.stopsItsRoot = partsStop(spawner);
    body.velocity = spawner.velocity;
    world.attachments[{spawner.id, body.id}] = {Rotation::of(-spawner.angle)(body.position - spawner.position),
                                                body.angle - spawner.angle};
}

void moveAttached(World &world, const Field &field)
{
    forEachAttached(world, [&field](Body &body, Carrier &carrier, Attachment &attachment) {
        attachment.turn = body.turn;
        attachment.angle = normalisedAngle(attachment.angle + body.turn);
        body.turn = turnBetween(0, body.turn + carrier.body.turn);
        place(body, carrier, attachment, field);
    });
}

void moveWithTheirCarriers(World &world, const Field &field)
{
    forEachAttached(world, [&field](Body &body, Carrier &carrier, const Attachment &attachment) {
        body.turn = turnBetween(0, attachment.turn + carrier.body.turn);
        place(body, carrier, attachment, field);
    });
}

void shiftAttached(World &world, const Body &body, Vec way, double turn)
{
    const auto link = world.attachments.find({body.spawner, body.id});
    const Body *spawner = world.find(body.spawner);
    if (link == world.attachments.end() || !spawner)
        return;
    link->second.offset += Rotation::of(-spawner->angle)(way);
    link->second.angle += turn;
}

void placeAttached(World &world, const Field &field)
{
    forEachAttached(world, [&field](Body &body, Carrier &carrier, const Attachment &attachment) {
        place(body, carrier, attachment, field);
    });
}

void redirectAttachedTo(const Body &root, World &world, const Field &field, double time,
                        const std::function<void(const Body &)> &visit)
{
    forEachAttachedTo(root, world, [&](Body &body, const Body &spawner, const Attachment &attachment) {
        const Vec from = body.positionAt(time);
        const double fromAngle = body.angleAt(time);
        Carrier carrier(spawner);
        place(body, carrier, attachment, field);
        const Vec way = field.offset(from, body.position);
        const Pose start{.position = body.position - way, .angle = fromAngle};
        body.follow({start, way, turnBetween(fromAngle, body.angle)}, time);
        visit(body);
    });
}

void undoTurnsOfAttached(const Body &root, World &world)
{
    forEachAttachedTo(root, world, [](Body & /*body*/, const Body & /*spawner*/, Attachment &attachment) {
        attachment.angle = normalisedAngle(attachment.angle - std::exchange(attachment.turn, 0));
    });
}

double reachWithAttached(const World &world, const LevelConfig &config, const Body &root)
{
    double reach = config.reachOf(root);
    forEachAttachedTo(root, world, [&](const Body &body, const Body & /*spawner*/, const Attachment & /*attachment*/) {
        reach = std::max(reach, length(body.position - root.position) + config.reachOf(body));
    });
    return reach;
}

void removeAttached(Tick &tick, const Body &body)
{
    auto &attachments = tick.world.attachments;
    if (attachments.empty())
        return;
    attachments.erase({body.spawner, body.id});
    // A chain can be thousands of bodies long, which is too deep to recurse.
    for (std::vector<BodyId> spawners{body.id}; !spawners.empty();) {
        const BodyId spawner = spawners.back();
        spawners.pop_back();
        for (auto link = attachments.lower_bound({spawner, BodyId::None});
             link != attachments.end() && link->first.first == spawner; link = attachments.erase(link)) {
            Body *attached = tick.world.find(link->first.second);
            if (attached && attached->doomed)
                continue;
            spawners.push_back(link->first.second);
            if (attached)
                markGone(tick, *attached);
        }
    }
}

} // namespace sw
