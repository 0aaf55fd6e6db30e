#include "engine/content/ValueText.h"

#include "engine/text/ShortestDecimal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace sw {
namespace {

template <class... Arguments>
std::string toChars(Arguments... arguments)
{
    std::array<char, 32> buffer;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), arguments...).ptr};
}

/// Without Unicode's white space at either end, such as the no-break space that comes with a copy from a web page.
std::string_view trimmed(std::string_view text)
{
    constexpr auto spaces = std::to_array<std::string_view>(
        {" ",      "\t",     "\n",     "\v",     "\f",     "\r",     "\xc2\x85", "\u00a0", "\u1680",
         "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006",   "\u2007", "\u2008",
         "\u2009", "\u200a", "\u2028", "\u2029", "\u202f", "\u205f", "\u3000"});
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::optional<std::uint64_t> parseDigits(std::string_view digits, int base)
{
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

} // namespace

std::string numberText(double value)
{
    if (std::abs(value) < 1e15 && value == std::floor(value))
        return toChars(static_cast<std::int64_t>(value));
    return shortestDecimal(value);
}

std::string hexText(std::uint64_t value, std::size_t width)
{
    const std::string digits = toChars(value, 16);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::optional<std::uint64_t> parseUnsigned(std::string_view text, int base)
{
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    text.remove_prefix(base == 16 && (text.starts_with("0x") || text.starts_with("0X")) ? 2 : 0);
    return parseDigits(text, base);
}

std::string colourText(std::uint32_t colour)
{
    return '#' + hexText(std::rotl(colour, 8), 8).substr(0, colour >> 24 == 0xff ? 6 : 8);
}

std::optional<std::uint32_t> parseColour(std::string_view text)
{
    text = trimmed(text);
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7 && text.size() != 9))
        return {};
    std::string digits;
    for (const char digit : text.substr(1))
        digits.append(text.size() == 4 ? 2 : 1, digit);
    digits.resize(8, 'f');
    const std::optional<std::uint64_t> rgba = parseDigits(digits, 16);
    return rgba ? std::optional(std::rotr(static_cast<std::uint32_t>(*rgba), 8)) : std::nullopt;
}

} // namespace sw
