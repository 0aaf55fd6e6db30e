#include "engine/playtest/BalanceSampler.h"

namespace sw {
namespace {

constexpr int gamesAtATime = 100;

/// A whole search takes about this many games. The progress is measured against this number.
constexpr double usualGames = 950;

// The shortened time cap is a multiple of the longest win, but never less than a fixed number of seconds.
constexpr double capOverLongestWin = 3;
constexpr int shortestCap = 60;

} // namespace

void BalanceSampler::play(double value, int games, std::uint64_t firstSeed, std::vector<GameReport> &reports)
{
    const int missing = games - static_cast<int>(reports.size());
    if (missing <= 0 || m_isCancelled)
        return;
    auto project = std::make_shared<Project>(m_project);
    m_parameter.set(*project, value);
    // To find a median, it is enough to know which games last longer than the median.
    const bool isALength = m_target.measure == BalanceTarget::Measure::Length;
    const int seconds = isALength ? static_cast<int>(std::ceil(2 * m_target.value)) : m_seconds;
    for (GameReport &report : run(project, trialsFor(std::span(&m_target.skill, 1), missing, firstSeed + reports.size(),
                                                     seconds, m_target.level)))
        reports.push_back(std::move(report));
    if (!isALength)
        finishGamesThatWereCutShort(project, reports);
}

std::vector<GameReport> BalanceSampler::run(const ProjectPointer &project, const std::vector<Trial> &trials)
{
    std::vector<GameReport> played = m_host.play(project, trials);
    m_isCancelled = m_isCancelled || played.size() < trials.size();
    m_played += static_cast<int>(played.size());
    for (const GameReport &report : played)
        m_spent += static_cast<double>(report.work);
    return played;
}

/// A value may only slow the game down, and then the shortened time cap would turn wins into losses. So one game that
/// the cap cut short is played in full. If that game ends by itself, the others are played in full too.
void BalanceSampler::finishGamesThatWereCutShort(const ProjectPointer &project, std::vector<GameReport> &reports)
{
    const auto wasCutShort = [](const GameReport &report) {
        return report.ending == Ending::Time && report.trial.seconds < Trial::usualSeconds;
    };
    std::vector<Trial> trials;
    for (const GameReport &report : reports) {
        if (wasCutShort(report))
            trials.emplace_back(report.trial).seconds = Trial::usualSeconds;
    }
    if (trials.empty() || m_isCancelled)
        return;
    const std::vector<GameReport> first = run(project, {trials.front()});
    if (m_isCancelled || first.front().ending == Ending::Time)
        return;
    m_seconds = Trial::usualSeconds;
    std::erase_if(reports, wasCutShort);
    reports.push_back(first.front());
    for (GameReport &report : run(project, {trials.begin() + 1, trials.end()}))
        reports.push_back(std::move(report));
}

BalanceSample BalanceSampler::sampleOf(double value, std::span<const GameReport> reports) const
{
    const PilotSummary summary(reports, m_target.skill, m_project);
    if (m_target.measure == BalanceTarget::Measure::Wins)
        return {value, shareOf(summary.wins, summary.games), summary.games};
    return {value, medianOf(summary.lengths), summary.games, 2 * summary.timeUps >= summary.games};
}

BalanceSample BalanceSampler::sample(double value, int games, std::uint64_t firstSeed, std::vector<GameReport> &reports)
{
    BalanceSample made{value};
    while (made.games < games && (made.games == 0 || mayMeetTheTarget(made))) {
        play(value, std::min(games, made.games + gamesAtATime), firstSeed, reports);
        if (m_isCancelled)
            return {value};
        made = sampleOf(value, reports);
    }
    m_searched = {std::min(m_searched.min, value), std::max(m_searched.max, value)};
    const double byGames = m_played / std::max<double>(usualGames, m_played + gamesAtATime);
    m_host.report(made, std::clamp(shareSpent(), byGames, 1.0));
    return made;
}

BalanceSample BalanceSampler::sample(double value, int games, std::uint64_t firstSeed)
{
    std::vector<GameReport> reports;
    return sample(value, games, firstSeed, reports);
}

void BalanceSampler::shortenTheTimeCap(std::span<const GameReport> reports)
{
    double longest = 0;
    for (const GameReport &report : reports)
        longest = std::max(longest, report.ending == Ending::Won ? toSeconds(report.ticks) : 0);
    if (longest > 0 && std::ranges::count(reports, Ending::Time, &GameReport::ending) == 0)
        m_seconds = std::clamp(static_cast<int>(capOverLongestWin * longest), shortestCap, m_seconds);
}

int BalanceSampler::affordable(double share, int fewest, int wanted) const
{
    const double games = m_spent == 0 ? wanted : share * m_target.allowance * m_played / m_spent;
    return static_cast<int>(std::clamp<double>(games, fewest, wanted));
}

bool BalanceSampler::mayMeetTheTarget(const BalanceSample &sample) const
{
    const double standardError = (sample.result.high - sample.result.low) / 4;
    return std::abs(sample.result.value - m_target.value) <= std::max(m_target.tolerance(), standardError);
}

} // namespace sw
