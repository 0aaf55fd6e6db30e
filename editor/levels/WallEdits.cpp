#include "editor/levels/WallEdits.h"

#include "editor/document/Edits.h"
#include "editor/drawing/Rounding.h"
#include "editor/kinds/KindEntries.h"
#include "editor/levels/Arranging.h"
#include "editor/levels/Placing.h"
#include "engine/arcade/Placement.h"
#include "engine/qt/QtText.h"
#include "engine/render/WorldDrawing.h"

namespace sw {
namespace {

/// A vertex within this many field units of the field's edge counts as being on the edge.
constexpr double edgeMargin = 1;

constexpr double rockOpacity = 0.3;

/// In field units. The grid seldom lines up with the field's edge, so thinner rock along that edge is taken as a slip.
constexpr double thinnestRock = 16;

/// An outline that encloses at least this share of the field's area is taken as a frame for the whole field.
constexpr double framedShare = 0.9;

WallEdit tooTangled()
{
    return {.refusal = Text::tr("The outlines cross each other too often.")};
}

WallEdit tooLarge()
{
    return {.refusal = Text::tr("A wall reaches no farther than %1 units from its centre.").arg(limits::size)};
}

/// A wall's open lines and its decoration take no part in combining, and stay as they are.
bool isSolidArea(const Path &path)
{
    return path.enclosesArea() && path.solid;
}

Region solidAreaOf(Region wall)
{
    std::erase_if(wall, std::not_fn(isSolidArea));
    return wall;
}

Region withTheRestOf(const Region &wall, Region area)
{
    std::ranges::remove_copy_if(wall, std::back_inserter(area), isSolidArea);
    return area;
}

std::optional<Region> combined(Combination how, const Region &first, const Region &second)
{
    return combine(how, std::array{solidAreaOf(first), solidAreaOf(second)});
}

Selection allBodiesOf(const LevelConfig &config)
{
    Selection all;
    for (std::size_t i = 0; i < config.level().bodies.size(); ++i)
        all.insert(all.end(), i);
    return all;
}

/// The rock: the wall that fills the field around a cave, if there is one.
std::optional<std::size_t> rockOf(const LevelConfig &config)
{
    for (const std::size_t wall : closedWallsAmong(allBodiesOf(config), config)) {
        if (boundsOf({wall}, config).grown(edgeMargin).encloses(config.field().box()))
            return wall;
    }
    return {};
}

/// Places the rock with its handle at the top. At the field's centre, the handle would be caught by every selection box
/// there.
std::size_t placeRock(Project &project, LevelId level, const LevelConfig &config, const Region &paths)
{
    const Box bounds = Shape{.paths = paths}.bounds();
    const Vec top(bounds.centre().x, bounds.min.y);
    const bool isTheOnlyWall = std::ranges::none_of(project.levels, [](const Shared<Level> &each) {
        return std::ranges::count(each->bodies, Kind::Wall, &PlacedBody::kind) > 0;
    });
    const std::size_t rock =
        placeWall(project, level, paths, canHold({.position = top}, paths) ? top : bounds.centre());
    const Ink ink = inkOf(config.traitsOf(Kind::Wall), config);
    if (ink.fill >> 24 != 0)
        return rock;
    // Without a fill, the rock would look the same as the cave. The walls that are there already keep their look.
    const auto fill = static_cast<double>(ink.faded(rockOpacity).line);
    if (isTheOnlyWall)
        project.settings.set("fills.wall", fill);
    else
        editLevel(project, level).bodies.edit([&](std::vector<PlacedBody> &bodies) {
            bodies[rock].values.set(Property::Fill, fill);
        });
    return rock;
}

/// Adjusts an outline so that it leaves no slivers of rock along the field's edge. An outline around nearly the whole
/// field is pulled in, to leave an even frame. Any other outline is pushed out to the edge where it comes close, which
/// opens the cave there.
Region withoutSlivers(Region outline, const Box &field)
{
    const Box inner = field.grown(-thinnestRock);
    const bool isAFrame = std::ranges::any_of(outline, [&field](const Path &path) {
        return std::abs(path.area()) >= framedShare * field.size().x * field.size().y;
    });
    for (Path &path : outline) {
        for (Vec &point : path.points) {
            const Vec within = inner.nearestTo(point);
            // On an axis on which the point is well inside, `within` is the point and the sign is 0.
            point = isAFrame ? within : within + glm::sign(point - within) * thinnestRock;
        }
    }
    return outline;
}

WallEdit drawCave(Project &project, LevelId level, const LevelConfig &config, const Region &drawn)
{
    const Region outline = withoutSlivers(drawn, config.field().box());
    const Vec middle = roundTo(Shape{.paths = outline}.bounds().centre(), Vec(1));
    const auto corners = cornersOf(config.field().box().intersected(Box{middle, middle}.grown(limits::size)));
    const std::optional<Region> around = combined(Combination::Subtract, {{{corners.begin(), corners.end()}}}, outline);
    if (!around)
        return tooTangled();
    const std::optional<std::size_t> rock = rockOf(config);
    if (!rock) {
        // A wall's size is limited, so in a very large field the outline may leave no room for rock around it. The
        // outline itself then becomes the wall.
        WallEdit done{{placeRock(project, level, config, around->empty() ? outline : *around)}};
        if (std::exchange(editLevel(project, level).spawn, false))
            done.remark =
                Text::tr("Rocks and saucers could not get into the cave, so they no longer arrive by themselves.");
        return done;
    }

    // A second outline widens the cave, or narrows it if the outline lies wholly inside the cave.
    const Region before = pathsInField(*rock, config);
    const std::optional<Region> dug = combined(Combination::Intersect, before, outline);
    const std::optional<Region> after = dug && dug->empty() ? combined(Combination::Unite, before, *around)
                                                            : combined(Combination::Subtract, before, outline);
    if (!after)
        return tooTangled();
    if (after->empty())
        return {.refusal = Text::tr("Nothing would be left of the wall.")};
    replacePaths(project, config, *rock, withTheRestOf(before, *after));
    return {{*rock}};
}

std::set<std::size_t> pointsWithin(const Path &path, const Box &field)
{
    std::set<std::size_t> points;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (field.grown(-edgeMargin).contains(path.points[i]))
            points.insert(i);
    }
    return points;
}

void changePaths(Project &project, const LevelConfig &config, const Selection &walls,
                 const std::function<void(Path &)> &change)
{
    for (const std::size_t wall : walls) {
        const Region before = pathsInField(wall, config);
        Region paths = before;
        std::ranges::for_each(paths, change);
        if (paths != before)
            replacePaths(project, config, wall, std::move(paths));
    }
}

} // namespace

