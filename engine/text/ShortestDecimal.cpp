// The web page's module has a definition of its own, which asks the browser. With the tables of libc++'s `to_chars` the
// page would be a fifth larger.
#include "engine/text/ShortestDecimal.h"

#include <array>
#include <charconv>
#include <cmath>

namespace sw {

std::string shortestDecimal(double value)
{
    std::array<char, 32> buffer;
    char *const first = buffer.data();
    char *const last = first + buffer.size();
    if (std::abs(value) >= 1e-6 && std::abs(value) < 1e15)
        return {first, std::to_chars(first, last, value, std::chars_format::fixed).ptr};
    return {first, std::to_chars(first, last, value).ptr};
}

} // namespace sw
