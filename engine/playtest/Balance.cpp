#include "engine/playtest/Balance.h"

#include <set>

namespace sw {
namespace {

using Measure = BalanceTarget::Measure;

// Games for each value.
constexpr int scanGames = 24;
constexpr int closingGames = 60;
constexpr int confirmingGames = 200;
constexpr int gamesAtATime = 100;

// The fewest games for a value, however slow they are. A win tells less than a length does.
constexpr int fewestForALength = 4;
constexpr int fewestForAShare = 12;

// Shares of the allowance. The rest is for confirming.
constexpr double shareForAScanValue = 0.05;
constexpr double shareForTheScan = 0.6;
constexpr double shareForAHalving = 0.06;

// The time cap is so many times the longest win, and at least so many seconds.
constexpr double patience = 3;
constexpr int shortestCap = 60;

constexpr int scanSteps = 6;
constexpr int refinements = 2;
constexpr int halvings = 4;
constexpr int confirmations = 4;
constexpr double usualGames = (scanSteps + 2) * scanGames + (halvings + 2) * closingGames + 2 * confirmingGames;

class Search
{
public:
    Search(const Project &project, const Parameter &parameter, const BalanceTarget &target, const BalanceHost &host)
        : m_project(project), m_parameter(parameter), m_target(target), m_host(host)
    {
    }

    BalanceResult run()
    {
        using enum BalanceResult::Verdict;
        scan();
        if (m_isCancelled)
            return {};
        if (m_outcomes.size() == 1 && !m_hasHurried)
            return {NoEffect, *std::ranges::find(m_scan, rounded(m_parameter.value), &BalanceSample::value),
                    m_searched};
        const BalanceSample best = closeIn();
        if (m_isCancelled)
            return {};
        if (std::abs(errorOf(best)) <= m_target.tolerance())
            return {Reached, best, m_searched};
        return {m_hasHurried ? OutOfTime : OutOfReach, best, m_searched};
    }

private:
    double errorOf(const BalanceSample &sample) const { return sample.result.value - m_target.value; }

    /// To as many places as anyone would type.
    double rounded(double value) const
    {
        const Range &range = m_parameter.range;
        const double size = std::min(range.usualMax - range.usualMin, std::max(std::abs(value), 1e-3));
        const double places = m_parameter.whole ? 1 : std::pow(10, 2 - std::floor(std::log10(size)));
        return std::clamp(std::round(value * places) / places, m_parameter.whole ? std::ceil(m_least) : m_least,
                          m_most);
    }

    BalanceSample sampleOf(double value, const PilotSummary &summary) const
    {
        if (m_target.measure == Measure::Wins)
            return {value, shareOf(summary.wins, summary.games), summary.games};
        return {value, medianOf(summary.lengths), summary.games, 2 * summary.timeUps >= summary.games};
    }

    /// Otherwise it is better to spend the games on a corrected value.
    bool mayMeetTheTarget(const BalanceSample &sample) const
    {
        const double doubt = (sample.result.high - sample.result.low) / 4;
        return std::abs(errorOf(sample)) <= std::max(m_target.tolerance(), doubt);
    }

    /// As many of the wanted games as some work pays for, going by what the games so far have cost.
    int affordable(int wanted, double work, int fewest)
    {
        const double games = m_spent == 0 ? wanted : work * m_played / m_spent;
        m_hasHurried = m_hasHurried || games < wanted;
        return static_cast<int>(std::clamp<double>(games, std::min(fewest, wanted), wanted));
    }

    /// Adds games at one value to `reports`, with the seeds that follow theirs.
    void play(std::vector<GameReport> &reports, double value, int games, std::uint64_t firstSeed)
    {
        auto project = std::make_shared<Project>(m_project);
        m_parameter.set(*project, value);
        // A median needs only to know which games last longer than it.
        const int seconds =
            m_target.measure == Measure::Length ? static_cast<int>(std::ceil(2 * m_target.value)) : m_seconds;
        std::vector<GameReport> played =
            m_host.play(project, trialsFor(std::span(&m_target.skill, 1), games, firstSeed + reports.size(), seconds,
                                           m_target.level));
        m_isCancelled = std::ssize(played) < games;
        for (GameReport &report : played) {
            ++m_played;
            m_spent += static_cast<double>(report.work);
            reports.push_back(std::move(report));
        }
    }

