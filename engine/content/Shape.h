#pragma once

#include "engine/content/ValueInfo.h"
#include "engine/math/Segment.h"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sw {

/// 0xAARRGGBB.
using Colour = std::uint32_t;

/// Interpolates each channel. `share` runs from 0 to 1.
Colour mixColours(Colour from, Colour to, double share);

class JsonNode;

/// The keys of a JSON object that Starwright does not know, kept to be written back.
struct Extras {
    std::shared_ptr<const JsonNode> keys; ///< Null if there are none.

    bool operator==(const Extras &other) const;
};

/// Identifies a shape through renames and reordering. Files hold names, so ids last only while a project is open.
enum class ShapeId : std::uint32_t { None };

inline constexpr Range pathWidthRange{0, 16, 0, 4};
inline constexpr Range pathHeightRange{0, 4, 0, 2};
inline constexpr Range pathLiftRange{-2, 2, -1, 1};

struct Path {
    std::vector<Vec> points; ///< In [-1..1]. A closed path does not repeat its first point.
    bool closed = true;
    bool solid = true; ///< A path that is not solid is decoration, and never collides.
    std::optional<Colour> colour; ///< Used instead of the role's colour.
    std::optional<Colour> fill;
    bool hole = false; ///< It is cut out of the closed paths before it, whatever its own `solid` and `fill` are.
    double width = 1; ///< A factor on the line's weight. At 0 the fill is drawn alone.
    /// The path's thickness in 3D, in the shape's units. By default it is thick enough to cover what it lies on.
    std::optional<double> height;
    std::optional<double> lift; ///< How far its middle is raised in 3D. By default it is level with what it lies on.
    Extras extras;

    bool enclosesArea() const { return closed && points.size() > 2; }
    /// An open path cuts nothing, and stays a line.
    bool isHole() const { return hole && enclosesArea(); }
    std::size_t edgeCount() const { return enclosesArea() || points.empty() ? points.size() : points.size() - 1; }
    Segment edge(std::size_t index) const { return {points[index], points[(index + 1) % points.size()]}; }
    /// The signed area, as if the path were closed. It is positive if the path runs clockwise on screen.
    double area() const;
    double length() const;
    Box bounds() const;
    /// By the non-zero rule. An open path encloses nothing.
    bool encloses(Vec point) const;
    void dropRepeatedStart();

    bool operator==(const Path &) const = default;
};

/// A path as the game's display takes it, from `flattened`.
struct FlatPath : Path {
    double trimWidth = infinity; ///< The greatest width of its line: see Trim.h.
};

struct Shape {
    ShapeId id = ShapeId::None;
    std::string name;
    std::vector<Path> paths;
    Extras extras;

    std::size_t pointCount() const;
    Box bounds() const;
    void mapPoints(const std::function<Vec(Vec)> &map);

    bool operator==(const Shape &) const = default;
};

inline const Box shapeSquare{{-1, -1}, {1, 1}};

/// Centres a shape and scales it, keeping its proportions, until it just fills [-1..1].
void fitToSquare(Shape &shape);

/// Which way a drawing's nose points. A shape's nose points up.
enum class Nose { Up, Right, Down, Left };

inline constexpr std::array noseChoices{Choice{"up", Label::tr("Up")}, Choice{"right", Label::tr("To the right")},
                                        Choice{"down", Label::tr("Down")}, Choice{"left", Label::tr("To the left")}};
static_assert(follows<Nose, noseChoices>());

/// Turns a shape by quarters, which is exact.
void turnNose(Shape &shape, Nose from, Nose to);

/// Where the flame is attached: the rearmost point at which the shape crosses its centre line.
Vec tailOf(const Shape &shape);

} // namespace sw
