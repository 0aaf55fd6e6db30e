#include "tests/fuzz/Exercise.h"

#include "engine/arcade/Levels.h"
#include "engine/dangerous/Hangar.h"
#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/json/ProjectWriter.h"
#include "engine/playtest/Crew.h"
#include "engine/qt/QtText.h"
#include "engine/recording/DangerousGame.h"

namespace sw {
namespace {

constexpr int ticksPlayed = 20;

QString play(const Project &project, std::size_t salt)
{
    const GameConfig gameConfig(project);
    World world = startGame(
        gameConfig, project.levels.empty() ? LevelId::None : project.levels[salt % project.levels.size()]->id, salt);
    Crew crew(Skill::Expert, salt);
    Workspace workspace;
    for (int tick = 0;
         tick < ticksPlayed && world.bodies.size() < 5'000 && !has(workspace.events, EventType::Overloaded); ++tick) {
        Inputs inputs = crew.decide(world, gameConfig);
        inputs[0].fire = true;
        step(world, gameConfig, inputs, workspace);
    }
    for (const Body &body : world.bodies) {
        if (!std::isfinite(body.position.x + body.position.y + body.velocity.x + body.velocity.y + body.angle))
            return "a body's state is not finite";
    }

    Voyage voyage(project.settings, {Departure::Type::Arriving});
    step(voyage, project.settings, {.throttle = 1});
    Hangar hangar;
    for (const SpaceBody &thing : voyage.bodies) {
        if (!std::isfinite(hangar.modelOf(thing, project).solid.radius()))
            return "a solid is not finite";
    }
    return {};
}

} // namespace

Exercised exerciseProject(const QByteArray &bytes, Format format)
{
    Imported read = importBytes(bytes, format, "ship");
    if (describe(read.problems, "file").isEmpty() != read.problems.empty())
        return {false, "a problem has no words"};
    if (read.needsFitting())
        read.fitShapes();
    if (!read.isValid())
        return {};
    const std::string saved = writeProject(read.project);
    const ReadResult again = readProject(saved);
    if (!again.isValid() || writeProject(again.project) != saved)
        return {true, "it does not read back as saved: " + describe(again.problems, "file").value(0)};
    return {true, play(read.project, static_cast<std::size_t>(bytes.size()))};
}

Exercised exerciseReplay(const QByteArray &bytes)
{
    return withGame(gameOfReplayFile(bytes), [&bytes]<class Game>(Game) -> Exercised {
        Problems problems;
        const auto replay = readReplay<Game>(bytes, problems);
        if (!replay)
            return {false, describe(problems, "file").isEmpty() ? "it was refused without a word" : QString()};
        playBack(*replay, GameConfig(replay->project));
        const std::string saved = writeReplay(*replay);
        const auto again = readReplay<Game>(saved, problems);
        return {true, again && writeReplay(*again) == saved ? QString() : "it does not read back as saved"};
    });
}

} // namespace sw

/// Cairo 1.16 loses a small block for each translucent group that it writes as SVG, and Fontconfig keeps its caches by
/// offsets, which LeakSanitizer cannot follow.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char *__lsan_default_suppressions()
{
    return "leak:libcairo.so\nleak:libfontconfig.so\n";
}
