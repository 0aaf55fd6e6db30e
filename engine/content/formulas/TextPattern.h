// A text with formulas in braces, such as "Fuel {fuel}, after {time:1} s". A doubled brace stands for a literal one.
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
    std::optional<FormulaMistake> mistake; ///< A mismatched brace. The formulas themselves are not checked.

    /// The text with a value in each gap, written in the user's number format.
    std::string filledWith(std::span<const double> values) const;
};

/// The pattern that shows `text` literally.
std::string withDoubledBraces(std::string_view text);

} // namespace sw
