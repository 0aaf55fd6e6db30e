#include "engine/arcade/Clearance.h"

namespace sw {
namespace {

/// The search for a clear place tries this many spots, on a spiral around the wanted one.
constexpr int spotsTried = 96;
constexpr double goldenAngle = 137.5;

} // namespace

double clearance(const World &world, const LevelConfig &config, Vec point, double limit,
                 const std::function<bool(const Body &)> &counts)
{
    const Field field = config.field();
    Budget budget(Budget::usual / 10);
    for (const Body &body : world.bodies) {
        const Vec way = field.offset(body.position, point);
        const Pose pose = config.poseOf(body);
        const auto tryImage = [&](Vec shift) {
            const Vec seen = body.position + way + shift;
            if (!pose.hull->isEmpty() && length(seen - body.position) < pose.radius() + limit && counts(body))
                limit = std::min(limit, budget.spend(10 + std::ssize(pose.hull->edges()))
                                            ? length(nearestPointOf(pose, seen) - seen)
                                            : std::max(length(seen - body.position) - pose.radius(), 0.0));
        };
        // In a portal field, the nearest part of a very large wall may belong to a copy whose centre is not the
        // nearest.
        if (world.revision >= revision::solidBodies)
            field.forEachImage(way, field.repeatedReach(pose.radius() + limit), tryImage);
        else
            tryImage({0, 0});
        if (limit == 0)
            break;
    }
    return limit;
}

Vec clearSpot(const World &world, const LevelConfig &config, Vec wanted, double room)
{
    const auto isInTheWay = [](const Body &body) { return body.isFoe() || body.has(Property::Solid); };
    const Field field = config.field();
    Vec best = wanted;
    double mostRoom = -1;
    for (int i = 0; i < spotsTried && mostRoom < room; ++i) {
        const Vec spot = wanted + direction(i * goldenAngle) * (length(field.extent) / 2 * i / spotsTried);
        const double found = field.box().contains(spot) ? clearance(world, config, spot, room, isInTheWay) : -1;
        if (found > mostRoom) {
            best = spot;
            mostRoom = found;
        }
    }
    return best;
}

} // namespace sw
