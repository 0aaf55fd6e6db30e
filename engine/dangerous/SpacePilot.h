#pragma once

#include "engine/dangerous/Voyage.h"

namespace sw {

/// A simulated player of Dangerous, who takes contracts, trades, fights, docks and buys upgrades. It has only the
/// player's controls.
class SpacePilot
{
public:
    /// From 0 to 1. A novice turns more slowly, and takes seconds over each order at a station.
    explicit SpacePilot(double skill) : m_skill(skill) {}

    SpaceInput decide(const Voyage &voyage, const Settings &settings);

private:
    SpaceInput doErrand(const Voyage &voyage, const Settings &settings);
    SpaceInput fly(const Voyage &voyage, const Settings &settings) const;

    double m_skill;
    bool m_hasSold = false; ///< What it brought to this station.
};

} // namespace sw
