#pragma once

#include <string>

namespace sw {

/// Translates a preset's title, level name or hint into the user's language. Any other text is returned as it is. Files
/// and `--level` keep the English.
std::string shownText(const std::string &text);

} // namespace sw
