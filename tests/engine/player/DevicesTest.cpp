#include "engine/formats/ReplayFile.h"
#include "engine/json/InputsJson.h"
#include "engine/json/StateJson.h"
#include "engine/math/Trig.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QJsonValue>

namespace sw {
namespace {

/// A paddle with these rules. A second player gets one of the same kind.
Project paddles(const QByteArray &rules, const QByteArray &root = {}, const QByteArray &control = "rules")
{
    return game(root + "'counters': [{'name': 'a'}, {'name': 'b'}], 'kinds': [{'name': 'paddle', 'control': '" +
                    control + "', 'rules': [" + rules + "]}]",
                "{'kind': 'paddle'}");
}

/// A rule that keeps two formulas in the counters `a` and `b`.
QByteArray reading(const QByteArray &a, const QByteArray &b = "0")
{
    return "{'on': 'always', 'do': [{'set': 'a', 'to': '" + a + "'}, {'set': 'b', 'to': '" + b + "'}]}";
}

const QByteArray flippers = "{'on': 'press', 'key': 'left', 'do': [{'add': 'a', 'by': 1}]},"
                            "{'on': 'press', 'key': 'right', 'do': [{'add': 'b', 'by': 1}]}";

struct Table : Console {
    explicit Table(Project project, Seating seating = Seating::One) : Console(std::move(project))
    {
        stage.setSeating(seating);
        tap(Key::Return);
    }

    /// The counters, after some more ticks.
    Vec read(int ticks = 1, std::size_t seat = 0)
    {
        run(ticks);
        const QJsonValue state = QJsonDocument::fromJson(QByteArray::fromStdString(
            stateNode(stage.session().world(), *player.context().gameConfig).toBytes()))["players"];
        const QJsonValue counters = state[static_cast<int>(seat)]["counters"];
        return {counters["a"].toDouble(), counters["b"].toDouble()};
    }

    void hold(char letter) { player.press(Switch::ofUsKey(letter)); }
    void hold(Key key) { player.press(Switch::of(key)); }
    void tilt(const Sticks &sticks) { player.setGamepads(std::array{sticks}); }

    /// What a touch screen shows, with a mark before what is on the left.
    QStringList touchControls() const
    {
        QStringList labels;
        if (const std::optional<std::string> stick = stage.touchStick())
            labels += "<stick " + QString::fromStdString(*stick);
        for (const TouchButton &button : stage.touchButtons())
            labels += QString(button.isLeft ? "<" : "") + (button.isStick ? "stick " : "") +
                      QString::fromStdString(button.label);
        return labels;
    }
};

class DevicesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void arrowsAndWasdAreBothTheStickUnlessAimIsRead()
    {
        Table plain(paddles(reading("stick.x", "stick.y")));
        plain.hold(Key::Left);
        plain.hold('S');
        QCOMPARE(plain.read(), Vec(-1, 1));

        Table twin(paddles(reading("stick.x", "aim.x")));
        twin.hold(Key::Left);
        twin.hold('D');
        QCOMPARE(twin.read(), Vec(1, -1));
    }

    void padsThumbsAndTheMouseAreSticks()
    {
        Table table(paddles(reading("stick.x", "aim.y")));
        table.tilt({{1, 0}, {0, -0.504}});
        QCOMPARE(table.read(), Vec(1, -0.5));
        table.tilt({});
        table.player.setThumbs({{-1, 0}, {0, 1}});
        QCOMPARE(table.read(), Vec(-1, 1));
        table.player.setThumbs({});
        table.stage.pointAt({300, -400});
        QCOMPARE(table.read(), Vec(0, 0));
        table.player.mouseButton(MouseButton::Left, true, {150, -200}, 0);
        QCOMPARE(table.read(), Vec(0, -0.8));

        Table steered(paddles(reading("stick.x")));
        steered.stage.pointAt({20, 0});
        QCOMPARE(steered.read(), Vec(0, 0));
        steered.player.setPreference(&Preferences::mouseAim, true);
        steered.stage.pointAt({20, 0});
        QCOMPARE(steered.read(), Vec(0.5, 0));
    }

