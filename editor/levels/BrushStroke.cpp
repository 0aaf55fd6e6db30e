#include "editor/levels/BrushStroke.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/levels/Arranging.h"
#include "editor/levels/Placing.h"
#include "engine/arcade/Placement.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

constexpr double shrunkStamp = 0.97;
constexpr double samplesPerSpacing = 8;

/// Bodies with a wider gap than this between them do not count as a row or a column.
constexpr double widestGap = 80;

/// The least distance along an axis between the places that are in line with `origin`.
double leastStep(const std::vector<Vec> &places, Vec origin, int axis)
{
    std::set<double> line;
    for (const Vec place : places) {
        if (place[1 - axis] == origin[1 - axis])
            line.insert(place[axis]);
    }
    double least = infinity;
    for (double previous = -infinity; const double each : line)
        least = std::min(least, each - std::exchange(previous, each));
    return least;
}

} // namespace

Vec Tiles::nearestTo(Vec point) const
{
    return movedBy(origin, roundTo(point - origin, spacing));
}

Tiles tilesAt(Vec point, const PlacedBody &stamp, const LevelConfig &config)
{
    const Vec flush = spacingFor({&stamp, 1}, config);
    std::vector<Vec> alike;
    for (const PlacedBody &body : config.level().bodies) {
        if (body.kind == stamp.kind && body.shape == stamp.shape)
            alike.push_back(body.position);
    }
    if (alike.empty())
        return {point, flush};
    const Vec origin = std::ranges::min(alike, {}, [point](Vec place) { return length(place - point); });
    const Vec gaps = Vec(leastStep(alike, origin, 0), leastStep(alike, origin, 1)) - flush;
    // A lone row or column gives its gap to both axes.
    const auto gapAlong = [gaps](int axis) {
        const double gap = gaps[axis] <= widestGap ? gaps[axis] : gaps[1 - axis];
        return gap <= widestGap ? std::max(gap, 0.0) : 0;
    };
    return {origin, flush + Vec(gapAlong(0), gapAlong(1))};
}

BrushStroke::BrushStroke(Document &document, const LevelHandles &level, Vec start, bool tiles)
    : m_gameConfig(document.projectPointer(), &configOf(document)),
      m_config(m_gameConfig.forLevel(level.id)),
      m_gesture(document, Text::tr("Paint Bodies"), level.place()),
      m_stamp(level.stampFor(document.project())),
      m_pose(m_config.poseOf(bodyFrom(m_stamp, 0, m_config))),
      m_isFixed(bodyFrom(m_stamp, 0, m_config).has(Property::Fixed)),
      m_spacing(spacingFor({&m_stamp, 1}, m_config)),
      m_start(start),
      m_last(start)
{
    m_pose.size *= shrunkStamp;
    for (const PlacedBody &body : m_config.level().bodies)
        m_obstacles.push_back(m_config.poseOf(bodyFrom(body, m_obstacles.size(), m_config)));
    if (!m_config.firstControlled())
        m_obstacles.push_back(m_config.poseOf(newBody(usualKind::player, 0, m_config)));
    if (tiles)
        m_tiles = tilesAt(start, m_stamp, m_config);
    moveTo(start, false);
}

void BrushStroke::moveTo(Vec point, bool straight)
{
    point = m_config.field().box().nearestTo(point);
    if (straight) {
        const int still = std::abs(point.x - m_start.x) > std::abs(point.y - m_start.y) ? 1 : 0;
        point[still] = m_start[still];
        m_laid.clear();
        m_last = m_start;
    }
    layAlong(std::exchange(m_last, point), point);
    m_gesture.update([this](Project &project) {
        if (m_laid.empty())
            return;
        editLevel(project, ensureLevel(project, m_config.level().id)).bodies.edit([this](std::vector<PlacedBody> &all) {
            for (const Vec position : m_laid)
                all.emplace_back(m_stamp).position = position;
        });
    });
}

void BrushStroke::layAlong(Vec from, Vec to)
{
    const auto samples = static_cast<int>(length((to - from) / m_spacing) * samplesPerSpacing) + 1;
    for (int sample = 0; sample <= samples && !isFull(); ++sample) {
        const Vec point = from + (to - from) * (static_cast<double>(sample) / samples);
        const Vec position = m_tiles ? m_tiles->nearestTo(point) : roundTo(point, Vec(1));
        if (hasRoomAt(position))
            m_laid.push_back(position + 0.0);
    }
}

bool BrushStroke::hasRoomAt(Vec position) const
{
    const auto isTooNear = [&](Vec other) {
        const Vec spacings = glm::abs(other - position) / m_spacing;
        return std::max(spacings.x, spacings.y) < 0.999;
    };
    if (!m_config.field().box().contains(position) || std::any_of(m_laid.rbegin(), m_laid.rend(), isTooNear))
        return false;
    return std::ranges::none_of(m_obstacles, [&](const Pose &other) { return isInTheWay(other, position); });
}

bool BrushStroke::isInTheWay(const Pose &other, Vec position) const
{
    // A shape that is all decoration touches nothing, but copies of it should not pile up at one position.
    if (other.hull->isEmpty())
        return other.hull == m_pose.hull && other.position == position;
    if (m_isFixed) {
        const Pose pose{m_pose.hull, position, m_pose.size, m_pose.angle};
        return circlesTouch(pose, other) && NarrowPhase().outlinesTouch(pose, other);
    }
    // A loose body may turn, or get another of its kind's shapes, so it needs a whole circle of free space.
    const double room = shrunkStamp * m_spacing.x / 2;
    return length(other.position - position) < other.radius() + room &&
           length(nearestPointOf(other, position) - position) < room;
}

} // namespace sw
