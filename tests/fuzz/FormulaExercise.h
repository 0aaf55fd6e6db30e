#pragma once

#include <string>
#include <string_view>

namespace sw {

/// Parses any text as a formula, as a condition and as a text with braces. What is accepted must give a finite number
/// in a game, and keep its meaning when its names are spelt anew. Returns what went wrong, or nothing.
std::string exerciseFormula(std::string_view text);

} // namespace sw
