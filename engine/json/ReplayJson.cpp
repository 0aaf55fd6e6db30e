#include "engine/json/ReplayJson.h"

#include "engine/content/Limits.h"
#include "engine/content/ValueText.h"
#include "engine/json/Letters.h"
#include "engine/json/ProjectReader.h"
#include "engine/json/ProjectWriter.h"
#include "engine/json/VoyageJson.h"

#include <climits>

namespace sw {
namespace {

constexpr int replayVersion = 3;
constexpr std::array switches{std::pair('t', &Input::thrust),   std::pair('f', &Input::fire),
                              std::pair('h', &Input::holdFire), std::pair('j', &Input::hyperspace),
                              std::pair('s', &Input::special),  std::pair('p', &Input::holdSpecial)};

std::uint64_t digits(const JsonCursor &cursor, int base)
{
    const std::optional<std::uint64_t> number = parseUnsigned(cursor.required().value().asText().value_or(""), base);
    cursor.expect(number.has_value(), Label::tr("digits in quotes"));
    return number.value_or(0);
}

/// `[turn, letters, aim, move, face]`. The last three may be null or left out.
Input readInput(std::span<const JsonCursor> parts)
{
    if (parts.empty())
        return {};
    Input input{.turn = parts[0].within(-1, 1)};
    readLetters(parts[1], switches, input);
    const auto pairAt = [parts](std::size_t index, double limit) -> std::optional<Vec> {
        if (index >= parts.size() || parts[index].value().isNull() || !parts[index].pair())
            return {};
        const std::vector<JsonCursor> pair = parts[index].items(2, {});
        const double x = pair[0].within(-limit, limit);
        return Vec(x, pair[1].within(-limit, limit));
    };
    input.facing = pairAt(2, 1e12);
    input.stick = pairAt(3, 1).value_or(Vec(0, 0));
    input.aim = pairAt(4, 1).value_or(Vec(0, 0));
    input.pointer = pairAt(5, 1e12);
    return input;
}

/// The ticks, and then a list for each player. Version 1 has the one player's values in place of that.
Replay::Run readRun(const JsonCursor &cursor, std::int64_t version, const Replay &replay)
{
    const int players = replay.players;
    const std::size_t least = version == 1 ? 3 : 1 + static_cast<std::size_t>(players);
    const std::vector<JsonCursor> parts = cursor.items(version == 1 ? 4 : least, Label::tr("values"), least);
    if (parts.empty())
        return {};
    Replay::Run run{parts[0].whole(1, Replay::mostTicks)};
    for (int player = 0; player < players; ++player) {
        run.inputs[player] = version == 1 ? readInput(std::span(parts).subspan(1))
                                          : readInput(parts[1 + player].items(6, Label::tr("values"), 2));
    }
    return run;
}

void writeInput(JsonNode &list, const Input &input)
{
    list.add(input.turn);
    list.add(lettersNode(switches, input));
    const bool hasSticks = input.stick != Vec(0, 0) || input.aim != Vec(0, 0) || input.pointer;
    if (input.facing || hasSticks)
        list.add(input.facing ? JsonNode(*input.facing) : nullptr);
    if (hasSticks) {
        list.add(input.stick);
        list.add(input.aim);
    }
    if (input.pointer)
        list.add(*input.pointer);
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

JsonNode runNode(const Replay::Run &run, const Replay &replay)
{
    JsonNode item = JsonNode::line({run.ticks});
    for (const Input &input : std::span(run.inputs).first(static_cast<std::size_t>(replay.players)))
        writeInput(item.add(JsonNode::line()), input);
    return item;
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
    // As text, since JSON's numbers do not hold 64 bits.
    root.add("seed", std::to_string(replay.seed));
    writeStart(root, replay);
    root.add("ticks", replay.ticks);
    root.add("hash", hashText(replay.lastHash));

    JsonNode &inputs = root.add("inputs", JsonNode::array());
    for (const auto &run : replay.runs)
        inputs.add(runNode(run, replay));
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

    std::int64_t ticks = 0;
    const JsonCursor inputs = members.take("inputs");
    for (const JsonCursor &run : inputs.required().items(Replay::mostTicks, Label::tr("inputs")))
        ticks += replay.runs.emplace_back(readRun(run, version, replay)).ticks;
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
