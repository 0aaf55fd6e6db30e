#include "engine/player/asteroids/ControlHelp.h"

#include "engine/text/Text.h"

namespace sw {
namespace {

/// An entry that lacks either part is left out of the help.
using HelpEntries = std::vector<HelpEntry>;

HelpEntries operator+(HelpEntries entries, const HelpEntries &more)
{
    entries.insert(entries.end(), more.begin(), more.end());
    return entries;
}

bool isBlank(const HelpEntry &entry)
{
    return entry.what.empty() || entry.how.empty();
}

std::string helpLine(const HelpEntries &entries)
{
    std::vector<std::string> parts;
    for (const HelpEntry &entry : entries)
        parts.push_back(isBlank(entry) ? "" : localised(Label::tr("%1: %2"), entry.what, entry.how));
    return joined(parts);
}

std::string playerTitle(int number)
{
    return localised(Label::tr("Player %1"), number);
}

std::optional<Layout> secondLayoutOf(const AsteroidsStage &stage)
{
    return stage.seating() == Seating::Two ? stage.layouts()[1] : std::nullopt;
}

/// The help for one person.
class ControlHelp
{
public:
    ControlHelp(const AsteroidsStage &stage, std::size_t player, Layout layout)
        : m_stage(stage),
          m_project(stage.context().project()),
          m_used(stage.usedControls(player)),
          m_layout(layout),
          m_hasMouse(player == stage.firstPerson() && (stage.mouseRole() != MouseRole::None || m_used.takesClicks()))
    {
    }

    /// The keys that steer, aim and point.
    HelpEntries directionKeys() const
    {
        HelpEntries parts = steeringKeys();
        if (m_used.hasAim())
            parts.push_back({name(GameControl::Aim), keysAlong(aimActions, m_used.aimAxes)});
        if (m_used.hasPointer()) {
            const std::array<Action, 4> ways = m_used.pointsWithStick() ? m_used.directions() : aimActions;
            parts.push_back({name(GameControl::Pointer), keysAlong(ways, m_used.pointerAxes)});
        }
        return parts;
    }

    HelpEntries buttons(bool gamepad) const
    {
        using enum Action;
        HelpEntries entries;
        for (const auto &[action, isUsed] :
             {std::pair(Thrust, gamepad && thrusts()), std::pair(Fire, m_used.fire),
              std::pair(Hyperspace, m_used.hyperspace), std::pair(Special, m_used.special)}) {
            if (isUsed)
                entries.push_back(entryOf(action, gamepad));
        }
        return entries;
    }

    HelpEntries keys() const { return directionKeys() + buttons(false); }

    HelpEntry entryOf(Action action, bool gamepad) const
    {
        const std::string switches = m_stage.context().bindings.describe(m_layout, action, gamepad);
        return {nameOf(action, m_project), joined({switches, gamepad ? "" : clickFor(action)}, " / ")};
    }

    HelpEntry mouse() const
    {
        const MouseRole role = m_stage.mouseRole();
        const bool aims = role == MouseRole::Faces || role == MouseRole::Aims;
        const std::string moves = joined(
            {aims ? name(GameControl::Aim) : "", pointerName(), role == MouseRole::Moves ? stickName() : ""}, ", ");
        const bool holdsToAim = role == MouseRole::Aims && !m_used.fire;
        return onDevice(holdsToAim ? Label::tr("Mouse, with its button down") : Label::tr("Mouse"), moves);
    }

    HelpEntries gamepad() const
    {
        const bool pointsLeft = m_used.pointsWithStick();
        const std::string right =
            joined({m_used.hasAim() ? name(GameControl::Aim) : "", pointsLeft ? "" : pointerName()}, ", ");
        return HelpEntries{onDevice(Label::tr("Left stick"), pointsLeft ? pointerName() : stickName()),
                           onDevice(Label::tr("Right stick"), right)} +
               buttons(true);
    }

