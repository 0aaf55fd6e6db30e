// A replay writes an input's switches as one string, with a letter for each switch that is on.
#pragma once

#include "engine/json/JsonCursor.h"

namespace sw {

/// `table` pairs each letter with a member of the input.
template <class Table, class Input>
JsonNode lettersNode(const Table &table, const Input &input)
{
    std::string letters;
    for (const auto &[letter, member] : table)
        letters.append(input.*member ? 1 : 0, letter);
    return letters;
}

template <class Table, class Input>
void readLetters(const JsonCursor &cursor, const Table &table, Input &input)
{
    const std::string letters = cursor.text().value_or("");
    std::string known;
    for (const auto &[letter, member] : table) {
        input.*member = letters.find(letter) != std::string::npos;
        known += letter;
    }
    if (letters.find_first_not_of(known) == std::string::npos)
        return;
    for (std::size_t gap = known.size() - 1; gap > 0; --gap)
        known.insert(gap, ", ");
    cursor.report(problem::unknownChoice, {letters, known});
}

} // namespace sw
