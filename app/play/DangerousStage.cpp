#include "app/play/DangerousStage.h"

#include "engine/audio/SpaceSounds.h"
#include "engine/render/space/Dashboard.h"

#include <QPainter>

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

DangerousStage::DangerousStage(Cabinet &cabinet) : m_cabinet(cabinet), m_voyage(settings()), m_screens(cabinet.bindings)
{
    connect(&cabinet.document, &Document::opened, this, &DangerousStage::restart);
}

void DangerousStage::restart()
{
    m_voyage = Voyage(settings());
    m_orders = {.fixedAxes = m_orders.fixedAxes};
    m_debris = {};
    m_screens.forget();
    m_picked = SpaceBodyId::None;
    setStarsWrap(!m_starsLeftAt);
    setPaused(false);
    Q_EMIT restarted();
}

void DangerousStage::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    m_stepping = false;
    m_screens.menu.reset();
    m_screens.menu.setItems({{tr("Resume"), [this] { setPaused(false); }},
                             {tr("Restart at Lave"), [this] { restart(); }},
                             {tr("Play Asteroids"), [this] { Q_EMIT otherGameRequested(); }}});
    Q_EMIT pausedChanged();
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
    Q_EMIT stirred();
}

void DangerousStage::chooseVertex(std::size_t vertex)
{
    m_vertex = vertex;
    Q_EMIT stirred();
}

SpaceInput DangerousStage::takeInput()
{
    Controls &controls = m_cabinet.controls;
    SpaceInput input = std::exchange(m_orders, {.fixedAxes = m_orders.fixedAxes});
    Vec stick = controls.stick;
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

void DangerousStage::tick()
{
    const SpaceEvents events = step(m_voyage, settings(), takeInput());
    m_debris.advance(events);
    m_screens.follow(m_voyage, events);
    playSpaceSounds(m_cabinet.mixer, m_voyage, settings(), events);
}

/// These need no tick, and so work while it is paused.
bool DangerousStage::act(Action action)
{
    if (action == Action::Chart)
        Q_EMIT chartToggled();
    else if (action == Action::NextView)
        m_voyage.view = static_cast<ViewDirection>((static_cast<int>(m_voyage.view) + 1) % viewDirectionCount);
    else if (action >= Action::FrontView)
        m_voyage.view = static_cast<ViewDirection>(static_cast<int>(action) - static_cast<int>(Action::FrontView));
    else
        return false;
    Q_EMIT stirred();
    return true;
}

void DangerousStage::press(MenuKey key)
{
    if (key == MenuKey::Back)
        setPaused(!m_paused);
    else if (hasMenu())
        m_screens.menu.press(key);
    else if (key == MenuKey::Accept)
        setPaused(false);
    Q_EMIT stirred();
}

void DangerousStage::pointAt(Vec point)
{
    m_cabinet.controls.aim = point;
    if (hasMenu() && m_screens.menu.pointAt(point))
        Q_EMIT stirred();
}

void DangerousStage::mouseButton(Qt::MouseButton button, bool down, Vec point)
{
    m_cabinet.controls.aim = point;
    if (button == Qt::RightButton) {
        m_draggingToSteer = down;
    } else if (down && hasMenu()) {
        m_screens.menu.click(point);
    } else if (down && m_studying) {
        const Lens &lens = m_view.raster().lens();
        m_picked = bodyAt(lens.size / 2.0 + point * (lens.size.y / sceneHeight), m_voyage, lens);
    } else if (down) {
        m_cabinet.controls.press(Switch::ofMouse(button), button == Qt::LeftButton ? Action::Laser : Action::Cruise);
    }
    Q_EMIT stirred();
}

void DangerousStage::wheel(double notches)
{
    m_wheelTicks = std::clamp(m_wheelTicks + static_cast<int>(std::lround(notches * ticksOfANotch)), -4 * ticksOfANotch,
                              4 * ticksOfANotch);
}

Vec DangerousStage::extentIn(Vec room) const
{
    return room * (sceneHeight / room.y);
}

void DangerousStage::sample(const SpaceView::Options &options, Page &page)
{
    if (!m_voyage.find(m_picked))
        m_picked = bodyAt(m_view.raster().lens().size / 2.0, m_voyage, m_view.raster().lens());
    const PipelineSample result =
        paintOverlay(m_view, options, m_voyage, m_cabinet.document.project(), *m_voyage.find(m_picked), m_vertex);
    const std::array names{tr("right"), tr("up"), tr("forward")};
    for (std::size_t axis = 0; axis < names.size(); ++axis)
        page.write(names[axis].toStdString(),
                   (result.basisTips[axis] / m_view.raster().lens().size * 2.0 - 1.0) * page.corner(), {12});
    Q_EMIT studied(result);
}

void DangerousStage::paint(QPainter &painter, const Circumstances &circumstances, double time)
{
    const Field scene{circumstances.extent};
    QImage &image = m_frame.begin(painter, scene);
    if (image.isNull())
        return;
    const SpaceView::Options options{{image.width(), image.height()},
                                     time,
                                     painter.device()->devicePixelRatio(),
                                     m_cabinet.preferences.wireframe,
                                     m_starsLeftAt};
    m_view.draw(m_voyage, m_cabinet.document.project(), m_debris, options);
    m_drawing.clear();
    Page page(m_drawing, settings(), scene);
    m_studying = circumstances.studying;
    if (m_studying)
        sample(options, page);
    m_view.paint(pixelsOf(image), parallelForInPool);

    const bool showsMenu = hasMenu() && !circumstances.keysElsewhere;
    m_screens.veil(page, showsMenu, m_cabinet.preferences.calm);
    drawDashboard(page, m_voyage, settings());
    m_screens.draw(page, m_voyage, circumstances, m_paused, showsMenu);
    m_display.paint(pixelsOf(image), m_drawing, settings(), {.plain = m_cabinet.preferences.plainLines, .over = scene});
    m_frame.show(painter, m_drawing);
}

} // namespace sw
