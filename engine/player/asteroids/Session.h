// One game of Asteroids: who is at its controls, and whether its score can count.
#pragma once

#include "engine/asteroids/pilots/Pilot.h"
#include "engine/recording/Timeline.h"

namespace sw {

/// Why a game enters no high score.
enum class Disqualification { None, Edited, Autopilot, HeadStart, Practice, Rewound, OtherSpeed, Stepped };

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

    /// With no skill a person flies, unless it is the demo.
    void seat(std::optional<Skill> skill);
    bool hasPilot() const { return m_pilot.has_value(); }
    /// Whether a person has a game under way, also while looking back at it.
    bool isInProgress() const { return !m_pilot && !isWatching() && !m_endTick && history().end() > 0; }

    /// The first reason stands, and nothing counts against a game that is over.
    void disqualify(Disqualification reason);
    Disqualification disqualification() const { return m_disqualification; }

    /// While it is rewound, this plays the history and takes no input.
    void tick(const GameConfig &config, const Input &input);
    void seek(std::int64_t tick);
    /// Drops what came after. The ship makes its recorded moves for as long as the ghost trail showed them, or until
    /// the player takes over.
    void resume();
    bool isRepeatingMoves() const { return !m_moves.empty(); }

    /// The game so far, unless it was edited in flight or is too long.
    std::optional<Replay> replay() const;

private:
    Input chooseInput(const GameConfig &config, const Input &players);

    Mode m_mode;
    Timeline m_timeline;
    std::optional<Pilot> m_pilot;
    std::deque<Input> m_moves;
    std::optional<std::int64_t> m_endTick;
    Disqualification m_disqualification = Disqualification::None;
};

} // namespace sw
