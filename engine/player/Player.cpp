#include "engine/player/Player.h"

#include "engine/player/dangerous/DangerousStage.h"

namespace sw {
namespace {

std::optional<MenuKey> menuKeyOf(const Switch &source)
{
    using enum MenuKey;
    static const std::vector<std::pair<Switch, MenuKey>> keys{
        {Switch::of(Key::Up), Up},          {Switch::of(PadButton::Up), Up},
        {Switch::of(Key::Down), Down},      {Switch::of(PadButton::Down), Down},
        {Switch::of(Key::Left), Left},      {Switch::of(PadButton::Left), Left},
        {Switch::of(Key::Right), Right},    {Switch::of(PadButton::Right), Right},
        {Switch::of(Key::Return), Accept},  {Switch::of(PadButton::A), Accept},
        {Switch::of(Key::Enter), Accept},   {Switch::of(PadButton::Start), Accept},
        {Switch::of(Key::Escape), Back},    {Switch::of(PadButton::B), Back},
        {Switch::ofUsKey('W'), Up},         {Switch::ofUsKey('S'), Down},
        {Switch::ofUsKey('A'), Left},       {Switch::ofUsKey('D'), Right},
        {Switch::of(Key::Backspace), Erase}};
    const auto found = std::ranges::find(keys, source, &std::pair<Switch, MenuKey>::first);
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

void setVolumes(Mixer &mixer, const Preferences &preferences)
{
    mixer.setVolume(preferences.gain());
    mixer.setMusicVolume(preferences.musicVolume / 100.0);
}

} // namespace

Player::Player(ProjectPointer project, Storage &storage, Listener &listener, std::uint64_t seed,
               std::unique_ptr<Stage> (*makeDangerous)(Context &))
    : m_context{storage, listener, std::make_unique<GameConfig>(std::move(project)), Random(seed),
                [this](GameId game) { choose(game); }},
      m_dangerous(makeDangerous ? makeDangerous(m_context) : nullptr)
{
    setVolumes(mixer(), preferences());
}

DangerousStage &Player::dangerous()
{
    return static_cast<DangerousStage &>(*m_dangerous);
}

void Player::open(ProjectPointer project)
{
    m_asteroids.forgetChoices();
    openVersion(std::move(project));
}

void Player::openVersion(ProjectPointer project)
{
    m_context.gameConfig = std::make_unique<GameConfig>(std::move(project));
    m_asteroids.showTitle();
    if (m_dangerous)
        m_dangerous->showTitle();
}

void Player::edit(ProjectPointer project)
{
    if (project == m_context.gameConfig->projectPointer())
        return;
    m_context.gameConfig = std::make_unique<GameConfig>(std::move(project), m_context.gameConfig.get());
    m_asteroids.followProject();
    if (m_dangerous)
        m_dangerous->refresh();
}

void Player::setOrigin(Origin origin)
{
    m_context.origin = std::move(origin);
    m_asteroids.followProject();
}

void Player::setSurroundings(Surroundings surroundings)
{
    m_context.view.surroundings = std::move(surroundings);
    stage().refresh();
}

void Player::setBindings(const Bindings &bindings)
{
    m_context.bindings = bindings;
    bindings.save(m_context.storage);
    stage().refresh();
}

void Player::setPreferences(const Preferences &preferences)
{
    m_context.preferences = preferences;
    preferences.save(m_context.storage);
    setVolumes(mixer(), preferences);
    m_asteroids.setAutopilot(m_asteroids.hasAutopilot());
}

void Player::choose(GameId game)
{
    if (game == current())
        return;
    playerLeft();
    stage().releaseSounds();
    m_context.controls = {};
    m_stage = game == GameId::Asteroids ? &m_asteroids : m_dangerous.get();
    stage().refresh();
    m_context.listener.chosen(game);
    m_context.listener.pausedChanged();
}

int Player::advance(std::int64_t nanoseconds, const std::function<bool()> &isOutOfTime)
{
    if (!stage().repeatsPresses())
        m_repeater.stop();
    m_repeater.advance(nanoseconds);
    const int due = stage().isPaused() ? 0 : m_clock.advance(nanoseconds, stage().speed());
    int ticks = 0;
    for (; ticks < due && !stage().isPaused() && !(isOutOfTime && isOutOfTime()); ++ticks)
        tick();
    return ticks;
}

void Player::tick()
{
    stage().tick();
    std::ranges::for_each(m_context.controls, &Controls::endTick);
    stage().refresh();
}

void Player::stepOnce()
{
    stage().setRunState(RunState::Stepping);
    tick();
    stage().releaseSounds();
}

void Player::playerLeft()
{
    if (stage().needsPlayer())
        stage().setPaused(true);
}

std::size_t Player::playerOfPad(std::size_t pad) const
{
    const auto [first, second] = m_stage->layouts();
    if (!first || !second)
        return second ? 1 : 0;
    return m_context.view.gamepads == 1 ? 1 : pad % 2;
}

std::optional<Player::Meaning> Player::meaningOf(const Switch &source) const
{
    const Stage::Layouts layouts = m_stage->layouts();
    for (std::size_t player = 0; player < layouts.size(); ++player) {
        const std::optional<Layout> layout = layouts[player];
        if (!layout || (source.type == Switch::Type::PadButton && playerOfPad(source.pad) != player))
            continue;
        if (source.type == Switch::Type::Touch && m_stage->sharesTouchScreen() && source.pad != player)
            continue;
        if (source.type == Switch::Type::Touch)
            return Meaning{player, static_cast<Action>(source.code)};
        if (const std::optional<Action> action = bindings().actionOf(source, *layout))
            return Meaning{player, *action};
    }
    return {};
}

bool Player::uses(const Switch &source) const
{
    return meaningOf(source) || menuKeyOf(source);
}

bool Player::press(const Switch &source, std::string_view letter)
{
    m_clicks.end();
    if (const std::optional<MenuKey> key = menuKeyOf(source);
        letter.empty() && (key == MenuKey::Up || key == MenuKey::Down) && stage().repeatsPresses())
        m_repeater.start(source, [this, source] { handlePress(source, {}); });
    return handlePress(source, letter);
}

bool Player::handlePress(const Switch &source, std::string_view letter)
{
    const std::optional<Meaning> meaning = meaningOf(source);
    const std::optional<Action> action = meaning ? std::optional(meaning->action) : std::nullopt;
    const std::optional<MenuKey> menuKey = menuKeyOf(source);
    const bool typed = !stage().isAsking() && !letter.empty() && stage().type(letter, action);
    m_context.bindings.learnName(source);
    if (typed) {
        // The letter went into the initials or the chart's search, so the key's usual action is skipped.
    } else if (stage().isAsking()) {
        if (menuKey)
            stage().answer(*menuKey);
    } else if (menuKey && (stage().hasMenu() || (!action && source.type != Switch::Type::PadButton))) {
        stage().press(*menuKey);
    } else if (action == Action::Pause) {
        stage().setPaused(!stage().isPaused());
    } else if (meaning && !stage().act(meaning->action)) {
        m_context.controls[meaning->player].press(source, meaning->action);
    }
    stage().refresh();
    return typed || action || menuKey;
}

void Player::release(const Switch &source)
{
    m_repeater.release(source);
    for (Controls &controls : m_context.controls)
        controls.release(source);
}

void Player::releaseKeysAndMouse()
{
    m_repeater.stop();
    std::ranges::for_each(m_context.controls, &Controls::releaseKeysAndMouse);
}

void Player::setGamepads(std::span<const Sticks> pads, bool hasFocus)
{
    setView(&ViewState::gamepads, pads.size());
    m_padFlicks.resize(pads.size());
    for (Controls &controls : m_context.controls)
        controls.sticks = {};
    const auto strength = [](Vec stick) { return lengthSquared(stick); };
    for (std::size_t pad = 0; pad < pads.size(); ++pad) {
        Sticks &sticks = m_context.controls[playerOfPad(pad)].sticks;
        sticks.left = std::ranges::max(sticks.left, withoutDeadZone(pads[pad].left), {}, strength);
        // The right stick stays raw, and the games give it a round dead zone. A dead zone on each axis would pull the
        // aim towards the axes.
        sticks.right = std::ranges::max(sticks.right, pads[pad].right, {}, strength);
        const bool wasOver = m_padFlicks[pad].isOver();
        if (const std::optional<PadButton> direction = m_padFlicks[pad].follow(pads[pad].left); hasFocus)
            flick(direction);
        if (wasOver && !m_padFlicks[pad].isOver())
            m_repeater.stop();
    }
}

void Player::flick(std::optional<PadButton> direction)
{
    if (direction && stage().hasMenu())
        press(Switch::of(*direction));
}

void Player::setThumbs(const Sticks &thumbs)
{
    const std::size_t person = stage().layouts()[0] ? 0 : 1;
    m_context.controls[person].thumbs = thumbs;
    m_context.controls[1 - person].thumbs = {};
    // On a shared screen each person has room for only one stick, so that stick both steers and aims.
    if (stage().sharesTouchScreen()) {
        m_context.controls[0].thumbs = {thumbs.left, thumbs.left};
        m_context.controls[1].thumbs = {thumbs.right, thumbs.right};
    }
}

void Player::mouseButton(MouseButton button, bool down, Vec point, double milliseconds)
{
    if (!down)
        release(Switch::of(button));
    else if (!m_clicks.admit({point / viewUnit(stage().field()), milliseconds, stage().hasMenu()}))
        return;
    if (stage().mouseButton(button, down, point))
        m_clicks.noteChoice();
    else if (down && stage().repeatsPresses())
        m_repeater.start(Switch::of(button), [this, button, point] { stage().mouseButton(button, true, point); });
    stage().refresh();
}

void Player::touch(const Switch &source, double milliseconds)
{
    // The buttons of a rewound game appear in the same places as the flight buttons, so a double tap could hit both. To
    // prevent that, all taps on buttons count as clicks at one point far outside the picture.
    constexpr Vec onTheButtons(1e6, 1e6);
    const bool worksAMenu = menuKeyOf(source).has_value();
    if (!m_clicks.admit({onTheButtons, milliseconds, worksAMenu}))
        return;
    handlePress(source, {});
    if (worksAMenu)
        m_clicks.noteChoice();
}

} // namespace sw
