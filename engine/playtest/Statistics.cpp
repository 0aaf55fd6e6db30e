#include "engine/playtest/Statistics.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr double z = 1.96;
constexpr double significance = 0.05;

double logChoices(int all, int chosen)
{
    double sum = 0;
    for (int i = 0; i < std::min(chosen, all - chosen); ++i)
        sum += std::log((all - i) / (i + 1.0));
    return sum;
}

} // namespace

Estimate shareOf(int part, int whole)
{
    const double count = whole;
    const double middle = (part + z * z / 2) / (count + z * z);
    const double half = z * std::sqrt(part * (count - part) / count + z * z / 4) / (count + z * z);
    return {100 * part / count, std::max(100 * (middle - half), 0.0), std::min(100 * (middle + half), 100.0)};
}

Estimate medianOf(std::span<const double> sorted)
{
    const auto count = static_cast<double>(sorted.size());
    const auto outside = static_cast<std::size_t>(std::max(std::round((count - z * std::sqrt(count)) / 2) - 1, 0.0));
    return {sorted[sorted.size() / 2], sorted[outside], sorted[sorted.size() - 1 - outside]};
}

bool sharesDiffer(int part, int whole, int otherPart, int otherWhole)
{
    const int total = part + otherPart;
    const auto likelihood = [&](int first) {
        return std::exp(logChoices(whole, first) + logChoices(otherWhole, total - first) -
                        logChoices(whole + otherWhole, total));
    };
    const double seen = likelihood(part) * (1 + 1e-9);
    double chance = 0;
    for (int first = std::max(total - otherWhole, 0); first <= std::min(total, whole); ++first) {
        if (const double other = likelihood(first); other <= seen)
            chance += other;
    }
    return chance < significance;
}

bool valuesDiffer(std::span<const double> some, std::span<const double> others)
{
    // Count the pairs in which the first value is higher, less the pairs in which it is lower.
    double lead = 0;
    for (const double value : some) {
        const auto equal = std::ranges::equal_range(others, value);
        lead += static_cast<double>((equal.begin() - others.begin()) - (others.end() - equal.end()));
    }
    const auto pairs = static_cast<double>(some.size() * others.size());
    return std::abs(lead) > z * std::sqrt(pairs * static_cast<double>(some.size() + others.size() + 1) / 3);
}

} // namespace sw
