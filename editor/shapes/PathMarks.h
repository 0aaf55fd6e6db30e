// Which paths are hidden or locked on the canvas. That is no part of the project, and a path has no id, so the marks
// follow the paths through edits and undos by comparing each shape with what it was.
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
    /// One for each path.
    std::vector<PathMark> of(const Shape &shape) const;
    void set(const Shape &shape, std::size_t path, PathMark mark);
    void clear() { m_shapes.clear(); }

private:
    struct Marked {
        std::vector<Path> paths;
        std::vector<PathMark> marks;
    };

    mutable std::map<ShapeId, Marked> m_shapes; ///< Each is brought up to date when it is next asked for.
};

} // namespace sw
