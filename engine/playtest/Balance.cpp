#include "engine/playtest/Balance.h"

#include "engine/playtest/BalanceSampler.h"

#include <set>

namespace sw {
namespace {

// How many games are played at each value, in each stage of the search.
constexpr int scanGames = 24;
constexpr int closingGames = 60;
constexpr int confirmingGames = 200;

// The fewest games at a value, however slow they are. A share of wins needs more games than a length does.
constexpr int fewestForALength = 4;
constexpr int fewestForAShare = 8;

// The shares of `BalanceTarget::allowance` that the stages of the search may spend.
constexpr double shareForAScanValue = 0.05;
constexpr double shareForTheScan = 0.4;
constexpr double shareForAHalving = 0.05;
constexpr double shareForATry = 0.2;

constexpr int scanSteps = 6;
constexpr int refinements = 2;
constexpr int halvings = 4;
constexpr int confirmations = 4;

class Search
{
public:
    Search(const Project &project, const Parameter &parameter, const BalanceTarget &target, const BalanceHost &host)
        : m_project(project), m_parameter(parameter), m_target(target), m_sampler(project, parameter, target, host)
    {
    }

    BalanceResult run()
    {
        using enum BalanceResult::Verdict;
        scan();
        if (m_sampler.isCancelled())
            return {};
        if (m_outcomes.size() == 1)
            return {NoEffect, *std::ranges::find(m_scan, rounded(m_parameter.value), &BalanceSample::value),
                    m_sampler.searched()};
        const std::optional<std::size_t> found = crossing();
        const BalanceSample best =
            found ? closeIn(m_scan[*found], m_scan[*found + 1]) : confirm(nearestScanned()->value);
        if (m_sampler.isCancelled())
            return {};
        return {verdictOn(best, found.has_value()), best, m_sampler.searched()};
    }

private:
    /// A few games cannot show a result to be within the tolerance. Between two values that enclose the target, the
    /// result may then miss by its own standard error.
    BalanceResult::Verdict verdictOn(const BalanceSample &sample, bool isEnclosed) const
    {
        using enum BalanceResult::Verdict;
        if (std::abs(errorOf(sample)) <= m_target.tolerance())
            return Reached;
        if (!isEnclosed)
            return OutOfReach;
        return areGamesSlow() && m_sampler.mayMeetTheTarget(sample) ? Reached : Enclosed;
    }

    bool areGamesSlow() const { return gamesForATry() < confirmingGames / 2; }
    int gamesForATry() const { return m_sampler.affordable(shareForATry, 2 * m_fewest, confirmingGames); }

    double errorOf(const BalanceSample &sample) const { return sample.result.value - m_target.value; }

    /// Rounds a value to as many places as a person would type.
    double rounded(double value) const
    {
        const Range &range = m_parameter.range;
        const double size = std::min(range.usualMax - range.usualMin, std::max(std::abs(value), 1e-3));
        const double places = m_parameter.whole ? 1 : std::pow(10, 2 - std::floor(std::log10(size)));
        return std::clamp(std::round(value * places) / places, m_parameter.whole ? std::ceil(m_least) : m_least,
                          m_most);
    }

    /// The first few games, at the present value, show how many the scan can afford at each value.
    void scanAt(double value)
    {
        value = rounded(value);
        const auto place = std::ranges::lower_bound(m_scan, value, {}, &BalanceSample::value);
        if (place != m_scan.end() && place->value == value)
            return;
        std::vector<GameReport> reports;
        const bool isTheFirst = m_scan.empty();
        if (isTheFirst) {
            m_sampler.play(value, m_fewest, 1, reports);
            m_scanGames = m_sampler.affordable(shareForAScanValue, m_fewest, scanGames);
        }
        m_scan.insert(place, m_sampler.sample(value, m_scanGames, 1, reports));
        if (isTheFirst)
            m_sampler.shortenTheTimeCap(reports);
        const PilotSummary summary(reports, m_target.skill, m_project);
        m_outcomes.emplace(summary.lengths, summary.wins);
    }