    /// It plays fewer games if the first hundred show that the target is missed.
    BalanceSample sample(double value, int games, std::vector<GameReport> &reports, std::uint64_t firstSeed = 1)
    {
        BalanceSample made{value};
        while (!m_isCancelled && made.games < games && (made.games == 0 || mayMeetTheTarget(made))) {
            play(reports, value, std::min(games - static_cast<int>(reports.size()), gamesAtATime), firstSeed);
            made = m_isCancelled ? made : sampleOf(value, {reports, m_target.skill, m_project});
        }
        if (m_isCancelled)
            return {value};
        m_searched = {std::min(m_searched.min, value), std::max(m_searched.max, value)};
        const double progress = m_played / std::max(usualGames, m_played + confirmingGames / 2.0);
        m_host.report(made, std::clamp(m_spent / m_target.allowance, progress, 1.0));
        return made;
    }

    BalanceSample sample(double value, int games, std::uint64_t firstSeed = 1)
    {
        std::vector<GameReport> reports;
        return sample(value, games, reports, firstSeed);
    }

    /// At a value that makes the game impossible, every game would last until the cap. So once the present value has
    /// shown how long a win takes, a game is given a few times that.
    void shortenTheTimeCap(std::span<const GameReport> reports)
    {
        double longest = 0;
        for (const GameReport &report : reports)
            longest = std::max(longest, report.ending == Ending::Won ? toSeconds(report.ticks) : 0);
        if (longest > 0 && std::ranges::count(reports, Ending::Time, &GameReport::ending) == 0)
            m_seconds = std::clamp(static_cast<int>(patience * longest), shortestCap, m_seconds);
    }

    /// The first few games, at the present value, show how many the scan can afford at each value.
    void scanAt(double value)
    {
        value = rounded(value);
        const auto place = std::ranges::lower_bound(m_scan, value, {}, &BalanceSample::value);
        if (place != m_scan.end() && place->value == value)
            return;
        if (m_spent > shareForTheScan * m_target.allowance) {
            m_hasHurried = true;
            return;
        }
        std::vector<GameReport> reports;
        const bool isTheFirst = m_scan.empty();
        if (isTheFirst) {
            play(reports, value, m_fewest, 1);
            m_scanGames = affordable(scanGames, shareForAScanValue * m_target.allowance, m_fewest);
        }
        m_scan.insert(place, sample(value, m_scanGames, reports));
        if (isTheFirst)
            shortenTheTimeCap(reports);
        const PilotSummary summary(reports, m_target.skill, m_project);
        m_outcomes.emplace(summary.lengths, summary.wins);
    }

    /// The first of two neighbours on either side of the target, as near to the present value as can be.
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

    /// The next value in one direction. Steps double until they would pass the bound, and then the rest of the way
    /// shrinks, so that the small values near a bound of 0 are tried too.
    double valueBeyond(double last, double step, double bound) const
    {
        constexpr double shareLeft = 0.4;
        const double next = m_parameter.value + step;
        const double nearTheBound = bound + (last - bound) * shareLeft;
        return step > 0 ? std::min(next, nearTheBound) : std::max(next, nearTheBound);
    }

    /// Outwards from the present value, so that it stops before the extremes, whose games may be very slow.
    void scan()
    {
        const Range &range = m_parameter.range;
        const double usual =
            std::max((range.usualMax - range.usualMin) / (2 * scanSteps), m_parameter.whole ? 1.0 : 0.0);
        double step = m_parameter.value == 0 ? usual / 4 : std::min(usual, std::abs(m_parameter.value) / 2);
        step = std::max(step, m_parameter.whole ? 1.0 : 0.0);
        double low = m_parameter.value;
        double high = m_parameter.value;
        scanAt(m_parameter.value);
        for (int round = 1; round <= scanSteps && !crossing(); ++round, step *= 2) {
            const bool isLast = round == scanSteps;
            low = isLast ? std::max(m_parameter.value - step, m_least) : valueBeyond(low, -step, m_least);
            high = isLast ? std::min(m_parameter.value + step, m_most) : valueBeyond(high, step, m_most);
            // In a hurry it goes on only at the end that is nearer to the target.
            const double lead = std::abs(errorOf(m_scan.back())) - std::abs(errorOf(m_scan.front()));
            if (!m_hasHurried || lead >= 0)
                scanAt(low);
            if (!m_hasHurried || lead <= 0)
                scanAt(high);
        }
        // The results may peak between two values that were tried.
        for (int round = 0; round < refinements && !crossing() && m_outcomes.size() > 1; ++round) {
            const auto nearest =
                std::ranges::min_element(m_scan, {}, [this](const auto &each) { return missOf(each); });
            const double value = nearest->value;
            const double below = nearest == m_scan.begin() ? value : nearest[-1].value;
            const double above = nearest + 1 == m_scan.end() ? value : nearest[1].value;
            scanAt((below + value) / 2);
            scanAt((value + above) / 2);
        }
    }

