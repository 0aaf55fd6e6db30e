#include "engine/formats/web/PageLoad.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Step.h"
#include "engine/qt/QtText.h"

#include <QDeadlineTimer>

namespace sw {
namespace {

// At about these limits, Chromium at 1920x1080 on a desktop processor falls below 60 frames a second, or is slow to
// start.
constexpr std::size_t mostBodies = 3'000;
constexpr std::size_t mostPoints = 30'000; ///< In the outlines of all bodies.
constexpr std::size_t mostGlowingPoints = 6'000;
constexpr qsizetype mostMegabytes = 5;

constexpr int trialTicks = 10 * ticksPerSecond;
constexpr int trialMilliseconds = 250;

QString excessOf(const World &world, const LevelConfig &config)
{
    if (world.bodies.size() > mostBodies)
        return Text::tr("It has over %1 bodies at once.").arg(mostBodies);
    std::size_t points = 0;
    for (const Body &body : world.bodies)
        points += config.figureOf(body).points;
    const std::size_t most = config.number("look.glow") > 0 ? mostGlowingPoints : mostPoints;
    return points > most ? Text::tr("Its bodies have over %1 points in all.").arg(most) : QString();
}

QString excessOfAsteroids(const Project &project)
{
    for (const Shared<Level> &level : project.levels) {
        if (level->bodies.size() > mostBodies)
            return Text::tr("It has over %1 bodies at once.").arg(mostBodies);
    }
    const GameConfig gameConfig(project);
    const QDeadlineTimer deadline(trialMilliseconds);
    Workspace workspace;
    for (std::size_t i = 0; i < std::max<std::size_t>(project.levels.size(), 1) && !deadline.hasExpired(); ++i) {
        World world = startGame(gameConfig, project.levels.empty() ? LevelId::None : project.levels[i]->id, 1);
        do {
            if (QString excess = excessOf(world, gameConfig.forLevel(world.progress.level)); !excess.isEmpty())
                return excess;
            step(world, gameConfig, {}, workspace);
        } while (world.tick < trialTicks && !deadline.hasExpired());
    }
    return {};
}

} // namespace

QString loadWarning(const Project &project, GameId game, qsizetype pageBytes)
{
    QString excess = game == GameId::Asteroids ? excessOfAsteroids(project) : QString();
    if (excess.isEmpty() && pageBytes > mostMegabytes * 1'000'000)
        excess = Text::tr("The page takes over %1 MB.").arg(mostMegabytes);
    return excess.isEmpty() ? excess
                            : Text::tr("This game may be slow in a browser, above all on a phone. %1").arg(excess);
}

} // namespace sw
