#include "engine/player/asteroids/Session.h"

#include "engine/arcade/contacts/Pairs.h"
#include "engine/recording/Trail.h"

namespace sw {

std::optional<std::int64_t> Session::ticksSinceEnd() const
{
    return m_endTick ? std::optional(world().tick - *m_endTick) : std::nullopt;
}

void Session::seat(Skill skill, std::optional<Seating> seating)
{
    m_crew = Crew(skill, world().random.state());
    for (std::size_t player = 0; player < world().players.size(); ++player) {
        if (seating && !isDemo() && isAPersons(*seating, player))
            m_crew.dismiss(player);
    }
}

void Session::disqualify(Disqualification reason)
{
    if (m_disqualification == Disqualification::None && !m_endTick)
        m_disqualification = reason;
}

Inputs Session::chooseInputs(const GameConfig &config, const Inputs &people)
{
    if (!hasPerson() || people[0] != Input() || people[1] != Input())
        m_moves.clear();
    if (m_moves.empty())
        return m_crew.decide(world(), config, people);
    const Inputs move = m_moves.front();
    m_moves.pop_front();
    return move;
}

void Session::tick(const GameConfig &config, const Inputs &people)
{
    if (m_timeline.isRewound()) {
        m_timeline.stepHistory();
        return;
    }
    // A computer pilot disqualifies the game, unless it is a person's rival in a duel and so gives no help.
    if (hasPilot() && !(hasPerson() && isVersus(world(), config.forLevel(world().progress.level))))
        disqualify(Disqualification::Autopilot);
    if (m_disqualification == Disqualification::None && !m_timeline.replay().isOf(config))
        disqualify(Disqualification::Edited);
    m_timeline.step(config, chooseInputs(config, people), ticksSinceEnd() < aftermathTicks);
    if (world().isFinished() && !m_endTick)
        m_endTick = world().tick;
}

void Session::seek(std::int64_t tick)
{
    m_timeline.seek(tick);
    m_moves.clear();
}

void Session::resume()
{
    const std::int64_t end = std::min(world().tick + trailTicks(world()), history().end());
    for (std::int64_t tick = world().tick; tick < end; ++tick)
        m_moves.push_back(history().entryAt(tick).inputs);
    m_timeline.cut();
    m_mode = Mode::Game;
    m_endTick.reset();
    m_disqualification = Disqualification::Rewound;
}

std::optional<Replay> Session::replay() const
{
    return isWatching() ? m_timeline.replay() : m_timeline.wholeReplay();
}

} // namespace sw
