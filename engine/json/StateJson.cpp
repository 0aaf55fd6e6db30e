#include "engine/json/StateJson.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Placement.h"
#include "engine/dangerous/Voyage.h"
#include "engine/json/ProjectWriter.h"
#include "engine/json/ReplayJson.h"

namespace sw {
namespace {

JsonNode countersOf(const World &world, const KindTable &kinds, Per per, std::size_t player)
{
    JsonNode counters = JsonNode::object();
    for (const CounterRow &row : kinds.counters()) {
        if (const CounterValue *counter = world.findCounter(row.id); counter && row.per == per)
            counters.add(row.source->name, counter->values[player]);
    }
    return counters;
}

} // namespace

JsonNode stateNode(const World &world, const GameConfig &gameConfig)
{
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    JsonNode state = JsonNode::object({{"tick", world.tick},
                                       {"score", world.players.front().score},
                                       {"lives", world.players.front().lives},
                                       {"hash", hashText(stateHash(world))},
                                       {"ending", world.isFinished() ? (world.isWon() ? "won" : "died") : "playing"},
                                       {"counters", countersOf(world, config.kinds(), Per::Game, 0)}});
    if (const std::optional<std::size_t> winner = winnerOf(world, config))
        state.add("winner", *winner + 1);
    state.addUnlessEmpty("text", world.progress.lastWords.filledIn());
    JsonNode &players = state.add("players", JsonNode::array());
    for (std::size_t index = 0; const PlayerState &player : world.players)
        players.add(JsonNode::object({{"score", player.score},
                                      {"lives", player.lives},
                                      {"counters", countersOf(world, config.kinds(), Per::Player, index++)}}));

    std::vector<PlacedBody> bodies;
    bodies.reserve(world.bodies.size());
    for (const Body &body : world.bodies)
        bodies.push_back(placementOf(body, config));
    state.add("bodies", writeBodies(bodies, gameConfig.project(), Zeros::Written));
    return state;
}

JsonNode stateNode(const Voyage &voyage, const GameConfig &)
{
    const Career &career = voyage.career;
    JsonNode state = JsonNode::object({{"tick", voyage.tick},
                                       {"hash", hashText(stateHash(voyage))},
                                       {"system", voyage.system.data.name},
                                       {"credits", career.credits},
                                       {"docked", voyage.phase == Voyage::Phase::Docked},
                                       {"kills", career.kills}});
    JsonNode &upgrades = state.add("upgrades", JsonNode::object({}, JsonNode::Layout::OneLine));
    for (std::size_t i = 0; i < upgradeTable.size(); ++i)
        upgrades.add(upgradeTable[i].key, career.upgrades[i]);
    return state;
}

} // namespace sw
