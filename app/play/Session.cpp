#include "app/play/Session.h"

#include "editor/document/ConfigOf.h"
#include "engine/asteroids/Levels.h"
#include "engine/recording/Trail.h"

#include <QRandomGenerator>

namespace sw {
namespace {

/// A game that a pilot has finished starts again after this many ticks.
constexpr int encoreTicks = 4 * ticksPerSecond;
/// The history goes on for this long after a game's end.
constexpr int aftermathTicks = 3 * ticksPerSecond / 2;

} // namespace

Session::Session(Document &document) : m_document(document)
{
    connect(&document, &Document::opened, this, [this] { startDemo(m_document.project().firstLevel()); });
    connect(&document, &Document::changed, this, [this] {
        taintWith(Taint::Edited);
        m_editedWhileRewound = isRewound();
    });
    startDemo(document.project().firstLevel());
}

const GameConfig &Session::gameConfig() const
{
    if (!isRewound() || (m_editedWhileRewound && m_paused) || m_history.begin() == m_history.end())
        return configOf(m_document);
    return m_rerun.gameConfigOf(m_history.entryAt(std::max(m_world.tick - 1, m_history.begin())).project);
}

void Session::startDemo(LevelId level)
{
    m_demo = true;
    start(level, 0);
}

void Session::startGame(LevelId level, std::int64_t score)
{
    m_demo = false;
    start(level, score);
}

void Session::start(LevelId level, std::int64_t score)
{
    m_firstLevel = m_document.project().findLevel(level) ? level : m_document.project().firstLevel();
    m_replay = Replay::of(configOf(m_document), m_firstLevel, QRandomGenerator::global()->generate64(), score);
    m_world = m_replay.start(configOf(m_document));
    m_history = History(m_world);
    m_lastEvents = {};
    m_broadPhase = {};
    m_taint = score > 0 ? Taint::HeadStart : Taint::None;
    m_ticksSinceEnd = 0;
    m_speed = 1;
    m_watching = m_hasEnded = false;
    m_moves.clear();
    seatPilot();
    Q_EMIT started();
    setPaused(false);
}

void Session::seatPilot()
{
    m_pilot.reset();
    if (m_demo || m_autopilot)
        m_pilot.emplace(m_autopilot.value_or(Skill::Average), m_world.random.state());
}

void Session::taintWith(Taint taint)
{
    if (m_taint == Taint::None && !m_hasEnded)
        m_taint = taint;
}

Input Session::chooseInput(const Input &players)
{
    if (m_pilot || players != Input())
        m_moves.clear();
    if (m_moves.empty())
        return m_pilot ? m_pilot->decide(m_world, config()) : players;
    const Input move = m_moves.front();
    m_moves.pop_front();
    return move;
}

void Session::tick(const Input &input)
{
    if (isRewound()) {
        playHistory();
        return;
    }
    if (m_pilot || m_speed != 1)
        taintWith(m_pilot ? Taint::Autopilot : Taint::OtherSpeed);
    m_ticksSinceEnd += m_world.isFinished() ? 1 : 0;
    const Input chosen = chooseInput(input);
    const Events &events = step(m_world, configOf(m_document), chosen, m_workspace);
    count(m_workspace);
    m_hasEnded = m_world.isFinished();
    if (m_ticksSinceEnd <= aftermathTicks && m_world.tick == m_history.end() + 1)
        record(chosen, events);
    Q_EMIT ticked(events);

    // The demo does not give away the levels that the player has yet to reach.
    const bool demoWon = m_demo && m_world.progress.wonTicks > ticksPerSecond;
    if (demoWon || (m_pilot && m_taint != Taint::None && m_ticksSinceEnd > encoreTicks))
        start(m_firstLevel, 0);
}

void Session::record(const Input &input, const Events &events)
{
    const ProjectPointer &project = m_document.projectPointer();
    if (m_replay.ticks == m_history.end() && m_replay.ticks < Replay::mostTicks &&
        (project == m_replay.project || *project == *m_replay.project))
        m_replay.record(input, m_world);
    m_history.record(input, project, events, m_world);
}

void Session::count(const Workspace &workspace)
{
    m_lastEvents = workspace.events;
    m_broadPhase = workspace.finder.summary();
}

const Events &Session::stepHistory()
{
    const Events &events = m_rerun.step(m_world, m_history.entryAt(m_world.tick));
    count(m_rerun.workspace());
    return events;
}

void Session::playHistory()
{
    if (m_world.tick < m_history.end())
        Q_EMIT ticked(stepHistory());
    if (m_world.tick == m_history.end())
        setPaused(true);
}

void Session::setPaused(bool paused)
{
    if (!paused && m_watching && m_world.tick == m_history.end())
        seek(m_history.begin());
    if (std::exchange(m_paused, paused) != paused)
        Q_EMIT pausedChanged();
}

void Session::setAutopilot(std::optional<Skill> skill)
{
    m_autopilot = skill;
    seatPilot();
}

void Session::seek(std::int64_t tick)
{
    setPaused(true);
    tick = std::clamp(tick, m_history.begin(), m_history.end());
    if (tick == m_world.tick)
        return;
    m_editedWhileRewound = m_editedWhileRewound && isRewound();
    taintWith(Taint::Rewound);
    // The last step is taken here, for its counts.
    m_world = m_history.worldAt(std::max(tick - 1, m_history.begin()));
    m_lastEvents = {};
    m_broadPhase = {};
    if (m_world.tick < tick)
        stepHistory();
    m_ticksSinceEnd = 0;
    m_moves.clear();
    seatPilot();
    Q_EMIT sought();
}

void Session::resume()
{
    if (isRewound()) {
        const std::int64_t end = std::min(m_world.tick + trailTicks(m_world), m_history.end());
        for (std::int64_t tick = m_world.tick; tick < end; ++tick)
            m_moves.push_back(m_history.entryAt(tick).input);
        m_history.cutAt(m_world.tick);
        m_history.setKeepsAll(false);
        m_replay.cutAt(m_world);
        m_demo = m_watching = false;
        m_taint = Taint::Rewound;
        m_speed = 1;
        seatPilot();
        Q_EMIT resumed();
    }
    setPaused(false);
}

std::optional<Replay> Session::replay() const
{
    if (m_replay.ticks != m_history.end())
        return {};
    Replay whole = m_replay;
    if (!m_watching)
        whole.lastHash = stateHash(m_history.worldAt(m_history.end()));
    return whole;
}

void Session::watch(Replay replay, History history)
{
    m_history = std::move(history);
    m_replay = std::move(replay);
    m_world = m_history.worldAt(m_history.begin());
    m_firstLevel = m_replay.level;
    m_lastEvents = {};
    m_broadPhase = {};
    m_taint = Taint::Rewound;
    m_ticksSinceEnd = 0;
    m_watching = true;
    m_demo = m_editedWhileRewound = false;
    m_moves.clear();
    Q_EMIT started();
    setPaused(false);
}

} // namespace sw
