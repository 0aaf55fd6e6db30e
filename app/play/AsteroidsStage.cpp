#include "app/play/AsteroidsStage.h"

#include "editor/document/ConfigOf.h"
#include "engine/render/Hud.h"

#include <QPainter>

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
    for (const auto signal : {&Session::started, &Session::sought, &Session::resumed}) {
        connect(&m_session, signal, this, [this] {
            m_effects.clear();
            m_ghosts.forget();

            hush();
            m_cabinet.controls.endTick(); // Forgets what was tapped before.
            m_cabinet.controls.aim.reset();
            Q_EMIT stirred();
        });
    }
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

    m_effects.advance(m_session.world(), m_session.config(), events);
    if (!m_session.isDemo())
        m_soundscape.follow(m_session.world(), m_session.config(), events);
}

bool AsteroidsStage::aimsWithMouse() const
{
    return m_cabinet.preferences.mouseAim || m_session.config().flag("ship.mouseAim");
}

void AsteroidsStage::pointAt(Vec point)
{
    m_screens.pointAt(point);
    m_cabinet.controls.aim = point;
}

void AsteroidsStage::mouseButton(Qt::MouseButton button, bool down, Vec point)
{
    if (down && isPaused() && m_studying && !m_screens.covers(true)) {
        Q_EMIT picked(point);
    } else if (down && hasMenu()) {
        m_screens.click(point);
    } else if (down && aimsWithMouse() && (button == Qt::LeftButton || button == Qt::RightButton)) {
        m_cabinet.controls.aim = point;
        m_cabinet.controls.press(Switch::ofMouse(button), button == Qt::LeftButton ? Action::Fire : Action::Thrust);
    }
}

void AsteroidsStage::setMicroscope(const Microscope &microscope)
{
    if (std::exchange(m_microscope, microscope) != microscope)
        Q_EMIT stirred();
}

void AsteroidsStage::drawCounts()
{
    Page page(m_drawing, m_session.config());
    const QStringList lines{
        tr("Bodies: %1").arg(m_session.world().bodies.size()),
        tr("Pairs after the circles: %1").arg(m_session.broadPhase().pairs),
        tr("Hits: %1").arg(std::ranges::count(m_session.lastEvents(), EventType::Hit, &Event::type))};
    for (qsizetype i = 0; i < lines.size(); ++i)
        page.write(lines[i].toStdString(),
                   {24 - page.corner().x, page.corner().y - 104 + 23.0 * static_cast<double>(i)},
                   {13, 0.8, Align::Left});
}

Moment AsteroidsStage::moment(double time) const
{
    const bool calm = isPaused() || m_cabinet.preferences.calm;
    return {time, calm || m_session.isDemo() ? Vec(0, 0) : m_effects.shake(), calm};
}

void AsteroidsStage::paint(QPainter &painter, const Circumstances &circumstances, double time)
{
    const World &world = m_session.world();
    const LevelConfig &config = m_session.config();
    QImage &image = m_frame.begin(painter, config.field());
    if (image.isNull())
        return;
    const bool covered = m_screens.covers(circumstances.wantsRoom());
    m_drawing.clear();
    m_drawing.setOpacity(covered ? backdropOpacity : 1);
    m_studying = circumstances.studying;
    const bool asBuffer = m_studying && m_microscope.wholeField;
    if (asBuffer) {
        QPainter(&image).drawImage(image.rect(), fieldImage(world, config, *m_microscope.colours));
        time = 1;
    } else {
        drawWorld(m_drawing, world, config, moment(time));
        m_effects.draw(m_drawing, config, moment(time));
    }
    m_drawing.setOpacity(1);
    m_ghosts.follow(m_session, configOf(m_cabinet.document));
    m_ghosts.draw(m_drawing, m_session);
    if (!m_session.isDemo() || !covered)
        drawHud(m_drawing, world, config);
    if (!m_session.isDemo() && !covered && !(m_session.isRewound() && isPaused()))
        drawBanner(m_drawing, world, config);
    m_screens.draw(m_drawing, circumstances);
    if (m_studying) {
        drawBoundingCircles(
            m_drawing, world, config, moment(time),
            {{{m_microscope.red, m_microscope.colours->red}, {m_microscope.green, m_microscope.colours->green}}});
        drawCounts();
    }

    const Preferences &preferences = m_cabinet.preferences;
    const double fading = std::exp2(-static_cast<double>(m_sincePaint.restart()) / afterglowHalfLife);
    m_display.paint(pixelsOf(image), m_drawing, config,
                    {preferences.plainLines, preferences.afterglow && !isPaused() ? fading : 0,
                     asBuffer ? std::optional(config.field()) : std::nullopt});
    m_frame.show(painter, m_drawing);
}

} // namespace sw
