#pragma once

#include <string>

namespace sw {

/// The fewest digits that read back as this number. Below 1e-6 and from 1e15 on, it has an exponent of two digits or
/// more, if that makes it shorter.
std::string shortestDecimal(double value);

} // namespace sw
