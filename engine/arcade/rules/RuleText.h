#pragma once

#include <string>
#include <vector>

namespace sw {

/// A line that a rule shows. It is put into words when it is drawn, in the language of that moment.
struct RuleText {
    std::string pattern;
    std::vector<double> values; ///< For the braces in it.

    /// A preset's text is translated.
    std::string filledIn() const;
};

} // namespace sw
