// Works formulas out between two ticks, so that the editor or a body's text can show their values.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// A probe works on a copy of the world, so the game's random numbers stay as they are.
class Probe
{
public:
    Probe(World world, const LevelConfig &config, const Inputs &inputs = {});
    Probe(const Probe &) = delete;
    Probe &operator=(const Probe &) = delete;

    /// The value that a rule of this body would get, or with `BodyId::None` a rule of the game. None if the formula
    /// reads a body that is not there.
    std::optional<double> valueOf(const Formula &formula, BodyId body);
    /// The body need not be one of the world's.
    RuleText valueOf(const CompiledText &text, const Body &body);

private:
    World m_world;
    Inputs m_inputs;
    Events m_events;
    Census m_census;
    std::vector<Doom> m_dooms;
    std::vector<std::uint32_t> m_noBodies;
    Tick m_tick;
};

/// Evaluates one formula. It allows for a project that was edited while the game was paused.
std::optional<double> probe(const Formula &formula, BodyId body, World world, const GameConfig &gameConfig,
                            const Inputs &inputs);

} // namespace sw