    void oppositeKeysBothCount()
    {
        for (const char *control : {"rules", "thrust", "direct"}) {
            Table table(paddles(flippers, {}, control));
            table.hold('A');
            QCOMPARE(table.read(3), Vec(1, 0));
            table.hold('D');
            QCOMPARE(table.read(3), Vec(1, 1));
            table.player.release(Switch::ofUsKey('A'));
            QCOMPARE(table.read(3), Vec(1, 1));
        }
    }

    void aShipThatThrustsHasBothSticks()
    {
        Table table(paddles(reading("stick.y", "aim.x"), "'hyperspace': {'enabled': false},", "thrust"));
        table.hold(Key::Down);
        table.hold('L');
        QCOMPARE(table.read(), Vec(1, 1));
    }

    void aClickIsFireAndTheMouseThePointer()
    {
        Table table(paddles(reading("pointer.x", "fire + 2 * special")));
        table.stage.pointAt({-120.3, 40});
        QCOMPARE(table.read(), Vec(-120, 0));
        table.click({77, 0});
        QCOMPARE(table.read(), Vec(77, 0)); // The pointer goes first, so that a body can follow it before the shot.
        QCOMPARE(table.read(), Vec(77, 1));
        QCOMPARE(table.read(), Vec(77, 0));
        table.click({77, 0});
        QCOMPARE(table.read(), Vec(77, 1));
        table.player.mouseButton(MouseButton::Right, true, {9'999, 0}, 9'999);
        QCOMPARE(table.read(), Vec(512, 2));
    }

    void thePointerIsOnTheFieldInAMovedAndZoomedView()
    {
        Table table(paddles(
            reading("pointer.x", "pointer.y") +
                ", {'on': 'start', 'do': [{'set': 'view.x', 'to': 900}, {'set': 'view.y', 'to': 0}, {'set': 'view.zoom', 'to': 2}]}",
            "'field': {'width': 4000, 'height': 4000}, 'view': {'width': 1024, 'height': 768},"));
        table.stage.pointAt({100, -50});
        QCOMPARE(table.read(5), Vec(950, -25));
    }

    void eachOfTwoMovesAPointerWithWhicheverStickIsFree()
    {
        Table pointing(paddles(reading("pointer.x", "pointer.y")), Seating::Two);
        pointing.hold('W');
        pointing.hold(Key::Right);
        QCOMPARE(pointing.read(4), Vec(0, -10));
        QCOMPARE(pointing.read(0, 1), Vec(10, 0));
        QCOMPARE(pointing.read(200), Vec(0, -384));

        Table walking(paddles(reading("pointer.x", "stick.x")));
        walking.hold(Key::Right);
        walking.tilt({.right = {-1, 0}});
        QCOMPARE(walking.read(4), Vec(-10, 1));
    }

    void onlyWhatIsReadIsSent()
    {
        Table table(paddles(reading("stick.x")));
        for (const Key key : {Key::Up, Key::Space})
            table.hold(key);
        table.hold('X');
        table.stage.pointAt({5, 5});
        table.tilt({.right = {1, 1}});
        table.run(1);
        QVERIFY(table.stage.session().history().entryAt(0).inputs[0] == Input());
    }

    void theHelpNamesOnlyWhatIsReadInTheProjectsWords()
    {
        Console named(paddles(reading("stick.x", "fire"),
                              "'controls': {'stick.x': 'Slide', 'fire': 'Serve %1', 'aim': 'Look'},"));
        const QString words = named.words();
        QVERIFY2(words.contains("\nSlide: ← → / A D\nServe %1: Space / Click     Pause: P"), qPrintable(words));
        QVERIFY(!words.contains("Look") && !words.contains("Hyperspace"));
        QVERIFY(!Console(paddles(reading("stick.x"))).words().contains("Fire"));
        QVERIFY(!Console(paddles({}, {}, "thrust")).words().contains("Fire"));
    }

    void theTouchScreenOffersOnlyWhatIsRead()
    {
        const QByteArray names = "'controls': {'stick.x': 'Flip', 'fire': 'Go'},";
        QCOMPARE(Table(paddles(reading("stick.x", "fire"), names)).touchControls(), (QStringList{"<stick Flip", "Go"}));
        QCOMPARE(Table(paddles(flippers, names)).touchControls(), (QStringList{"Flip →", "<Flip ←"}));
        QCOMPARE(Table(paddles(reading("pointer.x"))).touchControls(), QStringList());
        QCOMPARE(Table(paddles(reading("aim.x", "special"))).touchControls(), (QStringList{"stick Aim", "Special"}));
    }

    void twoShareATouchScreen()
    {
        Table table(paddles(reading("stick.y", "fire")), Seating::Two);
        QCOMPARE(table.touchControls(), (QStringList{"<stick Player 1", "<Fire", "stick Player 2", "Fire"}));
        table.player.setThumbs({{0, 1}, {0, -1}});
        table.player.touch(table.stage.touchButtons().back().source, 0);
        QCOMPARE(table.read(), Vec(1, 0));
        QCOMPARE(table.read(0, 1), Vec(-1, 1));
    }

    void theEndScreenHasTheRulesWordsAndTheWinner()
    {
        Table table(
            paddles(
                "{'on': 'press', 'key': 'fire', 'do': [{'end': 'win', 'of': 'player2', 'text': 'Match in {1 + 2} sets'}]}"),
            Seating::Two);
        table.tap(Key::Space);
        table.run(400);
        QVERIFY2(table.words().contains("Player 2 wins\nMatch in 3 sets"), qPrintable(table.words()));
    }

    void aMinuteOfPlayTakesAFewKilobytes_data()
    {
        QTest::addColumn<QString>("device");
        QTest::addColumn<int>("mostBytes");
        QTest::newRow("keys") << "keys" << 4'000;
        QTest::newRow("stick") << "stick" << 8'000;
        QTest::newRow("mouse") << "mouse" << 9'000;
    }

    /// The stick and the mouse never rest, and the keys change ten times a second.
    void aMinuteOfPlayTakesAFewKilobytes()
    {
        QFETCH(QString, device);
        QFETCH(int, mostBytes);
        Table table(paddles(reading("stick.x + stick.y + fire", "pointer.x + pointer.y")));
        Random random(1);
        for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
            const Vec hand = direction(tick * 4.0) * (0.8 + random.within(0.02));
            const Switch key = Switch::of(std::array{Key::Left, Key::Right, Key::Up, Key::Space}[random.next() % 4]);
            if (device == "stick") {
                table.tilt({.left = hand});
            } else if (device == "mouse") {
                table.stage.pointAt(hand * 400.0);
            } else if (tick % 12 == 0) {
                table.player.press(key);
            } else if (tick % 12 == 6) {
                table.player.releaseKeysAndMouse();
            }
            table.run(1);
        }
        const Replay replay = table.stage.session().replay().value();
        const auto bytes = std::ssize(inputsNode(replay).toBytes());
        QVERIFY(replay.runs.size() > 500 && bytes <= mostBytes);
        Problems problems;
        const Replay read = readReplay(writeReplay(replay), problems).value();
        QVERIFY(!playBack(read, GameConfig(read.project)).divergence);
    }

