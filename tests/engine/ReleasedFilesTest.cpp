// The files in tests/released were written by released versions. They are never made again: if one of these tests
// fails, the code has broken a promise to users.
#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/json/ProjectWriter.h"
#include "engine/recording/DangerousGame.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QDirIterator>

#include <set>

namespace sw {
namespace {

QByteArray releasedFile(const QString &path)
{
    Problems problems;
    return loadBytes(SOURCE_FOLDER "/tests/released/" + path, problems).value();
}

/// The replays of Asteroids that a release wrote, as paths below tests/released.
QStringList replaysOf(const QString &release)
{
    const QDir root(SOURCE_FOLDER "/tests/released");
    QStringList paths;
    for (QDirIterator files(root.filePath(release), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = root.relativeFilePath(files.next());
        if (path.contains("/replays/") && gameOfReplayFile(releasedFile(path)) == GameId::Asteroids)
            paths += path;
    }
    return paths;
}

/// What some replays have between them.
struct Coverage {
    std::set<std::string> titles;
    std::set<std::string> levels;
    std::set<std::pair<Wrap, Method>> collisions;
    std::set<int> players;
    std::set<int> steerings;
    std::set<std::string_view> wordsThatRan; ///< Triggers and effects.

    /// Returns whether the replay plays to its recorded end.
    bool play(const Replay &replay)
    {
        const GameConfig gameConfig(replay.project);
        const LevelConfig &config = gameConfig.forLevel(replay.level);
        titles.insert(replay.project->title);
        levels.insert(config.level().name);
        collisions.emplace(config.field().wrap, config.choice<Method>("collision.method"));
        players.insert(replay.players);
        steerings.insert(config.integer("ship.steering"));
        const Playback playback =
            playBack(replay, gameConfig, [&](const Inputs &, const Events &events, const World &) {
                for (const RuleKey &key : AsteroidsGame::marksOf(events).fired)
                    noteWords(*std::ranges::find(replay.project->rulesOf(key.owner), key.id, &Rule::id));
                return true;
            });
        return !playback.divergence && playback.world.tick == replay.ticks;
    }

    void noteWords(const Rule &rule)
    {
        wordsThatRan.insert(infoOf(rule.trigger).key);
        for (const Effect &effect : rule.effects)
            wordsThatRan.insert(infoOf(effect.verb).key);
    }
};

/// The project as it is after it has been opened, saved and opened again.
Project reopened(const QString &path)
{
    const ReadResult read = readProject(releasedFile(path));
    const ReadResult again = readProject(writeProject(read.project));
    if (!read.isValid() || !again.isValid() || again.project != read.project)
        qFatal("%s does not open, or does not read back as it was saved", qPrintable(path));
    return again.project;
}

class ReleasedFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyReplayPlaysToItsRecordedEnd_data()
    {
        QTest::addColumn<int>("titles");
        QTest::addColumn<int>("levels");
        QTest::newRow("0.1") << 5 << 11;
        QTest::newRow("0.2") << 10 << 37;
    }

    void everyReplayPlaysToItsRecordedEnd()
    {
        QFETCH(int, titles);
        QFETCH(int, levels);
        const QString release = QTest::currentDataTag();
        Coverage covered;
        for (const QString &path : replaysOf(release)) {
            Problems problems;
            const std::optional<Replay> replay = readReplay(releasedFile(path), problems);
            QVERIFY2(replay && covered.play(*replay), qPrintable(path));
        }
        QVERIFY(std::ssize(covered.titles) >= titles && std::ssize(covered.levels) >= levels);
        if (release == "0.1") {
            QCOMPARE(covered.collisions.size(), 6U);
            return;
        }
        QVERIFY(covered.players.size() == 2 && covered.steerings.size() == 2);
        for (const char *word : {"start", "every", "when", "touch", "destroyed", "fire", "thrust", "special", "won",
                                 "spawn", "destroy", "remove", "add", "set", "bounce", "pick", "sound", "say", "end"})
            QVERIFY2(covered.wordsThatRan.contains(word), word);
    }

    void aReplayThatIsSavedAgainStillPlaysAsItWasRecorded()
    {
        for (const char *path : {"0.1/replays/campaign-corridor.json", "0.1/replays/hit-through-a-wall.json",
                                 "0.2/replays/variants.json", "0.2/replays/names.json"}) {
            Problems problems;
            const std::string saved = writeReplay(readReplay(releasedFile(path), problems).value());
            QVERIFY2(Coverage().play(readReplay(saved, problems).value()), path);
        }
    }

    void aReplayOfDangerousPlaysToItsRecordedEnd()
    {
        Problems problems;
        const VoyageReplay replay =
            readReplay<DangerousGame>(releasedFile("0.2/replays/dangerous.json"), problems).value();
        const auto playback = playBack(replay, GameConfig(replay.project));
        QVERIFY(!playback.divergence);
        QCOMPARE(playback.world.tick, 3600);
    }

    void aProjectOfVersion1OpensWhole()
    {
        const Project project = reopened("0.1/project.json");
        QCOMPARE(project.title, "Корабль \"1\"");
        QCOMPARE(project.meshes.at(0)->faces.size(), 4U);
        QCOMPARE(project.settings.number("splitting.scale"), 0.9);
        QCOMPARE(project.settings.curveAt(CurveId::RockCount, 10), 3);
        QVERIFY(writeProject(project).find("\"$note\"") != std::string::npos);

        const Flight flight(project);
        QCOMPARE(flight.config().number("rocks.drag"), 1.01);
        const std::vector<Body> &bodies = flight.world.bodies;
        QCOMPARE(bodies.size(), 5U);
        QCOMPARE(flight.config().figureOf(bodies[1]).shape->name, "ship");
        QVERIFY(bodies[1].spin == 20 && bodies[2].size == 15 && bodies[3].size == 11 && bodies[4].ticksLeft == 120);
    }

    void namesThatTheLanguageTookLaterKeepTheirMeanings()
    {
        Flight flight(reopened("0.2/projects/names.json"));
        flight.run(120);
        QCOMPARE(flight.counter("x"), 11);
        QCOMPARE(flight.counter("size"), 3);
        QCOMPARE(flight.counter("wall"), 4);
        QCOMPARE(flight.counter("my coins"), 2);
        QCOMPARE(flight.count("my coins"), 0);
        QCOMPARE(flight.first("x").velocity, Vec(0, -120));
        QCOMPARE(flight.world.progress.message.filledIn(), "{x} and {size}");
        // The project's own walls are harmless, and have their own shape.
        const Body &wall = flight.world.bodies[1];
        QVERIFY(wall.side == Side::None && flight.config().figureOf(wall).shape->name == "wall");
    }

    void rulesStillMeetWallsSmallSaucersAndHostileBullets()
    {
        Flight flight(reopened("0.2/projects/variants.json"));
        flight.run(60);
        QCOMPARE(flight.counter("rocks"), 4);
        QCOMPARE(flight.counter("saucers"), 2);
        QCOMPARE(flight.counter("bullets"), 2);
        QCOMPARE(flight.counter("started"), 224);
        QCOMPARE(flight.counter("bumps"), 1);
        QCOMPARE(flight.first("puck").velocity, Vec(0, -100));
        QVERIFY2(flight.first("mist").position.y > 39, "it passed through walls");
    }

    void projectsWithEveryWordOpenAndPlay()
    {
        for (const char *path : {"0.2/projects/every-word.json", "0.2/projects/salvage.json"}) {
            Flight flight(reopened(path));
            flight.run(600, {.turn = 1, .fire = true});
            QVERIFY2(flight.world.score() > 0, path);
        }
    }
};

SW_TEST(ReleasedFilesTest)

} // namespace
} // namespace sw

#include "ReleasedFilesTest.moc"
