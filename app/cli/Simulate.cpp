#include "app/cli/Commands.h"
#include "engine/asteroids/Levels.h"
#include "engine/asteroids/Step.h"
#include "engine/asteroids/pilots/Playtest.h"
#include "engine/formats/Export.h"
#include "engine/formats/ReplayFile.h"
#include "engine/formats/Screenshot.h"
#include "engine/formats/gif/Clip.h"
#include "engine/formats/json/StateJson.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// Over half a year of play, and within the range of the world's tick counters.
constexpr std::uint64_t mostTicks = 1'000'000'000;

constexpr std::int64_t clipTicks = std::int64_t{10} * ticksPerSecond;
/// The span alone bounds the history, so that a crowded game's clip is as long as any other.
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

/// The keys of `--hold`.
class HeldKeys
{
public:
    explicit HeldKeys(const Call &call) : m_keys(call.text("hold").split(u',', Qt::SkipEmptyParts))
    {
        const QStringList known{"left", "right", "thrust", "fire", "special"};
        for (QString &key : m_keys) {
            key = key.trimmed();
            if (!known.contains(key))
                call.refuse(Text::tr("--%1 takes some of %2, not \"%3\".").arg("hold", known.join(", "), key));
        }
    }

    /// Adds them to what a pilot, if any, does. With direct steering, left, right and thrust move left, right and up.
    void addTo(Input &input, const World &world, const LevelConfig &config) const
    {
        const auto held = [this](const char *key) { return m_keys.contains(QLatin1String(key)); };
        const double sideways = (held("right") ? 1 : 0) - (held("left") ? 1 : 0);
        if (PlayerSettings{config, world.players[0]}.steersDirectly()) {
            input.move = sideways != 0 || held("thrust") ? Vec(sideways, held("thrust") ? -1 : 0) : input.move;
        } else {
            input.turn = sideways != 0 ? sideways : input.turn;
            input.thrust = input.thrust || held("thrust");
        }
        input.holdFire = input.holdFire || held("fire");
        input.holdSpecial = input.holdSpecial || held("special");
        input.fire = input.fire || (held("fire") && world.tick == 0);
        input.special = input.special || (held("special") && world.tick == 0);
    }

private:
    QStringList m_keys;
};

} // namespace

ExitStatus simulate(Call &call)
{
    call.addOption("level", "NAME", Text::tr("The level to start with. The default is the first."));
    call.addOption("seed", "N", Text::tr("The seed of the random numbers. The default is 1."));
    call.addOption("ticks", "N", Text::tr("How many sixtieths of a second to play at most. The default is 3600."));
    call.addOption("pilot", "P", Text::tr("Who flies: none, novice, average or expert. The default is none."));
    call.addOption("players", "N", Text::tr("How many play: 1 or 2. The default is the project's."));
    call.addOption("hold", "KEYS",
                   Text::tr("Keys that the first player holds: some of left,right,thrust,fire,special."));
    call.addOption("record", "OUT", Text::tr("Save the game as a replay."));
    call.addOption("screenshot", "PNG", Text::tr("Save a picture of the last tick."));
    call.addOption("clip", "GIF", Text::tr("Save the last ten seconds as a looping GIF."));
    const QString file = call.parseFile();
    const std::uint64_t seed = call.wholeNumber("seed", 1, std::numeric_limits<std::uint64_t>::max());
    const auto ticks = static_cast<std::int64_t>(call.wholeNumber("ticks", 3600, mostTicks));
    const auto players = static_cast<int>(call.wholeNumber("players", 0, limits::players, 1));
    const HeldKeys held(call);
    Crew crew;
    if (const std::size_t choice = call.choice("pilot", QStringList("none") + keysOf(skillTable)).value_or(0);
        choice > 0)
        crew = Crew(static_cast<Skill>(choice - 1), seed);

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
        const Events &events = step(world, gameConfig, inputs, workspace);
        warn(inputs, events, world);
        if (history)
            history->record(inputs, replay.project, events, world);
        if (recording)
            replay.record(inputs, world);
        if (replay.ticks > Replay::mostTicks)
            fail(Text::tr("A replay holds up to %1 ticks, and this game is longer.").arg(Replay::mostTicks));
    }

    replay.lastHash = stateHash(world);
    if (recording)
        saveOrFail(call.text("record"), writeReplay(replay));
    if (call.has("screenshot"))
        saveOrFail(call.text("screenshot"), pngOf(screenshot(world, gameConfig.forLevel(world.progress.level))));
    if (history)
        saveOrFail(call.text("clip"),
                   writeClip(*history, replay.project, std::max(world.tick - clipTicks, history->begin()), world.tick));
    printResult(stateNode(world, gameConfig).toBytes());
    return Success;
}

ExitStatus verify(Call &call)
{
    const QString file = call.parse("REPLAY", 1, 1, Text::tr("A replay file.")).front();
    const Replay replay = loadReplayOrFail(file);
    const GameConfig gameConfig(replay.project);
    const Playback playback = playBack(replay, gameConfig, limitWarner(file));
    if (playback.divergence)
        fail(file + ": " + explainDivergence(replay, *playback.divergence));
    printResult(stateNode(playback.world, gameConfig).toBytes());
    return Success;
}

} // namespace sw
