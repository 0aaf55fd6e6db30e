// The files in tests/released were written by released versions. They are never made again: if one of these tests
// fails, the code has broken a promise to users.
#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/formats/json/ProjectWriter.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QDirIterator>

#include <set>

namespace sw {
namespace {

QStringList replayPaths()
{
    QStringList paths;
    for (QDirIterator files(SOURCE_FOLDER "/tests/released", {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); QFileInfo(path).dir().dirName() == "replays")
            paths += path;
    }
    return paths;
}

class ReleasedFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyReplayPlaysToItsRecordedEnd()
    {
        std::set<std::string> titles;
        std::set<std::string> levels;
        std::set<std::pair<Wrap, Method>> collisions;
        for (const QString &path : replayPaths()) {
            Problems problems;
            const std::optional<Replay> replay = readReplay(loadBytes(path, problems).value(), problems);
            QVERIFY2(replay && problems.empty(), qPrintable(path));
            const GameConfig gameConfig(replay->project);
            const Playback playback = playBack(*replay, gameConfig);
            QVERIFY2(!playback.divergence && playback.world.tick == replay->ticks, qPrintable(path));

            const LevelConfig &config = gameConfig.forLevel(replay->level);
            titles.insert(replay->project->title);
            levels.insert(config.level().name);
            collisions.emplace(config.field().wrap, config.choice<Method>("collision.method"));
        }
        QCOMPARE(collisions.size(), wrapChoices.size() * methodChoices.size());
        for (const char *name : {"studio", "campaign", "arcade", "endless", "swarm"}) {
            const Project project = preset(name);
            QVERIFY2(titles.contains(project.title), name);
            for (const Shared<Level> &level : project.levels)
                QVERIFY2(levels.contains(level->name), level->name.c_str());
        }
    }

    void aProjectOpensWholeAndIsSavedAsItWas()
    {
        Problems problems;
        const QByteArray bytes = loadBytes(SOURCE_FOLDER "/tests/released/0.1/project.json", problems).value();
        const ReadResult read = readProject(bytes);
        QVERIFY(read.isValid());
        QCOMPARE(read.project.title, "Корабль \"1\"");
        QCOMPARE(read.project.meshes.size(), 1);
        QCOMPARE(read.project.levels.at(0)->bodies.size(), 5);
        QCOMPARE(writeProject(read.project), bytes.toStdString());
    }
};

SW_TEST(ReleasedFilesTest)

} // namespace
} // namespace sw

#include "ReleasedFilesTest.moc"
