#include "engine/player/dangerous/DangerousStage.h"

#include "engine/audio/SpaceSounds.h"
#include "engine/player/Frame.h"
#include "engine/player/input/Stick.h"
#include "engine/render/space/Dashboard.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr double sceneHeight = 768;
constexpr int ticksOfANotch = 12;

/// The mouse is a stick whose centre is the middle of the view. `offset` is in the scene's units.
double mouseStick(double offset)
{
    constexpr double deadZone = 14;
    constexpr double travel = 250;
    return std::copysign(std::clamp((std::abs(offset) - deadZone) / travel, 0.0, 1.0), offset);
}

} // namespace

void DangerousStage::restart()
{
    m_voyage = Voyage(settings());
    m_orders = {.fixedAxes = m_orders.fixedAxes};
    m_debris = {};
    m_screens = {};
    m_picked = SpaceBodyId::None;
    setStarsWrap(!m_starsLeftAt);
    setPaused(false);
    m_context.listener.voyageRestarted();
}

void DangerousStage::refresh()
{
    std::vector<Menu::Item> items;
    if (hasMenu()) {
        items = {{localised(Label::tr("Resume")), [this] { setPaused(false); }},
                 {localised(Label::tr("Restart at Lave")), [this] { restart(); }}};
        if (!m_context.view.standalone)
            items.push_back({localised(Label::tr("Play Asteroids")), [this] { m_context.choose(GameId::Asteroids); }});
    }
    m_menu.setItems(std::move(items), -125, field());
    if (m_context.view.inspecting && !m_voyage.find(m_picked))
        pick({0, 0});
    m_context.listener.changed();
}

void DangerousStage::setCourse(SystemId destination, bool jump)
{
    setDestination(m_voyage, destination);
    m_orders.jump = jump;
    if (jump)
        setPaused(false);
}

void DangerousStage::setStarsWrap(bool on)
{
    m_starsLeftAt = on ? std::nullopt : std::optional(cameraOf(m_voyage, 1).pose().position);
    refresh();
}

void DangerousStage::chooseVertex(std::size_t vertex)
{
    m_vertex = vertex;
    refresh();
}

SpaceInput DangerousStage::takeInput()
{
    Controls &controls = m_context.controls[0];
    SpaceInput input = std::exchange(m_orders, {.fixedAxes = m_orders.fixedAxes});
    Vec stick = controls.sticks.left == Vec(0, 0) ? withoutDeadZone(controls.thumbs.left) : controls.sticks.left;
    if (controls.aim && (m_draggingToSteer || aimsWithMouse()) && stick == Vec(0, 0))
        stick = {mouseStick(controls.aim->x), mouseStick(-controls.aim->y)};
    input.roll = controls.axis(Action::RollLeft, Action::RollRight, stick.x);
    input.climb = controls.axis(Action::Dive, Action::Climb, stick.y);
    const int wheel = std::clamp(m_wheelTicks, -1, 1);
    m_wheelTicks -= wheel;
    input.throttle = controls.axis(Action::Slower, Action::Faster, wheel);
    input.fire = controls.isDown(Action::Laser);
    input.cruise = controls.isDown(Action::Cruise);
    input.jump = input.jump || controls.wasPressed(Action::Jump);
    input.nextDestination = controls.wasPressed(Action::NextDestination);
    input.nextMark = controls.wasPressed(Action::Compass);
    return input;
}

std::vector<TouchButton> DangerousStage::touchButtons() const
{
    using enum Action;
    if (hasMenu())
        return {TouchButton::accept()};
    std::vector<TouchButton> buttons;
    for (const Action action : {Laser, Faster, Slower, Cruise, NextView, Compass, NextDestination, Jump})
        buttons.push_back(TouchButton::of(action));
    return buttons;
}

