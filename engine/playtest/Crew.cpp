#include "engine/playtest/Crew.h"

#include "engine/playtest/pilot/Pilot.h"

namespace sw {

Crew::Crew(Skill skill, std::uint64_t seed)
{
    for (std::size_t player = 0; player < m_pilots.size(); ++player)
        m_pilots[player].reset(new Pilot(skillTable[static_cast<std::size_t>(skill)], seed, player));
}

void Crew::Deleter::operator()(Pilot *pilot) const
{
    delete pilot;
}

Inputs Crew::decide(const World &world, const GameConfig &gameConfig, Inputs people)
{
    for (std::size_t player = 0; player < world.players.size(); ++player) {
        if (flies(player))
            people[player] = m_pilots[player]->decide(world, gameConfig);
    }
    return people;
}

std::int64_t Crew::work() const
{
    std::int64_t sum = 0;
    for (const auto &pilot : m_pilots)
        sum += pilot ? pilot->work() : 0;
    return sum;
}

bool Crew::hasFoundAControl() const
{
    return std::ranges::any_of(m_pilots, [](const auto &pilot) { return pilot && pilot->hasFoundAControl(); });
}

} // namespace sw
