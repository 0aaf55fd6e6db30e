#include "engine/player/asteroids/AsteroidsStage.h"

namespace sw {
namespace {

/// A game that a pilot has finished starts again after this many ticks.
constexpr int encoreTicks = 4 * ticksPerSecond;

} // namespace

AsteroidsStage::AsteroidsStage(Context &context)
    : Stage(context), m_session(Session::Mode::Demo, newTimeline(LevelId::None, 0))
{
    m_session.seat({});
    refreshMenu();
}

const LevelConfig &AsteroidsStage::config() const
{
    const GameConfig *recorded = m_session.isRewound() ? m_session.timeline().recordedConfig() : nullptr;
    const bool showsEdits = isPaused() && m_context.gameConfig->projectPointer() != m_projectOfRewind;
    return (recorded && !showsEdits ? *recorded : *m_context.gameConfig).forLevel(m_session.world().progress.level);
}

Timeline AsteroidsStage::newTimeline(LevelId level, std::int64_t score)
{
    const Project &project = m_context.project();
    return {*m_context.gameConfig, project.findLevel(level) ? level : project.firstLevel(), m_context.seeds.next(),
            score};
}

void AsteroidsStage::startDemo(LevelId level)
{
    begin({Session::Mode::Demo, newTimeline(level, 0)});
}

void AsteroidsStage::startGame(LevelId level, std::int64_t score, Disqualification reason)
{
    Session session(Session::Mode::Game, newTimeline(level, score));
    session.disqualify(score > 0 ? Disqualification::HeadStart : reason);
    if (m_context.project().findLevel(level) && std::ranges::count(m_scores.openLevels(), level) == 0)
        session.disqualify(Disqualification::Practice);
    begin(std::move(session));
}

void AsteroidsStage::watch(Timeline timeline)
{
    m_projectOfRewind = m_context.gameConfig->projectPointer();
    begin({Session::Mode::Replay, std::move(timeline)});
}

void AsteroidsStage::begin(Session session)
{
    m_session = std::move(session);
    m_scores.reset();
    m_speed = 1;
    followJump();
    m_context.listener.started();
    setPaused(false);
}

void AsteroidsStage::seek(std::int64_t tick)
{
    setPaused(true);
    tick = std::clamp(tick, m_session.history().begin(), m_session.history().end());
    if (tick == m_session.world().tick)
        return;
    if (!m_session.isRewound())
        m_projectOfRewind = m_context.gameConfig->projectPointer();
    m_session.seek(tick);
    if (!m_session.isRewound())
        m_speed = 1; // It was chosen for looking back, and would cost the game its score.
    followJump();
    m_context.listener.sought();
}

void AsteroidsStage::resume()
{
    if (m_session.isRewound()) {
        m_session.resume();
        m_scores.reset();
        m_speed = 1;
        followJump();
        m_context.listener.resumed();
    }
    setPaused(false);
}

/// Drops all that belonged to the world before it was replaced.
void AsteroidsStage::followJump()
{
    m_effects.clear();
    m_ghosts.forget();
    releaseSounds();
    m_context.controls.endTick();
    m_context.controls.aim.reset();
    m_lastOverload = INT64_MIN;
    setAutopilot(m_autopilot);
}

void AsteroidsStage::setAutopilot(bool on)
{
    m_autopilot = on;
    m_session.seat(on ? std::optional(m_context.preferences.autopilot) : std::nullopt);
    refresh();
}

void AsteroidsStage::followProject()
{
    m_scores.followProject(m_session);
    refresh();
}

void AsteroidsStage::setOverlay(const CollisionOverlay &overlay)
{
    if (std::exchange(m_overlay, overlay) != overlay)
        m_context.listener.changed();
}

void AsteroidsStage::setRunState(RunState state)
{
    if (state == RunState::Running && m_session.isWatching() && !m_session.timeline().isRewound())
        seek(m_session.history().begin());
    Stage::setRunState(state);
}

void AsteroidsStage::refresh()
{
    if (has(m_session.timeline().lastTick().events, EventType::Overloaded))
        m_lastOverload = m_session.world().tick;
    m_ghosts.follow(m_session, *m_context.gameConfig, isPaused());
    refreshMenu();
    m_context.listener.changed();
}

bool AsteroidsStage::needsPlayer() const
{
    return !m_session.hasPilot() && !m_session.world().isFinished() && !m_session.isRewound();
}

bool AsteroidsStage::aimsWithMouse() const
{
    return m_context.preferences.mouseAim || config().flag("ship.mouseAim");
}

Input AsteroidsStage::takeInput()
{
    Controls &controls = m_context.controls;
    if (!hasMenu() || keepsControls())
        m_idleTicks = controls.isIdle() ? m_idleTicks + 1 : 0;
    const double turn = controls.axis(Action::Left, Action::Right, controls.stick.x);
    // The ship faces the mouse until a key or the stick turns it.
    if (turn != 0 || !aimsWithMouse())
        controls.aim.reset();
    return {.turn = turn,
            .thrust = controls.isDown(Action::Thrust),
            .fire = controls.wasPressed(Action::Fire),
            .holdFire = controls.isHeld(Action::Fire),
            .hyperspace = controls.wasPressed(Action::Hyperspace),
            .aim = controls.aim};
}

void AsteroidsStage::tick()
{
    const bool isLive = !m_session.isRewound();
    if (isLive && (isPaused() || m_speed != 1) && !m_session.hasPilot())
        m_session.disqualify(isPaused() ? Disqualification::Stepped : Disqualification::OtherSpeed);
    const World &world = m_session.world();
    if (isLive || m_session.timeline().isRewound()) {
        m_session.tick(*m_context.gameConfig, takeInput());
        const Events &events = m_session.timeline().lastTick().events;
        m_effects.advance(world, config(), events);
        if (!m_session.isDemo())
            m_soundscape.follow(world, config(), events);
        if (isLive && !m_session.isDemo())
            m_scores.follow(m_session, events);
        m_context.listener.ticked(events);
    }

    // The demo does not give away the levels that the player has yet to reach.
    const bool demoWon = m_session.isDemo() && world.progress.wonTicks > ticksPerSecond;
    const bool pilotIsDone = m_session.hasPilot() && m_session.disqualification() != Disqualification::None &&
                             m_session.ticksSinceEnd() > encoreTicks;
    if (isLive && (demoWon || pilotIsDone)) {
        begin({m_session.mode(), newTimeline(m_session.timeline().replay().level, 0)});
    } else if (!isLive && !m_session.timeline().isRewound()) {
        m_speed = m_session.isWatching() ? m_speed : 1;
        setPaused(true);
    }
}

} // namespace sw
