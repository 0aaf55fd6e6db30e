// Which keys and gamepad buttons do what. They are kept between runs.
#pragma once

#include "engine/player/Shell.h"
#include "engine/player/input/Action.h"
#include "engine/player/input/Switch.h"

namespace sw {

class Bindings
{
public:
    /// Each action has two keys, and then two gamepad buttons.
    static constexpr std::size_t keySlots = 2;
    using Slots = std::array<Switch, keySlots + 2>;

    struct Row {
        Layout layout;
        Action action;
        Slots switches;

        /// All layouts share one Pause.
        bool isIn(Layout other) const { return layout == other || action == Action::Pause; }
    };

    static Bindings standard();
    static Bindings load(const Storage &storage);
    void save(Storage &storage) const;

    std::vector<Action> actionsOf(Layout layout) const;
    /// The action must be in the layout.
    const Slots &of(Layout layout, Action action) const;
    std::optional<Action> actionOf(const Switch &pressed, Layout layout) const;

    void restoreDefaults(Layout layout);
    /// Takes the switch away from wherever else it was in that layout and, for a key, in its partner. Returns the
    /// action that it was taken from.
    std::optional<Action> bind(Layout layout, Action action, std::size_t slot, const Switch &chosen);

    /// Takes a bound key's name from a press of it, so that help shows the letter of the user's own keyboard.
    void learnName(const Switch &pressed);

    /// Such as "↑ / W".
    std::string describe(Layout layout, Action action, bool gamepad) const;
    /// Such as "Fire: Space     Pause: P".
    std::string helpLine(Layout layout, const std::vector<Action> &actions, bool gamepad) const;

private:
    std::vector<Row> m_rows;
};

} // namespace sw
