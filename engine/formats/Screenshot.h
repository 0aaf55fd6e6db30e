#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

#include <QImage>

namespace sw {

class Effects;
struct Moment;
struct Voyage;

/// Whether to draw the large texts over a game: the level's name and goal, the message for a win, and what a rule says.
enum class Banners { Shown, Hidden };

/// Paints a world with its score and lives, in the same order as the window does. `size` should have the view's
/// proportions.
QImage picture(const World &world, const LevelConfig &config, const Moment &moment, QSize size, Banners banners,
               const Effects *effects = nullptr);

/// A still picture of a world, at one pixel for each field unit, or smaller if a side would exceed 4,096 pixels.
QImage screenshot(const World &world, const LevelConfig &config, Banners banners = Banners::Shown);
/// A voyage with its dashboard, at 1024 by 768 pixels.
QImage screenshot(const Voyage &voyage, const Project &project);

} // namespace sw
