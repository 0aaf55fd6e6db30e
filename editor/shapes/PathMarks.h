// Which paths are hidden or locked on the canvas. These marks are not part of the project. A path has no id, so the
// marks follow the paths through edits and undos by comparing each shape with its earlier version.
#pragma once

#include "engine/content/Shape.h"

#include <map>

namespace sw {

struct PathMark {
    bool hidden = false;
    bool locked = false;

    bool isEditable() const { return !hidden && !locked; }
};

class PathMarks
{
public:
    /// One mark for each of the shape's paths.
    std::vector<PathMark> of(const Shape &shape) const;
    void set(const Shape &shape, std::size_t path, PathMark mark);
    void clear() { m_shapes.clear(); }

private:
    struct Marked {
        std::vector<Path> paths;
        std::vector<PathMark> marks;
    };

    mutable std::map<ShapeId, Marked> m_shapes; ///< An entry is brought up to date when it is next asked for.
};

} // namespace sw
