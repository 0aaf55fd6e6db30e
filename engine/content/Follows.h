// Checks at compile time that a table has one row for each value of an enum, in the enum's order.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>

namespace sw {

/// An enumerator's name, read from the compiler's signature of this function, which ends like "= sw::Side::Enemy]". For
/// a value with no name, the signature ends in a bracket and a digit instead.
template <auto value>
consteval auto enumeratorName()
{
    const std::string_view signature = __PRETTY_FUNCTION__;
    const std::size_t start = signature.rfind("::") + 2;
    return signature.substr(start, signature.size() - 1 - start);
}

/// Whether each enumerator's name ends in its row's key, and no enumerator is left without a row. Letter case is
/// ignored, and only the part of a key after its last dot counts.
template <class Enum, const auto &table>
consteval bool follows()
{
    const auto isKey = [](std::string_view name, std::string_view text) {
        const std::string_view word = text.substr(text.rfind('.') + 1);
        return name.size() >= word.size() && std::ranges::equal(name.substr(name.size() - word.size()), word,
                                                                [](char a, char b) { return (a | 32) == (b | 32); });
    };
    return [&]<std::size_t... row>(std::index_sequence<row...>) {
        return (isKey(enumeratorName<static_cast<Enum>(row)>(), table[row].key) && ...) &&
               enumeratorName<static_cast<Enum>(table.size())>().find(')') != std::string_view::npos;
    }(std::make_index_sequence<table.size()>());
}

} // namespace sw
