#include "app/cli/Commands.h"
#include "engine/asteroids/Levels.h"
#include "engine/asteroids/Placement.h"
#include "engine/asteroids/Step.h"
#include "engine/asteroids/pilots/Pilot.h"
#include "engine/formats/Export.h"
#include "engine/formats/ReplayFile.h"
#include "engine/formats/Screenshot.h"
#include "engine/formats/json/ProjectWriter.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// Over half a year of play, and within the range of the world's tick counters.
constexpr std::uint64_t mostTicks = 1'000'000'000;

LevelId chosenLevel(const Call &call, const Project &project, const QString &file)
{
    if (!call.has("level"))
        return project.firstLevel();
    if (const Level *level = project.findLevel(call.text("level").toStdString()))
        return level->id;
    QStringList names;
    for (const Shared<Level> &level : project.levels)
        names += u'"' + QString::fromStdString(level->name) + u'"';
    const QString missing = Text::tr("%1 has no level named \"%2\".").arg(file, call.text("level"));
    call.refuse(names.isEmpty() ? missing : missing + u' ' + Text::tr("It has: %1.").arg(names.join(", ")));
}

JsonNode resultOf(const World &world, const GameConfig &gameConfig)
{
    std::vector<PlacedBody> bodies;
    for (const Body &body : world.bodies)
        bodies.push_back(placementOf(body, gameConfig.forLevel(world.progress.level)));
    JsonNode result = JsonNode::object();
    result.add("tick", JsonNode::number(static_cast<double>(world.tick)));
    result.add("score", JsonNode::number(static_cast<double>(world.player.score)));
    result.add("lives", JsonNode::number(world.player.lives));
    result.add("hash", JsonNode::text(hashText(stateHash(world))));
    result.add("bodies", writeBodies(bodies, gameConfig.project(), Zeros::Written));
    return result;
}

/// Warns, once, as soon as a tick's collisions go past their budget.
TickVisitor overloadWarner(const QString &file)
{
    return [file, warned = false](const Input &, const Events &events, const World &world) mutable {
        if (has(events, EventType::Overloaded) && !std::exchange(warned, true))
            printMessage(
                Text::tr("%1: warning: in tick %2 a heap used up the collision budget, so circles decided some hits")
                    .arg(file, QString::number(world.tick)));
        return true;
    };
}

} // namespace

ExitStatus simulate(Call &call)
{
    call.addOption("level", "NAME", Text::tr("The level to start with. The default is the first."));
    call.addOption("seed", "N", Text::tr("The seed of the random numbers. The default is 1."));
    call.addOption("ticks", "N", Text::tr("How many sixtieths of a second to play at most. The default is 3600."));
    call.addOption("pilot", "P", Text::tr("Who flies: none, novice, average or expert. The default is none."));
    call.addOption("record", "OUT", Text::tr("Save the game as a replay."));
    call.addOption("screenshot", "PNG", Text::tr("Save a picture of the last tick."));
    const QString file = call.parseFile();
    const std::uint64_t seed = call.wholeNumber("seed", 1, std::numeric_limits<std::uint64_t>::max());
    const auto ticks = static_cast<std::int64_t>(call.wholeNumber("ticks", 3600, mostTicks));
    std::optional<Pilot> pilot;
    if (const std::size_t choice = call.choice("pilot", QStringList("none") + keysOf(skillTable)).value_or(0);
        choice > 0)
        pilot.emplace(static_cast<Skill>(choice - 1), seed);

    const GameConfig gameConfig(loadOrFail(file));
    Replay replay = Replay::of(gameConfig, chosenLevel(call, gameConfig.project(), file), seed);
    World world = replay.start(gameConfig);
    Workspace workspace;
    const TickVisitor warn = overloadWarner(file);
    const bool recording = call.has("record");
    while (world.tick < ticks && !world.isFinished()) {
        const Input input = pilot ? pilot->decide(world, gameConfig.forLevel(world.progress.level)) : Input{};
        warn(input, step(world, gameConfig, input, workspace), world);
        if (recording)
            replay.record(input, world);
        if (replay.ticks > Replay::mostTicks)
            fail(Text::tr("A replay holds up to %1 ticks, and this game is longer.").arg(Replay::mostTicks));
    }

    replay.lastHash = stateHash(world);
    if (recording)
        saveOrFail(call.text("record"), writeReplay(replay));
    if (call.has("screenshot"))
        saveOrFail(call.text("screenshot"), pngOf(screenshot(world, gameConfig.forLevel(world.progress.level))));
    printResult(resultOf(world, gameConfig).toBytes());
    return Success;
}

ExitStatus verify(Call &call)
{
    const QString file = call.parse("REPLAY", 1, 1, Text::tr("A replay file.")).front();
    Problems problems;
    const std::optional<Replay> replay = loadReplay(file, problems);
    for (const QString &line : describe(problems, file))
        printMessage(line);
    if (!replay)
        return Failure;
    const GameConfig gameConfig(replay->project);
    const Playback playback = playBack(*replay, gameConfig, overloadWarner(file));
    if (playback.divergence)
        fail(file + ": " + explainDivergence(*replay, *playback.divergence));
    printResult(resultOf(playback.world, gameConfig).toBytes());
    return Success;
}

} // namespace sw
