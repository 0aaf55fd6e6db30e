#include "engine/text/Utf8.h"

#include <algorithm>
#include <bit>

namespace sw {

std::u32string codePoints(std::string_view text)
{
    std::u32string points;
    for (std::size_t i = 0; i < text.size();) {
        const auto first = static_cast<unsigned char>(text[i++]);
        const int ones = std::countl_one(first);
        char32_t point = first & 0x7fU >> ones;
        int bytes = 1;
        for (; bytes < ones && i < text.size() && !startsCharacter(text[i]); ++bytes)
            point = point << 6 | (text[i++] & 0x3fU);
        points += ones == 0 || (bytes == ones && ones >= 2 && ones <= 4) ? point : U'\ufffd';
    }
    return points;
}

std::string elided(std::string_view text, std::size_t head, std::size_t tail)
{
    const auto count = static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
    if (count <= head + tail)
        return std::string(text);
    std::string result;
    std::size_t begun = 0;
    for (const char byte : text) {
        if (startsCharacter(byte) && ++begun == head + 1)
            result += "…";
        if (begun <= head || begun > count - tail)
            result += byte;
    }
    return result;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width)
{
    std::vector<std::string> lines;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(" \n", start), text.size());
        const std::string word(text.substr(start, end - start));
        if (lines.empty() || text[start - 1] == '\n' || codePoints(lines.back() + word).size() >= width)
            lines.push_back(word);
        else
            lines.back() += ' ' + word;
    }
    return lines;
}

} // namespace sw
