#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/Input.h"
#include "engine/playtest/Skill.h"

namespace sw {

class Pilot;

/// The pilots of one game: one in each seat that no person has. A pilot acts only through an `Input`, has random
/// numbers of its own, and is no part of the world's hash.
class Crew
{
public:
    Crew() = default;
    /// A pilot for every player.
    Crew(Skill skill, std::uint64_t seed);

    void dismiss(std::size_t player) { m_pilots[player].reset(); }
    bool flies(std::size_t player) const { return m_pilots[player] != nullptr; }

    /// The inputs for the world's next tick: a pilot's for each seat that has one, and otherwise the person's. Call it
    /// once a tick.
    Inputs decide(const World &world, const GameConfig &gameConfig, Inputs people = {});

    /// What the pilots have spent on copies of the world so far: see `Simulator::work`.
    std::int64_t work() const;
    /// Whether any control that the pilots have tried has changed anything.
    bool hasFoundAControl() const;

private:
    struct Deleter {
        void operator()(Pilot *pilot) const;
    };

    std::array<std::unique_ptr<Pilot, Deleter>, limits::players> m_pilots;
};

} // namespace sw
