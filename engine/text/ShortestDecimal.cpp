// The web page's module has a definition of its own, which asks the browser. With the tables of libc++'s `to_chars` the
// page would be a fifth larger.
#include "engine/text/ShortestDecimal.h"

#include <array>
#include <charconv>
#include <cmath>

namespace sw {

std::string shortestDecimal(double value)
{
    const bool isPlain = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    const std::chars_format format = isPlain ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 32> buffer;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr};
}

} // namespace sw
