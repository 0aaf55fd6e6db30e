#include "engine/json/ReplayJson.h"

#include "engine/content/Limits.h"
#include "engine/content/ValueText.h"
#include "engine/json/InputsJson.h"
#include "engine/json/ProjectReader.h"
#include "engine/json/ProjectWriter.h"
#include "engine/json/VoyageJson.h"

#include <climits>

namespace sw {
namespace {

constexpr int replayVersion = 3;

std::uint64_t digits(const JsonCursor &cursor, int base)
{
    const std::optional<std::uint64_t> number = parseUnsigned(cursor.required().value().asText().value_or(""), base);
    cursor.expect(number.has_value(), Label::tr("digits in quotes"));
    return number.value_or(0);
}

void writeStart(JsonNode &root, const Replay &replay)
{
    if (const Level *level = replay.project->findLevel(replay.level))
        root.add("level", level->name);
    root.add("startScore", replay.startScore);
    root.add("players", replay.players);
}

void readStart(JsonMembers &members, Replay &replay, std::int64_t version)
{
    replay.startScore = members.take("startScore").whole(0, limits::score);
    if (version > 1)
        replay.players = std::max(static_cast<int>(members.take("players").whole(1, limits::players)), 1);
    const JsonCursor level = members.take("level");
    if (const std::optional<std::string> name = level.text(); name && replay.project->findLevel(*name))
        replay.level = replay.project->findLevel(*name)->id;
    else if (name)
        level.report(problem::unknownLevel, {*name});
}

template <class Game>
constexpr bool isAsteroids = Game::id == GameId::Asteroids;

} // namespace

std::string hashText(std::uint64_t hash)
{
    return hexText(hash, 16);
}

template <class Game>
std::string writeReplay(const BasicReplay<Game> &replay)
{
    JsonNode root = JsonNode::object();
    root.add("format", replayFormat);
    root.add("version", replayVersion);
    if (!isAsteroids<Game>)
        root.add("game", gameChoices[static_cast<std::size_t>(Game::id)].key);
    root.add("rules", replay.revision);
    // The seed is written as a string, since JSON's numbers do not hold 64 bits.
    root.add("seed", std::to_string(replay.seed));
    writeStart(root, replay);
    root.add("ticks", replay.ticks);
    root.add("hash", hashText(replay.lastHash));

    root.add("inputs", inputsNode(replay));
    root.add("hashes", JsonNode::arrayOf(replay.hashes, hashText));

    Project project = *replay.project;
    spellOut(project);
    root.add("project", projectNode(project));
    return root.toBytes();
}

GameId gameOfReplay(const JsonNode &root)
{
    return root["game"].asText() == gameChoices.back().key ? GameId::Dangerous : GameId::Asteroids;
}

template <class Game>
std::optional<BasicReplay<Game>> readReplay(const JsonCursor &root, Problems &problems)
{
    if (root.exists() && !isAReplay(root.value()))
        root.report(problem::notAReplay);
    if (hasErrors(problems))
        return {};
    JsonMembers members(root);
    const std::int64_t version = members.take("version").whole(1, INT_MAX);
    if (version > replayVersion) {
        root.report(problem::newerVersion, {static_cast<double>(version), double{replayVersion}});
        return {};
    }
    // A replay of Asteroids need not name its game.
    const JsonCursor game = members.take("game");
    (isAsteroids<Game> ? game : game.required())
        .choice(std::span(gameChoices).subspan(static_cast<std::size_t>(Game::id), 1));
    if (gameOfReplay(root.value()) != Game::id)
        return {};

    BasicReplay<Game> replay;
    replay.project =
        std::make_shared<const Project>(readProject(members.take("project").required(), problems, Reading::AsPlayed));
    replay.revision = static_cast<int>(members.take("rules").whole(0, INT_MAX));
    replay.seed = digits(members.take("seed"), 10);
    readStart(members, replay, version);
    replay.ticks = members.take("ticks").whole(0, Replay::mostTicks);
    replay.lastHash = digits(members.take("hash"), 16);

    const JsonCursor inputs = members.take("inputs");
    readInputs(inputs.required(), version, replay);
    std::int64_t ticks = 0;
    for (const auto &run : replay.runs)
        ticks += run.ticks;
    const JsonCursor hashes = members.take("hashes");
    for (const JsonCursor &hash : hashes.required().items(Replay::mostTicks, Label::tr("hashes")))
        replay.hashes.push_back(digits(hash, 16));

    const auto expectCount = [&problems](const JsonCursor &cursor, std::int64_t found, std::int64_t needed,
                                         Label unit) {
        if (found != needed && !hasErrors(problems))
            cursor.report(problem::wrongCount, {static_cast<double>(found), static_cast<double>(needed), unit});
    };
    expectCount(inputs, ticks, replay.ticks, Label::tr("ticks"));
    expectCount(hashes, std::ssize(replay.hashes), replay.ticks / Replay::hashTicks + 1, Label::tr("hashes"));
    return hasErrors(problems) ? std::nullopt : std::optional(std::move(replay));
}

template std::string writeReplay(const Replay &);
template std::string writeReplay(const VoyageReplay &);
template std::optional<Replay> readReplay<AsteroidsGame>(const JsonCursor &, Problems &);
template std::optional<VoyageReplay> readReplay<DangerousGame>(const JsonCursor &, Problems &);

} // namespace sw
