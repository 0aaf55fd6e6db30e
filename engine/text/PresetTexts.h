#pragma once

#include <string>

namespace sw {

/// A title, a level's name or a hint, in the user's language if it is one of the presets' and otherwise as it is.
/// Files and `--level` keep the English.
std::string shownText(const std::string &text);

} // namespace sw
