#include "engine/arcade/contacts/Collision.h"

namespace sw {
namespace {

/// Calls `firstContact` with each portal copy of b's move, and returns the earliest contact. `gap` is the greatest
/// distance at which that test may report a contact.
template <class Test>
std::optional<Collision> sweepImages(const Motion &a, const Motion &b, const Field &field, double gap, Budget &budget,
                                     Test firstContact)
{
    const Vec travel = b.travel - a.travel;
    const Vec midway = b.start.position - a.start.position + travel / 2.0;
    const Vec reach = field.repeatedReach(a.start.radius() + b.start.radius() + gap) + glm::abs(travel) / 2.0;
    std::optional<Collision> first;
    const auto tryImage = [&](Vec shift) {
        if (first && first->contact.time == 0)
            return;
        Motion image = b;
        image.start.position += shift;
        const auto contact = firstContact(image);
        if (contact && (!first || contact->time < first->contact.time))
            first = {.shift = shift,
                     .contact = SolidContact{*contact},
                     .poses = {a.at(contact->time), image.at(contact->time)}};
    };
    // In a tiny portal field, a fast body passes thousands of copies of another.
    if (field.wrap == Wrap::Classic ||
        budget.spend(static_cast<std::int64_t>(12 * (reach.x / field.extent.x) * (reach.y / field.extent.y))))
        field.forEachImage(midway, reach, tryImage);
    else
        tryImage(field.offset({0, 0}, midway) - midway);
    return first;
}

} // namespace

Event eventOf(EventType type, const Collision &collision, const World &world)
{
    const auto inPose = [](Body body, const Pose &pose) {
        body.position = pose.position;
        body.angle = pose.angle;
        return body;
    };
    return {.type = type,
            .body = inPose(world.bodies[collision.a], collision.poses[0]),
            .other = inPose(world.bodies[collision.b], collision.poses[1]),
            .contact = static_cast<const Contact &>(collision.contact)};
}

bool isWorthReporting(const Collision &collision, std::size_t earlier, const World &world)
{
    return earlier < mostReportedContacts || world.isAPlayersShip(world.bodies[collision.a]) ||
           world.isAPlayersShip(world.bodies[collision.b]);
}

bool areTouching(const Body &a, const Body &b, const LevelConfig &config, NarrowPhase &tests)
{
    const Field field = config.field();
    const Pose pose = config.poseOf(a);
    Pose image = config.poseOf(b);
    const Vec way = field.offset(a.position, b.position);
    return field.anyImage(way, pose.radius() + image.radius() + touchTolerance, [&](Vec shift) {
        image.position = a.position + way + shift;
        return tests.touching(pose, image, Method::Exact);
    });
}

Motion carriedBy(const Motion &carrier, const Pose &pose)
{
    const Vec arm = pose.position - carrier.start.position;
    return {pose, carrier.travel + (Rotation::of(carrier.turn)(arm) - arm), carrier.turn};
}

std::optional<Collision> sweep(const Motion &a, const Motion &b, const Field &field, Method method, NarrowPhase &tests)
{
    return sweepImages(a, b, field, touchTolerance, tests.budget,
                       [&](const Motion &image) { return tests.firstContact(a, image, method); });
}

std::optional<Collision> sweep(const Motion &a, const Motion &b, const Field &field, const SolidSweep &solid, int mover,
                               NarrowPhase &tests)
{
    return sweepImages(a, b, field, solidSkin, tests.budget, [&](const Motion &image) {
        std::optional<SolidContact> contact =
            mover == 0 ? solid.firstContact(a, image, tests) : solid.firstContact(image, a, tests);
        if (contact)
            contact->isSolid = true;
        return contact && mover == 1 ? contact->reversed() : contact;
    });
}

} // namespace sw
