#pragma once

#include "engine/text/Label.h"

#include <array>
#include <string>
#include <vector>

// The eight galaxies of Elite, by Ian Bell and David Braben's rule. Nothing is stored: all follows from three words.

namespace sw {

inline constexpr int galaxyCount = 8;
inline constexpr int systemsInAGalaxy = 256;
/// Fuel and distances are in tenths of a light year.
inline constexpr int fullTank = 70;

/// Some systems share a name or a place, so only this tells them apart. Both numbers count from 0.
struct SystemId {
    int galaxy = 0;
    int index = 7; ///< Lave.

    bool operator==(const SystemId &) const = default;
};

struct SystemData {
    SystemId id;
    std::string name;
    int x = 0;
    int y = 0; ///< On the chart it counts for half as much as x.
    int government = 0;
    int economy = 0;
    int techLevel = 0; ///< Players are shown one more.
    int population = 0; ///< In tenths of a billion.
    int productivity = 0;
    int radius = 0; ///< Kilometres.

    bool farms() const { return economy >= 4; }
    /// 0, 1 or 2 for a low, a middling or a high tech level.
    int techTier() const { return techLevel < 4 ? 0 : (techLevel < 9 ? 1 : 2); }
};

inline constexpr std::array governments{
    Label::tr("Anarchy"),   Label::tr("Feudal"),      Label::tr("Multi-government"), Label::tr("Dictatorship"),
    Label::tr("Communist"), Label::tr("Confederacy"), Label::tr("Democracy"),        Label::tr("Corporate state")};
inline constexpr std::array economies{Label::tr("Rich industrial"),      Label::tr("Average industrial"),
                                      Label::tr("Poor industrial"),      Label::tr("Mainly industrial"),
                                      Label::tr("Mainly agricultural"),  Label::tr("Rich agricultural"),
                                      Label::tr("Average agricultural"), Label::tr("Poor agricultural")};

SystemData dataOf(SystemId id);
std::vector<SystemData> systemsOf(int galaxy);

/// The fuel that a jump takes: its distance or, to another galaxy, a full tank.
int fuelBetween(const SystemData &from, const SystemData &to);
/// A galaxy's systems, nearest to `from` first.
std::vector<SystemData> systemsByDistance(const SystemData &from, int galaxy);
/// The other systems of its galaxy that so much fuel reaches, nearest first.
std::vector<SystemData> systemsWithin(const SystemData &from, int fuel);

/// One line in the user's language, which tells of its economy, its tech level and its government.
std::string descriptionOf(const SystemData &system);

} // namespace sw
