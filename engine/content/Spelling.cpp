#include "engine/content/Spelling.h"

#include "engine/text/Utf8.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

namespace sw {
namespace {

char inLowerCase(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

/// Reduces each letter to one byte. It keeps the last UTF-8 byte, which tells the letters of one alphabet apart.
std::string lettersOf(std::string_view word)
{
    std::string letters;
    for (const char byte : word.substr(0, 64)) {
        if (!startsCharacter(byte) && !letters.empty())
            letters.back() = byte;
        else
            letters += inLowerCase(byte);
    }
    return letters;
}

} // namespace

bool isSameButForCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, inLowerCase, inLowerCase);
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    const std::string first = lettersOf(a);
    const std::string second = lettersOf(b);
    // Only the last three rows of the dynamic programming table are kept.
    std::vector<std::size_t> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 0; i < first.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i + 1;
        for (std::size_t j = 0; j < second.size(); ++j) {
            row[j + 1] = std::min({above[j] + (first[i] == second[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1});
            if (i > 0 && j > 0 && first[i] == second[j - 1] && first[i - 1] == second[j])
                row[j + 1] = std::min(row[j + 1], twoAbove[j - 1] + 1);
        }
    }
    return row.back();
}

std::string_view likelyWord(std::string_view misspelt, std::vector<std::string_view> words)
{
    const auto lengthOf = [](std::string_view word) { return std::ranges::count_if(word, startsCharacter); };
    const auto letters = lengthOf(misspelt);
    std::erase_if(words, [&](std::string_view word) { return std::abs(letters - lengthOf(word)) > 2; });
    const std::string_view nearest = nearestWord(misspelt, words);
    return editDistance(misspelt, nearest) < (letters > 4 ? 3U : 2U) ? nearest : std::string_view();
}

Problem unknownNameProblem(const std::string &name, Label sort, const std::vector<std::string_view> &known)
{
    if (const std::string_view likely = likelyWord(name, known); !likely.empty())
        return {problem::misspeltName, {}, {name, sort, std::string(likely)}};
    const auto listed = static_cast<std::ptrdiff_t>(std::min(known.size(), mostListedNames + 1));
    return {problem::unknownName, {}, {name, sort, std::vector<std::string>(known.begin(), known.begin() + listed)}};
}

} // namespace sw
