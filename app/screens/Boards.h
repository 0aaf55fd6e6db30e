// The blocks of text that several screens share.
#pragma once

#include "app/input/Bindings.h"
#include "app/play/Records.h"
#include "engine/render/Page.h"

namespace sw {

/// How the player is at the game right now.
struct Circumstances {
    bool studying = false; ///< The collision view is open.
    bool keysElsewhere = false;
    bool gamepad = false;
    bool mouseAim = false;

    /// Whether text should keep out of the game's way.
    bool wantsRoom() const { return studying || keysElsewhere; }
};

void drawTopTen(Page &page, double top, const QList<HighScore> &scores, std::optional<qsizetype> highlighted);

/// The controls as they are bound, in two lines at the bottom, with a third for a gamepad.
void drawControls(Page &page, const Bindings &bindings, const Settings &settings, const Circumstances &circumstances);

} // namespace sw
