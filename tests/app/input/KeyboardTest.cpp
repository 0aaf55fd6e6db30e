#include "app/input/BindingsDialog.h"
#include "app/input/Keys.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace sw {
namespace {

/// A key as X11 reports it. Its place is an evdev code.
void sendKey(Studio &studio, QEvent::Type type, int key, quint32 place, bool repeated = false)
{
    QKeyEvent event(type, key, {}, place + 8, 0, 0, {}, repeated);
    QCoreApplication::sendEvent(&studio.window.canvas(), &event);
}

constexpr quint32 placeOfW = 17;
constexpr quint32 placeOfZ = 44;
constexpr quint32 placeOfSpace = 57;

class KeyboardTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void thrustEndsWhenTheKeysGoToTheEditor()
    {
        Studio studio;
        tap(Qt::Key_Return);
        hold(Qt::Key_Up);
        studio.run(2);
        QVERIFY(studio.world().players[0].thrusting);
        click(studio.panel(Place::Panel::Shapes), {4, 4});
        letGo(Qt::Key_Up);
        studio.run(1);
        QVERIFY(!studio.world().players[0].thrusting);
        QVERIFY(!studio.stage().isPaused());

        tap(Qt::Key_Escape);
        QVERIFY(studio.window.canvas().hasFocus());
    }

    void leavingTheWindowPausesAPlayerButNotAPilot()
    {
        for (const bool piloted : {false, true}) {
            Studio studio;
            tap(piloted ? Qt::Key_F7 : Qt::Key_Return);
            QWidget other;
            showAndActivate(other);
            QCOMPARE(studio.stage().isPaused(), !piloted);
        }
    }

    void autoRepeatIsOneLongPress()
    {
        Studio studio;
        tap(Qt::Key_Return);
        for (int tick = 0; tick < 20; ++tick) {
            sendKey(studio, QEvent::KeyPress, Qt::Key_Space, placeOfSpace, tick > 0);
            sendKey(studio, QEvent::KeyPress, Qt::Key_W, placeOfW, tick > 0);
            sendKey(studio, QEvent::KeyRelease, Qt::Key_Space, placeOfSpace, true);
            sendKey(studio, QEvent::KeyRelease, Qt::Key_W, placeOfW, true);
            studio.run(1);
            QVERIFY(studio.world().players[0].thrusting);
        }
        QCOMPARE(studio.count(EventType::Fired), 1);
    }