    /// The index of the first of two scanned neighbours that enclose the target. Of several such pairs, it takes the
    /// one nearest to the present value.
    std::optional<std::size_t> crossing() const
    {
        std::optional<std::size_t> best;
        const auto distance = [this](std::size_t i) {
            return std::abs((m_scan[i].value + m_scan[i + 1].value) / 2 - m_parameter.value);
        };
        for (std::size_t i = 0; i + 1 < m_scan.size(); ++i) {
            if ((errorOf(m_scan[i]) < 0) != (errorOf(m_scan[i + 1]) < 0) && (!best || distance(i) < distance(*best)))
                best = i;
        }
        return best;
    }

    /// The values to scan between the present one and a bound, the nearest last. Steps double until they would pass the
    /// bound, and then the rest of the way shrinks, so that the small values near a bound of 0 are tried too.
    std::vector<double> valuesTowards(double bound) const
    {
        constexpr double shareLeft = 0.4;
        const Range &range = m_parameter.range;
        const double present = m_parameter.value;
        const double usual = (range.usualMax - range.usualMin) / (2 * scanSteps);
        double step =
            std::max(present == 0 ? usual / 4 : std::min(usual, std::abs(present) / 2), m_parameter.whole ? 1.0 : 0.0);
        const double room = std::abs(bound - present);
        std::vector<double> values;
        double distance = 0;
        for (int round = 1; round <= scanSteps; ++round, step *= 2) {
            distance = std::min(step, round == scanSteps ? room : room - (room - distance) * shareLeft);
            values.insert(values.begin(), present + std::copysign(distance, bound - present));
        }
        return values;
    }

    /// Scans the next of some values. Once the scan has had its share of the allowance, it goes straight to the
    /// farthest, so that slow games make the scan coarser but never shorter.
    void scanTheNextOf(std::vector<double> &values)
    {
        if (values.empty())
            return;
        if (m_sampler.shareSpent() > shareForTheScan)
            values.resize(1);
        scanAt(values.back());
        values.pop_back();
    }

    /// Scans outwards from the present value, so that the scan can stop before the extremes, whose games may be very
    /// slow.
    void scan()
    {
        std::vector<double> lower = valuesTowards(m_least);
        std::vector<double> higher = valuesTowards(m_most);
        scanAt(m_parameter.value);
        while (!crossing() && !(lower.empty() && higher.empty())) {
            // With slow games, the end that is nearer to the target goes first.
            const double lead = std::abs(errorOf(m_scan.back())) - std::abs(errorOf(m_scan.front()));
            const bool takesOneSide = m_scanGames < scanGames && !lower.empty() && !higher.empty();
            if (!takesOneSide || lead >= 0)
                scanTheNextOf(lower);
            if (!takesOneSide || lead <= 0)
                scanTheNextOf(higher);
        }
        // The results may peak between two values that were tried.
        const auto mayRefine = [this] { return m_outcomes.size() > 1 && m_sampler.shareSpent() <= shareForTheScan; };
        for (int round = 0; round < refinements && !crossing() && mayRefine(); ++round) {
            const auto nearest = nearestScanned();
            const double value = nearest->value;
            const double below = nearest == m_scan.begin() ? value : nearest[-1].value;
            const double above = nearest + 1 == m_scan.end() ? value : nearest[1].value;
            scanAt((below + value) / 2);
            scanAt((value + above) / 2);
        }
    }

    /// Orders samples by how far they miss. Of two that miss equally, the one nearer to the present value is better.
    std::pair<double, double> missOf(const BalanceSample &sample) const
    {
        return {std::abs(errorOf(sample)), std::abs(sample.value - m_parameter.value)};
    }

    std::vector<BalanceSample>::const_iterator nearestScanned() const
    {
        return std::ranges::min_element(m_scan, {}, [this](const BalanceSample &each) { return missOf(each); });
    }

