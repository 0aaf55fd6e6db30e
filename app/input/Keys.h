// From Qt's key events to the player's switches.
#pragma once

#include "engine/player/input/Switch.h"

class QKeyEvent;

namespace sw {

/// Whether a Qt::Key is anything but a letter of another script.
bool isLatinKey(int key);

Switch switchOf(const QKeyEvent &event);

} // namespace sw