    void theKeyInWsPlaceThrustsInAnyLayout_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<quint32>("place");
        QTest::addColumn<bool>("thrusts");
        QTest::newRow("Russian") << int{u'Ц'} << placeOfW << true;
        QTest::newRow("French") << int{Qt::Key_Z} << placeOfW << true;
        QTest::newRow("the French W") << int{Qt::Key_W} << placeOfZ << false;
    }

    void theKeyInWsPlaceThrustsInAnyLayout()
    {
        QFETCH(int, key);
        QFETCH(quint32, place);
        QFETCH(bool, thrusts);
        Studio studio;
        tap(Qt::Key_Return);
        sendKey(studio, QEvent::KeyPress, key, place);
        studio.run(2);
        QCOMPARE(studio.world().players[0].thrusting, thrusts);
    }

    void aKeyIsTheSameSwitchOnEverySystem_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("usKey"); // 0 for a key that goes by its name.
        QTest::addColumn<QList<quint32>>("codes"); // X11's key code, Windows' scan code and macOS's virtual key.
        const auto row = [](const char *name, int key, int usKey, const QList<quint32> &codes) {
            QTest::newRow(name) << key << usKey << codes;
        };
        row("Space", Qt::Key_Space, 0, {65, 0x39, 0x31});
        row("Up", Qt::Key_Up, 0, {111, 0xe048, 0x7e});
        row("Shift", Qt::Key_Shift, 0, {50, 0x2a, 0});
        row("Russian W", u'Ц', 'W', {25, 0x11, 0x0d});
        row("French A", Qt::Key_Q, 'A', {38, 0x1e, 0x00});
        row("Russian S", u'Ы', 'S', {39, 0x1f, 0x01});
        row("Russian D", u'В', 'D', {40, 0x20, 0x02});
        row("French 1", Qt::Key_Ampersand, '1', {10, 0x02, 0x12});
        row("Russian full stop", u'Ю', '.', {60, 0x34, 0x2f});
        row("Russian grave", u'Ё', '`', {49, 0x29, 0x32});
    }

    void aKeyIsTheSameSwitchOnEverySystem()
    {
        QFETCH(int, key);
        QFETCH(int, usKey);
        QFETCH(QList<quint32>, codes);
        const Switch expected = usKey != 0 ? Switch::ofUsKey(usKey) : Switch::of(static_cast<Key>(key));
        QCOMPARE(switchOf(QKeyEvent(QEvent::KeyPress, key, {}, codes[0], 0, 0), KeyCodes::Xkb), expected);
        QCOMPARE(switchOf(QKeyEvent(QEvent::KeyPress, key, {}, codes[1], 0, 0), KeyCodes::Windows), expected);
        QCOMPARE(switchOf(QKeyEvent(QEvent::KeyPress, key, {}, 0, codes[2], 0), KeyCodes::Mac), expected);
    }

    void spaceAfterAToolbarClickFiresAndDoesNotClickAgain()
    {
        Studio studio;
        int starts = 0;
        connect(&studio.window.host(), &PlayerHost::started, [&starts] { ++starts; });
        click(named(*studio.window.findChild<QToolBar *>(), "Restart"));
        tap(Qt::Key_Space);
        studio.run(1);
        QCOMPARE(studio.count(EventType::Fired), 1);
        QCOMPARE(starts, 1);
    }

    void aTapOfRightDoesNotEndALeftTurn()
    {
        Studio studio;
        tap(Qt::Key_Return);
        hold(Qt::Key_Left);
        studio.run(1);
        hold(Qt::Key_Right);
        studio.run(1);
        letGo(Qt::Key_Right);
        studio.run(1);
        SW_NEAR(studio.ship().angle, 360 - 3 * 260.0 / 60, 1e-9);
    }

    void aTapBetweenTwoTicksIsOneShot()
    {
        Studio studio;
        tap(Qt::Key_Return);
        tap(Qt::Key_Space);
        studio.run(10);
        QCOMPARE(studio.count(EventType::Fired), 1);
    }

    void aReboundKeyWorksShowsInTheHelpAndIsKept()
    {
        {
            Studio studio;
            studio.answers.expect([](QDialog &dialog) {
                auto &place = named<QAbstractButton>(dialog, "Space");
                place.click();
                QTest::keyClick(&place, Qt::Key_W);
                dialog.accept();
            });
            studio.choose("Controls…");
        }
        Studio studio;
        QCOMPARE(studio.window.player().bindings().describe(Layout::Thrust, Action::Fire, false), "W");
        QCOMPARE(studio.window.player().bindings().describe(Layout::Thrust, Action::Thrust, false), "↑");
        tap(Qt::Key_Return);
        tap(Qt::Key_Space);
        studio.run(1);
        QCOMPARE(studio.count(EventType::Fired), 0);
        tap(Qt::Key_W);
        studio.run(1);
        QCOMPARE(studio.count(EventType::Fired), 1);
    }

    void aBoundModifierMakesNoShortcutInFlight_data()
    {
        QTest::addColumn<GameId>("game");
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        for (const GameId game : {GameId::Asteroids, GameId::Dangerous}) {
            QTest::addRow("Ctrl in game %d", static_cast<int>(game)) << game << Qt::Key_Control << Qt::ControlModifier;
            QTest::addRow("Alt in game %d", static_cast<int>(game)) << game << Qt::Key_Alt << Qt::AltModifier;
            QTest::addRow("Shift in game %d", static_cast<int>(game)) << game << Qt::Key_Shift << Qt::ShiftModifier;
        }
    }

    void aBoundModifierMakesNoShortcutInFlight()
    {
        QFETCH(GameId, game);
        QFETCH(Qt::Key, key);
        QFETCH(Qt::KeyboardModifier, modifier);
        Studio studio;
        Bindings bindings = Bindings::standard();
        bindings.bind(game == GameId::Asteroids ? Layout::Thrust : Layout::Dangerous,
                      game == GameId::Asteroids ? Action::Fire : Action::Laser, 0, {Switch::Type::NamedKey, key});
        studio.window.player().setBindings(bindings);
        tap(Qt::Key_Return);
        studio.window.player().dangerous().flyFreely();
        studio.window.player().choose(game);
        int shortcuts = 0;
        studio.window.addAction("Probe", modifier | Qt::Key_J, [&shortcuts] { ++shortcuts; });

        tap(key);
        for (const Qt::Key other : {Qt::Key_S, Qt::Key_F, Qt::Key_Q, Qt::Key_V, Qt::Key_J})
            tap(other, modifier); // Save, the File menu, Quit, Paste and the probe.
        QVERIFY(studio.window.isVisible() && studio.window.canvas().hasFocus() && !QApplication::activePopupWidget());
        QCOMPARE(shortcuts, 0);
        studio.run(1);
        if (game == GameId::Asteroids)
            QVERIFY(!studio.world().ship() || studio.ship().position != Vec(0, 0));
        else
            QVERIFY(studio.window.player().dangerous().voyage().craft.speed < 0);

        tap(Qt::Key_F5);
        tap(Qt::Key_J, modifier);
        QCOMPARE(shortcuts, 1);
    }

    void ctrlSSavesInFlightWhileCtrlIsNoGameKey()
    {
        for (const GameId game : {GameId::Asteroids, GameId::Dangerous}) {
            Studio studio;
            tap(Qt::Key_Return);
            studio.window.player().dangerous().flyFreely();
            studio.window.player().choose(game);
            studio.answers.expect(&QDialog::reject);
            tap(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(studio.answers.isDone());
        }
    }

    void theMouseAimsAndFiresButNotWithTheClickThatTakesTheFocus()
    {
        Project project = scene({shipAt({0, 0})});
        project.settings.set("ship.mouseAim", 1);
        Studio studio(project);
        tap(Qt::Key_Return);
        click(studio.panel(Place::Panel::Shapes), {4, 4});
        for (const int shots : {0, 1}) {
            click(*studio.window.canvas().viewport(), studio.pixelOf({300, 300}));
            studio.run(1);
            QCOMPARE(studio.count(EventType::Fired), shots);
        }
        SW_NEAR(studio.ship().angle, 135, 0.5);
    }
};

SW_TEST(KeyboardTest)

} // namespace
} // namespace sw

#include "KeyboardTest.moc"
