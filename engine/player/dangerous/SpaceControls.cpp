// From the keys, the sticks and the mouse to a tick's input in Dangerous.
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/player/input/Stick.h"
#include "engine/render/space/Overlay.h"

namespace sw {
namespace {

constexpr int ticksOfANotch = 12;

/// The mouse is a stick whose centre is the middle of the view. `offset` is in the scene's units.
double mouseStick(double offset)
{
    constexpr double deadZone = 14;
    constexpr double travel = 250;
    return std::copysign(std::clamp((std::abs(offset) - deadZone) / travel, 0.0, 1.0), offset);
}

} // namespace

SpaceInput DangerousStage::takeInput()
{
    SpaceInput input = std::exchange(m_pending, {});
    if (isDemo()) {
        const std::optional<ViewDirection> view = voyage().tick == 0 ? ViewDirection::Chase : input.view;
        input = m_pilot.decide(voyage(), settings());
        input.view = view;
        return input;
    }
    if (!m_orders.empty()) {
        input.order = m_orders.front();
        m_orders.pop_front();
    }
    const Controls &controls = m_context.controls[0];
    Vec stick = controls.sticks.left == Vec(0, 0) ? withoutDeadZone(controls.thumbs.left) : controls.sticks.left;
    // A mouse that merely rests off the middle must not take the ship from the docking computer.
    if (controls.aim && (m_draggingToSteer || (aimsWithMouse() && !voyage().docksItself)) && stick == Vec(0, 0))
        stick = {mouseStick(controls.aim->x), mouseStick(-controls.aim->y)};
    input.roll = controls.axis(Action::RollLeft, Action::RollRight, stick.x);
    input.climb = controls.axis(Action::Dive, Action::Climb, stick.y);
    const int wheel = std::clamp(m_wheelTicks, -1, 1);
    m_wheelTicks -= wheel;
    input.throttle = controls.axis(Action::Slower, Action::Faster, wheel);
    if (input.throttle != 0 || controls.isDown(Action::Cruise) || controls.wasPressed(Action::Dock) ||
        voyage().phase != Voyage::Phase::Flying)
        m_wantedSpeed.reset();
    if (m_wantedSpeed)
        input.throttle = leverTowardsWantedSpeed();
    input.fire = controls.isDown(Action::Laser);
    input.cruise = controls.isDown(Action::Cruise);
    input.jump = input.jump || controls.wasPressed(Action::Jump);
    input.nextDestination = controls.wasPressed(Action::NextDestination);
    input.nextMark = controls.wasPressed(Action::Compass);
    input.dock = controls.wasPressed(Action::Dock);
    input.fixedAxes = m_lessons.fixedAxes;
    return input;
}

double DangerousStage::throttle() const
{
    return m_wantedSpeed.value_or(voyage().craft.speed / settings().number("dangerous.topSpeed"));
}

void DangerousStage::setThrottle(double share)
{
    constexpr double detent = 0.12; // Smaller shares count as 0, so that a thumb can easily stop the ship.
    m_wantedSpeed = std::abs(share) < detent ? 0 : std::clamp(share, -0.5, 1.0);
}

double DangerousStage::leverTowardsWantedSpeed()
{
    const double missing = *m_wantedSpeed * settings().number("dangerous.topSpeed") - voyage().craft.speed;
    // The ship can stop exactly. Any other speed is reached only to within one tick's acceleration.
    const double nearEnough = m_wantedSpeed == 0 ? 0 : settings().number("dangerous.acceleration") / ticksPerSecond;
    if (std::abs(missing) > nearEnough)
        return std::copysign(1, missing);
    m_wantedSpeed.reset();
    return 0;
}

std::vector<TouchButton> DangerousStage::flightButtons() const
{
    std::vector<TouchButton> buttons{TouchButton::of(Action::Laser),
                                     {.label = localised(Label::tr("Speed")), .isThrottle = true}};
    // These buttons have short labels, because three must fit in half of a phone's width.
    const auto add = [&buttons](Action action, const Label &label, bool isLeft) {
        buttons.push_back({.source = TouchButton::of(action).source, .label = localised(label), .isLeft = isLeft});
    };
    add(Action::Cruise, Label::tr("Cruise"), false);
    add(Action::Jump, Label::tr("Jump"), false);
    if (voyage().isFree || voyage().career.levelOf(Upgrade::DockingComputer) > 0)
        add(Action::Dock, Label::tr("Dock", "a ship"), false);
    add(Action::Chart, Label::tr("Chart"), true);
    add(Action::NextView, Label::tr("View", "from a ship"), true);
    add(Action::Compass, Label::tr("Compass"), true);
    return buttons;
}

/// Handles the chart and the views. They take effect without a tick, so they also work while the game is paused.
bool DangerousStage::act(Action action)
{
    static_assert(static_cast<int>(Action::ChaseView) - static_cast<int>(Action::FrontView) ==
                  static_cast<int>(ViewDirection::Chase));
    if (action == Action::Chart && m_chart)
        closeChart({}, false);
    else if (action == Action::Chart)
        openChart();
    else if (action == Action::NextView)
        m_pending.view = static_cast<ViewDirection>((static_cast<int>(m_pending.view.value_or(voyage().view)) + 1) %
                                                    viewDirectionCount);
    else if (action >= Action::FrontView)
        m_pending.view = static_cast<ViewDirection>(static_cast<int>(action) - static_cast<int>(Action::FrontView));
    else
        return false;
    refresh();
    return true;
}

void DangerousStage::pointAt(Vec point)
{
    m_context.controls[0].aim = point;
    m_menu.pointAt(point);
    if (hasMenu())
        m_context.listener.changed();
}

bool DangerousStage::mouseButton(MouseButton button, bool down, Vec point)
{
    m_context.controls[0].aim = point;
    if (button == MouseButton::Right) {
        m_draggingToSteer = down;
    } else if (down && isCovered()) {
        if (screen() != Screen::Chart || !m_chart->click(point / viewUnit(field())))
            return m_menu.click(point);
    } else if (down && m_context.view.inspecting) {
        pick(point);
    } else if (down) {
        m_context.controls[0].press(Switch::of(button), button == MouseButton::Left ? Action::Laser : Action::Cruise);
    }
    return false;
}

bool DangerousStage::wheel(double notches)
{
    if (m_chart && notches != 0) {
        m_chart->showWhole(notches < 0);
        refresh();
    } else if (!hasMenu()) {
        m_wheelTicks = std::clamp(m_wheelTicks + static_cast<int>(std::lround(notches * ticksOfANotch)),
                                  -4 * ticksOfANotch, 4 * ticksOfANotch);
    }
    return m_chart || !hasMenu();
}

void DangerousStage::pick(Vec point)
{
    Voyage shown = voyage();
    shown.view = m_pending.view.value_or(shown.view);
    const Lens lens = Lens::of(field().extent, settings().number("dangerous.fieldOfView"));
    m_picked = bodyAt(lens.size / 2.0 + point, shown, viewerOf(cameraOf(shown, 1), m_lessons), lens);
}

} // namespace sw
