// What running rules takes from the tick's budget, besides their formulas and searches.
#pragma once

namespace sw {

inline constexpr int stepsForARule = 3;
inline constexpr int stepsForAnEffect = 10;
inline constexpr int stepsForATarget = 10; ///< For each body that a `set` or an `add` changes.

} // namespace sw