WallEdit drawWall(Project &project, const LevelHandles &level, const LevelConfig &config, std::vector<Path> paths)
{
    const LevelId id = ensureLevel(project, level.id);
    const PlacedBody *ship = config.firstControlled();
    if (Hull(Shape{.paths = paths}).contains(ship ? ship->position : Vec(0, 0)))
        return drawCave(project, id, config, paths);
    return {{placeWall(project, id, std::move(paths))}};
}

WallEdit cutOut(Project &project, const LevelHandles &level, const LevelConfig &config, const Region &outline)
{
    const Box reach = Shape{.paths = outline}.bounds();
    std::map<std::size_t, Region> remains;
    for (const std::size_t wall : closedWallsAmong(allBodiesOf(config), config)) {
        if (!boundsOf({wall}, config).touches(reach))
            continue;
        const Region before = pathsInField(wall, config);
        const std::optional<Region> overlap = combined(Combination::Intersect, before, outline);
        const std::optional<Region> after = combined(Combination::Subtract, before, outline);
        if (!overlap || !after)
            return tooTangled();
        if (!overlap->empty())
            remains[wall] = withTheRestOf(before, *after);
    }
    if (remains.empty())
        return {.refusal = Text::tr("There is no closed wall there to cut. Turn Cut Out off to draw one.")};

    Selection gone;
    for (auto &[wall, paths] : remains) {
        if (paths.empty())
            gone.insert(wall);
        else
            replacePaths(project, config, wall, std::move(paths));
    }
    if (!gone.empty())
        level.remove(project, gone);
    return {};
}

Selection wallsAmong(const Selection &bodies, const LevelConfig &config)
{
    Selection walls = bodies;
    std::erase_if(walls, [&config](std::size_t index) { return !isAWall(index, config); });
    return walls;
}

Selection closedWallsAmong(const Selection &bodies, const LevelConfig &config)
{
    Selection walls = wallsAmong(bodies, config);
    std::erase_if(walls, [&config](std::size_t wall) {
        const Body body = bodyFrom(config.level().bodies[wall], wall, config);
        const Shape &shape = *config.figureOf(body).shape;
        const bool isJustALine =
            !body.has(Property::Solid) && isInvisible(shape, inkOf(body, config)); // A track is such a line.
        return isJustALine || std::ranges::none_of(shape.paths, isSolidArea);
    });
    return walls;
}

WallEdit combineWalls(Project &project, const LevelHandles &level, const LevelConfig &config, const Selection &walls,
                      Combination how)
{
    std::vector<Region> regions;
    for (const std::size_t wall : walls)
        regions.push_back(solidAreaOf(pathsInField(wall, config)));
    const std::optional<Region> area = combine(how, regions);
    if (!area)
        return tooTangled();
    if (area->empty())
        return {.refusal = Text::tr("Nothing would be left of the wall.")};
    const std::size_t first = *walls.begin();
    Region paths = *area;
    for (const std::size_t wall : walls) {
        if (wall == first || how == Combination::Unite)
            paths = withTheRestOf(pathsInField(wall, config), std::move(paths));
    }
    if (!canHold(config.level().bodies[first], paths))
        return tooLarge();
    replacePaths(project, config, first, std::move(paths));
    level.remove(project, {std::next(walls.begin()), walls.end()});
    return {{first}};
}

void roundWalls(Project &project, const LevelConfig &config, const Selection &walls, double radius)
{
    changePaths(project, config, walls, [&](Path &path) {
        roundCorners(path, pointsWithin(path, config.field().box()), radius, wallTolerance);
    });
}

void smoothWalls(Project &project, const LevelConfig &config, const Selection &walls)
{
    changePaths(project, config, walls, [&](Path &path) {
        const std::set<std::size_t> within = pointsWithin(path, config.field().box());
        if (!path.closed || within.size() == path.points.size())
            smooth(path, wallTolerance);
        else
            roundCorners(path, within, limits::size, wallTolerance);
    });
}

} // namespace sw
