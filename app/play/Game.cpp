#include "app/play/Game.h"

#include "engine/render/Hud.h"

#include <QApplication>
#include <QKeyEvent>

namespace sw {
namespace {

/// How much of the game shows through a screen with a menu.
constexpr double backdropOpacity = 0.4;

std::optional<MenuKey> menuKeyOf(int key)
{
    switch (key) {
    case Qt::Key_Up:
        return MenuKey::Up;
    case Qt::Key_Down:
        return MenuKey::Down;
    case Qt::Key_Left:
        return MenuKey::Left;
    case Qt::Key_Right:
        return MenuKey::Right;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return MenuKey::Accept;
    case Qt::Key_Escape:
        return MenuKey::Back;
    case Qt::Key_Backspace:
        return MenuKey::Erase;
    default:
        return {};
    }
}

std::optional<MenuKey> menuKeyOf(Gamepad::Button button)
{
    using enum Gamepad::Button;
    constexpr std::array pairs{std::pair(Up, MenuKey::Up),     std::pair(Down, MenuKey::Down),
                               std::pair(Left, MenuKey::Left), std::pair(Right, MenuKey::Right),
                               std::pair(A, MenuKey::Accept),  std::pair(Start, MenuKey::Accept),
                               std::pair(B, MenuKey::Back)};
    const auto found = std::ranges::find_if(pairs, [button](const auto &pair) { return pair.first == button; });
    return found == pairs.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Game::Game(Document &document) : m_session(document), m_screens(document, m_session, m_bindings)
{
    connect(&m_session, &Session::ticked, this, &Game::follow);
    connect(&m_session, &Session::started, this, [this] {
        m_effects.clear();
        m_soundscape.hush();
        m_controls.take(); // Forgets what was tapped in the last game.
    });
    connect(&m_session, &Session::pausedChanged, this, [this] {
        m_soundscape.hush();
        Q_EMIT stirred();
    });
    connect(&document, &Document::changed, this, &Game::stirred);
    connect(&m_screens, &Screens::changed, this, &Game::stirred);
    connect(&m_gamepad, &Gamepad::buttonChanged, this, &Game::padButton);
    connect(&m_gamepad, &Gamepad::stickFlicked, this, [this](Gamepad::Button direction) {
        if (m_screens.hasMenu() && !QApplication::activeModalWidget())
            m_screens.press(*menuKeyOf(direction));
    });
    m_mixer.setVolume(m_preferences.muted ? 0 : m_preferences.volume / 100.0);
}

void Game::setBindings(const Bindings &bindings)
{
    m_bindings = bindings;
    m_bindings.save();
    Q_EMIT stirred();
}

void Game::setPreferences(const Preferences &preferences)
{
    m_preferences = preferences;
    m_preferences.save();
    m_mixer.setVolume(preferences.muted ? 0 : preferences.volume / 100.0);
    if (m_session.hasAutopilot())
        m_session.setAutopilot(preferences.autopilot);
    Q_EMIT stirred();
}

int Game::advance(std::chrono::nanoseconds elapsed)
{
    m_gamepad.poll();
    m_controls.setStick(m_gamepad.turn());
    if (!aimsWithMouse())
        m_controls.aimAt({});
    const int ticks = m_session.isPaused() ? 0 : m_clock.advance(elapsed);
    for (int tick = 0; tick < ticks; ++tick)
        m_session.tick(m_controls.take());
    return ticks;
}

void Game::stepOnce()
{
    m_session.setPaused(true);
    m_screens.stepAside();
    m_session.tick(m_controls.take());
    m_soundscape.hush();
    Q_EMIT stirred();
}

void Game::playerLeft()
{
    if (m_session.isFlownByHand())
        m_session.setPaused(true);
}

void Game::follow(const Events &events)
{
    m_effects.advance(m_session.world(), m_session.rules(), events);
    if (!m_session.isDemo())
        m_soundscape.follow(m_session.world(), m_session.rules(), events);
}

void Game::act(const Switch &source, Action action)
{
    if (action == Action::Pause)
        m_session.setPaused(!m_session.isPaused());
    else
        m_controls.press(source, action);
}

bool Game::key(const QKeyEvent &event)
{
    const Switch source = Switch::of(event);
    const std::optional<Action> action = m_bindings.actionOf(source);
    const std::optional<MenuKey> menuKey = menuKeyOf(event.key());
    if (event.isAutoRepeat())
        return action || menuKey;
    if (event.type() == QEvent::KeyRelease) {
        m_controls.release(source);
        return action.has_value();
    }
    if (m_screens.type(event.text()))
        return true;
    if (menuKey && (m_screens.hasMenu() || !action)) {
        m_screens.press(*menuKey);
    } else if (action) {
        m_bindings.learnName(source);
        act(source, *action);
    }
    return action || menuKey;
}

void Game::padButton(int button, bool down)
{
    const Switch source = Switch::ofPad(button);
    const std::optional<MenuKey> menuKey = menuKeyOf(static_cast<Gamepad::Button>(button));
    // A pad has no focus of its own, and would go on playing behind a dialog or another program.
    if (!down || QApplication::activeModalWidget() || !QApplication::activeWindow())
        m_controls.release(source);
    else if (menuKey && m_screens.hasMenu())
        m_screens.press(*menuKey);
    else if (const std::optional<Action> action = m_bindings.actionOf(source))
        act(source, *action);
}

bool Game::aimsWithMouse() const
{
    return m_preferences.mouseAim || m_session.rules().flag("ship.mouseAim");
}

void Game::pointAt(Vec point)
{
    m_screens.pointAt(point);
    if (aimsWithMouse())
        m_controls.aimAt(point);
}

void Game::mouseButton(Qt::MouseButton button, bool down, Vec point)
{
    const Switch source{Switch::Type::MouseButton, static_cast<int>(button)};
    if (!down) {
        m_controls.release(source);
    } else if (m_screens.hasMenu()) {
        m_screens.click(point);
    } else if (aimsWithMouse() && (button == Qt::LeftButton || button == Qt::RightButton)) {
        m_controls.aimAt(point);
        m_controls.press(source, button == Qt::LeftButton ? Action::Fire : Action::Thrust);
    }
}

Moment Game::moment() const
{
    const bool still = m_session.isPaused();
    return {still ? 1 : m_clock.fraction(),
            still || m_preferences.calm || m_session.isDemo() ? Vec(0, 0) : m_effects.shake(),
            still || m_preferences.calm};
}

void Game::draw(Drawing &drawing, Circumstances circumstances)
{
    circumstances.gamepad = m_gamepad.isConnected();
    circumstances.mouseAim = aimsWithMouse();
    const World &world = m_session.world();
    const Rules &rules = m_session.rules();
    const bool covered = m_screens.covers(circumstances.wantsRoom());
    drawing.setOpacity(covered ? backdropOpacity : 1);
    drawWorld(drawing, world, rules, moment());
    m_effects.draw(drawing, rules, moment());
    drawing.setOpacity(1);
    if (!m_session.isDemo() || !covered)
        drawHud(drawing, world, rules);
    if (!m_session.isDemo() && !covered)
        drawBanner(drawing, world, rules);
    m_screens.draw(drawing, circumstances);
}

} // namespace sw
