#include "app/play/AsteroidsStage.h"

#include "engine/render/Hud.h"

namespace sw {
namespace {

/// How much of the game shows through a screen with a menu.
constexpr double backdropOpacity = 0.35;
constexpr double afterglowHalfLife = 45; ///< Milliseconds.

} // namespace

AsteroidsStage::AsteroidsStage(Cabinet &cabinet)
    : m_cabinet(cabinet),
      m_session(cabinet.document),
      m_screens(cabinet.document, m_session, cabinet.bindings),
      m_soundscape(cabinet.mixer)
{
    connect(&m_session, &Session::ticked, this, &AsteroidsStage::follow);
    connect(&m_session, &Session::started, this, [this] {
        m_effects.clear();
        hush();
        m_cabinet.controls.endTick(); // Forgets what was tapped in the last game.
    });
    connect(&m_session, &Session::pausedChanged, this, &Stage::pausedChanged);
    connect(&m_screens, &Screens::changed, this, &Stage::stirred);
    connect(&m_screens, &Screens::dangerousRequested, this, &Stage::otherGameRequested);
    m_sincePaint.start();
}

void AsteroidsStage::tick()
{
    Controls &controls = m_cabinet.controls;
    const double turn = controls.axis(Action::Left, Action::Right, controls.stick.x);
    // The ship faces the mouse until a key or the stick turns it.
    if (turn != 0 || !aimsWithMouse())
        controls.aim.reset();
    m_session.tick({.turn = turn,
                    .thrust = controls.isDown(Action::Thrust),
                    .fire = controls.wasPressed(Action::Fire),
                    .holdFire = controls.isHeld(Action::Fire),
                    .hyperspace = controls.wasPressed(Action::Hyperspace),
                    .aim = controls.aim});
}

void AsteroidsStage::follow(const Events &events)
{
    m_effects.advance(m_session.world(), m_session.rules(), events);
    if (!m_session.isDemo())
        m_soundscape.follow(m_session.world(), m_session.rules(), events);
}

bool AsteroidsStage::aimsWithMouse() const
{
    return m_cabinet.preferences.mouseAim || m_session.rules().flag("ship.mouseAim");
}

void AsteroidsStage::pointAt(Vec point)
{
    m_screens.pointAt(point);
    m_cabinet.controls.aim = point;
}

void AsteroidsStage::mouseButton(Qt::MouseButton button, bool down, Vec point)
{
    if (down && hasMenu()) {
        m_screens.click(point);
    } else if (down && aimsWithMouse() && (button == Qt::LeftButton || button == Qt::RightButton)) {
        m_cabinet.controls.aim = point;
        m_cabinet.controls.press(Switch::ofMouse(button), button == Qt::LeftButton ? Action::Fire : Action::Thrust);
    }
}

void AsteroidsStage::setWatched(BodyId red, BodyId green)
{
    if (std::exchange(m_watched, {red, green}) != std::pair(red, green))
        Q_EMIT stirred();
}

Moment AsteroidsStage::moment(double time) const
{
    const bool calm = isPaused() || m_cabinet.preferences.calm;
    return {time, calm || m_session.isDemo() ? Vec(0, 0) : m_effects.shake(), calm};
}

void AsteroidsStage::paint(QPainter &painter, const Circumstances &circumstances, double time)
{
    const World &world = m_session.world();
    const Rules &rules = m_session.rules();
    const bool covered = m_screens.covers(circumstances.wantsRoom());
    m_drawing.clear();
    m_drawing.setOpacity(covered ? backdropOpacity : 1);
    drawWorld(m_drawing, world, rules, moment(time));
    m_effects.draw(m_drawing, rules, moment(time));
    m_drawing.setOpacity(1);
    if (!m_session.isDemo() || !covered)
        drawHud(m_drawing, world, rules);
    if (!m_session.isDemo() && !covered)
        drawBanner(m_drawing, world, rules);
    m_screens.draw(m_drawing, circumstances);
    if (circumstances.studying)
        drawBoundingCircles(m_drawing, world, rules, moment(time), m_watched.first, m_watched.second);

    const Preferences &preferences = m_cabinet.preferences;
    const double fading = std::exp2(-static_cast<double>(m_sincePaint.restart()) / afterglowHalfLife);
    m_display.paint(painter, m_drawing, rules,
                    {preferences.plainLines, preferences.afterglow && !isPaused() ? fading : 0});
}

} // namespace sw
