// Turns what the people at the controls do into the inputs of a tick.
#include "engine/asteroids/Tick.h"
#include "engine/player/asteroids/AsteroidsStage.h"

namespace sw {
namespace {

/// A stick that springs back passes through every direction, so the ship faces it only while it is this far over.
constexpr double leastAim = 0.3;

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
    Input input{.fire = controls.wasPressed(Fire),
                .holdFire = controls.isHeld(Fire),
                .hyperspace = controls.wasPressed(Hyperspace)};
    // Where no rule can tell, the key is left out, and the replay stays one that any release plays.
    if (config().usesSpecialKey()) {
        input.special = controls.wasPressed(Special);
        input.holdSpecial = controls.isHeld(Special);
    }
    input.thrust = controls.isDown(Thrust);
    if (isDirect(layout)) {
        const Vec aim = length(right) >= leastAim ? right : Vec(0, 0);
        input.move = {controls.axis(MoveLeft, MoveRight, left.x), controls.axis(MoveUp, MoveDown, left.y)};
        input.face = {controls.axis(AimLeft, AimRight, aim.x), controls.axis(AimUp, AimDown, aim.y)};
    } else {
        input.turn = controls.axis(Left, Right, left.x);
    }

    // The ship faces the mouse until a key or a stick turns it.
    if (input.turn != 0 || input.face != Vec(0, 0) || !aimsWithMouse())
        controls.aim.reset();
    if (controls.aim) {
        const Viewpoint viewpoint = m_follower.at(1);
        const Body *ship = m_session.world().ship(player);
        const Vec beyondPortal =
            ship ? viewpoint.nearestCopy(ship->position, config().field()) - ship->position : Vec(0, 0);
        input.aim = viewpoint.toField(*controls.aim) - beyondPortal;
    }
    return input;
}

Inputs AsteroidsStage::takeInputs()
{
    if (!hasMenu() || keepsControls())
        m_idleTicks = std::ranges::all_of(m_context.controls, &Controls::isIdle) ? m_idleTicks + 1 : 0;
    const Layouts all = layouts();
    Inputs inputs;
    for (std::size_t player = 0; player < all.size(); ++player) {
        if (const std::optional<Layout> layout = all[player])
            inputs[player] = inputOf(player, *layout);
    }
    return inputs;
}

} // namespace sw
