#include "app/play/Session.h"

#include "engine/asteroids/Levels.h"

#include <QRandomGenerator>

#include <utility>

namespace sw {
namespace {

/// A game that a pilot has finished starts again after this many ticks.
constexpr int encoreTicks = 4 * ticksPerSecond;

} // namespace

Session::Session(Document &document) : m_document(document)
{
    connect(&document, &Document::opened, this, [this] { startDemo(m_document.project().firstLevel()); });
    connect(&document, &Document::changed, this, [this] { taintWith(Taint::Edited); });
    startDemo(document.project().firstLevel());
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
    m_world = sw::startGame(m_document.rulebook(), m_firstLevel, QRandomGenerator::global()->generate64(), score);
    m_taint = score > 0 ? Taint::HeadStart : Taint::None;
    m_ticksSinceEnd = 0;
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
    if (m_taint == Taint::None && !m_world.isFinished())
        m_taint = taint;
}

void Session::tick(const Input &input)
{
    if (m_pilot)
        taintWith(Taint::Autopilot);
    m_ticksSinceEnd += m_world.isFinished() ? 1 : 0;
    Q_EMIT ticked(
        step(m_world, m_document.rulebook(), m_pilot ? m_pilot->decide(m_world, rules()) : input, m_workspace));

    // The demo does not give away the levels that the player has yet to reach.
    const bool demoWon = m_demo && m_world.progress.wonTicks > ticksPerSecond;
    if (demoWon || (m_pilot && m_taint != Taint::None && m_ticksSinceEnd > encoreTicks))
        start(m_firstLevel, 0);
}

void Session::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused)
        Q_EMIT pausedChanged();
}

void Session::setAutopilot(std::optional<Skill> skill)
{
    m_autopilot = skill;
    seatPilot();
}

} // namespace sw