    HelpEntries touch() const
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
        return {onDevice(Label::tr("Left thumb"), joined(left, ", ")),
                onDevice(Label::tr("Right thumb"), joined(right, ", ")),
                onDevice(Label::tr("Touch the picture"),
                         m_used.takesClicks() ? joined({pointerName(), fireName()}, ", ") : "")};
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

    static HelpEntry onDevice(const Label &device, const std::string &does) { return {does, localised(device)}; }

    /// The name of the mouse click that performs an action. Empty if there is none.
    std::string clickFor(Action action) const
    {
        if (m_hasMouse && action == Action::Fire)
            return localised(Label::tr("Click", "of a mouse"));
        return m_hasMouse && action == m_stage.rightButtonAction() ? localised(Label::tr("Right click")) : "";
    }

    /// A text such as "↑ ← ↓ → / W A S D". `ways` are left, right, up and down. `shown` has one bit for each, which
    /// says whether to include it.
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

    HelpEntries steeringKeys() const
    {
        const auto entry = [this](GameControl axis, unsigned ways) {
            return HelpEntry{name(axis), ways == 0 ? "" : keysOf(m_used.directions(), ways)};
        };
        unsigned read = 0;
        for (const GameKey key : {GameKey::Left, GameKey::Right, GameKey::Up, GameKey::Down})
            read |= m_used.steering == Control::Direct || m_used.rules.has(key) ? bitOf(key) : 0U;
        if (thrusts()) {
            const HelpEntries turns = hasOwnName(GameControl::StickX, m_project)
                                          ? HelpEntries{entry(GameControl::StickX, sideways)}
                                          : HelpEntries{entryOf(Action::Left, false), entryOf(Action::Right, false)};
            return turns +
                   HelpEntries{entryOf(Action::Thrust, false), entry(GameControl::StickY, read & bitOf(GameKey::Down))};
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
    bool m_hasMouse;
};

} // namespace

std::vector<HelpEntry> keyHelp(const AsteroidsStage &stage)
{
    const ControlHelp first(stage, stage.firstPerson(), stage.firstPersonsLayout());
    HelpEntries entries = first.keys() + HelpEntries{first.mouse()};
    if (const std::optional<Layout> secondLayout = secondLayoutOf(stage)) {
        const std::size_t ofTheFirst = entries.size();
        entries = entries + ControlHelp(stage, 1, *secondLayout).keys();
        for (std::size_t i = 0; i < entries.size(); ++i)
            entries[i].what = helpLine({{playerTitle(i < ofTheFirst ? 1 : 2), entries[i].what}});
    }
    entries.push_back(first.entryOf(Action::Pause, false));
    std::erase_if(entries, isBlank);
    return entries;
}

std::vector<std::string> controlLines(const AsteroidsStage &stage)
{
    const ViewState &view = stage.context().view;
    const ControlHelp first(stage, stage.firstPerson(), stage.firstPersonsLayout());
    const std::optional<Layout> secondLayout = secondLayoutOf(stage);
    if (view.touch && view.gamepads == 0)
        return {secondLayout ? localised(Label::tr("Player 1 has the left side, and player 2 the right"))
                             : helpLine(first.touch())};

    std::vector<std::string> lines;
    if (secondLayout) {
        const ControlHelp second(stage, 1, *secondLayout);
        lines = {joined({playerTitle(1), helpLine(first.keys() + HelpEntries{first.mouse()})}),
                 joined({playerTitle(2), helpLine(second.keys())})};
        if (view.gamepads > 0)
            lines.push_back(joined({view.gamepads == 1 ? playerTitle(2) : "", helpLine(second.gamepad())}));
    } else {
        lines = {helpLine(first.directionKeys() + HelpEntries{first.mouse()}),
                 helpLine(first.buttons(false) + HelpEntries{first.entryOf(Action::Pause, false)}),
                 view.gamepads > 0 ? helpLine(first.gamepad()) : ""};
    }
    std::erase(lines, "");
    return lines;
}

} // namespace sw
