#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "tests/engine/audio/Listening.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Each tune is told by its loudness, since the two have the same notes.
const QByteArray tunes = "'tunes': [{'name': 'loud', 'tempo': 240, 'volume': 100}, "
                         "{'name': 'soft', 'tempo': 240, 'volume': 10}]";
const QByteArray ship = "{'kind': 'ship'}";

struct Arcade : Console {
    using Console::Console;

    /// Plays for two seconds, and names the tune that is heard in the later second.
    QString hear()
    {
        Recording heard;
        for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
            run(1);
            heard.listen(player.mixer(), toSeconds(1));
        }
        const double level = heard.between(1, 2).level();
        if (level < -80)
            return "silence";
        return level > -38 ? "loud" : "soft";
    }
};

QByteArray after(int seconds, const QByteArray &effects)
{
    return ", 'rules': [{'on': 'when', 'if': ['time > " + QByteArray::number(seconds) + "'], 'do': [" + effects + "]}]";
}

class GameMusicTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itPlaysWhileAGameRunsAndOnlyThen()
    {
        Arcade arcade(game(tunes + ", 'music': 'loud'", ship));
        QCOMPARE(arcade.hear(), "silence");
        arcade.tap(Key::Return);
        QCOMPARE(arcade.hear(), "loud");
        arcade.stage.setPaused(true);
        QCOMPARE(arcade.hear(), "silence");
        arcade.player.stepOnce();
        QCOMPARE(recorded(arcade.player.mixer(), 0.1).peak(), 0.0);
        arcade.stage.setPaused(false);
        QCOMPARE(arcade.hear(), "loud");
        arcade.stage.showTitle();
        QCOMPARE(arcade.hear(), "silence");
    }

    void aLevelHasItsOwnTuneOrSilence()
    {
        for (const auto &[stated, heard] :
             {std::pair("'hint': ''", "loud"), {"'music': 'soft'", "soft"}, {"'music': null", "silence"}}) {
            const Project project = game(tunes + ", 'music': 'loud'", ship, stated);
            Arcade arcade(readProject(writeProject(project)).project);
            arcade.tap(Key::Return);
            QCOMPARE(arcade.hear(), heard);
        }
    }

    void aRulesTuneFollowsRewindsAndReplaysAndEndsWithTheGame()
    {
        Arcade arcade(game(tunes + ", 'music': 'loud'" + after(3, "{'music': 'soft'}"), ship));
        arcade.tap(Key::Return);
        QCOMPARE(arcade.hear(), "loud");
        arcade.hear();
        QCOMPARE(arcade.hear(), "soft");
        arcade.hear();

        arcade.stage.seek(10);
        QCOMPARE(arcade.hear(), "silence");
        arcade.stage.setPaused(false);
        QCOMPARE(arcade.hear(), "loud");
        arcade.stage.seek(250);
        arcade.stage.resume();
        QCOMPARE(arcade.hear(), "soft");

        const Replay replay = *arcade.stage.session().replay();
        const GameConfig config(replay.project);
        History history = replay.emptyHistory(config);
        playBack(replay, config, [&](const auto &inputs, const auto &events, const auto &world) {
            history.record(inputs, replay.project, events, world);
            return true;
        });
        arcade.stage.watch({replay, std::move(history)});
        QCOMPARE(arcade.hear(), "loud");
        arcade.hear();
        QCOMPARE(arcade.hear(), "soft");
        arcade.stage.restart();
        QCOMPARE(arcade.hear(), "loud");
    }

    void theEndIsSilentUnlessARuleChoosesATuneForIt()
    {
        for (const auto &[effects, heard] : {std::pair("{'music': null}", "silence"),
                                             {"{'end': 'lose'}", "silence"},
                                             {"{'music': 'soft'}, {'end': 'lose'}", "soft"}}) {
            Arcade arcade(game(tunes + ", 'music': 'loud'" + after(2, effects), ship));
            arcade.tap(Key::Return);
            QCOMPARE(arcade.hear(), "loud");
            QCOMPARE(arcade.hear(), heard);
            QCOMPARE(arcade.hear(), heard);
        }
    }

    void musicChangesNoHash()
    {
        Flight with(game(tunes + ", 'music': 'loud'" + after(0, "{'music': 'soft'}"), ship));
        Flight without(game({}, ship));
        with.run(10);
        without.run(10);
        QVERIFY(with.world.progress.music);
        QCOMPARE(stateHash(with.world), stateHash(without.world));
    }

    void theMusicsVolumeIsKeptAndOlderSettingsHaveItOn()
    {
        Arcade arcade(game(tunes + ", 'music': 'loud'", ship));
        arcade.storage.write("sound/volume", {"35"});
        QCOMPARE(Preferences::load(arcade.storage).volume, 35);
        QCOMPARE(Preferences::load(arcade.storage).musicVolume, Preferences().musicVolume);
        arcade.tap(Key::Return);
        arcade.player.setPreference(&Preferences::musicVolume, 0);
        QCOMPARE(arcade.hear(), "silence");
        QCOMPARE(Preferences::load(arcade.storage).musicVolume, 0);
    }

    void aFaultIsReportedWithItsPlace()
    {
        for (const auto &[root, level, path] : std::initializer_list<std::array<QByteArray, 3>>{
                 {tunes + ", 'music': 'lod'", "", "music"},
                 {tunes, "'music': 'lod'", "levels[0].music"},
                 {tunes, "'music': 3", "levels[0].music"},
                 {tunes + after(1, "{'music': 'lod'}"), "", "rules[0].do[0].music"},
                 {"'tunes': [{'name': 'a'}, {'name': 'a'}]", "", "tunes[1].name"},
                 {"'tunes': [{'name': 'a', 'mood': 'sad'}]", "", "tunes[0].mood"},
                 {"'tunes': [{'name': 'a', 'tempo': 0}]", "", "tunes[0].tempo"},
                 {"'tunes': [{'name': 'a', 'seed': 1.5}]", "", "tunes[0].seed"},
                 {"'tunes': [{'name': 'a', 'bass': {'take': -1}}]", "", "tunes[0].bass.take"}}) {
            const Problems problems = readProject(gameText(root, ship, level).toStdString()).problems;
            QVERIFY2(hasErrors(problems), root);
            QCOMPARE(QByteArray::fromStdString(problems.front().path), path);
        }
    }

    void theShippedGamesHaveMusicButForThoseThatFollowAnOriginal()
    {
        for (const char *name : {"studio", "campaign", "caverns", "duel", "fortress", "lander", "salvage", "swarm"})
            QVERIFY2(!preset(name).music.empty(), name);
        QVERIFY(preset("arcade").tunes.empty() && preset("endless").tunes.empty());
    }
};

SW_TEST(GameMusicTest)

} // namespace
} // namespace sw

#include "GameMusicTest.moc"
