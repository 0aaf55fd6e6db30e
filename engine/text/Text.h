// Words and numbers in the user's language, as UTF-8.
#pragma once

#include "engine/text/Label.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace sw {

/// Fills in %1 to %9 all at once, so that a "%1" in an argument stays text.
std::string localisedWith(const Label &label, std::span<const std::string> arguments);

/// The same for strings and integers: `localised(Label::tr("Wave %1"), 3)`.
/// It is not named `translate`, which lupdate would take for Qt's function.
template <class... Arguments>
std::string localised(const Label &label, const Arguments &...arguments)
{
    [[maybe_unused]] const auto textOf = []<class Argument>(const Argument &argument) {
        if constexpr (std::is_integral_v<Argument>)
            return std::to_string(argument);
        else
            return std::string(argument);
    };
    return localisedWith(label, std::array<std::string, sizeof...(Arguments)>{textOf(arguments)...});
}

/// The gap between two notes in one line. A line that is too long is broken there first.
inline constexpr std::string_view noteSeparator = "     ";

/// Joins the texts that are not empty.
std::string joined(const std::vector<std::string> &texts, std::string_view separator = noteSeparator);

/// A number rounded to `places` decimals, with the user's decimal mark. It may have up to 18 digits in all.
std::string decimalText(double value, int places);

/// Ticks as minutes and seconds, such as 2:05.
std::string clockText(std::int64_t ticks);

} // namespace sw
