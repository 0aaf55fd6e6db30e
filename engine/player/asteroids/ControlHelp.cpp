#include "engine/player/asteroids/ControlHelp.h"

#include "engine/text/Text.h"

namespace sw {
namespace {

std::string helpEntry(const std::string &before, const std::string &after)
{
    return localised(Label::tr("%1: %2"), before, after);
}

/// The help for one person.
class ControlHelp
{
public:
    ControlHelp(const AsteroidsStage &stage, std::size_t player, Layout layout)
        : m_stage(stage), m_project(stage.context().project()), m_used(stage.usedControls(player)), m_layout(layout)
    {
    }

    /// The keys that steer, aim and point.
    std::string directionKeys() const
    {
        std::vector<std::string> parts = steeringKeys();
        if (m_used.hasAim())
            parts.push_back(helpEntry(name(GameControl::Aim), keysAlong(aimActions, m_used.aimAxes)));
        if (m_used.hasPointer()) {
            const std::array<Action, 4> ways = m_used.pointsWithStick() ? m_used.directions() : aimActions;
            parts.push_back(helpEntry(name(GameControl::Pointer), keysAlong(ways, m_used.pointerAxes)));
        }
        return joined(parts);
    }

    std::string buttons(bool gamepad) const
    {
        using enum Action;
        return joined({gamepad && thrusts() ? entryOf(Thrust, true) : "", m_used.fire ? entryOf(Fire, gamepad) : "",
                       m_used.hyperspace ? entryOf(Hyperspace, gamepad) : "",
                       m_used.special ? entryOf(Special, gamepad) : ""});
    }

    std::string entryOf(Action action, bool gamepad) const
    {
        return helpEntry(nameOf(action, m_project), m_stage.context().bindings.describe(m_layout, action, gamepad));
    }

    std::string mouse() const
    {
        const MouseRole role = m_stage.mouseRole();
        if (role == MouseRole::None && !m_used.takesClicks())
            return {};
        const bool aims = role == MouseRole::Faces || role == MouseRole::Aims;
        const std::string moves = joined(
            {aims ? name(GameControl::Aim) : "", pointerName(), role == MouseRole::Moves ? stickName() : ""}, ", ");
        const Action right = m_stage.rightButtonAction();
        const bool holdsToAim = role == MouseRole::Aims && !m_used.fire;
        return joined({onDevice(holdsToAim ? Label::tr("Mouse, with its button down") : Label::tr("Mouse"), moves),
                       onDevice(Label::tr("Click", "of a mouse"), fireName()),
                       onDevice(Label::tr("Right click"),
                                right == Action::Thrust || m_used.special ? nameOf(right, m_project) : "")});
    }

    std::string gamepad() const
    {
        const bool pointsLeft = m_used.pointsWithStick();
        const std::string right =
            joined({m_used.hasAim() ? name(GameControl::Aim) : "", pointsLeft ? "" : pointerName()}, ", ");
        return joined({onDevice(Label::tr("Left stick"), pointsLeft ? pointerName() : stickName()),
                       onDevice(Label::tr("Right stick"), right), buttons(true)});
    }

    std::string touch() const
    {
        std::vector<std::string> left;
        std::vector<std::string> right;
        if (m_stage.flightStick())
            left.push_back(m_used.pointsWithStick() ? pointerName() : stickName());
        for (const TouchButton &button : m_stage.flightButtons()) {
            if (button.isStick && button.source.type == Switch::Type::Touch)
                right.push_back(name(GameControl::Aim));
            (button.isLeft ? left : right).push_back(button.label);
        }
        return joined({onDevice(Label::tr("Left thumb"), joined(left, ", ")),
                       onDevice(Label::tr("Right thumb"), joined(right, ", ")),
                       onDevice(Label::tr("Touch the picture"),
                                m_used.takesClicks() ? joined({pointerName(), fireName()}, ", ") : "")});
    }

private:
    bool thrusts() const { return m_used.steering == Control::Thrust; }
    std::string name(GameControl control) const { return nameOf(control, m_project); }
    std::string fireName() const { return m_used.fire ? name(GameControl::Fire) : ""; }
    std::string pointerName() const { return m_used.hasPointer() ? name(GameControl::Pointer) : ""; }

