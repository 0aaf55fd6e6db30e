#pragma once

#include "engine/content/Project.h"

#include <QString>

class QWidget;

namespace sw {

struct StartingPoint {
    QString name;
    Project project;
    bool isEmpty = false; ///< It has nothing to play yet.
};

/// Offers an empty field, plain Asteroids and each preset as the start of a new project, with a picture of each.
std::optional<StartingPoint> askForStartingPoint(QWidget *parent);

} // namespace sw
