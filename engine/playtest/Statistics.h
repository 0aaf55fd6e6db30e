// How far figures from a few games can be trusted. Every interval and verdict is at 95 %.
#pragma once

#include <span>

namespace sw {

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// With fewer values, even the lowest and the highest are no 95 % interval for the median.
inline constexpr int fewestForAMedian = 6;

/// A share in per cent, with Wilson's interval.
Estimate shareOf(int part, int whole);
/// There must be at least one value, and the values must be sorted. The interval's ends are two of the values.
Estimate medianOf(std::span<const double> sorted);

/// Whether two shares differ by more than chance would give, by Fisher's exact test.
bool sharesDiffer(int part, int whole, int otherPart, int otherWhole);
/// Whether the values of one list tend to be higher than the other's, by the Mann-Whitney test. Both lists must be
/// sorted.
bool valuesDiffer(std::span<const double> some, std::span<const double> others);

} // namespace sw
