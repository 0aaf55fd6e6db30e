#pragma once

#include "engine/content/Project.h"

class QWidget;

namespace sw {

struct StartingPoint {
    Project project;
    bool isEmpty = false; ///< It has nothing to play yet.
};

/// Asks what the player is, for a new project with nothing else on its field. It also offers plain Asteroids and each
/// preset, with a picture of each.
std::optional<StartingPoint> askForStartingPoint(QWidget *parent);

} // namespace sw
