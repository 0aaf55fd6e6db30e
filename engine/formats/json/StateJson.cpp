#include "engine/formats/json/StateJson.h"

#include "engine/asteroids/Placement.h"
#include "engine/dangerous/Voyage.h"
#include "engine/formats/json/ProjectWriter.h"
#include "engine/formats/json/ReplayJson.h"

namespace sw {
namespace {

JsonNode countersOf(const World &world, const KindTable &kinds, Per per, std::size_t player)
{
    JsonNode counters = JsonNode::object();
    for (const CounterRow &row : kinds.counters()) {
        if (const CounterValue *counter = world.findCounter(row.id); counter && row.per == per)
            counters.add(row.source->name, JsonNode::number(counter->values[player]));
    }
    return counters;
}

void addScoreAndLives(JsonNode &node, const PlayerState &player)
{
    node.add("score", JsonNode::number(static_cast<double>(player.score)));
    node.add("lives", JsonNode::number(player.lives));
}

} // namespace

JsonNode stateNode(const World &world, const GameConfig &gameConfig)
{
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    JsonNode state = JsonNode::object();
    state.add("tick", JsonNode::number(static_cast<double>(world.tick)));
    addScoreAndLives(state, world.players.front());
    state.add("hash", JsonNode::text(hashText(stateHash(world))));
    state.add("ending", JsonNode::text(world.isFinished() ? (world.isWon() ? "won" : "died") : "playing"));
    state.add("counters", countersOf(world, config.kinds(), Per::Game, 0));
    JsonNode &players = state.add("players", JsonNode::array());
    for (std::size_t index = 0; index < world.players.size(); ++index) {
        JsonNode &player = players.add(JsonNode::object());
        addScoreAndLives(player, world.players[index]);
        player.add("counters", countersOf(world, config.kinds(), Per::Player, index));
    }

    std::vector<PlacedBody> bodies;
    bodies.reserve(world.bodies.size());
    for (const Body &body : world.bodies)
        bodies.push_back(placementOf(body, config));
    state.add("bodies", writeBodies(bodies, gameConfig.project(), Zeros::Written, 2));
    return state;
}

JsonNode stateNode(const Voyage &voyage, const GameConfig &)
{
    const Career &career = voyage.career;
    JsonNode state = JsonNode::object();
    state.add("tick", JsonNode::integer(voyage.tick));
    state.add("hash", JsonNode::text(hashText(stateHash(voyage))));
    state.add("system", JsonNode::text(voyage.system.data.name));
    state.add("credits", JsonNode::number(career.credits));
    state.add("docked", JsonNode::flag(voyage.phase == Voyage::Phase::Docked));
    state.add("kills", JsonNode::number(career.kills));
    JsonNode &upgrades = state.add("upgrades", JsonNode::object(JsonNode::Layout::OneLine));
    for (std::size_t i = 0; i < upgradeTable.size(); ++i)
        upgrades.add(upgradeTable[i].key, JsonNode::number(career.upgrades[i]));
    return state;
}

} // namespace sw
