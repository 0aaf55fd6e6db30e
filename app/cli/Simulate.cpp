#include "app/cli/Commands.h"
#include "app/cli/HeldKeys.h"
#include "app/cli/Replays.h"
#include "engine/arcade/Step.h"
#include "engine/dangerous/SpacePilot.h"
#include "engine/formats/Export.h"
#include "engine/formats/Files.h"
#include "engine/formats/Screenshot.h"
#include "engine/formats/gif/Clip.h"
#include "engine/json/StateJson.h"
#include "engine/playtest/Playtest.h"

namespace sw {
namespace {

/// Over half a year of play, and within the range of the world's tick counters.
constexpr std::uint64_t mostTicks = 1'000'000'000;

constexpr std::int64_t clipTicks = std::int64_t{10} * ticksPerSecond;
/// The history is limited by its number of ticks and not by memory, so that a crowded game's clip is as long as any
/// other.
constexpr std::size_t clipHistoryBytes = std::numeric_limits<std::size_t>::max();

/// Warns, once for each limit, as soon as a tick meets it.
TickVisitor limitWarner(const QString &file)
{
    return [file, warned = std::array<bool, limitTable.size()>()](const Inputs &, const Events &events,
                                                                  const World &world) mutable {
        for (std::size_t i = 0; i < limitTable.size(); ++i) {
            if (has(events, limitTable[i].type) && !std::exchange(warned[i], true))
                printMessage(translated(limitTable[i].warning).arg(file, QString::number(world.tick)));
        }
        return true;
    };
}

std::optional<Vec> pointerOf(const Call &call)
{
    if (!call.has("pointer"))
        return {};
    const QStringList parts = call.text("pointer").split(u',');
    Vec point(0, 0);
    for (int axis = 0; axis < 2; ++axis) {
        bool isANumber = false;
        point[axis] = parts.value(axis).toDouble(&isANumber);
        if (parts.size() != 2 || !isANumber || !Range{-limits::position, limits::position}.contains(point[axis])) {
            call.refuse(Text::tr("--pointer takes two numbers from -%1 to %1, as in 120,-40, not \"%2\".")
                            .arg(QString::number(limits::position, 'f', 0), call.text("pointer")));
        }
    }
    return point;
}

/// The options that both games take.
struct Run {
    QString file;
    std::uint64_t seed;
    std::int64_t ticks;
    std::optional<Skill> pilot;
};

template <class Game>
void record(BasicReplay<Game> &replay, const typename Game::Input &input, const typename Game::State &state)
{
    if (replay.ticks == Replay::mostTicks)
        fail(Text::tr("A replay holds up to %1 ticks, and this game is longer.").arg(Replay::mostTicks));
    replay.record(input, state);
}

template <class Game>
void saveReplay(const Call &call, BasicReplay<Game> &replay, const typename Game::State &state)
{
    replay.lastHash = stateHash(state);
    if (call.has("record"))
        saveOrFail(call.text("record"), writeReplay(replay));
}

void simulateDangerous(const Call &call, const Run &run)
{
    for (const char *option : {"level", "players", "pointer", "clip"}) {
        if (call.has(option))
            call.refuse(Text::tr("--%1 is for Asteroids, and does not go with --game dangerous.").arg(option));
    }
    const HeldKeys held(call, {"left", "right", "climb", "dive", "thrust", "brake", "fire", "cruise"});
    std::optional<SpacePilot> pilot;
    if (run.pilot)
        pilot.emplace(static_cast<double>(*run.pilot) / (skillTable.size() - 1));

    const GameConfig gameConfig(loadOrFail(run.file));
    const Settings &settings = gameConfig.project().settings;
    VoyageReplay replay =
        VoyageReplay::of(gameConfig, Departure{Departure::Type::Docked, Career::fresh(settings), run.seed});
    Voyage voyage = replay.start(gameConfig);
    const bool recording = call.has("record");
    while (voyage.tick < run.ticks) {
        SpaceInput input = pilot ? pilot->decide(voyage, settings) : SpaceInput();
        held.addTo(input, voyage.tick);
        step(voyage, settings, input);
        if (recording)
            record(replay, input, voyage);
    }

    saveReplay(call, replay, voyage);
    if (call.has("screenshot"))
        saveOrFail(call.text("screenshot"), pngOf(screenshot(voyage, gameConfig.project())));
    printResult(stateNode(voyage, gameConfig).toBytes());
}

void simulateAsteroids(const Call &call, const Run &run)
{
    const auto &[file, seed, ticks, pilot] = run;
    const auto players = static_cast<int>(call.wholeNumber("players", 0, limits::players, 1));
    const HeldKeys held(call, {"left", "right", "thrust", "fire", "special", "up", "down"});
    const std::optional<Vec> pointer = pointerOf(call);
    Crew crew = pilot ? Crew(*pilot, seed) : Crew();

    const GameConfig gameConfig(loadOrFail(file));
    Replay replay =
        Replay::of(gameConfig, Trial{.level = call.level(gameConfig.project(), file)}.start(gameConfig.project()), seed,
                   0, players);
    World world = replay.start(gameConfig);
    Workspace workspace;
    const TickVisitor warn = limitWarner(file);
    const bool recording = call.has("record");
    std::optional<History> history;
    if (call.has("clip"))
        history.emplace(world, clipTicks + clipLeadInTicks, clipHistoryBytes);
    while (world.tick < ticks && !world.isFinished()) {
        const LevelConfig &config = gameConfig.forLevel(world.progress.level);
        Inputs inputs = crew.decide(world, gameConfig);
        held.addTo(inputs[0], world, config);
        if (pointer)
            inputs[0].pointer = pointer;
        const Events &events = step(world, gameConfig, inputs, workspace);
        warn(inputs, events, world);
        if (history)
            history->record(inputs, replay.project, events, world);
        if (recording)
            record(replay, inputs, world);
    }

    saveReplay(call, replay, world);
    if (call.has("screenshot"))
        saveOrFail(call.text("screenshot"), pngOf(screenshot(world, gameConfig.forLevel(world.progress.level))));
    if (history)
        saveOrFail(call.text("clip"),
                   writeClip(*history, replay.project, std::max(world.tick - clipTicks, history->begin()), world.tick));
    printResult(stateNode(world, gameConfig).toBytes());
}

} // namespace

void simulate(Call &call)
{
    call.addOption("game", "NAME", Text::tr("Which game to play: asteroids, which is the default, or dangerous."));
    call.addOption("level", "NAME", Text::tr("The level to start with. The default is the first."));
    call.addOption("seed", "N", Text::tr("The seed of the random numbers. The default is 1."));
    call.addOption("ticks", "N", Text::tr("How many sixtieths of a second to play at most. The default is 3600."));
    call.addOption("pilot", "P", Text::tr("Who flies: none, novice, average or expert. The default is none."));
    call.addOption("players", "N", Text::tr("How many play: 1 or 2. The default is the project's."));
    call.addOption(
        "hold", "KEYS",
        Text::tr(
            "Keys that the first player holds: some of left,right,up,down,thrust,fire,special. Dangerous has climb,dive,brake,cruise in place of up,down,special. A key such as fire@40-45 is down from tick 40 until just before tick 45."));
    call.addOption("pointer", "X,Y", Text::tr("Where the first player points, on the field."));
    call.addOption("record", "OUT", Text::tr("Save the game as a replay."));
    call.addOption("screenshot", "PNG", Text::tr("Save a picture of the last tick."));
    call.addOption("clip", "GIF", Text::tr("Save the last ten seconds as a looping GIF."));
    Run run{call.parseFile(), call.wholeNumber("seed", 1, std::numeric_limits<std::uint64_t>::max()),
            static_cast<std::int64_t>(call.wholeNumber("ticks", 3600, mostTicks))};
    if (const std::size_t choice = call.choice("pilot", QStringList("none") + keysOf(skillTable)).value_or(0);
        choice > 0)
        run.pilot = static_cast<Skill>(choice - 1);
    (call.game() == GameId::Asteroids ? simulateAsteroids : simulateDangerous)(call, run);
}

void verify(Call &call)
{
    const QString file = call.parse("REPLAY", 1, 1, Text::tr("A replay file.")).front();
    Problems problems;
    const std::optional<QByteArray> bytes = loadBytes(file, problems);
    std::ranges::for_each(describe(problems, file), printMessage);
    if (!bytes)
        throw Exit{Failure};
    withGame(gameOfReplayFile(*bytes), [&]<class Game>(Game) {
        const BasicReplay<Game> replay = readReplayOrFail<Game>(*bytes, file);
        const GameConfig gameConfig(replay.project);
        BasicTickVisitor<Game> warn;
        if constexpr (Game::id == GameId::Asteroids)
            warn = limitWarner(file);
        printResult(stateNode(playBackOrFail(replay, gameConfig, file, warn), gameConfig).toBytes());
    });
}

} // namespace sw
