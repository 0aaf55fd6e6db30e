#include "engine/formats/tracing/Simplifying.h"

#include <algorithm>

namespace sw {
namespace {

/// A simplified path strays by at most this share of its thickness.
constexpr double formError = 0.12;
/// However thin a path is, it may stray by this share of the error that was asked for.
constexpr double leastError = 0.05;
/// A corner's distance from the simplified line counts this many times, so that corners are kept sooner than points on
/// curves.
constexpr double cornerWeight = 6;
constexpr double cornerCosine = 0.96; ///< A turn of over 16 degrees is a corner.
/// Curves are flattened into edges shorter than this. So where two longer edges meet, the artist placed a vertex,
/// however slight the turn.
constexpr double straightEdge = 0.08;
/// A stretch with more points than this is split near its middle, since a spiral or a zigzag would otherwise take
/// quadratic time.
constexpr std::size_t longStretch = 4'096;

/// The Ramer-Douglas-Peucker algorithm. For a closed path, indices past the end wrap round.
class Chooser
{
public:
    Chooser(const Path &path, Corners corners) : m_points(path.points), m_weights(path.points.size(), 1)
    {
        const std::size_t count = m_points.size();
        for (std::size_t i = 0; i < count && corners == Corners::Favoured; ++i) {
            const Vec in = path.edge((i + count - 1) % count).span();
            const Vec out = path.edge(i).span();
            if (dot(unit(in), unit(out)) < cornerCosine || std::min(length(in), length(out)) > straightEdge)
                m_weights[i] = cornerWeight;
        }
    }

    /// Looks at the points between `first` and `last`. Returns their greatest weighted distance from the chord, and the
    /// index at which to split the stretch.
    std::pair<double, std::size_t> worstBetween(std::size_t first, std::size_t last) const
    {
        const Segment chord{m_points[first % m_points.size()], m_points[last % m_points.size()]};
        const std::size_t margin = last - first > longStretch ? (last - first) / 8 : 0;
        double worst = 0;
        double farthest = 0;
        std::size_t split = first + (last - first) / 2;
        for (std::size_t i = first + 1; i < last; ++i) {
            const std::size_t at = i % m_points.size();
            const double error = chord.distanceTo(m_points[at]) * m_weights[at];
            worst = std::max(worst, error);
            if (error > farthest && i > first + margin && i < last - margin) {
                farthest = error;
                split = i;
            }
        }
        return {worst, split};
    }

    /// Marks the points to keep, including the ends of the stretches.
    std::vector<bool> choose(std::vector<std::pair<std::size_t, std::size_t>> stretches, double error) const
    {
        std::vector<bool> chosen(m_points.size());
        while (!stretches.empty()) {
            const auto [first, last] = stretches.back();
            stretches.pop_back();
            chosen[first % chosen.size()] = chosen[last % chosen.size()] = true;
            if (const auto [worst, split] = worstBetween(first, last); worst > error) {
                stretches.emplace_back(first, split);
                stretches.emplace_back(split, last);
            }
        }
        return chosen;
    }

private:
    const std::vector<Vec> &m_points;
    std::vector<double> m_weights;
};

} // namespace

Path simplified(const Path &path, double error, Corners corners)
{
    const std::size_t count = path.points.size();
    if (count < 3)
        return path;
    const double thickness = path.closed ? 2 * std::abs(path.area()) / path.length() : length(path.bounds().size());
    error = std::min(error, std::max(formError * thickness, leastError * error));

    const Chooser chooser(path, corners);
    std::vector<std::pair<std::size_t, std::size_t>> stretches{{0, count - 1}};
    if (path.closed) {
        // An outline may start anywhere, even in the middle of a side. So anchor it at the point farthest from its
        // start.
        const std::size_t anchor = chooser.worstBetween(0, count).second;
        const std::size_t opposite = chooser.worstBetween(anchor, anchor + count).second;
        stretches = {{anchor, opposite}, {opposite, anchor + count}};
    }
    const std::vector<bool> chosen = chooser.choose(std::move(stretches), error);
    Path result = path;
    result.points.clear();
    for (std::size_t i = 0; i < count; ++i) {
        if (chosen[i])
            result.points.push_back(path.points[i]);
    }
    return result;
}

} // namespace sw
