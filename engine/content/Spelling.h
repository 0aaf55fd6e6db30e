#pragma once

#include <string_view>

namespace sw {

/// The number of letters to add, drop or change to turn one word into the other, whatever their case. Only the first
/// 64 bytes of each count.
std::size_t editDistance(std::string_view a, std::string_view b);

/// The word of a list that is nearest to a misspelt one; empty for an empty list.
template <class Words>
std::string_view nearestWord(std::string_view misspelt, const Words &words)
{
    std::string_view nearest;
    auto least = std::string_view::npos;
    for (const std::string_view word : words) {
        if (const std::size_t distance = editDistance(misspelt, word); distance < least) {
            least = distance;
            nearest = word;
        }
    }
    return nearest;
}

} // namespace sw
