// Which keys and gamepad buttons do what. They are kept between runs.
#pragma once

#include "app/input/Action.h"

#include <QString>

#include <array>
#include <optional>

class QKeyEvent;

namespace sw {

/// Whether a Qt::Key is anything but a letter of another script.
bool isLatinKey(int key);

/// A key or a button.
struct Switch {
    enum class Type {
        None,
        NamedKey, ///< An arrow, Space and the like, by its Qt::Key.
        PlacedKey, ///< A key that types, by its place on the keyboard (its evdev code), whatever the layout.
        PadButton,
        MouseButton,
    };

    Type type = Type::None;
    int code = 0;
    QString name;

    static Switch of(const QKeyEvent &event);
    static Switch ofPad(int button);
    static Switch ofMouse(Qt::MouseButton button) { return {Type::MouseButton, static_cast<int>(button)}; }

    bool operator==(const Switch &other) const { return type == other.type && code == other.code; }
};

class Bindings
{
public:
    /// Each action has two keys, and then two gamepad buttons.
    static constexpr std::size_t keySlots = 2;
    using Slots = std::array<Switch, keySlots + 2>;

    static Bindings standard();
    static Bindings load();
    void save() const;

    const Slots &of(Action action) const { return m_slots[static_cast<std::size_t>(action)]; }
    std::optional<Action> actionOf(const Switch &pressed, GameId game) const;

    void restoreDefaults(GameId game);
    /// Takes the switch away from wherever else it was in that action's game.
    void bind(Action action, std::size_t slot, const Switch &chosen);

    /// Takes a bound key's name from a press of it, so that help shows the letter of the user's own layout.
    void learnName(const Switch &pressed);

    /// Such as "↑ / W".
    QString describe(Action action, bool gamepad) const;

private:
    std::array<Slots, actionTable.size()> m_slots;
};

} // namespace sw
