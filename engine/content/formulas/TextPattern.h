// A text with formulas in braces, such as "Fuel {fuel}, after {time:1} s". A doubled brace is a brace.
#pragma once

#include "engine/content/formulas/Parser.h"

namespace sw {

struct TextPattern {
    explicit TextPattern(std::string_view text);

    struct Gap {
        std::string before; ///< The plain text since the last gap.
        TextSpan formula;
        int decimals = 0;
    };

    std::vector<Gap> gaps;
    std::string rest; ///< The plain text after the last gap.
    std::optional<FormulaMistake> mistake; ///< In the braces. The formulas themselves are not looked at.

    /// With a value for each gap, in the user's way of writing numbers.
    std::string filledWith(std::span<const double> values) const;
};

/// The pattern that shows this very text.
std::string withDoubledBraces(std::string_view text);

} // namespace sw
