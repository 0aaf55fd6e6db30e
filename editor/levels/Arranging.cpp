#include "editor/levels/Arranging.h"

#include "editor/document/Edits.h"
#include "editor/levels/LevelPicture.h"
#include "editor/levels/Placing.h"
#include "engine/arcade/Placement.h"

namespace sw {
namespace {

/// Positions and angles are rounded to this, in field units and degrees, to keep the numbers in the file short.
constexpr double placeStep = 0.001;

// In field units.
constexpr double spacingStep = 10;
constexpr double looseGap = 1;

Box boundsOfBody(const Body &body, const LevelConfig &config)
{
    const Transform toField = Transform::of(body.position, body.size, body.angle);
    Box bounds;
    if (body.has(Property::BodyText)) {
        for (const Vec corner : cornersOf(outlineBoxOf(body, config)))
            bounds.add(toField(corner));
        return bounds;
    }
    for (const Path &path : config.figureOf(body).shape->paths) {
        for (const Vec point : path.points)
            bounds.add(toField(point));
    }
    return bounds;
}

Box boundsAt(std::size_t index, const LevelConfig &config)
{
    return boundsOfBody(bodyFrom(config.level().bodies[index], index, config), config);
}

bool hasRoomFor(std::size_t copies, const Selection &selection, const LevelConfig &config)
{
    return config.level().bodies.size() + copies * selection.size() <= limits::bodiesPerLevel;
}

/// The number of the first of `count` places in a line, where the original is at place 0. It is negative if some copies
/// must go before the original.
int firstPlace(int count, double spacing, double roomBefore, double roomAfter)
{
    const auto placesIn = [&](double room) {
        return static_cast<int>(std::clamp(room / spacing + 1e-9, 0.0, count - 1.0));
    };
    return -std::min(count - 1 - placesIn(roomAfter), placesIn(roomBefore));
}

void shiftEach(Project &project, const LevelConfig &config, const std::map<std::size_t, double> &shifts, int axis)
{
    editLevel(project, config.level().id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        for (const auto &[index, shift] : shifts) {
            Vec delta(0, 0);
            delta[axis] = roundTo(shift, placeStep);
            bodies[index].position = withinLimits(movedBy(bodies[index].position, delta));
        }
    });
}

double sideOf(const Box &box, int axis, double side)
{
    return std::lerp(box.min[axis], box.max[axis], side);
}

} // namespace

Box boundsOf(const Selection &selection, const LevelConfig &config)
{
    Box bounds;
    for (const std::size_t index : selection)
        bounds.add(boundsAt(index, config));
    return bounds;
}

Vec spacingFor(std::span<const PlacedBody> bodies, const LevelConfig &config)
{
    Box room;
    for (const PlacedBody &placed : bodies) {
        const Body body = bodyFrom(placed, 0, config);
        // Loose bodies such as rocks can get different shapes, so leave at least the whole square that their size
        // allows.
        const Box loose = Box{body.position, body.position}.grown(std::max(config.reachOf(body), body.size) + looseGap);
        room.add(body.has(Property::Fixed) && body.spin == 0 ? boundsOfBody(body, config) : loose);
    }
    return glm::max(glm::ceil(room.size() / spacingStep - placeStep), 1.0) * spacingStep;
}

Selection copiableOf(const Selection &selection, const LevelConfig &config)
{
    Selection copiable = selection;
    std::erase_if(copiable, [&config](std::size_t index) {
        return bodyFrom(config.level().bodies[index], index, config).has(Property::Control);
    });
    return copiable;
}

bool repeat(Project &project, const LevelConfig &config, const Selection &selection, const RowsAndColumns &pattern)
{
    if (!hasRoomFor(static_cast<std::size_t>(pattern.columns) * pattern.rows - 1, selection, config))
        return false;
    const Box bounds = boundsOf(selection, config);
    const Box field = config.field().box();
    const Vec before = bounds.min - field.min;
    const Vec after = field.max - bounds.max - Vec(pattern.rows > 1 ? pattern.stagger : 0, 0);
    const int firstColumn = firstPlace(pattern.columns, pattern.spacing.x, before.x, after.x);
    const int firstRow = firstPlace(pattern.rows, pattern.spacing.y, before.y, after.y);

    editLevel(project, config.level().id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        for (int row = firstRow; row < firstRow + pattern.rows; ++row) {
            for (int column = firstColumn; column < firstColumn + pattern.columns; ++column) {
                if (row == 0 && column == 0)
                    continue;
                const Vec offset = Vec(column, row) * pattern.spacing + Vec(row % 2 == 0 ? 0 : pattern.stagger, 0);
                for (const std::size_t index : selection) {
                    PlacedBody &copy = bodies.emplace_back(config.level().bodies[index]);
                    copy.position = withinLimits(movedBy(copy.position, offset));
                }
            }
        }
    });
    return true;
}

bool repeat(Project &project, const LevelConfig &config, const Selection &selection, const Round &pattern)
{
    if (!hasRoomFor(static_cast<std::size_t>(pattern.count) - 1, selection, config))
        return false;
    const int gaps = pattern.arc >= 360 ? pattern.count : pattern.count - 1;
    const auto tidied = [](Vec point) { return roundTo(point, Vec(placeStep)) + 0.0; };

    editLevel(project, config.level().id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        for (int place = 1; place < pattern.count; ++place) {
            const double angle = pattern.arc * place / gaps;
            const Rotation turn = Rotation::of(angle);
            for (const std::size_t index : selection) {
                PlacedBody &copy = bodies.emplace_back(config.level().bodies[index]);
                copy.position = withinLimits(tidied(pattern.centre + turn(copy.position - pattern.centre)));
                copy.velocity = glm::clamp(tidied(turn(copy.velocity)), -limits::speed, limits::speed);
                copy.angle = roundTo(normalisedAngle(copy.angle + angle), placeStep);
            }
        }
    });
    return true;
}

void align(Project &project, const LevelConfig &config, const Selection &selection, int axis, double side)
{
    const double line = sideOf(selection.size() > 1 ? boundsOf(selection, config) : config.field().box(), axis, side);
    std::map<std::size_t, double> shifts;
    for (const std::size_t index : selection)
        shifts[index] = line - sideOf(boundsAt(index, config), axis, side);
    shiftEach(project, config, shifts, axis);
}

void centreInField(Project &project, const LevelConfig &config, const Selection &selection, int axis)
{
    const double shift = -boundsOf(selection, config).centre()[axis];
    std::map<std::size_t, double> shifts;
    for (const std::size_t index : selection)
        shifts[index] = shift;
    shiftEach(project, config, shifts, axis);
}

void distribute(Project &project, const LevelConfig &config, const Selection &selection, int axis)
{
    if (selection.size() < 3)
        return;
    std::vector<std::pair<std::size_t, Box>> line;
    double filled = 0;
    for (const std::size_t index : selection)
        filled += line.emplace_back(index, boundsAt(index, config)).second.size()[axis];
    std::ranges::sort(line, {},
                      [axis](const auto &entry) { return std::pair(entry.second.centre()[axis], entry.first); });

    double next = line.front().second.min[axis];
    const double gap = (line.back().second.max[axis] - next - filled) / static_cast<double>(line.size() - 1);
    std::map<std::size_t, double> shifts;
    for (const auto &[index, bounds] : line) {
        shifts[index] = next - bounds.min[axis];
        next += bounds.size()[axis] + gap;
    }
    shiftEach(project, config, shifts, axis);
}

} // namespace sw
