#pragma once

#include "engine/content/Problem.h"

#include <string_view>

namespace sw {

/// Only Latin letters have a case here, as in the keys of a file.
bool isSameButForCase(std::string_view a, std::string_view b);

/// The number of letters to add, drop, change or swap with a neighbour to turn one word into the other, whatever their
/// case. Only the first 64 bytes of each count.
std::size_t editDistance(std::string_view a, std::string_view b);

/// The word of a list that is nearest to a misspelt one; empty for an empty list.
template <class Words>
std::string_view nearestWord(std::string_view misspelt, const Words &words)
{
    std::string_view nearest;
    auto least = std::string_view::npos;
    for (const std::string_view word : words) {
        // If two words are equally near, one that begins with the misspelt text wins.
        if (const std::size_t distance = 2 * editDistance(misspelt, word) + (word.starts_with(misspelt) ? 0 : 1);
            distance < least) {
            least = distance;
            nearest = word;
        }
    }
    return nearest;
}

/// The word that was probably meant. Empty if none is near enough.
std::string_view likelyWord(std::string_view misspelt, std::vector<std::string_view> words);

/// The problem for a name that is not among the `known` names. It suggests the name that was probably meant, or else
/// lists the allowed names.
Problem unknownNameProblem(const std::string &name, Label sort, const std::vector<std::string_view> &known);

/// A message lists no more names than this, and ends with an ellipsis if it was given more.
inline constexpr std::size_t mostListedNames = 40;

} // namespace sw
