#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/playtest/Playtest.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

constexpr int secondsForALevel = 150;

class PresetGamesTest : public QObject
{
    Q_OBJECT

private:
    static void addLevels()
    {
        QTest::addColumn<ProjectPointer>("project");
        QTest::addColumn<LevelId>("level");
        for (const char *name : {"salvage", "lander", "duel", "fortress", "caverns", "campaign"}) {
            const auto project = std::make_shared<const Project>(preset(name));
            QVERIFY(project->levels.size() >= 5);
            for (const Shared<Level> &level : project->levels)
                QTest::addRow("%s: %s", name, level->name.c_str()) << project << level->id;
        }
    }

private Q_SLOTS:
    void aReplayWinsTheLevel_data()
    {
        addLevels();
        // Each replay of release 0.2 holds its whole preset, which is upgraded as it is read.
        for (const QString name : {"salvage-scrapyard", "lander-foothills", "duel-pulsar", "fortress-outpost",
                                   "caverns-roost", "campaign-corridor"}) {
            Problems problems;
            const QByteArray file =
                loadBytes(SOURCE_FOLDER "/tests/released/0.2/replays/" + name + ".json", problems).value();
            const ProjectPointer project = readReplay(file, problems).value().project;
            QVERIFY(project->levels.size() >= 5);
            for (const Shared<Level> &level : project->levels)
                QTest::addRow("%s of 0.2: %s", qPrintable(name.section(u'-', 0, 0)), level->name.c_str())
                    << project << level->id;
        }
    }

    /// The replay is recorded here, so that it is always of the preset as it is now.
    void aReplayWinsTheLevel()
    {
        QFETCH(ProjectPointer, project);
        QFETCH(LevelId, level);
        const GameConfig gameConfig(project);
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const Replay recorded = replayOf(gameConfig, {Skill::Expert, seed, secondsForALevel, level});
            Problems problems;
            const Replay replay = readReplay(QByteArray::fromStdString(writeReplay(recorded)), problems).value();
            const Playback playback = playBack(replay, GameConfig(replay.project));
            QVERIFY(!playback.divergence);
            if (playback.world.isWon())
                return;
        }
        QFAIL("The expert lost four games in a row");
    }

    void doingNothingDoesNotWinTheLevel_data() { addLevels(); }

    void doingNothingDoesNotWinTheLevel()
    {
        QFETCH(ProjectPointer, project);
        QFETCH(LevelId, level);
        const GameConfig gameConfig(project);
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed)
            wins +=
                playTrial(gameConfig, {.seed = seed, .seconds = 60, .level = level, .habit = Habit::Nothing}).levelsWon;
        QVERIFY(wins <= 1);
    }

    void mashingTheKeysSeldomWinsALevelOfRocks()
    {
        for (const char *name : {"campaign", "salvage"}) {
            const GameConfig gameConfig(preset(name));
            for (const Shared<Level> &level : gameConfig.project().levels) {
                Trial trial{.seconds = 90, .level = level->id, .habit = Habit::Mashing};
                int wins = 0;
                for (trial.seed = 1; trial.seed <= 10; ++trial.seed)
                    wins += playTrial(gameConfig, trial).levelsWon;
                QVERIFY2(wins <= 2, level->name.c_str());
            }
        }
    }

    /// The pilot's copy of the world leaves out the cannon's rings. It must not foresee the cannon's end because of
    /// that, and stand still among the fireballs.
    void theExpertKeepsDodgingWhileTheLastCannonIsNearlyBeaten()
    {
        Project project = preset("fortress");
        std::vector<PlacedBody> bodies(project.levels.back()->bodies.begin(), project.levels.back()->bodies.end());
        for (PlacedBody &body : bodies) {
            if (project.nameOf(body.kind) == "cannon")
                body.values.set(Property::Health, 2.0);
        }
        project.levels.back().edit().bodies = bodies;
        const GameConfig gameConfig(project);
        std::size_t losses = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed)
            losses += playTrial(gameConfig, {Skill::Expert, seed, 60, project.levels.back()->id}).losses.size();
        QVERIFY2(losses <= 2, QByteArray::number(losses));
    }

    void noRivalCirclesTheStarForEverOrFallsIn()
    {
        for (const Skill skill : allSkills) {
            int wins = 0;
            for (std::uint64_t seed = 1; seed <= 10; ++seed) {
                Flight flight(preset("duel"), seed);
                Crew crew(skill, seed);
                crew.dismiss(0);
                while (!flight.world.isWon() && flight.world.tick < toTicks(90))
                    flight.runBoth(1, crew.decide(flight.world, flight.gameConfig()));
                wins += flight.world.ship(0) ? 0 : 1;
            }
            QVERIFY2(wins >= 9, QByteArray::number(wins));
        }
    }

    void inBilliardsAShotPushesABallAndOnlyAPocketTakesIt()
    {
        Project project = preset("campaign");
        std::erase_if(project.levels, [](const Shared<Level> &level) { return level->name != "Billiards"; });
        std::vector<PlacedBody> bodies{shipAt({0, 0}), {.position = {0, -120}, .values = {{Property::Size, 21.0}}}};
        std::ranges::copy_if(project.levels.at(0)->bodies, std::back_inserter(bodies), [](const PlacedBody &body) {
            return body.kind != Kind::Ship && body.kind != Kind::Asteroid;
        });
        project.levels[0].edit().bodies = bodies;
        Flight flight(project);
        flight.run(1, {.fire = true});
        QVERIFY(flight.runUntil([&] { return flight.count(Kind::Bullet) == 0; }, 60) > 0);
        QVERIFY(flight.first("asteroid").velocity.y < -100);
        QVERIFY(flight.runUntil([&] { return flight.world.isWon(); }, 120) > 0);
    }
};

SW_TEST(PresetGamesTest)

} // namespace
} // namespace sw

#include "PresetGamesTest.moc"
