#pragma once

#include "editor/document/Document.h"
#include "engine/asteroids/pilots/Pilot.h"
#include "engine/recording/History.h"
#include "engine/recording/Replay.h"

// The running game: a world, stepped under the document's newest project by the player or a pilot, and its history. It
// has no clock.

namespace sw {

class Session : public QObject
{
    Q_OBJECT

public:
    /// Why a game enters no high score.
    enum class Taint { None, Edited, Autopilot, HeadStart, Rewound, OtherSpeed };

    explicit Session(Document &document);

    const World &world() const { return m_world; }
    /// While it is rewound, the project as it was then, unless that is being edited.
    const GameConfig &gameConfig() const;
    const LevelConfig &config() const { return gameConfig().forLevel(m_world.progress.level); }
    /// Of the tick that led to this world.
    const Events &lastEvents() const { return m_lastEvents; }
    const CollisionFinder::Summary &broadPhase() const { return m_broadPhase; }

    /// The game that plays itself behind the title screen.
    void startDemo(LevelId level);
    void startGame(LevelId level, std::int64_t score = 0);
    bool isDemo() const { return m_demo; }

    /// While it is rewound, this plays the history and takes no input.
    void tick(const Input &input);
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = speed; }

    void setAutopilot(std::optional<Skill> skill);
    bool hasAutopilot() const { return m_autopilot.has_value(); }
    /// Whether a person is at the controls of a game that is not over.
    bool isFlownByHand() const { return !m_pilot && !m_world.isFinished() && !isRewound(); }
    /// Whether a person has a game under way, also while looking back at it.
    bool isInProgress() const { return !m_pilot && !m_watching && !m_hasEnded && m_history.end() > 0; }
    Taint taint() const { return m_taint; }
    int ticksSinceEnd() const { return m_ticksSinceEnd; }

    const History &history() const { return m_history; }
    bool isRewound() const { return m_watching || m_world.tick < m_history.end(); }
    /// Pauses at the nearest tick that the history holds.
    void seek(std::int64_t tick);
    /// Drops what came after, and plays on under the current project. The ship makes its recorded moves for as long as
    /// the ghost trail showed them, or until the player takes over.
    void resume();
    bool isRepeatingMoves() const { return !m_moves.empty(); }

    /// The game so far, unless it was edited in flight or is too long.
    std::optional<Replay> replay() const;
    /// Makes a replay the history, and plays it. Its ids must be the document's.
    void watch(Replay replay, History history);
    bool isWatching() const { return m_watching; }

Q_SIGNALS:
    void started();
    /// The world is at another tick, without having played up to it.
    void sought();
    void resumed();
    void ticked(const Events &events);
    void pausedChanged();

private:
    void start(LevelId level, std::int64_t score);
    void seatPilot();
    void taintWith(Taint taint);
    Input chooseInput(const Input &players);
    void record(const Input &input, const Events &events);
    const Events &stepHistory();
    void count(const Workspace &workspace);
    void playHistory();

    Document &m_document;
    World m_world;
    Workspace m_workspace;
    std::optional<Skill> m_autopilot;
    std::optional<Pilot> m_pilot;
    bool m_demo = true;
    bool m_paused = false;
    double m_speed = 1;
    LevelId m_firstLevel = LevelId::None;
    Taint m_taint = Taint::None;
    bool m_hasEnded = false; ///< Looking back at a game that is over takes nothing from its score.
    int m_ticksSinceEnd = 0;

    Events m_lastEvents;
    CollisionFinder::Summary m_broadPhase;
    History m_history;
    mutable Rerun m_rerun;
    Replay m_replay; ///< It falls behind the history once it cannot follow.
    std::deque<Input> m_moves;
    bool m_watching = false;
    bool m_editedWhileRewound = false;
};

} // namespace sw
