#include "engine/arcade/rules/Keys.h"

namespace sw {
namespace {

// A stick presses a direction when it is this far over, and lets it go nearer the centre, so that a thumb which rests
// at the threshold does not press it again and again.
constexpr double stickPresses = 0.5;
constexpr double stickLetsGo = 0.3;

/// The input of a ship that turns and thrusts has no stick, so its turn and thrust stand in for the stick.
Vec stickOf(const Input &input)
{
    const double down = (input.directions & bitOf(GameKey::Down)) != 0 ? 1 : 0;
    const Vec stick = input.stick != Vec(0, 0) ? input.stick : Vec(input.turn, input.thrust ? -1 : down);
    return Box{Vec(-1), Vec(1)}.nearestTo(stick);
}

GameKeys keysDownIn(const Input &input, GameKeys before)
{
    const Vec stick = stickOf(input);
    GameKeys keys = input.directions;
    const auto press = [&keys](GameKey key, bool isDown) {
        if (isDown)
            keys |= bitOf(key);
    };
    for (const auto &[key, way] : {std::pair(GameKey::Left, -stick.x), std::pair(GameKey::Right, stick.x),
                                   std::pair(GameKey::Up, -stick.y), std::pair(GameKey::Down, stick.y)})
        press(key, way >= ((before & bitOf(key)) != 0 ? stickLetsGo : stickPresses));
    press(GameKey::Fire, input.fire || input.holdFire);
    press(GameKey::Special, input.special || input.holdSpecial);
    return keys;
}

} // namespace

void readKeys(Tick &tick)
{
    const RuleUses &uses = tick.config.uses();
    for (std::size_t index = 0; index < tick.world.players.size(); ++index) {
        PlayerState &player = tick.world.players[index];
        const Input &input = tick.inputs[index];
        if (input.pointer && uses.hasAnyOf({Quantity::PointerX, Quantity::PointerY}))
            player.pointer = Box{Vec(-limits::position), Vec(limits::position)}.nearestTo(*input.pointer);
        if (uses.keys == 0 || tick.world.revision < revision::specialIsAKey)
            continue;
        const GameKeys before = player.keysDown;
        player.keysDown = keysDownIn(input, before) & uses.keys;
        // A key that came up and went down again between two ticks counts as both released and pressed.
        const GameKeys again =
            ((input.fire ? bitOf(GameKey::Fire) : 0) | (input.special ? bitOf(GameKey::Special) : 0)) & before;
        tick.pressed[index] = static_cast<GameKeys>((player.keysDown & ~before) | again);
        tick.released[index] = static_cast<GameKeys>((before & ~player.keysDown) | again);
    }
}

double inputOf(Quantity quantity, std::size_t player, const Tick &tick)
{
    const Input &input = tick.inputs[player];
    switch (quantity) {
    case Quantity::StickX:
    case Quantity::StickY:
        return stickOf(input)[quantity == Quantity::StickX ? 0 : 1];
    case Quantity::AimX:
    case Quantity::AimY:
        return std::clamp(input.aim[quantity == Quantity::AimX ? 0 : 1], -1.0, 1.0);
    case Quantity::PointerX:
    case Quantity::PointerY:
        return tick.world.players[player].pointer[quantity == Quantity::PointerX ? 0 : 1];
    case Quantity::Fire:
        return input.fire || input.holdFire ? 1 : 0;
    default:
        return input.special || input.holdSpecial ? 1 : 0;
    }
}

} // namespace sw
