// Numbers and colours as files spell them, the same in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sw {

/// The fewest digits that read back as the same number, with an exponent only for one that is huge or tiny.
std::string numberText(double value);

/// In lower case, with zeros in front up to `width`.
std::string hexText(std::uint64_t value, std::size_t width);
/// Allows surrounding space, a plus sign, and `0x` in base 16.
std::optional<std::uint64_t> parseUnsigned(std::string_view text, int base);

/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
std::string colourText(std::uint32_t colour);
/// Takes `#rgb` too.
std::optional<std::uint32_t> parseColour(std::string_view text);

} // namespace sw
