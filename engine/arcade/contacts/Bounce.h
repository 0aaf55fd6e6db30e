// How a contact changes two bodies' velocities. It keeps the momentum of two free bodies, and with a bounciness of 1
// and no friction their energy too.
#pragma once

#include "engine/arcade/contacts/Collision.h"
#include "engine/arcade/contacts/Pairs.h"

namespace sw {

double massOf(const Body &body, const LevelConfig &config);

/// The speed at which two bodies close at a contact, or their relative speed if the contact has no normal.
double impactOf(const Collision &collision, World &world, const LevelConfig &config);

/// The bounce of one collision. It may be applied again with another bounciness, which then replaces the first.
class Bounce
{
public:
    Bounce(const Collision &collision, World &world, const LevelConfig &config)
        : m_collision(collision), m_world(world), m_config(config)
    {
    }

    /// Pushes the two bodies apart, if they were closing. A body that does not yield is not pushed, but the speed of
    /// its surface counts.
    void apply(Yielding yields, double bounciness);

    /// The speed at which the two bodies closed. It is 0 if nothing was pushed.
    double closing() const { return std::max(m_closing.value_or(0), 0.0); }

private:
    const Collision &m_collision;
    World &m_world;
    const LevelConfig &m_config;
    std::optional<double> m_closing;
};

} // namespace sw
