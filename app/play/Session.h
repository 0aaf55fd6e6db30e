// The running game: a world, stepped under the document's newest project by the player or a pilot. It has no clock.
#pragma once

#include "editor/document/Document.h"
#include "engine/asteroids/Pilot.h"
#include "engine/asteroids/Step.h"

namespace sw {

class Session : public QObject
{
    Q_OBJECT

public:
    /// Why a game enters no high score.
    enum class Taint { None, Edited, Autopilot, HeadStart };

    explicit Session(Document &document);

    const World &world() const { return m_world; }
    const Rules &rules() const { return m_document.rulebook().rulesOf(m_world.progress.level); }

    /// The game that plays itself behind the title screen.
    void startDemo(LevelId level);
    void startGame(LevelId level, std::int64_t score = 0);
    bool isDemo() const { return m_demo; }

    void tick(const Input &input);

    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);

    void setAutopilot(std::optional<Skill> skill);
    bool hasAutopilot() const { return m_autopilot.has_value(); }

    /// Whether a person is at the controls of a game that is not over.
    bool isFlownByHand() const { return !m_pilot && !m_world.isFinished(); }

    Taint taint() const { return m_taint; }
    int ticksSinceEnd() const { return m_ticksSinceEnd; }

Q_SIGNALS:
    void started();
    void ticked(const Events &events);
    void pausedChanged();

private:
    void start(LevelId level, std::int64_t score);
    void seatPilot();
    void taintWith(Taint taint);

    Document &m_document;
    World m_world;
    Workspace m_workspace;
    std::optional<Skill> m_autopilot;
    std::optional<Pilot> m_pilot;
    bool m_demo = true;
    bool m_paused = false;
    LevelId m_firstLevel = LevelId::None;
    Taint m_taint = Taint::None;
    int m_ticksSinceEnd = 0;
};

} // namespace sw
