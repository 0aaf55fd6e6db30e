#include "app/play/Game.h"

#include <QApplication>
#include <QKeyEvent>

namespace sw {
namespace {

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

Game::Game(Document &document) : m_cabinet{document}
{
    for (Stage *each : std::initializer_list<Stage *>{&m_asteroids, &m_dangerous}) {
        connect(each, &Stage::stirred, this, &Game::stirred);
        connect(each, &Stage::pausedChanged, this, [this, each] {
            each->hush();
            Q_EMIT pausedChanged();
            Q_EMIT stirred();
        });
        connect(each, &Stage::otherGameRequested, this,
                [this] { choose(m_current == GameId::Asteroids ? GameId::Dangerous : GameId::Asteroids); });
    }
    connect(&document, &Document::changed, this, &Game::stirred);
    connect(&m_gamepad, &Gamepad::buttonChanged, this, &Game::padButton);
    connect(&m_gamepad, &Gamepad::stickFlicked, this, [this](Gamepad::Button direction) {
        if (stage().hasMenu() && !QApplication::activeModalWidget())
            stage().press(*menuKeyOf(direction));
    });
    mixer().setVolume(preferences().muted ? 0 : preferences().volume / 100.0);
}

Stage &Game::stage()
{
    return m_current == GameId::Asteroids ? static_cast<Stage &>(m_asteroids) : m_dangerous;
}

void Game::choose(GameId game)
{
    if (game == m_current)
        return;
    playerLeft();
    stage().hush();
    m_cabinet.controls = {};
    m_current = game;
    Q_EMIT chosen(game);
    Q_EMIT pausedChanged();
    Q_EMIT stirred();
}

void Game::setBindings(const Bindings &bindings)
{
    m_cabinet.bindings = bindings;
    bindings.save();
    Q_EMIT stirred();
}

void Game::setPreferences(const Preferences &preferences)
{
    m_cabinet.preferences = preferences;
    preferences.save();
    mixer().setVolume(preferences.muted ? 0 : preferences.volume / 100.0);
    if (session().hasAutopilot())
        session().setAutopilot(preferences.autopilot);
    Q_EMIT stirred();
}

int Game::advance(std::chrono::nanoseconds elapsed, QDeadlineTimer deadline)
{
    m_gamepad.poll();
    m_cabinet.controls.stick = m_gamepad.stick();
    const int due = stage().isPaused() ? 0 : m_clock.advance(elapsed, stage().speed());
    // A tick may freeze the game. One that is too heavy slows it down, and leaves the window time to answer.
    int ticks = 0;
    for (; ticks < due && !stage().isPaused() && !deadline.hasExpired(); ++ticks)
        tick();
    return ticks;
}

void Game::tick()
{
    stage().tick();
    m_cabinet.controls.endTick();
}

void Game::stepOnce()
{
    stage().setPaused(true);
    stage().stepAside();
    tick();
    stage().hush();
    Q_EMIT stirred();
}

void Game::playerLeft()
{
    if (stage().needsPlayer())
        stage().setPaused(true);
}

void Game::act(const Switch &source, Action action)
{
    if (action == Action::Pause)
        stage().setPaused(!stage().isPaused());
    else if (!stage().act(action))
        m_cabinet.controls.press(source, action);
}

bool Game::key(const QKeyEvent &event)
{
    const Switch source = Switch::of(event);
    const std::optional<Action> action = bindings().actionOf(source, m_current);
    const std::optional<MenuKey> menuKey = menuKeyOf(event.key());
    if (event.isAutoRepeat())
        return action || menuKey;
    if (event.type() == QEvent::KeyRelease) {
        m_cabinet.controls.release(source);
        return action.has_value();
    }
    if (stage().type(event.text()))
        return true;
    if (menuKey && (stage().hasMenu() || !action)) {
        stage().press(*menuKey);
    } else if (action) {
        if (!event.modifiers().testFlag(Qt::ShiftModifier))
            m_cabinet.bindings.learnName(source);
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
        m_cabinet.controls.release(source);
    else if (menuKey && stage().hasMenu())
        stage().press(*menuKey);
    else if (const std::optional<Action> action = bindings().actionOf(source, m_current))
        act(source, *action);
}

void Game::mouseButton(Qt::MouseButton button, bool down, Vec point)
{
    if (!down)
        m_cabinet.controls.release(Switch::ofMouse(button));
    stage().mouseButton(button, down, point);
}

void Game::paint(QPainter &painter, Circumstances circumstances)
{
    circumstances.gamepad = m_gamepad.isConnected();
    circumstances.mouseAim = stage().aimsWithMouse();
    stage().paint(painter, circumstances, stage().isPaused() ? 1 : m_clock.fraction());
}

} // namespace sw
