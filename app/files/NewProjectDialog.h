#pragma once

#include "engine/content/Project.h"

class QWidget;

namespace sw {

struct StartingPoint {
    Project project;
    bool isEmpty = false; ///< The project has nothing to play yet.
};

/// Asks how a new project should start: with one kind of player on an otherwise empty field, or as a copy of plain
/// Asteroids or of a preset. Each choice has a picture.
std::optional<StartingPoint> askForStartingPoint(QWidget *parent);

} // namespace sw
