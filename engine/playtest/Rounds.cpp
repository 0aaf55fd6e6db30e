#include "engine/playtest/Rounds.h"

#include "engine/playtest/Findings.h"
#include "engine/playtest/Statistics.h"

namespace sw {
namespace {

/// How many games each pilot has played by the end of each round.
constexpr std::initializer_list<int> gamesAfterARound{fewestForAMedian, 25, 50, 100, mostGamesOfAPlaytest};
constexpr int fewestGames = 50;

/// A pilot's share of wins is sharp enough once its interval is no wider than this, in per cent.
constexpr double sharpEnough = 20;

// A habit plays a few games in each level, and more if it has won any of the first few.
constexpr int firstHabitGames = 4;
constexpr int habitGames = 10;

/// Nobody keeps a dull habit up for longer than this, unless the goal is to last.
constexpr int habitSeconds = 90;

void addHabits(std::vector<Trial> &trials, std::span<const GameReport> reports, const Level &level, int seconds)
{
    const int toLast = level.goal.type == GoalType::Survive ? static_cast<int>(std::ceil(level.goal.target)) + 1 : 0;
    for (std::size_t index = 0; index < habitTable.size(); ++index) {
        const auto habit = static_cast<Habit>(index);
        const auto [tries, wins] = recordOf(habit, level.id, reports);
        for (int game = tries; game < (wins > 0 || habit == Habit::Nothing ? habitGames : firstHabitGames); ++game)
            trials.push_back({.seed = static_cast<std::uint64_t>(game) + 1,
                              .seconds = std::min(seconds, std::max(habitSeconds, toLast)),
                              .level = level.id,
                              .habit = habit});
    }
}

/// Whether one more game could take the finding back. No other type of finding rests on the pilots' games.
bool couldChange(const Finding &finding)
{
    return finding.type != Finding::Type::WonByAHabit && finding.type != Finding::Type::NoControlWorks &&
           finding.type != Finding::Type::NotEvenTheSearchWins;
}

bool isSharp(std::span<const GameReport> reports, const Project &project)
{
    return std::ranges::all_of(allSkills, [&](Skill skill) {
        const PilotSummary pilot(reports, skill, project);
        const Estimate wins = shareOf(pilot.wins, pilot.games);
        return wins.high - wins.low <= sharpEnough;
    });
}

} // namespace

std::vector<Trial> nextRound(std::span<const GameReport> reports, const Project &project, LevelId level, int seconds)
{
    const int played = PilotSummary(reports, allSkills.front(), project).games;
    const std::vector<Finding> findings = findingsIn(reports, project);
    std::vector<Trial> trials;
    for (const Finding &finding : findings) {
        if (finding.type == Finding::Type::NobodyWins)
            trials.push_back(
                {.seconds = seconds, .level = std::get<LevelId>(finding.subject.owner), .isASearch = true});
    }
    for (const Shared<Level> &each : project.levels) {
        if (played > 0 && (level == LevelId::None || level == each->id) && canBeWon(*each, project))
            addHabits(trials, reports, *each, seconds);
    }

    const bool isFutile = !findings.empty() && findings.front().type == Finding::Type::NoControlWorks;
    const bool wantsMore =
        played < fewestGames || std::ranges::any_of(findings, couldChange) || !isSharp(reports, project);
    if (const int *next = std::ranges::upper_bound(gamesAfterARound, played);
        wantsMore && !isFutile && next != gamesAfterARound.end())
        std::ranges::copy(trialsFor(allSkills, *next - played, static_cast<std::uint64_t>(played) + 1, seconds, level),
                          std::back_inserter(trials));
    // A weaker pilot's games are shorter. Playing those first gives the first intervals soonest in a slow game.
    if (played == 0)
        std::ranges::sort(trials, {}, [](const Trial &trial) { return std::pair(trial.skill, trial.seed); });
    return trials;
}

} // namespace sw
