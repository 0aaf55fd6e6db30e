#include "engine/playtest/pilot/Targeting.h"

namespace sw {
namespace {

constexpr std::size_t mostCandidates = 6;

// In field units.
constexpr double approachHeight = 80;
constexpr double farthestShot = 380;

double appealOf(double worth, double distance)
{
    return worth / (1 + distance / 300);
}

/// Finds the nearest of the places from which a body can be touched or shot.
class SpotFinder
{
public:
    SpotFinder(const Outlook &outlook, WallMap::Ways &ways, const Body &body)
        : m_outlook(outlook), m_ways(ways), m_body(body)
    {
    }

    double distance = infinity; ///< The length of the way there.
    Vec spot{0, 0};

    void findForShooting()
    {
        if (m_outlook.hasAShotAt(m_body)) {
            distance = length(m_there - m_scene.ship.position) / 4;
            spot = m_scene.ship.position;
            return;
        }
        forEachSide([this](Vec outwards, double share) {
            const Vec place = m_there + outwards * (m_body.size + share * m_outlook.gunRange());
            considerIfInSight(place, m_there, 100);
        });
    }

    void findForTouching()
    {
        const Pose pose = m_scene.config.poseOf(m_body);
        if (m_outlook.motives.of(m_body).tilt < 90) {
            const double top = nearestPointOf(pose, m_body.position - Vec(0, 10 * m_body.size)).y;
            consider({m_body.position.x, top - approachHeight}, 0);
            return;
        }
        if (!m_outlook.motives.isAnObstacle(m_body))
            consider(m_there, 0);
        if (std::isfinite(distance))
            return;
        forEachSide([&](Vec outwards, double share) {
            const Vec outline = pose.hull->isEmpty()
                                    ? m_body.position
                                    : nearestPointOf(pose, m_body.position + outwards * (2 * share * pose.radius()));
            const Vec place = outline + outwards * (m_scene.radiusOf(m_scene.ship) + m_outlook.map.cellSide());
            considerIfInSight(place, outline, 3 * length(place - m_body.position));
        });
    }

private:
    template <class Visit>
    static void forEachSide(Visit visit)
    {
        for (int turn = 0; turn < 16; ++turn) {
            for (const double share : {0.35, 0.75})
                visit(direction(turn * 22.5), share);
        }
    }

    void consider(Vec place, double more)
    {
        if (length(place - m_scene.ship.position) + more >= distance)
            return;
        if (const double total = m_ways.lengthTo(place, m_outlook.map) + more; total < distance) {
            distance = total;
            spot = place;
        }
    }

    void considerIfInSight(Vec place, Vec seen, double more)
    {
        if (m_scene.config.field().box().contains(place) && m_outlook.map.clearanceAt(place) > 0 &&
            m_outlook.map.isInSight({place, seen}, m_body.id))
            consider(place, more);
    }

