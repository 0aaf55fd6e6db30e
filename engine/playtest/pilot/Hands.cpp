#include "engine/playtest/pilot/Hands.h"

namespace sw {
namespace {

constexpr int ticksOfATap = 3;

// The pilot's errors in its own heading and speed each last this long.
constexpr int ticksOfASlant = 40;
constexpr int ticksOfAPace = 2 * ticksPerSecond;

// For each degree of the aim's error: how far a pointer misses, and how far the ship's speed is off, in field units.
constexpr double pointerError = 1.5;
constexpr double speedError = 2.7;

constexpr double closeRange = 130;

} // namespace

void Hands::imagine(Timing timing)
{
    m_seed.reset();
    m_timing = timing;
}

/// An error from -1 to 1, which is always the same for the same occasion.
double Hands::errorFor(std::int64_t occasion) const
{
    return m_seed ? Random(*m_seed + Random(static_cast<std::uint64_t>(occasion)).next()).within(1) : 0;
}

/// No key can come sooner than the reaction time allows, so a move is late by `timingError` on average.
std::int64_t Hands::startOf(const Move &move) const
{
    return move.from + std::lround(m_skill.timingError * (1 + static_cast<int>(m_timing) + errorFor(-move.from)));
}

bool Hands::awaits(BodyId body, std::int64_t tick) const
{
    return std::ranges::any_of(m_awaited, [&](const Awaited &each) { return each.body == body && each.until > tick; });
}

/// Renews a sighting if it is of another body, or a glance old. Returns false if the body was not there.
bool Hands::look(Sighting &seen, BodyId id, const Scene &scene) const
{
    const std::int64_t now = scene.world.tick;
    if (seen.id == id && now - seen.tick < m_skill.glanceTicks && now >= seen.tick)
        return true;
    const Body *body = scene.world.find(id);
    if (!body)
        return false;
    const Vec velocity = Rotation::of(m_skill.aimError * errorFor(3 * now + 1))(seenVelocityOf(*body));
    seen = {id, body->position, velocity, scene.radiusOf(*body), body->health <= 1, now};
    return true;
}

Input Hands::hold(const Move &move, std::int64_t ticksSoFar)
{
    HeldControls held = move.held;
    if (held.isATap && ticksSoFar >= ticksOfATap)
        held = {.aim = held.aim, .pointer = held.pointer};
    Input input = inputWith(held.stick);
    input.aim = held.aim;
    if (held.pointer) {
        const Vec miss(errorFor(3 * move.from + 1), errorFor(3 * move.from + 2));
        input.pointer = glm::round(*held.pointer + miss * (pointerError * m_skill.aimError));
    }
    input.fire = held.fire && !m_down.fire;
    input.special = held.special && !m_down.special;
    input.hyperspace = held.hyperspace && !m_down.hyperspace;
    input.holdFire = held.fire;
    input.holdSpecial = held.special;
    m_down = held;
    return input;
}

/// The direction in which to shoot so that the shot meets the first mark that is in range.
std::optional<Vec> Hands::leadOnAMark(const Move &move, const Scene &scene, const Handling::Gun &gun)
{
    const std::int64_t now = scene.world.tick;
    for (const BodyId id : move.marks) {
        if (id == BodyId::None || awaits(id, now) || !look(m_mark, id, scene))
            continue;
        const Vec way = scene.config.field().offset(gun.muzzle.value_or(scene.ship.position), m_mark.positionAt(now));
        const Vec drift = m_mark.velocity - (gun.inherits ? scene.ship.velocity : Vec(0, 0));
        Vec lead = way;
        for (int guess = 0; guess < 3; ++guess)
            lead = way + drift * (length(lead) / gun.speed);
        if (length(lead) - m_mark.radius < gun.range)
            return Rotation::of(m_skill.aimError * errorFor(3 * m_lastShot + 2))(lead);
    }
    return {};
}

void Hands::shoot(Input &input, Vec lead, double nose, const Scene &scene, const Handling::Gun &gun)
{
    using Aiming = Handling::Gun::Aiming;
    if (gun.aiming == Aiming::Stick)
        input.aim = unit(lead);
    else if (gun.aiming == Aiming::Pointer)
        input.pointer = glm::round(gun.muzzle.value_or(scene.ship.position) + lead);
    else if (const Vec line = direction(nose + gun.angle);
             dot(line, lead) < 0 || std::abs(cross(line, lead)) > 0.7 * m_mark.radius + 0.01 * length(lead))
        return;

    const std::int64_t now = scene.world.tick;
    input.holdFire = true;
    if (now >= m_lastShot && now - m_lastShot < m_skill.ticksBetweenShots)
        return;
    input.fire = !gun.repeats;
    m_lastShot = now;
    // If the mark is very near, the pilot shoots again without waiting to see whether it hit.
    if (m_mark.isFrail && length(lead) > closeRange) {
        Awaited &oldest = *std::ranges::min_element(m_awaited, {}, &Awaited::until);
        oldest = {m_mark.id, now + toTicks(length(lead) / gun.speed) + m_skill.glanceTicks};
    }
}

Input Hands::follow(const Plan &plan, const Scene &scene, const Handling &handling)
{
    const std::int64_t now = scene.world.tick;
    const Move *current = nullptr;
    std::int64_t start = INT32_MIN;
    for (const Move &each : plan.moves) {
        // However late a move comes, the next does not overtake it.
        const std::int64_t next = each.from <= now ? std::max(startOf(each), start + 1) : each.from;
        if (next > now)
            break;
        current = &each;
        start = next;
    }
    if (!current)
        return {};
    const Move &move = *current;
    Input input = hold(move, now - start);

    const std::optional<Vec> lead = handling.gun ? leadOnAMark(move, scene, *handling.gun) : std::nullopt;
    std::optional<Bearing> bearing;
    if (move.dash) {
        bearing = bearingOfADash(*move.dash, handling);
    } else if (move.pursuit && look(m_pursued, move.pursuit->body, scene)) {
        bearing = bearingOn(*move.pursuit, m_pursued, move, scene, handling);
    } else if (move.course) {
        const double haste = speedError * m_skill.aimError * errorFor(-1 - now / ticksOfAPace);
        bearing = bearingOn(*move.course, haste, move, scene);
    } else if (lead && !handling.canAim()) {
        const Vec across = perpendicular(direction(scene.ship.angle + handling.gun->angle));
        bearing =
            bearingTowards(across * dot(*lead, across), across * dot(m_mark.velocity, across), move, scene, handling);
    }

    const bool aimsItsNose = lead && handling.gun->aiming == Handling::Gun::Aiming::Nose;
    const double error = bearing ? m_skill.aimError * errorFor(3 * (now / ticksOfASlant)) : 0;
    const double nose =
        steer(input, bearing, aimsItsNose ? std::optional(heading(*lead) - handling.gun->angle) : std::nullopt, error,
              move, scene, handling);
    if (lead)
        shoot(input, *lead, nose, scene, *handling.gun);
    return input;
}

} // namespace sw
