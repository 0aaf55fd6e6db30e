#include "engine/playtest/pilot/Navigator.h"

#include <utility>

namespace sw {
namespace {

// In seconds without progress.
constexpr double timeToFlank = 3.5;
constexpr double timeToGiveUp = 25;
constexpr double timeAtATrifle = 0.5;

/// Finding the ways from the ship is costly, so a distant target is kept for this many seconds.
constexpr double timeToReconsider = 4;
constexpr double farOff = 150;

constexpr std::size_t mostShunned = 4;
constexpr double longestFlank = 1100;

/// A checksum that changes when the motives do.
double sumOf(const Motives &motives)
{
    double sum = 0;
    const auto add = [&sum](const Motive &motive) {
        sum += std::round(motive.touch / 20) + std::round(motive.shoot / 20) + std::round(motive.gone / 20);
    };
    std::ranges::for_each(motives.kinds, add);
    for (const auto &[id, motive] : motives.bodies)
        add(motive);
    return sum + static_cast<double>(motives.errands.size());
}

bool isAt(const Body &body, const Scene &scene)
{
    return length(scene.wayTo(body.position)) < 0.7 * (scene.radiusOf(body) + scene.radiusOf(scene.ship));
}

} // namespace

bool Navigator::needsATarget(const Scene &scene) const
{
    return m_target.type != Target::Type::None && !scene.world.find(m_target.body);
}

void Navigator::survey(const Scene &scene, const Handling &handling, const Motives &motives)
{
    m_map.survey(scene, motives, handling);
    const std::int64_t now = scene.world.tick;
    const Outlook outlook{scene, handling, motives, m_map};
    const Body *target = scene.world.find(m_target.body);
    const bool wantsTheSame = std::exchange(m_wanted, sumOf(motives)) == sumOf(motives);
    const bool isOnItsWay =
        target && target->has(Property::Fixed) && length(m_target.spot - scene.ship.position) > farOff;
    if (wantsTheSame && isOnItsWay && toSeconds(now - m_chosen) < timeToReconsider)
        return;

    const BodyId before = m_target.body;
    m_fromShip.startFrom(scene.ship.position, m_map);
    m_target = chooseTarget(outlook, m_fromShip, before, m_shunned);
    if (m_target.type == Target::Type::None && m_map.allowSqueezing())
        m_target = chooseTarget(outlook, m_fromShip, before, m_shunned);
    m_chosen = now;
    if (m_target.body != before) {
        m_lastProgress = now;
        m_flank.reset();
        m_arrived.reset();
    }
}

void Navigator::shunTarget()
{
    std::erase(m_shunned, m_target.body);
    if (m_shunned.size() == mostShunned)
        m_shunned.erase(m_shunned.begin());
    m_shunned.push_back(std::exchange(m_target, {}).body);
}

void Navigator::followProgress(const Outlook &outlook, const Body &target)
{
    const Scene &scene = outlook.scene;
    const std::int64_t now = scene.world.tick;
    const bool hasFlanked = m_flank && length(*m_flank - scene.ship.position) < 50;
    if (std::exchange(m_targetsHealth, target.health) != target.health || hasFlanked) {
        m_lastProgress = now;
        m_flank.reset();
    }
    if (target.id == outlook.motives.rival || m_target.type == Target::Type::Bring)
        return; // There is no armour to go round, and nothing else to turn to.
    if (m_target.type == Target::Type::Touch && m_target.worth < Motive::aBonus && !m_arrived && isAt(target, scene))
        m_arrived = now;

    const double idle = toSeconds(now - m_lastProgress);
    const bool isBlocked = m_target.type == Target::Type::Shoot && outlook.handling.goesEverywhere() &&
                           outlook.handling.canAim() && (m_flank || outlook.hasAShotAt(target));
    if (idle > (m_flank ? 3 : 1) * timeToFlank && isBlocked) {
        // A part that moves with the target is in the way, so the ship goes round.
        const Vec from = unit(scene.ship.position - target.position) * (target.size + outlook.gunRange() / 2);
        m_flank.reset();
        m_fromShip.startFrom(scene.ship.position, m_map);
        for (const double turn : {-130.0, 130.0, -70.0, 70.0}) {
            const Vec spot = target.position + Rotation::of(turn)(from);
            if (scene.config.field().box().grown(-30).contains(spot) &&
                m_map.isInSight({spot, target.position}, target.id) && m_fromShip.lengthTo(spot, m_map) < longestFlank)
                m_flank = spot;
        }
        m_lastProgress = now;
    } else if (idle > timeToGiveUp || (m_arrived && toSeconds(now - *m_arrived) > timeAtATrifle)) {
        shunTarget();
    }
}

void Navigator::goFor(Move &move, const Body &target, const Outlook &outlook)
{
    const auto &[scene, handling, motives, map] = outlook;
    const Vec there = scene.ship.position + scene.wayTo(target.position);
    if (m_target.type == Target::Type::Bring && target.id != scene.ship.id) {
        const bool canPush = handling.goesEverywhere() || handling.followsThePointer;
        move.pursuit = {.body = target.id, .pushTo = canPush ? std::optional(m_target.spot) : std::nullopt};
        return;
    }
    if (m_target.type != Target::Type::Touch) {
        m_toTarget.startFrom(m_flank.value_or(m_target.spot), map);
        move.course = courseTo(m_flank.value_or(m_target.spot), m_toTarget, outlook);
        return;
    }

    const Motive &motive = motives.of(target);
    Vec spot = target.has(Property::Fixed) ? m_target.spot : there;
    if (motive.tilt < 90)
        spot = {there.x, m_target.spot.y};
    m_toTarget.startFrom(spot, map);
    const bool isNear = length(there - scene.ship.position) < target.size + 60;
    if (handling.has(Lever::Pointer) && (handling.followsThePointer ? motive.withFire : !handling.goesEverywhere())) {
        constexpr double secondsToClick = 0.3;
        move.held = {
            .pointer = there + seenVelocityOf(target) * secondsToClick, .fire = motive.withFire, .isATap = true};
    } else {
        move.course = courseToTouch(target, spot, m_toTarget, outlook);
        // The pilot holds the key for a second, and then presses it anew.
        const bool presses = isNear && scene.world.tick / 30 % 3 != 0;
        move.held = {.fire = motive.withFire && presses, .special = motive.withSpecial && presses};
    }
}

/// A ship that aims with its nose cannot steer at the same time, so it does the two in turn. Under gravity it soon has
/// to stop its fall.
bool Navigator::stopsToAim(const Move &move, const Outlook &outlook)
{
    const auto &[scene, handling, motives, map] = outlook;
    const Body *mark = scene.world.find(move.marks[0]);
    if (!mark || handling.gun->aiming != Handling::Gun::Aiming::Nose)
        return false;
    if (!handling.canAim())
        return true;
    const bool isPressing = secondsToArrive(*mark, outlook).has_value();
    double drifting = m_isAiming || isPressing ? 190 : 110;
    if (length(scene.config.gravity()) > 10)
        drifting = m_isAiming ? 75 : 35;
    return !handling.slidesAtAll() && (isPressing || !m_flank) && length(scene.ship.velocity) < drifting;
}

Move Navigator::propose(const Scene &scene, const Handling &handling, const Motives &motives)
{
    const Outlook outlook{scene, handling, motives, m_map};
    if (const Body *target = scene.world.find(m_target.body))
        followProgress(outlook, *target);
    const Body *target = scene.world.find(m_target.body);
    const bool isToShoot = m_target.type == Target::Type::Shoot;

    Move move{.pull = pullAt(scene.ship.position, scene), .marks = chooseMarks(outlook, m_target, m_mark)};
    m_mark = move.marks[0];
    const bool sinks = isSinking(scene, handling);
    m_isAiming = !sinks && stopsToAim(move, outlook);
    if (m_isAiming)
        return move;
    // A ship that sinks into a sun flies out of it, unless it has to touch something down there.
    if (sinks && (!target || m_target.type != Target::Type::Touch)) {
        // It thrusts outwards and a little onwards, since to swing past takes far less thrust than to stop.
        constexpr double outwardsOverOnwards = 2.5;
        const Vec across = perpendicular(unit(move.pull));
        move.dash = heading(across * std::copysign(1.0, dot(across, scene.ship.velocity)) -
                            unit(move.pull) * outwardsOverOnwards);
    } else if (target && !(isToShoot && !m_flank && outlook.hasAShotAt(*target))) {
        goFor(move, *target, outlook);
    } else if (handling.goesEverywhere()) {
        // With nothing to do it keeps away from the edges, where things come in unseen.
        const Box middle{scene.config.field().extent * -0.25, scene.config.field().extent * 0.25};
        move.course = haltAt(target ? scene.ship.position : middle.nearestTo(scene.ship.position));
    }
    return move;
}

double Navigator::remoteness(const Scene &scene)
{
    const Body *target = scene.world.find(m_target.body);
    if (!target)
        return 0;
    const double apart = length(scene.wayTo(target->position));
    if (m_target.type == Target::Type::Bring && target->id != scene.ship.id) {
        constexpr double secondsAhead = 0.3;
        return 1.5 * length(target->position + target->velocity * secondsAhead - m_target.spot) + 0.4 * apart;
    }
    if (m_target.type == Target::Type::Touch && !target->has(Property::Fixed))
        return apart;
    m_toTarget.startFrom(m_flank.value_or(m_target.spot), m_map);
    const double way = m_toTarget.lengthTo(scene.ship.position, m_map);
    // Where there is no way, as in a wall's skin, the straight line is better than nothing.
    return std::isfinite(way) ? way : 3 * length(m_target.spot - scene.ship.position) + 300;
}

} // namespace sw
