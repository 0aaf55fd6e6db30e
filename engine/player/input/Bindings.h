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

    static Bindings standard();
    static Bindings load(const Storage &storage);
    void save(Storage &storage) const;

    const Slots &of(Action action) const { return m_slots[static_cast<std::size_t>(action)]; }
    std::optional<Action> actionOf(const Switch &pressed, GameId game) const;

    void restoreDefaults(GameId game);
    /// Takes the switch away from wherever else it was in that action's game.
    void bind(Action action, std::size_t slot, const Switch &chosen);

    /// Takes a bound key's name from a press of it, so that help shows the letter of the user's own layout.
    void learnName(const Switch &pressed);

    /// Such as "↑ / W".
    std::string describe(Action action, bool gamepad) const;
    /// Such as "Fire: Space     Pause: P".
    std::string helpLine(const std::vector<Action> &actions, bool gamepad) const;

private:
    std::array<Slots, actionTable.size()> m_slots;
};

} // namespace sw
