#include "engine/math/Trig.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

QStringList buttonsOf(Console &console)
{
    QStringList labels;
    for (const TouchButton &button : console.player.stage().touchButtons())
        labels += QString::fromStdString(button.label) + QString(button.isStick ? " stick" : "");
    return labels;
}

class TouchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theButtonsSuitTheProjectAndTheScreen()
    {
        Console turning(game("'hyperspace': {'enabled': true}", "{'kind': 'ship'}"));
        QCOMPARE(buttonsOf(turning), QStringList());
        turning.tap(Key::Return);
        QCOMPARE(buttonsOf(turning), (QStringList{"Fire", "Thrust", "Hyperspace"}));
        turning.run(200);
        turning.tap(Key::Backspace);
        QCOMPARE(buttonsOf(turning), (QStringList{"Resume", "Cancel"}));
        turning.player.choose(GameId::Dangerous);
        turning.player.dangerous().flyFreely();
        turning.run(200);
        turning.tap(Key::Backspace);
        QCOMPARE(buttonsOf(turning), (QStringList{"Resume", "Cancel"}));

        Console direct(game("'hyperspace': {'enabled': false}, 'ship': {'steering': 'direct'}", "{'kind': 'ship'}"));
        direct.tap(Key::Return);
        QCOMPARE(buttonsOf(direct), QStringList("Fire stick"));
    }

    void theShipTurnsToTheThumbNoFasterThanToAKey()
    {
        Console console(scene({shipAt({0, 0})}));
        console.tap(Key::Return);
        console.player.setThumbs({.left = direction(-100)});
        console.run(6);
        const auto angle = [&console] { return turnBetween(0, console.stage.session().world().ship()->angle); };
        SW_NEAR(angle(), -console.stage.config().number("ship.turnRate") / 10, 1e-9);
        console.run(60);
        SW_NEAR(angle(), -100, 0.5);
        QVERIFY(console.stage.session().replay().value().runs.size() <= 3);
    }

    void thumbsFlyTheSecondShipBesideAPilot()
    {
        Console console(scene({}));
        console.stage.setSeating(Seating::PilotIsFirst);
        console.tap(Key::Return);
        console.player.setThumbs({.left = {1, 0}});
        console.player.press(TouchButton::of(Action::Thrust).source);
        console.run(1);
        const Input &second = console.stage.session().history().entryAt(0).inputs[1];
        QVERIFY(second.thrust && second.turn == 1);
    }

    void aScoreIsSignedWithNoKeyNamed()
    {
        Console console;
        console.player.setView(&ViewState::touch, true);
        QVERIFY(console.words().contains("Left thumb") && !console.words().contains("Enter"));
        console.tap(Key::Return);
        console.run(180);
        console.picture();
        // The targets go down each letter's column: its upper arrow, itself, and its lower arrow.
        std::vector<Vec> targets;
        for (const Mark &mark : console.frame.marks) {
            if (mark.type == Mark::Type::Target)
                targets.push_back(mark.box.centre());
        }
        console.player.mouseButton(MouseButton::Left, true, targets.at(0), 0);
        console.run(ticksPerSecond);
        console.player.mouseButton(MouseButton::Left, false, targets.at(0), 0);
        console.run(ticksPerSecond);
        console.click(targets.at(5));
        console.click(targets.at(1));
        for (const char *item : {"OK", "OK", "Done"})
            console.click(console.placeOf(item), 100);
        // The letter changed once at the press, and six times while it was held.
        QCOMPARE(console.scores().at(0).initials, "H A");
    }

    void thumbsFlyDangerous()
    {
        Console console;
        console.player.choose(GameId::Dangerous);
        console.player.dangerous().flyFreely();
        const Craft before = console.player.dangerous().voyage().craft;
        console.player.setThumbs({.left = {1, 0}});
        console.player.stage().setThrottle(1);
        console.run(30);
        const Craft &after = console.player.dangerous().voyage().craft;
        QVERIFY(after.speed > before.speed && after.rollRate > before.rollRate);
    }
};

SW_TEST(TouchTest)

} // namespace
} // namespace sw

#include "TouchTest.moc"
