#pragma once

#include "engine/dangerous/Voyage.h"

namespace sw {

/// Metres from the station within which pirates leave a ship alone.
inline constexpr double safeZone = 1'500;

/// As many as the government allows.
int piratesIn(const SystemData &system, const Settings &settings);
/// The pirate that the dashboard marks: the nearest. Null if there is none.
const SpaceBody *targetOf(const Voyage &voyage);

/// One tick. It also brings their number up or down to the setting. Those that were destroyed come back only once the
/// player has docked or jumped.
void flyPirates(Voyage &voyage, const Settings &settings, SpaceEvents &events);
/// Tells a pirate that the player's laser has hit it.
void startle(Voyage &voyage, SpaceBodyId pirate);
/// Pays for one that the laser has destroyed.
void payBounty(Voyage &voyage, const Settings &settings, SpaceEvents &events);

} // namespace sw
