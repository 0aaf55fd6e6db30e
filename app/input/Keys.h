// From Qt's key events to the player's switches.
#pragma once

#include "engine/player/input/Switch.h"

#include <QtGlobal>

class QKeyEvent;

namespace sw {

/// Whether a Qt::Key is anything but a letter of another script.
bool isLatinKey(int key);

/// How a window system tells Qt where a key is on the keyboard.
enum class KeyCodes { Xkb, Windows, Mac };

#if defined(Q_OS_WIN)
inline constexpr KeyCodes systemKeyCodes = KeyCodes::Windows;
#elif defined(Q_OS_MACOS)
inline constexpr KeyCodes systemKeyCodes = KeyCodes::Mac;
#else
inline constexpr KeyCodes systemKeyCodes = KeyCodes::Xkb;
#endif

/// A key that types gets the same switch on every system, so stored bindings hold on all of them.
Switch switchOf(const QKeyEvent &event, KeyCodes codes = systemKeyCodes);

} // namespace sw