    /// Of two that miss alike, the nearer to the present value is the better.
    std::pair<double, double> missOf(const BalanceSample &sample) const
    {
        return {std::abs(errorOf(sample)), std::abs(sample.value - m_parameter.value)};
    }

    BalanceSample closeIn()
    {
        const auto miss = [this](const BalanceSample &each) { return missOf(each); };
        std::uint64_t seed = 1'000;
        const auto confirm = [&](double value) {
            return sample(value, affordable(confirmingGames, m_target.allowance - m_spent, 2 * m_fewest),
                          seed += 1'000);
        };
        const std::optional<std::size_t> found = crossing();
        if (!found)
            return confirm(std::ranges::min(m_scan, {}, miss).value);

        BalanceSample low = m_scan[*found];
        BalanceSample high = m_scan[*found + 1];
        const auto slopeOf = [](const BalanceSample &a, const BalanceSample &b) {
            return (b.result.value - a.result.value) / (b.value - a.value);
        };
        double slope = slopeOf(low, high);
        // It halves only while the ends differ by more than noise.
        for (int i = 0; i < halvings && std::abs(high.result.value - low.result.value) > 6 * m_target.tolerance();
             ++i) {
            const double middle = rounded((low.value + high.value) / 2);
            const int games = affordable(closingGames, shareForAHalving * m_target.allowance, 0);
            if (middle == low.value || middle == high.value || games < m_fewest)
                break;
            const BalanceSample tried = sample(middle, games);
            ((errorOf(tried) < 0) == (errorOf(low) < 0) ? low : high) = tried;
            slope = slopeOf(low, high);
        }

        // Each try is on new seeds, and corrects the next. The first is held to a narrower margin, to leave room for
        // chance.
        const double width = high.value - low.value;
        double value = low.value - errorOf(low) / slope;
        std::vector<BalanceSample> tries;
        for (int i = 0; i < confirmations && !m_isCancelled; ++i) {
            double next = rounded(value);
            if (m_parameter.whole && !tries.empty() && next == tries.back().value)
                next = rounded(next - std::copysign(1, errorOf(tries.back()) * slope));
            if (std::ranges::count(tries, next, &BalanceSample::value) > 0)
                break;
            // A try with far fewer games than the last would be nearer only by chance.
            if (i > 0 && 2 * affordable(confirmingGames, m_target.allowance - m_spent, 0) < tries.back().games)
                break;
            const BalanceSample &last = tries.emplace_back(confirm(next));
            if (std::abs(errorOf(last)) <= m_target.tolerance() * (i == 0 ? 0.5 : 1))
                break;
            if (i > 0 && (errorOf(last) < 0) != (errorOf(tries.end()[-2]) < 0))
                slope = slopeOf(tries.end()[-2], last);
            value = last.value - std::clamp(errorOf(last) / slope, -width, width);
        }
        return tries.empty() ? low : std::ranges::min(tries, {}, miss);
    }

    const Project &m_project;
    const Parameter &m_parameter;
    const BalanceTarget &m_target;
    const BalanceHost &m_host;
    std::vector<BalanceSample> m_scan; ///< By value.
    std::set<std::pair<std::vector<double>, int>>
        m_outcomes; ///< The scan plays the same seeds, so only an effect makes two differ.
    // The values that it may try.
    bool m_keepsSign = !m_target.mayChangeSign;
    double m_least = m_keepsSign && m_parameter.value > 0 ? std::max(m_parameter.range.min, 0.0)
                                                          : m_parameter.range.min;
    double m_most = m_keepsSign && m_parameter.value < 0 ? std::min(m_parameter.range.max, 0.0) : m_parameter.range.max;
    Range m_searched{m_parameter.value, m_parameter.value};
    int m_seconds = Trial::usualSeconds; ///< The time cap, where the target is a share of wins.
    int m_fewest = m_target.measure == Measure::Length ? fewestForALength : fewestForAShare;
    int m_scanGames = scanGames;
    int m_played = 0;
    double m_spent = 0; ///< Of the allowance.
    bool m_hasHurried = false; ///< The allowance has cost it games or values.
    bool m_isCancelled = false;
};

} // namespace

BalanceResult balance(const Project &project, const Parameter &parameter, const BalanceTarget &target,
                      const BalanceHost &host)
{
    return Search(project, parameter, target, host).run();
}

} // namespace sw