    void twoOnATouchScreenEachAim()
    {
        Table table(paddles(reading("aim.x", "aim.y")), Seating::Two);
        QCOMPARE(table.touchControls(), (QStringList{"<stick Player 1", "stick Player 2"}));
        table.player.setThumbs({{0, 1}, {-1, 0}});
        QCOMPARE(table.read(), Vec(0, 1));
        QCOMPARE(table.read(0, 1), Vec(-1, 0));
    }

    void theHelpKeepsClearOfAPaddle()
    {
        for (const double y : {0.0, 320.0}) {
            Project project = paddles(reading("stick.x", "fire"));
            project.levels[0].edit().bodies.edit([y](std::vector<PlacedBody> &bodies) { bodies[0].position.y = y; });
            Table table(project);
            for (const char *line : {"A D", "Space"})
                QVERIFY(std::abs(table.placeOf(line).y - y) > 100);
        }
    }

    void aRewoundPaddleIsNotCalledAShip()
    {
        Table table(paddles(reading("stick.x")));
        table.run(200);
        table.tap(Key::Backspace);
        const QString words = table.words();
        QVERIFY2(words.contains("your path") && !words.contains("ship"), qPrintable(words));
    }
};

SW_TEST(DevicesTest)

} // namespace
} // namespace sw

#include "DevicesTest.moc"
