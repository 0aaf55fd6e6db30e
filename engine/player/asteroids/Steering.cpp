// Turns what the people at the controls do into the inputs of a tick.
#include "engine/arcade/Tick.h"
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/player/input/Stick.h"

namespace sw {
namespace {

/// A stick that springs back passes through every direction, so the ship faces it only while it is this far over.
constexpr double leastAim = 0.3;

/// A thumb has no spring to feel, so it cannot meter a turn. The ship turns to where it points instead.
double turnTowards(Vec thumb, const Body *ship, const PlayerSettings &settings)
{
    constexpr double nearEnough = 0.5; // Degrees. Endless tiny turns would swell the replay.
    const double fastest = settings.number("ship.turnRate") / ticksPerSecond;
    const double wanted = ship && length(thumb) >= leastAim ? turnBetween(ship->angle, heading(thumb)) : 0;
    return fastest > 0 && std::abs(wanted) > nearEnough ? std::clamp(wanted / fastest, -1.0, 1.0) : 0;
}

/// No hand is finer than this, and the further digits would be most of a replay's size.
Input rounded(Input input)
{
    constexpr double stickSteps = 100; // From the centre to the rim.
    constexpr double pointerSteps = 10; // In a unit of the field.
    // Adding zero turns a negative zero into a plain one, which a file spells alike.
    const auto toSteps = [](auto value, double steps) { return glm::round(value * steps) / steps + 0.0; };
    input.turn = toSteps(input.turn, stickSteps);
    input.stick = toSteps(input.stick, stickSteps);
    input.aim = toSteps(input.aim, stickSteps);
    if (input.facing)
        input.facing = toSteps(*input.facing, pointerSteps);
    return input;
}

} // namespace

Stage::Layouts AsteroidsStage::layouts() const
{
    const std::vector<PlayerState> &players = m_session.world().players;
    Layouts layouts;
    for (std::size_t player = 0; player < players.size(); ++player) {
        const bool direct = PlayerSettings{config(), players[player]}.steersDirectly();
        if (seating() == Seating::Two && direct)
            layouts[player] = player == 0 ? Layout::FirstDirect : Layout::SecondDirect;
        else if (seating() == Seating::Two)
            layouts[player] = player == 0 ? Layout::FirstThrust : Layout::SecondThrust;
        else if (player == firstPerson())
            layouts[player] = direct ? Layout::Direct : Layout::Thrust;
    }
    return layouts;
}

std::vector<TouchButton> AsteroidsStage::flightButtons() const
{
    std::vector buttons{TouchButton::of(Action::Fire)};
    buttons.front().aims = isDirect(firstPersonsLayout());
    if (!buttons.front().aims)
        buttons.push_back(TouchButton::of(Action::Thrust));
    if (config().uses().has(GameKey::Special))
        buttons.push_back(TouchButton::of(Action::Special));
    if (config().flag("hyperspace.enabled"))
        buttons.push_back(TouchButton::of(Action::Hyperspace));
    return buttons;
}

bool AsteroidsStage::aimsWithMouse() const
{
    const PlayerSettings settings{config(), m_session.world().players[firstPerson()]};
    return m_context.preferences.mouseAim || settings.flag("ship.mouseAim") || settings.steersDirectly();
}

Input AsteroidsStage::inputOf(std::size_t player, Layout layout)
{
    using enum Action;
    Controls &controls = m_context.controls[player];
    const auto [left, right] = controls.sticks;
    const Sticks &thumbs = controls.thumbs;
    Input input{.fire = controls.wasPressed(Fire),
                .holdFire = controls.isHeld(Fire),
                .hyperspace = controls.wasPressed(Hyperspace),
                .special = controls.wasPressed(Special),
                .holdSpecial = controls.isHeld(Special)};
    input.thrust = controls.isDown(Thrust);
    if (isDirect(layout)) {
        const Vec aim =
            length(right) >= leastAim ? right : (length(thumbs.right) >= leastAim ? thumbs.right : Vec(0, 0));
        const Vec move = left == Vec(0, 0) ? withoutDeadZone(thumbs.left) : left;
        input.stick = {controls.axis(MoveLeft, MoveRight, move.x), controls.axis(MoveUp, MoveDown, move.y)};
        input.aim = {controls.axis(AimLeft, AimRight, aim.x), controls.axis(AimUp, AimDown, aim.y)};
    } else {
        const World &world = m_session.world();
        const double towards = turnTowards(thumbs.left, world.ship(player), {config(), world.players[player]});
        input.turn = controls.axis(Left, Right, left.x != 0 ? left.x : towards);
    }

    // The ship faces the mouse until a key or a stick turns it.
    if (input.turn != 0 || input.aim != Vec(0, 0) || !aimsWithMouse())
        controls.aim.reset();
    if (controls.aim) {
        const Viewpoint viewpoint = m_follower.at(1);
        const Body *ship = m_session.world().ship(player);
        const Vec beyondPortal =
            ship ? viewpoint.nearestCopy(ship->position, config().field()) - ship->position : Vec(0, 0);
        input.facing = viewpoint.toField(*controls.aim) - beyondPortal;
    }
    return input;
}

Inputs AsteroidsStage::takeInputs()
{
    if (!hasMenu())
        m_idleTicks = std::ranges::all_of(m_context.controls, &Controls::isIdle) ? m_idleTicks + 1 : 0;
    const Layouts all = layouts();
    Inputs inputs;
    for (std::size_t player = 0; player < all.size(); ++player) {
        if (const std::optional<Layout> layout = all[player])
            inputs[player] = rounded(inputOf(player, *layout));
    }
    return inputs;
}

} // namespace sw
