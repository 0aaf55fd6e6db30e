#include "engine/player/asteroids/AsteroidsStage.h"

namespace sw {
namespace {

/// A game that a computer pilot has finished starts again after this many ticks.
constexpr int encoreTicks = 4 * ticksPerSecond;

} // namespace

AsteroidsStage::AsteroidsStage(Context &context)
    : Stage(context), m_session(Session::Mode::Demo, newTimeline(LevelId::None, 0))
{
    m_session.seat(Skill::Average, {});
    m_follower.jump(m_session.world(), config());
    refreshMenu();
}

const LevelConfig &AsteroidsStage::config() const
{
    const bool showsEdits = isPaused() && m_context.gameConfig->projectPointer() != m_projectOfRewind;
    return showsEdits ? m_context.gameConfig->forLevel(m_session.world().progress.level) : playedConfig();
}

const LevelConfig &AsteroidsStage::playedConfig() const
{
    const GameConfig *recorded = m_session.isRewound() ? m_session.timeline().recordedConfig() : nullptr;
    return (recorded ? *recorded : *m_context.gameConfig).forLevel(m_session.world().progress.level);
}

Timeline AsteroidsStage::newTimeline(LevelId level, std::int64_t score)
{
    const Project &project = m_context.project();
    const int players = m_seating ? (m_seating == Seating::One ? 1 : 2) : 0;
    return Timeline(*m_context.gameConfig, project.findLevel(level) ? level : project.firstLevel(),
                    m_context.seeds.next(), score, players);
}

void AsteroidsStage::startDemo(LevelId level)
{
    m_race.reset();
    begin({Session::Mode::Demo, newTimeline(level, 0)});
}

void AsteroidsStage::showTitle()
{
    const std::vector<LevelId> open = m_scores.openLevels();
    const Level *chosen = m_chosenLevel ? m_context.project().findLevel(*m_chosenLevel) : nullptr;
    if (chosen)
        startDemo(chosen->id);
    else
        startDemo(open.empty() ? LevelId::None : open.back());
}

void AsteroidsStage::forgetChoices()
{
    m_seating.reset();
    m_chosenLevel.reset();
}

void AsteroidsStage::startGame(LevelId level, std::int64_t score, Disqualification reason)
{
    m_race.reset();
    play(newTimeline(level, score), reason);
}

void AsteroidsStage::restart()
{
    if (!m_race)
        return startGame(m_session.world().progress.level);
    const Replay &friends = m_race->replay();
    play(Timeline(*m_context.gameConfig, friends.level, friends.seed, friends.startScore, friends.players),
         Disqualification::None);
}

void AsteroidsStage::play(Timeline timeline, Disqualification reason)
{
    Session session(Session::Mode::Game, std::move(timeline));
    const Replay &start = session.timeline().replay();
    session.disqualify(start.startScore > 0 ? Disqualification::HeadStart : reason);
    if (m_context.project().findLevel(start.level) && std::ranges::count(m_scores.openLevels(), start.level) == 0)
        session.disqualify(Disqualification::Practice);
    m_chosenLevel.reset();
    begin(std::move(session));
}

void AsteroidsStage::watch(Timeline timeline)
{
    m_race.reset();
    m_projectOfRewind = m_context.gameConfig->projectPointer();
    begin({Session::Mode::Replay, std::move(timeline)});
}

void AsteroidsStage::watchFriend(Timeline timeline)
{
    watch({timeline.replay(), timeline.history()});
    m_race.emplace(std::move(timeline));
    refresh();
}

void AsteroidsStage::begin(Session session)
{
    m_session = std::move(session);
    m_context.mixer.stopMusic();
    m_scores.reset();
    m_speed = 1;
    followJump();
    m_context.listener.started();
    setPaused(false);
}

TimeSpan AsteroidsStage::span() const
{
    const History &history = m_session.history();
    return {history.begin(), history.end(), std::min(m_session.world().tick, history.end()), m_session.isRewound()};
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
        m_speed = 1; // The speed was chosen for looking back. In live play it would disqualify the score.
    followJump();
    m_context.listener.sought();
}

void AsteroidsStage::resume()
{
    if (m_session.isRewound()) {
        m_session.resume();
        // A pointer that is merely resting somewhere must not count as taking over.
        for (Controls &controls : m_context.controls)
            controls.pointer = {};
        m_scores.reset();
        m_speed = 1;
        followJump();
        m_context.listener.resumed();
    }
    setPaused(false);
}

/// Resets everything that belonged to the previous world, after a new game, a seek or a resume.
void AsteroidsStage::followJump()
{
    m_effects.clear();
    m_ghosts.forget();
    releaseSounds();
    for (Controls &controls : m_context.controls) {
        controls.endTick();
        controls.aim.reset();
        controls.firesLate = false;
    }
    m_limitsMet = {};
    m_follower.jump(m_session.world(), config());
    setAutopilot(m_autopilot);
}

void AsteroidsStage::setAutopilot(bool on)
{
    m_autopilot = on;
    const Skill partner = hasRival() ? m_rival : m_context.preferences.autopilot;
    m_session.seat(on ? m_context.preferences.autopilot : (m_session.isDemo() ? Skill::Average : partner),
                   on ? std::nullopt : std::optional(seating()));
    refresh();
}

Seating AsteroidsStage::seating() const
{
    if (m_session.world().players.size() == 1)
        return Seating::One;
    // Most people who open a duel are alone, so by default the computer is their rival.
    const Seating usual = config().flag("game.versus") ? Seating::PilotIsSecond : Seating::Two;
    return std::max(m_seating.value_or(usual), Seating::Two);
}

bool AsteroidsStage::hasRival() const
{
    return config().flag("game.versus") && seating() > Seating::Two;
}

void AsteroidsStage::setSeating(std::optional<Seating> seating)
{
    if (std::exchange(m_seating, seating) != seating && m_session.isDemo())
        startDemo(m_session.world().progress.level);
}

void AsteroidsStage::followProject()
{
    constexpr int ticksToReadAnIntro = 5 * ticksPerSecond;
    const bool isEdited = m_session.isDemo() && m_session.world().tick > 0;
    if (std::exchange(m_intro, m_context.project().intro) != m_context.project().intro && isEdited)
        m_introTicks = ticksToReadAnIntro;
    // The records depend on the project's origin, so the furthest level reached is known only now.
    if (m_scores.followProject(m_session) && m_session.isDemo() && m_session.world().tick == 0 &&
        !m_context.project().levels.empty() && m_scores.openLevels().back() != m_session.world().progress.level)
        showTitle();
    if (m_session.isDemo() && !m_seating && !m_session.isRewound() &&
        config().integer("game.players") != std::ssize(m_session.world().players))
        startDemo(m_session.world().progress.level);
    if (isPaused())
        m_follower.jump(m_session.world(), config());
    refresh();
}

void AsteroidsStage::setOverlay(const CollisionOverlay &overlay)
{
    if (std::exchange(m_overlay, overlay) != overlay)
        m_context.listener.changed();
}

void AsteroidsStage::refresh()
{
    for (std::size_t i = 0; i < limitTable.size(); ++i) {
        if (has(m_session.timeline().lastTick().events, limitTable[i].type))
            m_limitsMet[i] = m_session.world().tick;
    }
    m_ghosts.follow(m_session, *m_context.gameConfig, isPaused(), firstPerson());
    if (m_race && !isWatching())
        m_race->follow(m_session.world().tick);
    refreshMenu();
    m_context.listener.changed();
}

std::optional<Label> AsteroidsStage::lossWarning() const
{
    // A designer who tries something out in the studio restarts all the time, and has no score to lose.
    const bool matters = m_context.view.standalone || m_session.disqualification() == Disqualification::None;
    if (matters && m_session.isInProgress() && m_session.world().score() > 0)
        return Label::tr("This game and its score will be lost");
    return {};
}

bool AsteroidsStage::needsPlayer() const
{
    return m_session.hasPerson() && !m_session.world().isFinished() && !m_session.isRewound();
}

void AsteroidsStage::tick()
{
    m_introTicks = std::max(m_introTicks - 1, 0);
    const bool isLive = !m_session.isRewound();
    if (isLive && (isPaused() || m_speed != 1) && m_session.hasPerson())
        m_session.disqualify(isPaused() ? Disqualification::Stepped : Disqualification::OtherSpeed);
    const World &world = m_session.world();
    if (isLive || m_session.timeline().isRewound()) {
        m_session.tick(*m_context.gameConfig, takeInputs());
        const Events &events = m_session.timeline().lastTick().events;
        m_follower.advance(world, config(), events);
        m_effects.advance(world, playedConfig(), events);
        if (!m_session.isDemo())
            m_soundscape.follow(world, playedConfig(), events, m_follower.at(1).centre);
        if (isLive && !m_session.isDemo())
            m_scores.follow(m_session, events);
        m_context.listener.ticked(events);
    }

    // The demo does not give away the levels that the player has yet to reach.
    const bool demoWon = m_session.isDemo() && world.progress.wonTicks > ticksPerSecond;
    const bool pilotIsDone = !m_session.hasPerson() && m_session.disqualification() != Disqualification::None &&
                             m_session.ticksSinceEnd() > encoreTicks;
    if (!isLive)
        pauseAtTheHistorysEnd();
    else if (demoWon || pilotIsDone)
        begin({m_session.mode(), newTimeline(m_session.timeline().replay().level, 0)});
}

} // namespace sw
