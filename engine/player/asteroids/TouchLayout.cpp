// What a touch screen offers while Asteroids is played.
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/text/Text.h"

#include <bit>

namespace sw {
namespace {

constexpr GameKeys directionKeys =
    bitOf(GameKey::Left) | bitOf(GameKey::Right) | bitOf(GameKey::Up) | bitOf(GameKey::Down);

/// If the rules use at most two directions, and only as keys, each direction gets a button instead of a stick. Two
/// buttons can be down at once, which flippers need.
bool hasDirectionButtons(const UsedControls &used)
{
    return used.steering == Control::Rules && !used.rules.hasAnyOf({Quantity::StickX, Quantity::StickY}) &&
           std::popcount(static_cast<unsigned>(used.rules.keys & directionKeys)) <= 2;
}

TouchButton buttonFor(Action action, std::string label, std::size_t player)
{
    TouchButton button = TouchButton::of(action);
    button.source.pad = player;
    button.label = std::move(label);
    return button;
}

/// The most used come first.
std::vector<TouchButton> buttonsOfPlayer(const UsedControls &used, const Project &project, std::size_t player)
{
    std::vector<TouchButton> buttons;
    constexpr std::array arrows{"←", "→", "↑", "↓"};
    for (const GameKey key : {GameKey::Right, GameKey::Left, GameKey::Down, GameKey::Up}) {
        if (!hasDirectionButtons(used) || !used.rules.has(key))
            continue;
        const auto way = static_cast<std::size_t>(key);
        const std::string name = nameOf(key < GameKey::Up ? GameControl::StickX : GameControl::StickY, project);
        buttons.push_back(buttonFor(used.directions()[way], name + ' ' + arrows[way], player));
        buttons.back().isLeft = buttons.size() == 2;
    }
    for (const auto &[action, isUsed] :
         {std::pair(Action::Fire, used.fire), std::pair(Action::Thrust, used.steering == Control::Thrust),
          std::pair(Action::Special, used.special), std::pair(Action::Hyperspace, used.hyperspace)}) {
        if (isUsed)
            buttons.push_back(buttonFor(action, nameOf(action, project), player));
    }
    return buttons;
}

} // namespace

std::optional<std::string> AsteroidsStage::flightStick() const
{
    const UsedControls used = usedControls(firstPerson());
    // Two people who share the screen need their sticks to point or aim. Only the first person could point with a
    // finger, and neither has a second stick.
    if (hasDirectionButtons(used) && !(sharesTouchScreen() && (used.hasPointer() || used.hasAim())))
        return {};
    if (sharesTouchScreen())
        return localised(Label::tr("Player %1"), 1);
    std::vector<std::string> names;
    for (const GameControl axis : {GameControl::StickX, GameControl::StickY}) {
        const bool steers = used.steering == Control::Thrust ? axis == GameControl::StickX
                                                             : used.stickAxes[static_cast<int>(axis)] != 0;
        if (steers && hasOwnName(axis, m_context.project()))
            names.push_back(nameOf(axis, m_context.project()));
    }
    return names.size() == 2 && names[0] == names[1] ? names[0] : joined(names, " / ");
}

std::vector<TouchButton> AsteroidsStage::flightButtons() const
{
    const Project &project = m_context.project();
    const UsedControls used = usedControls(firstPerson());
    std::vector<TouchButton> buttons = buttonsOfPlayer(used, project, firstPerson());
    if (sharesTouchScreen()) {
        // The first person has the left side, and the second the right.
        for (TouchButton &button : buttons)
            button.isLeft = true;
        if (flightStick())
            buttons.push_back({.label = localised(Label::tr("Player %1"), 2), .isStick = true});
        for (TouchButton &button : buttonsOfPlayer(usedControls(1), project, 1)) {
            button.isLeft = false;
            buttons.push_back(std::move(button));
        }
    } else if (used.steering == Control::Direct && used.fire) {
        buttons.front().isStick = true;
    } else if (used.hasAim()) {
        buttons.insert(buttons.begin(), {.label = nameOf(GameControl::Aim, project), .isStick = true});
    }
    return buttons;
}

} // namespace sw
