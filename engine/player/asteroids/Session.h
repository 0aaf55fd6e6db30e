// One game of Asteroids: who is at its controls, and whether its score can count.
#pragma once

#include "engine/playtest/Crew.h"
#include "engine/recording/Timeline.h"

namespace sw {

/// Why a game enters no high score.
enum class Disqualification { None, Edited, Autopilot, HeadStart, Practice, Rewound, OtherSpeed, Stepped };

/// Which seats are taken by people, and which by a computer pilot.
enum class Seating { One, Two, PilotIsSecond, PilotIsFirst };

inline constexpr std::array seatingChoices{Choice{"one", Label::tr("Players: 1")},
                                           Choice{"two", Label::tr("Players: 2")},
                                           Choice{"pilotIsSecond", Label::tr("Players: you and the computer")},
                                           Choice{"pilotIsFirst", Label::tr("Players: the computer and you")}};
static_assert(follows<Seating, seatingChoices>());

constexpr bool isAPersons(Seating seating, std::size_t player)
{
    return player == 0 ? seating != Seating::PilotIsFirst : seating == Seating::Two || seating == Seating::PilotIsFirst;
}

class Session
{
public:
    enum class Mode {
        Demo, ///< It plays itself behind the title screen.
        Game,
        Replay,
    };

    /// The history goes on for this long after a game's end, and the end screen waits as long.
    static constexpr int aftermathTicks = 3 * ticksPerSecond / 2;

    Session(Mode mode, Timeline timeline) : m_mode(mode), m_timeline(std::move(timeline)) {}

    Mode mode() const { return m_mode; }
    bool isDemo() const { return m_mode == Mode::Demo; }
    bool isWatching() const { return m_mode == Mode::Replay; }
    const Timeline &timeline() const { return m_timeline; }
    const World &world() const { return m_timeline.world(); }
    const History &history() const { return m_timeline.history(); }
    bool isRewound() const { return isWatching() || m_timeline.isRewound(); }
    /// None while the game is not over.
    std::optional<std::int64_t> ticksSinceEnd() const;

    /// Computer pilots of this skill take the seats that no person has. In the demo, or with no seating, they take all.
    void seat(Skill skill, std::optional<Seating> seating);
    bool hasPilot() const { return m_crew.flies(0) || (world().players.size() > 1 && m_crew.flies(1)); }
    bool hasPerson() const { return !m_crew.flies(0) || (world().players.size() > 1 && !m_crew.flies(1)); }
    /// The seat of a person who plays with or against a computer pilot. None in any other game.
    std::optional<std::size_t> lonePerson() const
    {
        return hasPilot() && hasPerson() && !isWatching() ? std::optional<std::size_t>(m_crew.flies(0) ? 1 : 0)
                                                          : std::nullopt;
    }
    /// Whether a person has an unfinished game. This stays true while that game is rewound.
    bool isInProgress() const { return hasPerson() && !isWatching() && !m_endTick && history().end() > 0; }

    /// Only the first reason is kept. The call does nothing once the game is over.
    void disqualify(Disqualification reason);
    Disqualification disqualification() const { return m_disqualification; }

    /// While the game is rewound, this plays the history and ignores the input.
    void tick(const GameConfig &config, const Inputs &people);
    void seek(std::int64_t tick);
    /// Plays on from the rewound tick, and discards the later history. The ship repeats its recorded moves for the
    /// length of the ghost trail, or until the player takes over.
    void resume();
    bool isRepeatingMoves() const { return !m_moves.empty(); }

    /// A replay of the game so far. None if the project was edited during play, or the game is too long.
    std::optional<Replay> replay() const;

private:
    Inputs chooseInputs(const GameConfig &config, const Inputs &people);

    Mode m_mode;
    Timeline m_timeline;
    Crew m_crew;
    std::deque<Inputs> m_moves;
    std::optional<std::int64_t> m_endTick;
    Disqualification m_disqualification = Disqualification::None;
};

} // namespace sw
