#pragma once

#include "engine/formats/json/JsonCursor.h"
#include "engine/recording/Replay.h"

namespace sw {

std::string hashText(std::uint64_t hash);

/// The project goes in with every setting and shape spelt out.
std::string writeReplay(const Replay &replay);

/// With an error among the problems there is none.
std::optional<Replay> readReplay(const JsonCursor &root, Problems &problems);

} // namespace sw
