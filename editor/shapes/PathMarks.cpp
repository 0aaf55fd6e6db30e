#include "editor/shapes/PathMarks.h"

namespace sw {

std::vector<PathMark> PathMarks::of(const Shape &shape) const
{
    std::vector<PathMark> marks(shape.paths.size());
    const auto found = m_shapes.find(shape.id);
    if (found == m_shapes.end())
        return marks;
    Marked &known = found->second;
    for (std::size_t old = 0; old < known.paths.size(); ++old) {
        if (known.marks[old].isEditable())
            continue;
        const auto isIt = [&](const Path &path) { return path.points == known.paths[old].points; };
        const auto moved = std::ranges::find_if(shape.paths, isIt);
        const bool hasStayed = old < marks.size() && isIt(shape.paths[old]);
        // If a path cannot be found but the number of paths is unchanged, assume that an undo has reshaped it in place.
        if (hasStayed || (moved == shape.paths.end() && marks.size() == known.paths.size()))
            marks[old] = known.marks[old];
        else if (moved != shape.paths.end())
            marks[static_cast<std::size_t>(moved - shape.paths.begin())] = known.marks[old];
    }
    known = {shape.paths, marks};
    return marks;
}

void PathMarks::set(const Shape &shape, std::size_t path, PathMark mark)
{
    std::vector<PathMark> marks = of(shape);
    marks[path] = mark;
    m_shapes[shape.id] = {shape.paths, std::move(marks)};
}

} // namespace sw
