// The blocks of text that several screens share.
#pragma once

#include "app/input/Bindings.h"
#include "app/play/Records.h"
#include "engine/render/Page.h"

namespace sw {

/// How the player is at the game right now.
struct Circumstances {
    Vec extent{0, 0}; ///< Of the canvas's scene.
    bool studying = false; ///< F3 is open.

    bool keysElsewhere = false;
    bool gamepad = false;
    bool mouseAim = false;

    /// Whether text should keep out of the game's way.
    bool wantsRoom() const { return studying || keysElsewhere; }
};

void drawTopTen(Page &page, double top, const QList<HighScore> &scores, std::optional<qsizetype> highlighted);

/// Such as "Fire: Space     Pause: P".
QString helpLine(const Bindings &bindings, const std::vector<Action> &actions, bool gamepad);
/// The controls of Asteroids as they are bound, in two lines at the bottom, with a third for a gamepad.
void drawControls(Page &page, const Bindings &bindings, const Settings &settings, const Circumstances &circumstances);

} // namespace sw
