#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sw {

constexpr bool startsCharacter(char byte)
{
    return (byte & 0xc0) != 0x80;
}

/// A malformed sequence gives U+FFFD or a wrong character, and leaves its neighbours as they are.
std::u32string codePoints(std::string_view text);

/// If the text is longer, its first `head` and last `tail` characters with an ellipsis between them.
std::string elided(std::string_view text, std::size_t head, std::size_t tail = 0);

/// Lines of up to so many characters, broken at spaces. A longer word has a line to itself.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

} // namespace sw
