#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

#include <QImage>

namespace sw {

class Effects;
struct Moment;
struct Voyage;

/// The large words over a game: the level's name and goal, its win, and what a rule says.
enum class Banners { Shown, Hidden };

/// A world with its score and lives, painted in the window's order. The size should have the view's proportions.
QImage picture(const World &world, const LevelConfig &config, const Moment &moment, QSize size, Banners banners,
               const Effects *effects = nullptr);

/// The same at rest, at one pixel a field unit, or smaller if a side would pass 4,096 pixels.
QImage screenshot(const World &world, const LevelConfig &config, Banners banners = Banners::Shown);
/// A voyage with its dashboard, at 1024 by 768 pixels.
QImage screenshot(const Voyage &voyage, const Project &project);

} // namespace sw
