#include "engine/arcade/contacts/Barriers.h"

#include "engine/arcade/contacts/Collision.h"
#include "engine/arcade/contacts/Pairs.h"

namespace sw {
namespace {

constexpr int stepsForABarrier = 4;

} // namespace

std::span<const std::uint32_t> Barriers::barriersFor(const Body &body)
{
    using enum Property;
    // A new wall goes exactly where it was asked for, even across another wall.
    const bool passes = body.has(Ghost) || (body.has(Solid) && body.has(Fixed));
    if (passes || !m_world.inUse.has(Solid) || m_world.revision < revision::solidBodies)
        return {};
    for (; m_bodiesSeen < m_world.bodies.size(); ++m_bodiesSeen) {
        const Body &other = m_world.bodies[m_bodiesSeen];
        if (other.isABarrier())
            m_barriers.push_back(m_world.indexOf(other));
    }
    return m_barriers;
}

std::optional<double> Barriers::timeOfContact(const Motion &move, const Motion &barrier)
{
    const std::optional<Collision> collision = sweep(move, barrier, m_config.field(), {OnOverlap::Hold}, 0, m_tests);
    return collision ? std::optional(collision->contact.time) : std::nullopt;
}

void Barriers::keepOnSide(Vec origin, Body &body, std::optional<double> now)
{
    const bool isAmidTheMoves = now.value_or(1) < 1;
    const std::span<const std::uint32_t> barriers =
        body.position != origin || isAmidTheMoves ? barriersFor(body) : std::span<const std::uint32_t>();
    if (barriers.empty())
        return;
    if (!m_tests.budget.spend(stepsForABarrier * std::ssize(barriers))) {
        body.position = origin;
        return;
    }
    const auto forEachBarrier = [&](const auto &visit) {
        for (const std::uint32_t index : barriers) {
            const Body &barrier = m_world.bodies[index];
            if (!barrier.gone && rootOf(barrier) != rootOf(body) && !(body.emerging > 0 && barrier.id == body.spawner))
                visit(barrier, now ? motionOf(barrier, m_config).from(*now) : Motion{m_config.poseOf(barrier)});
        }
    };

    Motion jump{m_config.poseOf(body), body.position - origin};
    jump.start.position = origin;
    forEachBarrier([&](const Body & /*barrier*/, const Motion &rest) {
        if (const std::optional<double> time = timeOfContact(jump, {rest.start})) {
            jump.travel *= *time;
            body.position = origin + jump.travel;
        }
    });
    if (!isAmidTheMoves || !body.isFree())
        return;
    // The body appears too late to be swept in this tick, so a moving barrier that would reach it carries it along.
    forEachBarrier([&](const Body &barrier, const Motion &rest) {
        const Pose pose = m_config.poseOf(body);
        if (const std::optional<double> time =
                barrier.movedInTheLastTick() ? timeOfContact({pose}, rest) : std::nullopt)
            body.position += carriedBy(rest.from(*time), pose).travel;
    });
}

bool Barriers::overlap(const Body &body)
{
    const std::span<const std::uint32_t> barriers = barriersFor(body);
    return m_tests.budget.spend(stepsForABarrier * std::ssize(barriers)) &&
           std::ranges::any_of(barriers, [&](std::uint32_t index) {
               const Body &barrier = m_world.bodies[index];
               return !barrier.gone && areTouching(body, barrier, m_config, m_tests);
           });
}

} // namespace sw
