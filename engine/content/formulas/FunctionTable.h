// The functions of formulas that need nothing but their arguments. Those that read the game are in QuantityTable.h.
#pragma once

#include "engine/math/Trig.h"

#include <array>
#include <string_view>

namespace sw {

struct FunctionInfo {
    std::string_view key;
    int arguments = 1;
    /// The arguments are finite and within `limits::value`, and so is the result.
    double (*apply)(const double *arguments) = nullptr;
};

// clang-format off
inline constexpr std::array functionTable{
    FunctionInfo{"abs", 1, [](const double *a) { return std::abs(a[0]); }},
    FunctionInfo{"sign", 1, [](const double *a) { return a[0] == 0 ? 0 : std::copysign(1.0, a[0]); }},
    FunctionInfo{"floor", 1, [](const double *a) { return std::floor(a[0]); }},
    FunctionInfo{"round", 1, [](const double *a) { return std::round(a[0]); }},
    FunctionInfo{"sqrt", 1, [](const double *a) { return a[0] > 0 ? std::sqrt(a[0]) : 0; }},
    FunctionInfo{"min", 2, [](const double *a) { return std::min(a[0], a[1]); }},
    FunctionInfo{"max", 2, [](const double *a) { return std::max(a[0], a[1]); }},
    FunctionInfo{"clamp", 3, [](const double *a) { return std::min(std::max(a[0], a[1]), a[2]); }},
    FunctionInfo{"sin", 1, [](const double *a) { return Rotation::of(a[0]).sine; }},
    FunctionInfo{"cos", 1, [](const double *a) { return Rotation::of(a[0]).cosine; }},
    FunctionInfo{"if", 3, [](const double *a) { return a[0] != 0 ? a[1] : a[2]; }},
    FunctionInfo{"turn", 2, [](const double *a) { return signedAngle(a[1] - a[0]); }},
};
// clang-format on

} // namespace sw
