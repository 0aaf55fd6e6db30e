// Turns what the people at the controls do into the inputs of a tick.
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/player/input/Stick.h"

namespace sw {
namespace {

/// A released stick can swing through any direction, so a stick aims only while it is at least this far from its
/// centre.
constexpr double leastAim = 0.3;
/// A mouse that steers pushes the stick all the way over when it is this far from the body, in view units.
constexpr double mouseTravel = 40;

/// A touch stick has no spring, so a thumb cannot feel how fast it is turning. Instead, the ship turns to face the
/// direction in which the thumb points.
double turnTowards(Vec thumb, const Body *ship, const PlayerSettings &settings)
{
    constexpr double nearEnough = 0.5; // Degrees. Endless tiny turns would swell the replay.
    const double fastest = settings.number("ship.turnRate") / ticksPerSecond;
    const double wanted = ship && length(thumb) >= leastAim ? turnBetween(ship->angle, heading(thumb)) : 0;
    return fastest > 0 && std::abs(wanted) > nearEnough ? std::clamp(wanted / fastest, -1.0, 1.0) : 0;
}

/// Turns the keys for left, right, up and down into a stick position. An axis with no key down comes from `otherwise`.
Vec stickOfKeys(const Controls &controls, const std::array<Action, 4> &keys, Vec otherwise)
{
    return {controls.axis(keys[0], keys[1], otherwise.x), controls.axis(keys[2], keys[3], otherwise.y)};
}

Vec steeringStick(const Controls &controls, const UsedControls &used)
{
    const Vec pad = controls.sticks.left;
    return stickOfKeys(controls, used.directions(), pad == Vec(0, 0) ? withoutDeadZone(controls.thumbs.left) : pad);
}

Vec aimingStick(const Controls &controls)
{
    const Vec held = length(controls.sticks.right) >= leastAim ? controls.sticks.right : controls.thumbs.right;
    return stickOfKeys(controls, aimActions, length(held) >= leastAim ? held : Vec(0, 0));
}

Input switchesOf(const Controls &controls, const UsedControls &used)
{
    using enum Action;
    Input input{.thrust = controls.isDown(Thrust),
                .fire = used.fire && controls.wasPressed(Fire),
                .holdFire = used.fire && controls.isHeld(Fire),
                .hyperspace = used.hyperspace && controls.wasPressed(Hyperspace),
                .special = used.special && controls.wasPressed(Special),
                .holdSpecial = used.special && controls.isHeld(Special)};
    for (const GameKey key : {GameKey::Left, GameKey::Right, GameKey::Up, GameKey::Down}) {
        if (controls.isDown(used.directions()[static_cast<std::size_t>(key)]))
            input.directions |= bitOf(key);
    }
    input.directions &= used.rules.keys;
    return input;
}

/// Rounds an input to the precision of a hand, because the further digits would make up most of a replay's size.
/// `pixel` is roughly the size of a screen pixel in field units.
Input rounded(Input input, double pixel)
{
    constexpr double stickSteps = 100; // From the centre to the rim.
    const double pointerSteps = pixel >= 0.5 ? 1 : 10; // In a unit of the field.
    // Adding zero turns -0 into 0. A replay file writes both as 0, so the live game must use 0 too.
    const auto toSteps = [](auto value, double steps) { return glm::round(value * steps) / steps + 0.0; };
    input.turn = toSteps(input.turn, stickSteps);
    input.stick = toSteps(input.stick, stickSteps);
    input.aim = toSteps(input.aim, stickSteps);
    if (input.facing)
        input.facing = toSteps(*input.facing, pointerSteps);
    if (input.pointer)
        input.pointer = toSteps(*input.pointer, pointerSteps);
    return input;
}

/// A tap moves the pointer and fires at the same time. But `press` rules run before the `always` rules that bring a
/// body to the pointer, so the press is put off until the next tick.
void pointBeforeFiring(Input &input, Controls &controls, Vec lastPointer)
{
    const bool waits = input.fire && input.pointer && input.pointer != lastPointer && !controls.pointer.wasPushed();
    const bool isDue = std::exchange(controls.firesLate, waits);
    input.fire = isDue || (input.fire && !waits);
    input.holdFire = input.holdFire && !waits;
}

} // namespace

UsedControls AsteroidsStage::usedControls(std::size_t player) const
{
    return {m_session.world(), config(), player};
}

Stage::Layouts AsteroidsStage::layouts() const
{
    Layouts layouts;
    for (std::size_t player = 0; player < m_session.world().players.size(); ++player) {
        const UsedControls used = usedControls(player);
        const bool thrusts = used.steering == Control::Thrust;
        if (seating() == Seating::Two && thrusts)
            layouts[player] = player == 0 ? Layout::FirstThrust : Layout::SecondThrust;
        else if (seating() == Seating::Two)
            layouts[player] = player == 0 ? Layout::FirstDirect : Layout::SecondDirect;
        else if (player == firstPerson() && thrusts)
            layouts[player] = Layout::Thrust;
        else if (player == firstPerson())
            layouts[player] = used.hasAim() ? Layout::Direct : Layout::Move;
    }
    return layouts;
}

MouseRole AsteroidsStage::mouseRole() const
{
    const UsedControls used = usedControls(firstPerson());
    const PlayerSettings settings{config(), m_session.world().players[firstPerson()]};
    const bool steers = m_context.preferences.mouseAim || settings.flag("ship.mouseAim");
    if (used.steering == Control::Direct || (used.steering == Control::Thrust && steers))
        return MouseRole::Faces;
    if (used.hasPointer())
        return MouseRole::Points;
    if (used.hasAim())
        return MouseRole::Aims;
    return steers ? MouseRole::Moves : MouseRole::None;
}

/// The mouse steers or aims until the player uses a key or a stick for the same purpose.
void AsteroidsStage::steerByMouse(Input &input, std::size_t player, const UsedControls &used)
{
    Controls &controls = m_context.controls[player];
    const MouseRole role = mouseRole();
    const bool isOverruled = input.aim != Vec(0, 0) || (role == MouseRole::Faces && input.turn != 0) ||
                             (role == MouseRole::Moves && input.stick != Vec(0, 0));
    if (isOverruled || role == MouseRole::None || role == MouseRole::Points)
        controls.aim.reset();
    if (!controls.aim)
        return;

    const Viewpoint viewpoint = m_follower.at(1);
    const Body *ship = m_session.world().ship(player);
    const Vec place = viewpoint.toField(*controls.aim);
    const Vec toMouse = ship ? place - viewpoint.nearestCopy(ship->position, config().field()) : Vec(0, 0);
    if (role == MouseRole::Faces)
        input.facing = ship ? ship->position + toMouse : place;
    if (role == MouseRole::Moves) {
        const double travel = mouseTravel * viewUnit(field()) * viewpoint.zoom;
        input.stick = Box{Vec(-1), Vec(1)}.nearestTo(toMouse / travel) * used.stickAxes;
    }
    // A game that has no Fire control may shoot whenever the player aims. In such a game the mouse aims only while its
    // button is down.
    const bool aims =
        used.rules.hasAnyOf({Quantity::AimX, Quantity::AimY}) && (used.fire || controls.isDown(Action::Fire));
    if (aims && toMouse != Vec(0, 0))
        input.aim = toMouse / length(toMouse) * used.aimAxes;
}

std::optional<Vec> AsteroidsStage::movePointer(std::size_t player, const UsedControls &used)
{
    Controls &controls = m_context.controls[player];
    const Viewpoint viewpoint = m_follower.at(1);
    const Vec push = used.pointsWithStick() ? steeringStick(controls, used) : aimingStick(controls);
    const Vec last = viewpoint.nearestCopy(m_session.world().players[player].pointer, config().field());
    controls.pointer.push(push * used.pointerAxes * viewUnit(field()), (last - viewpoint.centre) / viewpoint.zoom);
    controls.pointer.keepWithin(field().box());
    if (!controls.pointer.place())
        return {};
    const Vec place = viewpoint.toField(*controls.pointer.place());
    // A view that scrolls may show the field's far side through a portal.
    return (scrolls(config()) ? config().field().offset({0, 0}, place) : place) * used.pointerAxes;
}

Input AsteroidsStage::inputOf(std::size_t player)
{
    Controls &controls = m_context.controls[player];
    const World &world = m_session.world();
    const UsedControls used = usedControls(player);
    Input input = switchesOf(controls, used);
    input.stick = steeringStick(controls, used) * used.stickAxes;
    input.aim = aimingStick(controls) * used.aimAxes;
    if (used.steering == Control::Thrust) {
        const double pad = controls.sticks.left.x;
        const double thumb = turnTowards(controls.thumbs.left, world.ship(player), {config(), world.players[player]});
        input.turn = controls.axis(Action::Left, Action::Right, pad != 0 ? pad : thumb);
    }
    steerByMouse(input, player, used);
    if (used.hasPointer())
        input.pointer = movePointer(player, used);
    input = rounded(input, viewUnit(field()) * m_follower.at(1).zoom);
    pointBeforeFiring(input, controls, world.players[player].pointer);
    return input;
}

Inputs AsteroidsStage::takeInputs()
{
    if (!hasMenu())
        m_idleTicks = std::ranges::all_of(m_context.controls, &Controls::isIdle) ? m_idleTicks + 1 : 0;
    const Layouts all = layouts();
    Inputs inputs;
    for (std::size_t player = 0; player < all.size(); ++player) {
        if (all[player])
            inputs[player] = inputOf(player);
    }
    return inputs;
}

} // namespace sw
