// One game of a playtest, and its result. A game depends on nothing but its trial, so any thread may play it.
#pragma once

#include "engine/playtest/Skill.h"
#include "engine/recording/Replay.h"

namespace sw {

/// Dull ways to play, the dullest first.
enum class Habit { Nothing, Left, Right, Up, Down, Fire, Special, StillMouse, Corner, Mashing };

/// The text of a finding about each habit. It takes the level's name and the number of games that were won.
inline constexpr std::array habitTable{
    Choice{"nothing", Label::tr("\"%1\" is won by doing nothing: %2.")},
    Choice{"left", Label::tr("\"%1\" is won by holding Left: %2.")},
    Choice{"right", Label::tr("\"%1\" is won by holding Right: %2.")},
    Choice{"up", Label::tr("\"%1\" is won by holding Up: %2.")},
    Choice{"down", Label::tr("\"%1\" is won by holding Down: %2.")},
    Choice{"fire", Label::tr("\"%1\" is won by holding Fire: %2.")},
    Choice{"special", Label::tr("\"%1\" is won by holding the special key: %2.")},
    Choice{"mouse", Label::tr("\"%1\" is won by holding the mouse still, with its button down: %2.")},
    Choice{"corner", Label::tr("\"%1\" is won by hiding in a corner: %2.")},
    Choice{"mashing", Label::tr("\"%1\" is won by mashing the keys: %2.")}};
static_assert(follows<Habit, habitTable>());

struct Trial {
    static constexpr int usualSeconds = 600;

    Skill skill = Skill::Average;
    std::uint64_t seed = 1;
    int seconds = usualSeconds; ///< The time cap, for each level.
    LevelId level = LevelId::None; ///< The only level to play, or None for the whole game.
    std::optional<Habit> habit; ///< Plays in place of a pilot.
    bool isASearch = false; ///< The trial is a search for any way at all to win the level: see WinSearch.h.

    bool isAPilots() const { return !habit && !isASearch; }
    LevelId start(const Project &project) const { return level == LevelId::None ? project.firstLevel() : level; }
};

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

/// Where a ship was lost, and to what.
struct Loss {
    LevelId level = LevelId::None;
    Vec position{0, 0};
    Cause cause = Cause::Rule;
    /// For a shot that a rule made, the kind that fired it. For a rule, what the ship touched.
    std::optional<Kind> killer;
};

struct GameReport {
    Trial trial;
    std::int64_t score = 0;
    std::int64_t ticks = 0;
    Ending ending = Ending::Time;
    int levelsWon = 0;
    std::optional<std::size_t> winner; ///< The player who won a duel.
    /// The tick in which each limit was first met.
    std::array<std::optional<std::int64_t>, limitTable.size()> limitsMet;
    std::array<int, causeTable.size()> deaths{};
    std::vector<Loss> losses;
    std::vector<RuleKey> fired; ///< The rules that fired, sorted.
    LevelId lastLevel = LevelId::None;
    bool foundAControl = false; ///< The pilot has seen a control change something.
    std::int64_t work = 0; ///< What the game and its pilots cost, alike on every machine: see `Simulator::work`.

    // The result of a search for a win.
    std::shared_ptr<const Replay> proof; ///< The game that the search won.
    std::vector<Box> unreached; ///< If it won none, the parts of the field that the ship never got to.
};

} // namespace sw
