#include "editor/levels/Duplicator.h"

#include "editor/levels/Placing.h"

namespace sw {

Selection Duplicator::duplicate(Project &project, LevelId level, const Selection &selection)
{
    const PlacedBodies placed = project.findLevel(level)->bodies;
    std::vector<PlacedBody> bodies;
    for (const std::size_t index : selection) {
        if (!shipReplacedBy(placed[index], project, level))
            bodies.push_back(placed[index]);
    }
    if (bodies.empty())
        return {};

    // A different selection reuses the offset too, unless its copy would land outside the field or on another body.
    const Vec target = bodies.front().position + m_offset;
    const bool isClear =
        project.settingsIn(level).field().box().contains(target) &&
        std::ranges::none_of(placed, [target](const PlacedBody &body) { return length(body.position - target) < 1; });
    const bool repeats = m_offset != Vec(0, 0) && (isClear || areTheLastCopies(*project.findLevel(level), selection));
    m_level = level;
    m_original = bodies.front().position;
    m_copies = repeats ? placeMoved(project, level, bodies, m_offset) : placeAside(project, level, bodies);
    return m_copies;
}

void Duplicator::follow(const Level &level, const Selection &selection)
{
    if (areTheLastCopies(level, selection))
        m_offset = level.bodies[*selection.begin()].position - m_original;
    else if (!selection.empty())
        m_copies.clear(); // After more edits, the same indices may name other bodies.
}

bool Duplicator::areTheLastCopies(const Level &level, const Selection &selection) const
{
    return level.id == m_level && !selection.empty() && selection == m_copies &&
           *selection.rbegin() < level.bodies.size();
}

} // namespace sw
