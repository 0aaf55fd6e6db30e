#pragma once

#include <string>
#include <vector>

namespace sw {

/// A line that a rule shows. It is put into words when it is drawn, in the language of that moment.
struct RuleText {
    std::string pattern;
    std::vector<double> values; ///< One value for each pair of braces in the pattern.

    /// The pattern with its values filled in. A preset's text is translated first.
    std::string filledIn() const;
};

} // namespace sw
