#pragma once

#include "engine/playtest/Pilot.h"
#include "engine/recording/Replay.h"

// Games played by pilots, and their statistics. A game depends on nothing but its trial, so any thread may play it.

namespace sw {

enum class Ending { Died, Won, Time };
inline constexpr std::array endingKeys{"died", "won", "time"};

enum class Cause { Rock, Wall, Saucer, Shot, Hyperspace, Lifetime, Other, Rule };
inline constexpr std::array causeTable{Choice{"rock", Label::tr("rocks")},
                                       Choice{"wall", Label::tr("walls")},
                                       Choice{"saucer", Label::tr("saucers")},
                                       Choice{"shot", Label::tr("enemy shots")},
                                       Choice{"hyperspace", Label::tr("hyperspace")},
                                       Choice{"lifetime", Label::tr("the ship's lifetime")},
                                       Choice{"other", Label::tr("other bodies")},
                                       Choice{"rule", Label::tr("rules and edges")}};
static_assert(follows<Cause, causeTable>());

/// One game to play.
struct Trial {
    static constexpr int usualSeconds = 600;

    Skill skill = Skill::Average;
    std::uint64_t seed = 1;
    int seconds = usualSeconds; ///< The time cap, for each level.
    LevelId level = LevelId::None; ///< To play alone. None is the whole game.
    bool isIdle = false; ///< Nobody touches the controls.

    LevelId start(const Project &project) const { return level == LevelId::None ? project.firstLevel() : level; }
};

/// `games` for each pilot, with seeds from `firstSeed` up. The pilots take turns, so a part of the list is a fair
/// sample.
std::vector<Trial> trialsFor(std::span<const Skill> skills, int games, std::uint64_t firstSeed, int seconds,
                             LevelId level = LevelId::None);

/// Where a ship was lost, and to what.
struct Loss {
    LevelId level = LevelId::None;
    Vec position{0, 0};
    Cause cause = Cause::Rule;
    std::optional<Kind>
        killer; ///< For a shot that a rule made, the kind that fired it. For a rule, what the ship touched.
};

struct GameReport {
    Trial trial;
    std::int64_t score = 0;
    std::int64_t ticks = 0;
    Ending ending = Ending::Time;
    int levelsWon = 0;
    std::optional<std::size_t> winner; ///< The player who won a duel.
    bool overloaded = false; ///< In some tick the collision budget ran out.
    std::array<int, causeTable.size()> deaths{};
    std::vector<Loss> losses;
    std::vector<RuleKey> fired; ///< Sorted.
    LevelId lastLevel = LevelId::None;
};

/// The same game as `simulate` plays with that seed and pilot.
GameReport playTrial(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit = {});
/// It ends early if the game is longer than a replay can be.
Replay replayOf(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit = {});

/// A kind's name as in the file, or else the cause's key.
std::string_view killerOf(const Loss &loss, const Project &project);

/// What one pilot's games come to.
struct PilotSummary {
    PilotSummary(std::span<const GameReport> reports, Skill skill, const Project &project);

    struct Quantile {
        double seconds = 0;
        bool orMore = false; ///< Games as short as that were cut off by the time cap.
    };
    struct LevelRecord {
        int tries = 0;
        int wins = 0;
    };

    int games = 0;
    int wins = 0;
    std::array<int, limits::players> duelsWon{}; ///< By each player.
    int timeUps = 0;
    int overloaded = 0; ///< Games.
    std::int64_t medianScore = 0;
    std::array<Quantile, 3> length{}; ///< The quartiles.
    std::array<int, causeTable.size()> deaths{};
    std::vector<LevelRecord> levels;
    std::vector<double> lengths; ///< Of each game in seconds, rising.
    std::vector<double> scores; ///< Likewise.
    /// The share of games alive from each score on, down to the highest score reached. A game that was won or cut off
    /// counts up to its score and no further (the Kaplan-Meier estimate), so the time cap does not look like death.
    std::vector<Vec> survival;
};

} // namespace sw
