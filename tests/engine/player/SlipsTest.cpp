// A slip of the hand must cost no score and no voyage.
#include "tests/engine/player/Bridge.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

constexpr double doubleClickGap = 200; ///< Milliseconds.

/// A game that goes on after the ship has shot a rock, which scores 100.
struct Scoring : Console {
    Scoring() : Console(scene({shipAt({0, 0}), squareAt({0, -100}, 10)}))
    {
        tap(Key::Return);
        tap(Key::Space);
        run(30);
    }

    std::int64_t score() const { return stage.session().world().score(); }
};

class SlipsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void furtherClicksDoNothingOnTheScreenThatTheFirstOpened_data()
    {
        QTest::addColumn<QByteArray>("item");
        QTest::addColumn<QString>("screen");
        QTest::newRow("New voyage") << QByteArray("New voyage") << "Keep the saved voyage";
        QTest::newRow("Contracts") << QByteArray("Contracts") << "Give up this contract";
        QTest::newRow("Market") << QByteArray("Market") << "Kelp meal";
        QTest::newRow("Upgrades") << QByteArray("Upgrades") << "Tech level";
    }

    void furtherClicksDoNothingOnTheScreenThatTheFirstOpened()
    {
        QFETCH(QByteArray, item);
        QFETCH(QString, screen);
        Bridge bridge({writeCareer({.credits = 5'000})});
        bridge.taps({Key::Return, Key::Return, Key::Return});
        QVERIFY(bridge.voyage.career.hasContract);
        if (item == "New voyage")
            bridge.game.showTitle();
        const Storage::Texts saved = bridge.storage.read(Logbook::key);
        const Vec place = bridge.placeOf(item.toStdString());
        bridge.click(place);
        for (int click = 0; click < 4; ++click) {
            bridge.click(place + Vec(3, 2), doubleClickGap);
            bridge.run(12);
            QVERIFY2(bridge.words().contains(screen), qPrintable(bridge.words()));
            QCOMPARE(bridge.storage.read(Logbook::key), saved);
        }
    }

    void aDoubleClickOnRestartLeavesItsQuestionOpen()
    {
        Scoring console;
        console.tap(Key::Escape);
        const Vec place = console.placeOf("Restart");
        console.click(place);
        console.click(place, doubleClickGap);
        QCOMPARE(console.stage.screen(), Screen::Question);
        console.click(place);
        QCOMPARE(console.score(), 0);
    }

    void aDoubleTapOnOkChoosesOnce()
    {
        Bridge bridge;
        bridge.taps({Key::Return, Key::Down});
        for (const double time : {0.0, doubleClickGap}) {
            bridge.player.touch(Switch::of(Key::Return), time);
            bridge.run(2);
        }
        QVERIFY(bridge.words().contains("Kelp meal"));
        QCOMPARE(bridge.voyage.career.load(), 0);
        bridge.player.touch(Switch::of(Key::Return), 2'000);
        bridge.run(2);
        QVERIFY(bridge.voyage.career.load() > 0);
    }

    void quickClicksOnAnArrowAllCount()
    {
        Bridge bridge;
        bridge.taps({Key::Return, Key::Down, Key::Return});
        const Vec arrow = bridge.placeOf(">");
        for (int click = 0; click < 3; ++click) {
            bridge.click(arrow, doubleClickGap);
            bridge.run(2);
        }
        QCOMPARE(bridge.voyage.career.cargo[0], 3);
    }

    void aTwitchOfTheMouseLeavesTheHighlightAlone()
    {
        Scoring console;
        console.tap(Key::Escape);
        const Vec restart = console.placeOf("Restart");
        console.tap(Key::Return);
        console.stage.pointAt(restart);
        console.tap(Key::Escape);
        for (const Vec twitch : {Vec(1, 0), Vec(4, 3), Vec(-6, 8)})
            console.stage.pointAt(restart + twitch);
        console.tap(Key::Return);
        QVERIFY(console.stage.screen() == Screen::Play && console.score() == 100);

        console.tap(Key::Escape);
        console.stage.pointAt(restart + Vec(100, 0));
        console.stage.pointAt(restart);
        console.tap(Key::Return);
        QCOMPARE(console.stage.screen(), Screen::Question);
    }

    void leavingAGameWithAScoreAsksFirst()
    {
        for (const char *item : {"Restart", "Title screen"}) {
            Scoring console;
            const auto choose = [&] {
                console.stage.setPaused(true);
                console.click(console.placeOf(item));
            };
            choose();
            QVERIFY(console.words().contains("will be lost"));
            console.tap(Key::Escape);
            QCOMPARE(console.stage.screen(), Screen::Pause);
            choose();
            console.tap(Key::Return);
            QVERIFY(console.stage.screen() == Screen::Play && console.score() == 100);
            choose();
            console.tap(Key::Down);
            console.tap(Key::Return);
            QCOMPARE(console.score(), 0);
        }
    }

    void aGameWithNothingToLoseRestartsAtOnce()
    {
        Console console;
        console.tap(Key::Return);
        console.run(3);
        console.tap(Key::Escape);
        console.click(console.placeOf("Restart"));
        QVERIFY(console.stage.screen() == Screen::Play && console.stage.session().world().tick == 0);
    }

    void leavingAVoyageInFlightAsksFirst()
    {
        for (const char *item : {"Back to the saved voyage", "Title screen"}) {
            Bridge bridge;
            bridge.taps({Key::Return, Key::Up, Key::Return, Key::Escape});
            bridge.click(bridge.placeOf(item));
            QVERIFY(bridge.words().contains("will be lost"));
            bridge.taps({Key::Return});
            QVERIFY(bridge.game.isInProgress() && !bridge.game.isPaused());
            bridge.taps({Key::Escape});
            bridge.click(bridge.placeOf(item));
            bridge.taps({Key::Down, Key::Return});
            QVERIFY(!bridge.game.isInProgress());
        }
    }

    void theInitialsWaitUntilThePlayerHasLetGo()
    {
        for (const Switch &control : {Switch::of(Key::Up), Switch::ofUsKey('W'), Switch::of(PadButton::A)}) {
            for (const int gap : {5, 20, 50}) {
                Console console;
                console.tap(Key::Return);
                console.run(20);
                for (int tick = 0; tick < 300; tick += gap) {
                    console.tap(control);
                    console.run(gap);
                    QCOMPARE(console.stage.screen(), Screen::Play);
                }
                QVERIFY(console.words().contains("let go"));
                console.run(ticksPerSecond);
                console.tap(Key::Up);
                console.tap(Key::Return);
                QCOMPARE(console.scores().at(0).initials, "BAA");
            }
        }
    }

    void aStuckKeyDoesNotHideTheInitialsForGood()
    {
        Console console;
        console.tap(Key::Return);
        console.player.press(Switch::of(Key::Left));
        console.run(300);
        console.tap(Key::Escape);
        QCOMPARE(console.stage.screen(), Screen::Signing);
    }
};

SW_TEST(SlipsTest)

} // namespace
} // namespace sw

#include "SlipsTest.moc"
