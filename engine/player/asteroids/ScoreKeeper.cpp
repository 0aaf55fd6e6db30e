#include "engine/player/asteroids/ScoreKeeper.h"

#include "engine/arcade/contacts/Pairs.h"
#include "engine/json/ReplayJson.h"

namespace sw {

LevelResult resultOf(const World &world)
{
    const Progress &progress = world.progress;
    // A level that was won without a hit is not about shooting, so it gets no accuracy.
    if (progress.shots == 0 || progress.shotsThatHit == 0)
        return {progress.ticks};
    // Rounded down, so that 100 means that no shot missed.
    return {progress.ticks, static_cast<int>(std::min(100.0 * progress.shotsThatHit / progress.shots, 100.0))};
}

void ScoreKeeper::reset()
{
    sign();
    m_bestBefore = {};
    m_place.reset();
    m_table.reset();
}

bool ScoreKeeper::followProject(const Session &session)
{
    const bool isAnother = std::exchange(m_source, m_context.origin.source) != m_context.origin.source;
    if (isAnother)
        m_progress = Records(m_context.storage, m_source);
    if (session.isDemo() || !session.ticksSinceEnd())
        m_table.reset();
    return isAnother;
}

void ScoreKeeper::follow(const Session &session, const Events &events)
{
    const World &world = session.world();
    if (has(events, EventType::LevelWon)) {
        const std::optional<LevelId> next = m_context.gameConfig->levelAfter(world.progress.level);
        const std::optional<std::size_t> person = session.lonePerson();
        const bool isAPersonsWin = person ? world.players[*person].state != ShipState::Lost : !session.hasPilot();
        if (next && isAPersonsWin && session.disqualification() != Disqualification::Autopilot)
            m_progress.reach(m_context.project().findLevel(*next)->name);
        const std::string &level = m_context.gameConfig->forLevel(world.progress.level).level().name;
        loadTable(world);
        m_bestBefore = m_table->bestOf(level);
        if (session.disqualification() == Disqualification::None)
            m_table->enter(level, resultOf(world));
    }
    // The score is stored at once, so that quitting before signing it loses nothing.
    if (session.ticksSinceEnd() == 0 && session.disqualification() == Disqualification::None &&
        !isVersus(world, m_context.gameConfig->forLevel(world.progress.level))) {
        loadTable(world);
        const std::optional<Replay> replay = session.replay();
        m_place = m_table->enter(world.score(), replay ? writeReplay(*replay) : std::string());
        if (m_place)
            initials.emplace(table()[*m_place].initials);
    }
}

std::vector<LevelId> ScoreKeeper::openLevels() const
{
    std::vector<LevelId> ids;
    for (const Shared<Level> &level : m_context.project().levels) {
        if (ids.empty() || m_progress.hasReached(level->name))
            ids.push_back(level->id);
    }
    return ids;
}

void ScoreKeeper::loadTable(const World &world)
{
    if (m_table)
        return;
    const Origin &origin = m_context.origin;
    const auto players = static_cast<int>(world.players.size());
    if (origin.modified || origin.source.empty())
        m_table.emplace(m_context.storage, m_context.project(), players);
    else
        m_table.emplace(m_context.storage, origin.source, players);
}

std::span<const HighScore> ScoreKeeper::table() const
{
    return m_table ? m_table->scores() : std::span<const HighScore>();
}

void ScoreKeeper::sign()
{
    if (const std::optional<Initials> entered = std::exchange(initials, std::nullopt))
        m_table->sign(*m_place, entered->text());
}

} // namespace sw
