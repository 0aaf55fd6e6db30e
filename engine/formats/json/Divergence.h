#pragma once

#include "engine/recording/Replay.h"

namespace sw {

/// Why a replay went differently from a tick on, in the user's language.
std::string divergenceText(const Replay &replay, std::int64_t tick);

} // namespace sw
