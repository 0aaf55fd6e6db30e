#pragma once

#include "engine/math/Vec.h"

#include <string>

namespace sw {

/// These are Qt's key codes, and saved bindings hold them. A shell may also pass any other Qt key code, together with
/// the key's name.
enum class Key {
    Space = 0x20,
    Escape = 0x1000000,
    Backspace = 0x1000003,
    Return,
    Enter,
    Left = 0x1000012,
    Up,
    Right,
    Down,
    Shift = 0x1000020,
    Control,
};

/// SDL's numbers for the buttons, and two more for the triggers.
enum class PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Start = 6,
    LeftShoulder = 9,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger = 30,
    RightTrigger
};

enum class MouseButton { Left = 1, Right = 2, Middle = 4 };

/// From -1 to 1. y grows as a stick is pulled back.
struct Sticks {
    Vec left{0, 0};
    Vec right{0, 0};
};

/// A key or a button.
struct Switch {
    enum class Type {
        None,
        NamedKey, ///< An arrow, Space and the like, as a `Key`.
        PlacedKey, ///< A key that types, by its place on the keyboard (its evdev code), whatever the layout.
        PadButton,
        MouseButton,
        Touch, ///< A button on a touch screen. Its code is an `Action`.
    };

    Type type = Type::None;
    int code = 0;
    std::string name; ///< The name that the shell gave to the key.
    /// Which gamepad a press came from, or which player owns a touch button. A binding applies to every gamepad.
    std::size_t pad = 0;

    static Switch of(Key key, std::string name = {})
    {
        return {Type::NamedKey, static_cast<int>(key), std::move(name)};
    }
    static Switch of(PadButton button, std::size_t pad = 0)
    {
        return {Type::PadButton, static_cast<int>(button), {}, pad};
    }
    static Switch of(MouseButton button) { return {Type::MouseButton, static_cast<int>(button)}; }
    /// `ofUsKey` finds a key by the capital, digit or mark that it has on a US keyboard. `ofPlace` finds a key by its
    /// evdev code. Both return a switch of type `None` if there is no such key.
    static Switch ofUsKey(int character);
    static Switch ofPlace(int place);

    /// In the user's language.
    std::string label() const;
    /// Like `label`, for use in a sentence. The full stop and comma keys are spelt out, or they would read as
    /// punctuation.
    std::string inWords() const;

    bool operator==(const Switch &other) const { return type == other.type && code == other.code; }
};

} // namespace sw
