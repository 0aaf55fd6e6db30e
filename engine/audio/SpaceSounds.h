#pragma once

#include "engine/audio/Mixer.h"
#include "engine/dangerous/Voyage.h"

namespace sw {

/// Decides what is heard in Dangerous. Call it after each tick, and release `Sound::Engine` when the ticks stop.
void playSpaceSounds(Mixer &mixer, const Voyage &voyage, const Settings &settings, const SpaceEvents &events);

} // namespace sw
