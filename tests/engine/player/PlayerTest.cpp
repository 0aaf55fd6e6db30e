#include "engine/formats/ReplayFile.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Project withSecondLevel(Project project)
{
    Level second = *project.levels[0];
    second.id = LevelId{2};
    second.name = "second";
    project.levels.emplace_back(second);
    return project;
}

using Deed = std::function<void(Console &)>;

class PlayerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aGameGoesFromTheTitleScreenToAStoredHighScore()
    {
        Console console;
        QVERIFY(console.words().contains("Press Enter to start"));
        const std::vector<Colour> title = console.picture();
        console.tap(Key::Return);
        console.run(20);
        QVERIFY(console.picture() != title);
        std::vector<float> samples(2'000);
        console.player.mixer().render(samples, 48'000);
        QVERIFY(std::ranges::max(samples) > 0.01F);

        console.run(100);
        QVERIFY(console.words().contains("Place 1 in the top ten"));
        for (const char letter : {'W', 'A', 'P'})
            console.tap(Switch::ofUsKey(letter));
        console.tap(Key::Return);
        const HighScore best = console.scores().at(0);
        QCOMPARE(best.initials, "WAP");
        QCOMPARE(best.score, 100);

        Problems problems;
        const Replay replay = readReplay(console.storage.replays.at(best.replay), problems).value();
        const Playback playback = playBack(replay, GameConfig(replay.project));
        QVERIFY(!playback.divergence && playback.world.players[0].score == 100);
        console.tap(Key::Escape);
        QVERIFY(console.words().contains("Replay of place 1: WAP, 100"));
    }

    void onlyAGameThatWasPlayedStraightEntersTheTopTen_data()
    {
        using enum Disqualification;
        QTest::addColumn<Deed>("deed");
        QTest::addColumn<Disqualification>("reason");
        const auto row = [](const char *name, Disqualification reason, const Deed &deed) {
            QTest::newRow(name) << deed << reason;
        };
        const auto edit = [](Console &console, double drag) {
            Project project = shortGame();
            project.settings.set("ship.drag", drag);
            console.player.edit(std::make_shared<const Project>(project));
        };
        row("a pause", None, [](Console &console) { console.tap(Key::Escape); });
        row("a look back", None, [](Console &console) {
            console.tap(Key::Backspace);
            console.stage.setSpeed(4);
            console.player.stepOnce();
            console.tap(Key::Escape);
        });
        row("an edit that no tick saw", None, [edit](Console &console) {
            edit(console, 1.5);
            console.player.edit(std::make_shared<const Project>(shortGame()));
        });
        row("an edit", Edited, [edit](Console &console) { edit(console, 1.5); });
        row("a single step", Stepped, [](Console &console) { console.player.stepOnce(); });
        row("slow motion", OtherSpeed, [](Console &console) { console.stage.setSpeed(0.5); });
        row("a head start", HeadStart, [](Console &console) { console.stage.startGame(LevelId::None, 5); });
        row("a rewind", Rewound, [](Console &console) {
            console.tap(Key::Backspace);
            console.tap(Key::Return);
        });
        row("a tick of the autopilot", Autopilot, [](Console &console) {
            console.stage.setAutopilot(true);
            console.run(1);
            console.stage.setAutopilot(false);
        });
        row("a level that was not reached", Practice, [](Console &console) {
            console.player.edit(std::make_shared<const Project>(withSecondLevel(shortGame())));
            console.stage.startGame(LevelId{2});
        });
    }

    void onlyAGameThatWasPlayedStraightEntersTheTopTen()
    {
        QFETCH(Deed, deed);
        QFETCH(Disqualification, reason);
        Console console;
        console.tap(Key::Return);
        console.run(5);
        deed(console);
        console.stage.setPaused(false);
        console.run(300);
        QVERIFY(console.stage.session().world().isFinished());
        QCOMPARE(console.stage.session().disqualification(), reason);
        QCOMPARE(console.scores().size(), reason == Disqualification::None ? 1U : 0U);
        QCOMPARE(console.words().contains("no high score"), reason != Disqualification::None);
    }

    void lookingBackAtAFinishedGameEntersItOnce()
    {
        Console console;
        console.tap(Key::Return);
        console.run(30);
        console.tap(Key::Backspace);
        console.stage.setPaused(false);
        console.run(100);
        console.stage.setPaused(false);
        console.run(100);
        QCOMPARE(console.stage.screen(), Screen::Signing);
        QCOMPARE(console.scores().size(), 1U);
    }

    void theTableKeepsTheBestTenInOrderWithTheirReplays()
    {
        MemoryStorage storage;
        for (int score = 1; score <= 12; ++score)
            Records(storage, "game").enter(score * 7 % 13);
        Records records(storage, "game");
        QCOMPARE(records.scores().size(), 10U);
        QCOMPARE(records.scores().front().score, 12);
        QCOMPARE(records.scores().back().score, 3);
        QCOMPARE(records.enter(3), std::nullopt);
        QCOMPARE(records.enter(11), 2U);
        QCOMPARE(storage.replays.size(), 10U);
    }

    void aReplayLastsForAsLongAsAnyTableListsIt()
    {
        MemoryStorage storage;
        Records original(storage, "game");
        original.enter(1, "lowest");
        Records copy(storage, "copy");
        copy.absorb(original);
        copy.absorb(original);
        QCOMPARE(copy.scores().size(), 1U);
        const std::string replay = copy.scores().front().replay;
        for (Records *records : {&copy, &original}) {
            QVERIFY(storage.replays.contains(replay));
            for (std::size_t i = 0; i < Records::tableSize; ++i)
                records->enter(2);
        }
        QVERIFY(!storage.replays.contains(replay));
    }

    void aGameThatStandsAloneNamesNothingElse()
    {
        Project project = shortGame();
        project.author = "Ada";
        Console console(project);
        QVERIFY(console.words().contains("draft-7") && console.words().contains("Dangerous"));
        console.player.setView(&ViewState::standalone, true);
        QVERIFY(console.words().startsWith("Asteroids\nby Ada"));
        QVERIFY(!console.words().contains("draft-7") && !console.words().contains("Dangerous"));
        console.player.choose(GameId::Dangerous);
        QVERIFY(console.words().contains("Free flight") && !console.words().contains("Asteroids"));
        console.tap(Key::Return);
        console.tap(Key::Escape);
        QVERIFY(console.words().contains("Resume") && !console.words().contains("Asteroids"));
    }

    void theTitleScreenNamesALevelThatWasAddedBehindIt()
    {
        Console console(Project{});
        console.player.edit(std::make_shared<const Project>(withSecondLevel(shortGame())));
        QVERIFY(console.words().contains("Level: scene"));
    }

    void onlyTheFirstLevelIsSaidToOpenTheNext()
    {
        const Project project = withSecondLevel(shortGame());
        Console console(project);
        QVERIFY(console.words().contains("win it"));
        console.player.asteroids().startDemo(project.levels.back()->id);
        QVERIFY(console.words().contains("Level: ") && !console.words().contains("win it"));
    }

    void theMouseWorksAMenuThatWasNeverPainted()
    {
        Console console;
        console.click({0, -145 + 2 * 36});
        QCOMPARE(console.player.current(), GameId::Dangerous);
    }

    void noTextIsWrittenOverAnother()
    {
        // A heap that is too much to draw and to collide, rewound and edited.
        std::vector<PlacedBody> bodies(2'500, squareAt({300, 0}, 200));
        bodies.push_back(shipAt({-400, 0}));
        Project project = scene(bodies);
        project.settings.set("collision.rockBounce", 1);
        project.levels[0].edit().goal = {GoalType::Clear};
        Console console(project);
        console.tap(Key::Return);
        console.run(3);
        console.stage.seek(1);
        project.settings.set("ship.drag", 1.5);
        console.player.edit(std::make_shared<const Project>(project));
        console.player.setView(&ViewState::inspecting, true);
        const QString words = console.words();
        for (const char *notice :
             {"Too much to draw", "As it was", "With your edits", "circles decide", "Paused at tick 1", "All pairs"})
            QVERIFY2(words.contains(notice), notice);
        const std::span captions = console.frame.drawing.captions();
        for (const Drawing::Caption &one : captions) {
            for (const Drawing::Caption &other : captions)
                QVERIFY2(&one == &other || one.text.empty() || other.text.empty() || !one.box.touches(other.box),
                         (one.text + " / " + other.text).c_str());
        }
    }

    void aGhostTellsOnlyOfAFutureThatWasPlayed()
    {
        Console console;
        console.tap(Key::Return);
        console.run(6);
        console.tap(Key::Backspace);
        QVERIFY(console.words().contains("As it was: the ship survives these 0.1 s"));
        console.tap(Key::Escape);
        console.tap(Key::Return);
        console.run(30);
        console.tap(Key::Backspace);
        QVERIFY(console.words().contains("As it was: the ship is lost in"));
    }
};

SW_TEST(PlayerTest)

} // namespace
} // namespace sw

#include "PlayerTest.moc"
