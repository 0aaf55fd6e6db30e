#pragma once

#include <cstdint>
#include <string_view>

namespace sw {

/// A number that stands for a name in a running game. Unlike an id or an index, it stays the same when the project is
/// edited, or saved and opened, so it can enter the state hash. A double holds it exactly.
using NameCode = std::uint32_t;

inline constexpr NameCode noName = 0;

/// The FNV-1a hash of the name. Replays hold these, so it can never change.
constexpr NameCode nameCode(std::string_view name)
{
    NameCode code = 2'166'136'261U;
    for (const char byte : name)
        code = (code ^ static_cast<std::uint8_t>(byte)) * 16'777'619U;
    return code == noName ? 1 : code;
}

} // namespace sw
