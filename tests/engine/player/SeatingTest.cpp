#include "engine/formats/ReplayFile.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Changes the title screen's choice of players `turns` times, and starts the game.
void startWith(Console &console, int turns)
{
    console.tap(Key::Down);
    for (int i = 0; i < turns; ++i)
        console.tap(Key::Right);
    console.tap(Key::Return);
}

class SeatingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDuelOpensAgainstAPilotWhoBeatsAnIdleShipAndIsNamedTheWinner()
    {
        Console console(preset("duel"));
        QVERIFY(console.words().contains("Players: you and the computer"));
        console.tap(Key::Down);
        console.tap(Key::Down);
        for (int turn = 0; turn < 3; ++turn) {
            console.tap(Key::Right);
            QVERIFY(!console.words().contains("Players: 1"));
        }
        QVERIFY(console.words().contains("Rival: Novice"));
        console.tap(Key::Down);
        console.tap(Key::Left);
        QVERIFY(console.words().contains("Rival: Expert"));
        console.tap(Key::Return);
        QVERIFY(console.words().contains("Mine") && !console.words().contains("God mode"));
        const World &world = console.stage.session().world();
        while (!world.isWon() && world.tick < std::int64_t{30} * ticksPerSecond)
            console.run(1);
        QVERIFY2(console.words().contains("The round goes to your rival"), qPrintable(console.words()));
        QVERIFY(!console.words().contains("high score") && !console.words().contains("Accuracy"));
        QCOMPARE(world.players[1].score, 1);
        for (; world.isWon(); console.run(1))
            QVERIFY2(console.words().contains("The round goes to your rival"), qPrintable(console.words()));
        QVERIFY(world.ship(0) && world.ship(1));
    }

    void twoShareTheKeyboardInAnyProject()
    {
        Console console(scene({}));
        startWith(console, 1);
        console.player.press(Switch::ofUsKey('D'));
        console.player.press(Switch::of(Key::Up));
        console.tap(Switch::ofUsKey('.'));
        console.run(5);
        const World &world = console.stage.session().world();
        QVERIFY(world.ship(0)->angle > 0 && world.ship(0)->velocity == Vec(0, 0));
        QVERIFY(world.ship(1)->angle == 0 && world.ship(1)->velocity.y < 0);
        QVERIFY(world.bodies.back().kind == Kind::Bullet && world.bodies.back().owner == 1);
    }

    void aLonePadIsTheSecondPlayersAndTwoAreOneEach()
    {
        for (const std::size_t pads : {1U, 2U}) {
            Console console(scene({}));
            startWith(console, 1);
            std::vector<Sticks> sticks(pads);
            sticks[0].left = {1, 0};
            console.player.setGamepads(sticks);
            console.player.press(Switch::of(PadButton::B, pads - 1));
            console.run(5);
            const World &world = console.stage.session().world();
            QVERIFY(world.ship(pads == 1 ? 1 : 0)->angle > 0 && world.ship(pads == 1 ? 0 : 1)->angle == 0);
            QVERIFY(world.players[1].thrusting && !world.players[0].thrusting);
        }
    }

    void eitherSeatCanBeAPilots()
    {
        for (const std::size_t pilot : {1U, 0U}) {
            Console console(scene({{.kind = Kind::Asteroid, .position = {0, -250}}}));
            startWith(console, pilot == 1 ? 2 : 3);
            console.player.press(Switch::of(Key::Left));
            console.run(3);
            const World &world = console.stage.session().world();
            QVERIFY(world.ship(1 - pilot)->angle > 300);
            console.run(200);
            QVERIFY(world.players[pilot].score > 0 && world.players[1 - pilot].score == 0);
        }
    }

    void theSecondPlayerTheSpecialKeyAndTheSticksAreInTheReplay()
    {
        Console console(
            game("'game': {'players': 2}, 'ship': {'steering': 'direct'},"
                 "'kinds': [{'name': 'ship', 'rules': [{'on': 'special', 'do': [{'add': 'score', 'by': 5}]}]}]"));
        console.tap(Key::Return);
        console.player.press(Switch::ofUsKey('S'));
        console.player.setGamepads(std::array{Sticks{{0.5, 0}, {-1, 0}}});
        console.tap(Switch::ofUsKey(','));
        console.run(70);
        const World &world = console.stage.session().world();
        QVERIFY(world.ship(0)->velocity.y > 0 && world.ship(0)->angle == 0);
        QVERIFY(world.ship(1)->velocity.x > 0 && world.ship(1)->angle == 270 && world.players[1].score == 5);

        Problems problems;
        const Replay replay = readReplay(writeReplay(console.stage.session().replay().value()), problems).value();
        QCOMPARE(stateHash(playBack(replay, GameConfig(replay.project)).world), stateHash(world));
        const std::uint64_t hash = stateHash(world);
        console.stage.seek(10);
        console.stage.seek(70);
        QCOMPARE(stateHash(console.stage.session().world()), hash);
    }

    void aKeyIsTakenFromThePartnerAndKeptBetweenRuns()
    {
        Bindings bindings = Bindings::standard();
        QCOMPARE(bindings.bind(Layout::SecondThrust, Action::Special, 0, Switch::ofUsKey('W')), Action::Thrust);
        MemoryStorage storage;
        bindings.save(storage);
        const Bindings loaded = Bindings::load(storage);
        QCOMPARE(loaded.actionOf(Switch::ofUsKey('W'), Layout::SecondThrust), Action::Special);
        QVERIFY(!loaded.actionOf(Switch::ofUsKey('W'), Layout::FirstThrust));
        QCOMPARE(loaded.actionOf(Switch::ofUsKey('W'), Layout::Thrust), Action::Thrust);
        QCOMPARE(loaded.actionOf(Switch::of(PadButton::A), Layout::FirstThrust), Action::Fire);
    }

    void aKeyThatAUserHadBoundIsNotTakenByTheSpecialKey()
    {
        MemoryStorage storage;
        storage.write("controls/pause0", {"2", std::to_string(Switch::ofUsKey('X').code), "X"});
        QCOMPARE(Bindings::load(storage).actionOf(Switch::ofUsKey('X'), Layout::Thrust), Action::Pause);
    }

    void twoPlayersKeepOutOfTheTopTenOfOne()
    {
        Project project = shortGame();
        project.rules = game("'rules': [{'on': 'every', 'seconds': 1, 'do': [{'end': 'lose'}]}]").rules;
        Console console(project);
        startWith(console, 1);
        console.run(200);
        QCOMPARE(console.stage.screen(), Screen::Signing);
        QVERIFY(console.words().contains("100 + 0 = 100") && console.scores().empty());
    }
};

SW_TEST(SeatingTest)

} // namespace
} // namespace sw

#include "SeatingTest.moc"
