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

/// One byte for each letter. Its last byte is what tells a letter from the others of its alphabet.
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
    const std::string other = lettersOf(b);
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : lettersOf(a)) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == other[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace sw
