#pragma once

#include "engine/content/Level.h"

namespace sw {

struct TuneName {
    std::string text;

    auto operator<=>(const TuneName &) const = default;
};

/// What the Kinds tab can show: the rules of the game or of a level, a kind, a counter, a sound by its name, or a tune.
using Topic = std::variant<LevelId, Kind, CounterId, std::string, TuneName>;

/// A built-in curve, or one of the project's own by its name.
using CurveKey = std::variant<CurveId, std::string>;

/// Where in the editor an edit can be seen. Undo and redo go there.
struct Place {
    /// In the order of the editor's tabs.
    enum class Panel { Shapes, Tuning, Curves, Levels, Kinds, Meshes, None };

    Panel panel = Panel::None;
    ShapeId shape = ShapeId::None;
    LevelId level = LevelId::None; ///< For a setting or a curve, the level that overrides it.
    CurveKey curve = CurveId::RockCount;
    std::optional<std::size_t> setting;
    std::size_t mesh = 0;
    Topic topic;
};

} // namespace sw
