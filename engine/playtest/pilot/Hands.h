// Carries a plan out, tick by tick, with a person's limits. The hands feel where the ship is, but see other bodies only
// once a glance.
#pragma once

#include "engine/playtest/Skill.h"
#include "engine/playtest/pilot/Steering.h"

namespace sw {

enum class Timing { Early = -1, OnTime, Late };

class Hands
{
public:
    Hands(const SkillInfo &skill, std::uint64_t seed) : m_skill(skill), m_seed(seed) {}

    Input follow(const Plan &plan, const Scene &scene, const Handling &handling);

    /// Turns a copy of the hands into imagined ones, with the given timing. They aim true, since the pilot must not
    /// know how its real hands will err.
    void imagine(Timing timing);
    /// Whether a shot that should finish the body is on its way.
    bool awaits(BodyId body, std::int64_t tick) const;

private:
    struct Awaited {
        BodyId body = BodyId::None;
        std::int64_t until = 0;
    };

    double errorFor(std::int64_t occasion) const;
    std::int64_t startOf(const Move &move) const;
    bool look(Sighting &seen, BodyId id, const Scene &scene) const;
    Input hold(const Move &move, std::int64_t ticksSoFar);
    std::optional<Vec> leadOnAMark(const Move &move, const Scene &scene, const Handling::Gun &gun);
    void shoot(Input &input, Vec lead, double nose, const Scene &scene, const Handling::Gun &gun);

    SkillInfo m_skill;
    std::optional<std::uint64_t> m_seed; ///< The seed of the errors. Imagined hands have none.
    Timing m_timing = Timing::OnTime; ///< Used only by imagined hands.
    Sighting m_mark;
    Sighting m_pursued;
    std::array<Awaited, 4> m_awaited;
    std::int64_t m_lastShot = 0;
    HeldControls m_down;
};

} // namespace sw