    const Outlook &m_outlook;
    WallMap::Ways &m_ways;
    const Body &m_body;
    const Scene &m_scene = m_outlook.scene;
    Vec m_there = m_scene.ship.position + m_scene.wayTo(m_body.position);
};

struct Candidate {
    double appeal;
    double worth;
    const Body *body;
    bool isToShoot;
};

/// The possible targets, with the most appealing first. Distances are in a straight line.
std::vector<Candidate> candidatesIn(const Outlook &outlook, const std::function<double(BodyId)> &loyaltyTo)
{
    const Scene &scene = outlook.scene;
    std::vector<Candidate> candidates;
    for (const Body &body : scene.world.bodies) {
        const bool canOnlyShoot = outlook.handling.gun && !outlook.handling.goesEverywhere() && body.isFoe();
        const double toTouch = body.id == scene.ship.id || canOnlyShoot ? 0 : outlook.motives.toTouch(body);
        const double toShoot = outlook.handling.gun ? outlook.motives.toShoot(body) : 0;
        if (const double worth = std::max(toTouch, toShoot); worth > 0)
            candidates.push_back({appealOf(worth * loyaltyTo(body.id), length(scene.wayTo(body.position))), worth,
                                  &body, toShoot > toTouch});
    }
    const std::size_t kept = std::min(candidates.size(), 5 * mostCandidates);
    std::ranges::partial_sort(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(kept), {},
                              [](const Candidate &each) { return std::pair(-each.appeal, each.body->id); });
    candidates.resize(kept);
    return candidates;
}

} // namespace

double Outlook::gunRange() const
{
    if (!handling.gun)
        return 0;
    return handling.goesEverywhere() ? std::min(0.8 * handling.gun->range, farthestShot) : handling.gun->range;
}

bool Outlook::hasAShotAt(const Body &body) const
{
    if (!handling.gun)
        return false;
    const Vec from = handling.gun->muzzle.value_or(scene.ship.position);
    const Vec way = scene.config.field().offset(from, body.position);
    const bool isAhead = handling.canAim() || dot(way, direction(scene.ship.angle + handling.gun->angle)) > 0;
    return isAhead && length(way) - body.size < gunRange() && map.isInSight({from, from + way}, body.id);
}

Target chooseTarget(const Outlook &outlook, WallMap::Ways &ways, BodyId present, std::span<const BodyId> shunned)
{
    const Scene &scene = outlook.scene;
    const auto loyaltyTo = [&](BodyId id) {
        if (std::ranges::count(shunned, id) > 0)
            return 0.01;
        return id == present ? 1.3 : 1;
    };
    Target best;
    double bestAppeal = 0;
    const auto consider = [&](const Target &target, double distance) {
        if (const double appeal = appealOf(target.worth * loyaltyTo(target.body), distance); appeal > bestAppeal) {
            bestAppeal = appeal;
            best = target;
        }
    };
    for (const Errand &errand : outlook.motives.errands) {
        // Shooting a rival is much safer than pushing it into a sun.
        if (errand.body == outlook.motives.rival && outlook.handling.gun)
            continue;
        if (const Body *body = scene.world.find(errand.body))
            consider({Target::Type::Bring, errand.body, errand.place, errand.worth},
                     length(errand.place - body->position) / 2);
    }
    std::size_t reachable = 0;
    for (const auto &[appeal, worth, body, isToShoot] : candidatesIn(outlook, loyaltyTo)) {
        if (reachable == mostCandidates || appeal <= bestAppeal / 2)
            break;
        SpotFinder finder(outlook, ways, *body);
        if (isToShoot)
            finder.findForShooting();
        else
            finder.findForTouching();
        reachable += std::isfinite(finder.distance) ? 1 : 0;
        consider({isToShoot ? Target::Type::Shoot : Target::Type::Touch, body->id, finder.spot, worth},
                 finder.distance);
    }
    return best;
}

std::optional<double> secondsToArrive(const Body &body, const Outlook &outlook)
{
    constexpr double soon = 2;
    constexpr double slowestSeeker = 70;
    if (!body.isFoe() || !body.canMove())
        return {};
    const Vec way = -outlook.scene.wayTo(body.position);
    const Vec closing = body.velocity - outlook.scene.ship.velocity;
    const bool seeks = body.has(Property::Target) && body.has(Property::Thrust);
    const double seconds = (length(way) - body.size) / std::max(dot(closing, unit(way)), seeks ? slowestSeeker : 1.0);
    const bool comes = seconds < soon && (seeks || std::abs(cross(unit(closing), way)) < body.size + 30);
    return comes ? std::optional(seconds) : std::nullopt;
}

std::array<BodyId, 3> chooseMarks(const Outlook &outlook, const Target &target, BodyId present)
{
    const auto &[scene, handling, motives, map] = outlook;
    std::array<BodyId, 3> marks{};
    if (!handling.gun)
        return marks;
    const Vec nose = direction(scene.ship.angle + handling.gun->angle);
    const double range = outlook.gunRange();
    std::vector<std::pair<double, const Body *>> costs; // In seconds.
    for (const Body &body : scene.world.bodies) {
        const Vec way = scene.config.field().offset(handling.gun->muzzle.value_or(scene.ship.position), body.position);
        const double worth = lengthSquared(way) < (range + body.size) * (range + body.size) ? motives.toShoot(body) : 0;
        if (worth == 0)
            continue;
        const std::optional<double> arrival = secondsToArrive(body, outlook);
        if (!arrival && (target.type != Target::Type::Shoot || worth < 0.7 * target.worth))
            continue;
        // The chord between two directions is near enough to the angle.
        const double turn = length(unit(way) - nose) * 75;
        double cost =
            length(way) / handling.gun->speed - (arrival ? 3 - *arrival : 0) - (body.id == present ? 0.15 : 0);
        cost += handling.canAim() ? handling.secondsToTurn(0, turn) : std::abs(cross(nose, way)) / 200;
        costs.emplace_back(cost, &body);
    }
    constexpr std::size_t mostTried = 8;
    const auto end = costs.begin() + static_cast<std::ptrdiff_t>(std::min(costs.size(), mostTried));
    std::ranges::partial_sort(costs, end);
    std::size_t count = 0;
    for (auto each = costs.begin(); each != end && count < marks.size(); ++each) {
        if (outlook.hasAShotAt(*each->second))
            marks[count++] = each->second->id;
    }
    return marks;
}

} // namespace sw