void DangerousStage::tick()
{
    const SpaceEvents events = step(m_voyage, settings(), takeInput());
    m_debris.advance(events);
    m_screens.follow(m_voyage, events);
    playSpaceSounds(m_context.mixer, m_voyage, settings(), events);
}

/// These need no tick, and so work while it is paused.
bool DangerousStage::act(Action action)
{
    static_assert(static_cast<int>(Action::ChaseView) - static_cast<int>(Action::FrontView) ==
                  static_cast<int>(ViewDirection::Chase));
    if (action == Action::Chart)
        m_context.listener.chartToggled();
    else if (action == Action::NextView)
        m_voyage.view = static_cast<ViewDirection>((static_cast<int>(m_voyage.view) + 1) % viewDirectionCount);
    else if (action >= Action::FrontView)
        m_voyage.view = static_cast<ViewDirection>(static_cast<int>(action) - static_cast<int>(Action::FrontView));
    else
        return false;
    return true;
}

void DangerousStage::press(MenuKey key)
{
    if (key == MenuKey::Back)
        setPaused(!isPaused());
    else if (hasMenu())
        m_menu.press(key);
    else if (key == MenuKey::Accept)
        setPaused(false);
}

void DangerousStage::pointAt(Vec point)
{
    m_context.controls[0].aim = point;
    m_menu.pointAt(point);
    if (hasMenu())
        m_context.listener.changed();
}

void DangerousStage::mouseButton(MouseButton button, bool down, Vec point)
{
    m_context.controls[0].aim = point;
    if (button == MouseButton::Right) {
        m_draggingToSteer = down;
    } else if (down && hasMenu()) {
        m_menu.click(point);
    } else if (down && m_context.view.inspecting) {
        pick(point);
    } else if (down) {
        m_context.controls[0].press(Switch::of(button), button == MouseButton::Left ? Action::Laser : Action::Cruise);
    }
}

void DangerousStage::wheel(double notches)
{
    m_wheelTicks = std::clamp(m_wheelTicks + static_cast<int>(std::lround(notches * ticksOfANotch)), -4 * ticksOfANotch,
                              4 * ticksOfANotch);
}

Field DangerousStage::field() const
{
    return {m_context.view.size * (sceneHeight / m_context.view.size.y)};
}

void DangerousStage::pick(Vec point)
{
    const Lens lens = Lens::of(field().extent, settings().number("dangerous.fieldOfView"));
    m_picked = bodyAt(lens.size / 2.0 + point, m_voyage, lens);
}

void DangerousStage::paint(Frame &frame, double time) const
{
    const SpaceView::Options options{{frame.pixels.width, frame.pixels.height},
                                     time,
                                     frame.pixelRatio,
                                     m_context.preferences.wireframe,
                                     m_starsLeftAt};
    frame.space.draw(m_voyage, m_context.project(), m_debris, options);
    frame.drawing.clear();
    frame.sample.reset();
    Page page(frame.drawing, settings(), field());
    if (m_context.view.inspecting) {
        frame.sample =
            paintOverlay(frame.space, options, m_voyage, m_context.project(), *m_voyage.find(m_picked), m_vertex);
        constexpr std::array names{Label::tr("right"), Label::tr("up"), Label::tr("forward")};
        for (std::size_t axis = 0; axis < names.size(); ++axis)
            page.write(localised(names[axis]),
                       (frame.sample->basisTips[axis] / Vec(options.size) * 2.0 - 1.0) * page.corner(), {12});
    }
    frame.space.paint(frame.pixels, frame.parallelFor);

    const bool showsMenu = hasMenu() && !m_context.view.keysElsewhere;
    m_screens.veil(page, showsMenu, m_context.preferences.calm);
    drawDashboard(page, m_voyage, settings());
    m_screens.draw(page, m_voyage, *this, showsMenu ? &m_menu : nullptr);
    frame.display.paint(frame.pixels, frame.drawing, settings(),
                        {.plain = m_context.preferences.plainLines, .over = field()});
}

} // namespace sw
