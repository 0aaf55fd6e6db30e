#include "engine/player/input/Switch.h"

#include "engine/text/Text.h"

namespace sw {
namespace {

/// A US keyboard's characters, each at its evdev code. A space stands for a key that types nothing.
constexpr std::string_view usKeys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

std::string padLabel(int button)
{
    const std::array<std::string, 15> names{"A",
                                            "B",
                                            "X",
                                            "Y",
                                            localised(Label::tr("Back")),
                                            localised(Label::tr("Guide")),
                                            localised(Label::tr("Start")),
                                            localised(Label::tr("Left stick")),
                                            localised(Label::tr("Right stick")),
                                            "LB",
                                            "RB",
                                            "↑",
                                            "↓",
                                            "←",
                                            "→"};
    if (button >= static_cast<int>(PadButton::LeftTrigger))
        return button == static_cast<int>(PadButton::LeftTrigger) ? "LT" : "RT";
    return button >= 0 && button < std::ssize(names) ? names[button] : localised(Label::tr("Button %1"), button);
}

} // namespace

Switch Switch::ofUsKey(int character)
{
    const std::size_t place = character < 128 ? usKeys.find(static_cast<char>(character)) : usKeys.npos;
    return place == usKeys.npos ? Switch() : ofPlace(static_cast<int>(place));
}

Switch Switch::ofPlace(int place)
{
    const bool types = place >= 0 && place < std::ssize(usKeys) && usKeys[place] != ' ';
    return types ? Switch{Type::PlacedKey, place, {usKeys[place]}} : Switch();
}

std::string Switch::label() const
{
    if (type == Type::PadButton)
        return padLabel(code);
    const auto key = static_cast<Key>(type == Type::NamedKey ? code : 0);
    if (key >= Key::Left && key <= Key::Down)
        return std::array{"←", "↑", "→", "↓"}[code - static_cast<int>(Key::Left)];
    if (key == Key::Shift || key == Key::Control)
        return key == Key::Shift ? "Shift" : "Ctrl";
    return key == Key::Space ? localised(Label::tr("Space", "key")) : name;
}

std::string Switch::inWords() const
{
    if (name == "." || name == ",")
        return localised(name == "." ? Label::tr("Period", "key") : Label::tr("Comma", "key"));
    return label();
}

} // namespace sw