    /// Plays a value on seeds that the search has not seen.
    BalanceSample confirm(double value) { return m_sampler.sample(value, gamesForATry(), m_freshSeed += 1'000); }

    /// Narrows the gap between two values that enclose the target.
    BalanceSample closeIn(BalanceSample low, BalanceSample high)
    {
        const auto slopeOf = [](const BalanceSample &a, const BalanceSample &b) {
            return (b.result.value - a.result.value) / (b.value - a.value);
        };
        double slope = slopeOf(low, high);
        // Halve the gap only while the results at its ends differ by more than noise.
        const int games = m_sampler.affordable(shareForAHalving, m_fewest, closingGames);
        const double noise = 6 * m_target.tolerance() * std::sqrt(closingGames / static_cast<double>(games));
        for (int i = 0; i < halvings && std::abs(high.result.value - low.result.value) > noise; ++i) {
            const double middle = rounded((low.value + high.value) / 2);
            if (middle == low.value || middle == high.value)
                break;
            const BalanceSample tried = m_sampler.sample(middle, games);
            ((errorOf(tried) < 0) == (errorOf(low) < 0) ? low : high) = tried;
            slope = slopeOf(low, high);
        }

        // Each try plays new seeds, and its result corrects the next value. The first try must meet a narrower margin,
        // to leave room for chance.
        const double width = high.value - low.value;
        double value = low.value - errorOf(low) / slope;
        std::vector<BalanceSample> tries;
        for (int i = 0; i < confirmations && !m_sampler.isCancelled(); ++i) {
            double next = rounded(value);
            if (m_parameter.whole && !tries.empty() && next == tries.back().value)
                next = rounded(next - std::copysign(1, errorOf(tries.back()) * slope));
            if (std::ranges::count(tries, next, &BalanceSample::value) > 0)
                break;
            const BalanceSample &last = tries.emplace_back(confirm(next));
            if (std::abs(errorOf(last)) <= m_target.tolerance() * (i == 0 ? 0.5 : 1))
                break;
            const bool affordsAnother = m_sampler.shareSpent() + shareForATry / 2 < 1;
            if (!affordsAnother || (areGamesSlow() && m_sampler.mayMeetTheTarget(last)))
                break;
            if (i > 0 && (errorOf(last) < 0) != (errorOf(tries.end()[-2]) < 0))
                slope = slopeOf(tries.end()[-2], last);
            value = last.value - std::clamp(errorOf(last) / slope, -width, width);
        }
        return tries.empty() ? low : std::ranges::min(tries, {}, [this](const auto &each) { return missOf(each); });
    }

    const Project &m_project;
    const Parameter &m_parameter;
    const BalanceTarget &m_target;
    BalanceSampler m_sampler;
    std::vector<BalanceSample> m_scan; ///< Sorted by value.
    /// The lengths and wins at each scanned value. The scan plays the same seeds, so only an effect makes two differ.
    std::set<std::pair<std::vector<double>, int>> m_outcomes;
    // The values that the search may try.
    bool m_keepsSign = !m_target.mayChangeSign;
    double m_least = m_keepsSign && m_parameter.value > 0 ? std::max(m_parameter.range.min, 0.0)
                                                          : m_parameter.range.min;
    double m_most = m_keepsSign && m_parameter.value < 0 ? std::min(m_parameter.range.max, 0.0) : m_parameter.range.max;
    int m_fewest = m_target.measure == BalanceTarget::Measure::Length ? fewestForALength : fewestForAShare;
    int m_scanGames = scanGames;
    std::uint64_t m_freshSeed = 1'000;
};

} // namespace

BalanceResult balance(const Project &project, const Parameter &parameter, const BalanceTarget &target,
                      const BalanceHost &host)
{
    return Search(project, parameter, target, host).run();
}

} // namespace sw