    std::string stickName() const
    {
        if (thrusts())
            return hasOwnName(GameControl::StickX, m_project) ? name(GameControl::StickX)
                                                              : localised(Label::tr("Steer"));
        const std::string across = m_used.stickAxes.x != 0 ? name(GameControl::StickX) : "";
        const std::string down = m_used.stickAxes.y != 0 ? name(GameControl::StickY) : "";
        return across == down ? across : joined({across, down}, ", ");
    }

    /// Nothing for a device that does nothing.
    static std::string onDevice(const Label &device, const std::string &does)
    {
        return does.empty() ? "" : helpEntry(localised(device), does);
    }

    /// Such as "↑ ← ↓ → / W A S D". `ways` are left, right, up and down, and `shown` has a bit for each.
    std::string keysOf(const std::array<Action, 4> &ways, unsigned shown) const
    {
        std::vector<std::string> sets;
        for (std::size_t slot = 0; slot < Bindings::keySlots; ++slot) {
            std::vector<std::string> keys;
            for (const unsigned way : {2U, 0U, 3U, 1U}) {
                if ((shown >> way & 1) != 0)
                    keys.push_back(m_stage.context().bindings.of(m_layout, ways[way])[slot].inWords());
            }
            sets.push_back(joined(keys, " "));
        }
        const std::string all = joined(sets, " / ");
        return all.empty() ? localised(Label::tr("none")) : all;
    }

    std::string keysAlong(const std::array<Action, 4> &ways, Vec axes) const
    {
        return keysOf(ways, (axes.x != 0 ? sideways : 0) | (axes.y != 0 ? upAndDown : 0));
    }

    std::vector<std::string> steeringKeys() const
    {
        const auto entry = [this](GameControl axis, unsigned ways) {
            return ways == 0 ? "" : helpEntry(name(axis), keysOf(m_used.directions(), ways));
        };
        unsigned read = 0;
        for (const GameKey key : {GameKey::Left, GameKey::Right, GameKey::Up, GameKey::Down})
            read |= m_used.steering == Control::Direct || m_used.rules.has(key) ? bitOf(key) : 0U;
        if (thrusts()) {
            const std::string turns = hasOwnName(GameControl::StickX, m_project)
                                          ? entry(GameControl::StickX, sideways)
                                          : joined({entryOf(Action::Left, false), entryOf(Action::Right, false)});
            return {turns, entryOf(Action::Thrust, false), entry(GameControl::StickY, read & bitOf(GameKey::Down))};
        }
        if (name(GameControl::StickX) == name(GameControl::StickY))
            return {entry(GameControl::StickX, read)};
        return {entry(GameControl::StickX, read & sideways), entry(GameControl::StickY, read & upAndDown)};
    }

    static constexpr unsigned sideways = bitOf(GameKey::Left) | bitOf(GameKey::Right);
    static constexpr unsigned upAndDown = bitOf(GameKey::Up) | bitOf(GameKey::Down);

    const AsteroidsStage &m_stage;
    const Project &m_project;
    UsedControls m_used;
    Layout m_layout;
};

} // namespace

std::vector<std::string> controlLines(const AsteroidsStage &stage)
{
    const ViewState &view = stage.context().view;
    const ControlHelp first(stage, stage.firstPerson(), stage.firstPersonsLayout());
    const std::optional<Layout> secondLayout = stage.seating() == Seating::Two ? stage.layouts()[1] : std::nullopt;
    const auto player = [](int number) { return localised(Label::tr("Player %1"), number); };
    if (view.touch && view.gamepads == 0)
        return {secondLayout ? localised(Label::tr("Player 1 has the left side, and player 2 the right"))
                             : first.touch()};

    std::vector<std::string> lines;
    if (secondLayout) {
        const ControlHelp second(stage, 1, *secondLayout);
        lines = {joined({player(1), first.directionKeys(), first.buttons(false)}),
                 joined({player(2), second.directionKeys(), second.buttons(false)}), first.mouse()};
        if (view.gamepads > 0)
            lines.push_back(joined({view.gamepads == 1 ? player(2) : "", second.gamepad()}));
    } else {
        lines = {first.directionKeys(), joined({first.buttons(false), first.entryOf(Action::Pause, false)}),
                 first.mouse(), view.gamepads > 0 ? first.gamepad() : ""};
    }
    std::erase(lines, "");
    return lines;
}

} // namespace sw
