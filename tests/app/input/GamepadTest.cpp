#include "engine/player/dangerous/DangerousStage.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <SDL.h>

namespace sw {
namespace {

/// A pad that SDL makes up. It is plugged in for as long as it lives.
class VirtualPad
{
public:
    VirtualPad() : m_joystick(SDL_JoystickOpen(m_index)) {}
    ~VirtualPad()
    {
        SDL_JoystickClose(m_joystick);
        SDL_JoystickDetachVirtual(m_index);
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void set(SDL_GameControllerButton button, bool down)
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
    }
    void tilt(double share, SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_LEFTX)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }

private:
    int m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *m_joystick;
};

void push(Studio &studio, VirtualPad &pad, SDL_GameControllerButton button)
{
    for (const bool down : {true, false}) {
        pad.set(button, down);
        studio.run(1);
    }
}

class GamepadTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPadPluggedInLaterStartsFliesAndFires()
    {
        Studio studio;
        studio.run(1);
        VirtualPad pad;
        studio.run(1);
        QVERIFY(studio.window.host().gamepad().isConnected());
        push(studio, pad, SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(studio.screen(), Screen::Play);

        studio.log.clear();
        push(studio, pad, SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(studio.count(EventType::Fired), 1);
        pad.set(SDL_CONTROLLER_BUTTON_B, true);
        studio.run(30);
        QVERIFY(studio.ship().position.y < -20);
    }

    void theStickTurnsAsFarAsItIsTilted()
    {
        Studio studio;
        studio.run(1);
        VirtualPad pad;
        tap(Qt::Key_Return);
        const auto turnAt = [&](double tilt) {
            pad.tilt(tilt);
            studio.run(2);
            return studio.ship().turn * ticksPerSecond;
        };
        QCOMPARE(turnAt(0.1), 0);
        SW_NEAR(turnAt(0.59), 130, 0.1);
        SW_NEAR(turnAt(-1), -260, 0.1);
    }

    void aPadFliesDangerous()
    {
        Studio studio;
        studio.window.player().choose(GameId::Dangerous);
        studio.window.player().dangerous().flyFreely();
        studio.run(1);
        VirtualPad pad;
        studio.run(1);
        const Voyage &voyage = studio.window.player().dangerous().voyage();
        pad.tilt(0.59);
        pad.set(SDL_CONTROLLER_BUTTON_B, true);
        studio.run(30);
        SW_NEAR(voyage.craft.rollRate, 57.5, 0.1);
        QVERIFY(voyage.craft.speed > 70);
        for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_Y})
            push(studio, pad, button);
        QCOMPARE(voyage.phase, Voyage::Phase::Jumping);
    }

    void aPadInUseHoldsOffTheScreenSaverAndAPadAtRestDoesNot()
    {
        const std::array<std::function<void(VirtualPad &)>, 3> uses{
            [](VirtualPad &pad) { pad.set(SDL_CONTROLLER_BUTTON_B, true); }, [](VirtualPad &pad) { pad.tilt(1); },
            [](VirtualPad &pad) { pad.tilt(1, SDL_CONTROLLER_AXIS_RIGHTY); }};
        for (const auto &use : uses) {
            Studio studio;
            studio.run(1);
            VirtualPad pad;
            pad.tilt(0.1, SDL_CONTROLLER_AXIS_RIGHTX);
            studio.run(2);
            QVERIFY(SDL_IsScreenSaverEnabled());
            use(pad);
            studio.run(1);
            QVERIFY(!SDL_IsScreenSaverEnabled());
        }
    }

    void theScreenSaverComesBackOnceThePadIsPutDown()
    {
        ScreenSaverInhibitor inhibitor(std::chrono::milliseconds(20));
        for (int use = 0; use < 2; ++use) {
            inhibitor.extend();
            QVERIFY(!SDL_IsScreenSaverEnabled());
            QTRY_VERIFY(SDL_IsScreenSaverEnabled());
        }
    }

    void pullingThePlugLetsGoOfItsButtons()
    {
        Studio studio;
        studio.run(1);
        tap(Qt::Key_Return);
        {
            VirtualPad pad;
            studio.run(1);
            pad.set(SDL_CONTROLLER_BUTTON_B, true);
            pad.tilt(1, SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
            studio.run(1);
            QVERIFY(studio.world().players[0].thrusting);
        }
        studio.run(1);
        QVERIFY(!studio.world().players[0].thrusting);
    }

    void twoPadsFlyAShipEachWithBothSticks()
    {
        Studio studio(game("'game': {'players': 2}, 'ship': {'steering': 'direct'}"));
        studio.run(1);
        VirtualPad first;
        VirtualPad second;
        studio.run(1);
        tap(Qt::Key_Return);
        first.tilt(-1);
        second.tilt(1, SDL_CONTROLLER_AXIS_RIGHTX);
        push(studio, second, SDL_CONTROLLER_BUTTON_A);
        const World &world = studio.world();
        QVERIFY(world.ship(0)->velocity.x < 0 && world.ship(0)->angle == 0);
        QVERIFY(world.ship(1)->velocity == Vec(0, 0) && world.ship(1)->angle == 90);
        QVERIFY(world.bodies.size() == 3 && world.bodies.back().owner == 1);
    }
};

SW_TEST(GamepadTest)

} // namespace
} // namespace sw

#include "GamepadTest.moc"
