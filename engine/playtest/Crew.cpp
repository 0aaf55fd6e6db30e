#include "engine/arcade/contacts/Pairs.h"
#include "engine/playtest/Planner.h"

namespace sw {
namespace {

bool isPlainAsteroids(const World &world, const GameConfig &gameConfig, const LevelConfig &config)
{
    const bool fliesAsUsual = std::ranges::all_of(world.players, [&config](const PlayerState &player) {
        return config.traitsOf(player.start).choice<Control>(Property::Control) == Control::Thrust;
    });
    return gameConfig.project().kinds.empty() && config.level().kinds.empty() && config.kinds().triggers() == 0 &&
           !isVersus(world, config) && config.gravity() == Vec(0, 0) &&
           !world.inUse.hasAnyOf({Property::Target, Property::Strength}) && fliesAsUsual;
}

} // namespace

Crew::Crew(Skill skill, std::uint64_t seed) : m_skill(skill), m_seed(seed)
{
    for (std::size_t player = 0; player < m_pilots.size(); ++player)
        m_pilots[player].emplace(skill, seed, player);
}

void Crew::Deleter::operator()(Planner *planner) const
{
    delete planner;
}

Inputs Crew::decide(const World &world, const GameConfig &gameConfig, Inputs people)
{
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    for (std::size_t player = 0; player < world.players.size(); ++player) {
        if (!flies(player))
            continue;
        if (isPlainAsteroids(world, gameConfig, config)) {
            people[player] = m_pilots[player]->decide(world, config);
            continue;
        }
        if (!m_planners[player])
            m_planners[player].reset(new Planner(m_skill, m_seed, player));
        people[player] = m_planners[player]->decide(world, gameConfig);
    }
    return people;
}

} // namespace sw
