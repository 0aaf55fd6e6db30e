// The keys and buttons that each layout comes with.
#include "engine/player/input/Bindings.h"

namespace sw {

Bindings Bindings::standard()
{
    const auto key = [](Key named) { return Switch::of(named); };
    const auto pad = [](PadButton button) { return Switch::of(button); };
    constexpr auto us = Switch::ofUsKey;
    using Keys = std::array<Switch, 4>; // Left, right, up and down.
    const Keys arrows{key(Key::Left), key(Key::Right), key(Key::Up), key(Key::Down)};
    const Keys wasd{us('A'), us('D'), us('W'), us('S')};
    const Keys tfgh{us('F'), us('H'), us('T'), us('G')};
    const Keys ijkl{us('J'), us('L'), us('I'), us('K')};
    const Keys dPad{pad(PadButton::Left), pad(PadButton::Right), pad(PadButton::Up), pad(PadButton::Down)};
    // Unlike left and right on the d-pad, both shoulder buttons can be down at once, which two flippers need.
    const Keys shoulders{pad(PadButton::LeftShoulder), pad(PadButton::RightShoulder)};
    const Switch space = key(Key::Space);
    const Switch leftTrigger = pad(PadButton::LeftTrigger);
    const Switch rightTrigger = pad(PadButton::RightTrigger);
    using enum Action;

    Bindings bindings;
    Layout layout = Layout::Thrust;
    const auto add = [&](Action action, Slots switches) {
        bindings.m_rows.push_back({layout, action, std::move(switches)});
    };
    const auto addAim = [&](const Keys &keys) {
        for (int way = 0; way < 4; ++way)
            add(static_cast<Action>(static_cast<int>(AimLeft) + way), {keys[way]});
    };
    const auto addThrust = [&](Layout to, const Keys &keys, const Keys &others, const Keys &aim, const Switch &fire,
                               const Switch &special, const Switch &otherSpecial = {}) {
        layout = to;
        add(Left, {keys[0], others[0], dPad[0]});
        add(Right, {keys[1], others[1], dPad[1]});
        add(Thrust, {keys[2], others[2], pad(PadButton::B), rightTrigger});
        add(Fire, {fire, {}, pad(PadButton::A), leftTrigger});
        add(Hyperspace, {keys[3], others[3], pad(PadButton::Y)});
        add(Special, {special, otherSpecial, pad(PadButton::X)});
        addAim(aim);
    };
    const auto addDirect = [&](Layout to, const Keys &move, const Keys &aim, const Switch &fire, const Switch &jump,
                               const Switch &special) {
        layout = to;
        for (int way = 0; way < 4; ++way)
            add(static_cast<Action>(static_cast<int>(MoveLeft) + way), {move[way], {}, dPad[way], shoulders[way]});
        addAim(aim);
        add(Fire, {fire, {}, rightTrigger, pad(PadButton::A)});
        add(Hyperspace, {jump, {}, pad(PadButton::Y)});
        add(Special, {special, {}, leftTrigger, pad(PadButton::X)});
    };
    addThrust(Layout::Thrust, arrows, wasd, ijkl, space, us('X'), us('E'));
    addThrust(Layout::FirstThrust, wasd, {}, tfgh, space, us('E'));
    addThrust(Layout::SecondThrust, arrows, {}, ijkl, us('.'), us(','));
    addDirect(Layout::Direct, wasd, arrows, space, us('Q'), us('E'));
    addDirect(Layout::FirstDirect, wasd, tfgh, space, us('Q'), us('E'));
    addDirect(Layout::SecondDirect, arrows, ijkl, us('.'), us('/'), us(','));

    layout = Layout::Move;
    for (int way = 0; way < 4; ++way)
        add(static_cast<Action>(static_cast<int>(MoveLeft) + way), {arrows[way], wasd[way], dPad[way], shoulders[way]});
    add(Fire, {space, {}, pad(PadButton::A), rightTrigger});
    add(Special, {us('X'), us('E'), pad(PadButton::X), leftTrigger});
    addAim(ijkl);

    layout = Layout::Dangerous;
    add(RollLeft, {arrows[0], wasd[0]});
    add(RollRight, {arrows[1], wasd[1]});
    add(Climb, {arrows[3]});
    add(Dive, {arrows[2]});
    add(Faster, {wasd[2], {}, rightTrigger});
    add(Slower, {wasd[3], {}, leftTrigger});
    add(Laser, {space, {}, pad(PadButton::A)});
    add(Cruise, {key(Key::Shift), {}, pad(PadButton::B)});
    add(Chart, {us('M'), {}, pad(PadButton::Back)});
    add(NextDestination, {us('N'), {}, dPad[1]});
    add(Jump, {us('H'), {}, pad(PadButton::Y)});
    add(Compass, {us('C'), {}, dPad[2]});
    add(Dock, {us('X'), {}, dPad[3]});
    add(NextView, {us('V'), {}, pad(PadButton::X)});
    for (int view = 0; view < 5; ++view)
        add(static_cast<Action>(static_cast<int>(FrontView) + view), {us('1' + view)});
    add(Pause, {us('P'), {}, pad(PadButton::Start)});
    return bindings;
}

} // namespace sw
