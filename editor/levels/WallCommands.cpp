#include "editor/levels/WallCommands.h"

#include "editor/document/ConfigOf.h"
#include "editor/levels/ArrangeCommands.h"
#include "editor/levels/Tracks.h"
#include "editor/widgets/CheckedEdit.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

const LevelConfig &WallCommands::config() const
{
    return configOf(m_document).forLevel(m_level.id);
}

void WallCommands::setUse(Use use)
{
    m_use = use;
    m_canvas.setClosesOutlines(use == Use::CutOut);
}

WallEdit WallCommands::addDrawing(Project &project, const std::vector<Path> &paths) const
{
    if (m_use == Use::Track)
        return drawTrack(project, m_level, config(), paths, m_canvas.tool().selection());
    if (m_use == Use::Wall)
        return drawWall(project, m_level, config(), paths);
    Region outline = paths;
    for (Path &path : outline)
        path.closed = true;
    return cutOut(project, m_level, config(), outline);
}

bool WallCommands::takeDrawing(const std::vector<Path> &paths)
{
    const std::array texts{tr("Draw Wall"), tr("Cut Out"), tr("Draw Track")};
    return edit(texts[static_cast<std::size_t>(m_use)], [&](Project &project) { return addDrawing(project, paths); });
}

bool WallCommands::edit(const QString &text, const std::function<WallEdit(Project &)> &change)
{
    const ShapeId firstNewShape = m_document.project().unusedShapeId();
    const LevelId level = m_level.id == LevelId::None ? m_document.project().unusedLevelId() : m_level.id;
    WallEdit done;
    const auto apply = [&](Project &project) {
        Project edited = project;
        done = change(edited);
        if (done.refusal.isEmpty())
            project = std::move(edited);
    };
    if (!editWithinLimits(&m_canvas, m_document, text, {.panel = Place::Panel::Levels, .level = level}, apply))
        return false;
    if (!done.refusal.isEmpty()) {
        tell(&m_canvas, done.refusal);
        return false;
    }
    for (const Shared<Shape> &shape : m_document.project().shapes) {
        if (shape->id >= firstNewShape)
            m_level.drawnWalls[shape->id] = shape->name;
    }
    m_canvas.tool().select(done.walls);
    if (!done.remark.isEmpty())
        tell(&m_canvas, done.remark);
    return true;
}

void WallCommands::round()
{
    const GameConfig before(m_document.projectPointer(), &configOf(m_document));
    const LevelConfig &level = before.forLevel(m_level.id);
    const Selection walls = wallsAmong(m_canvas.tool().selection(), level);
    const auto apply = [&](Project &project, const std::vector<double> &values) {
        Project rounded = project;
        roundWalls(rounded, level, walls, values[0]);
        const auto isTooLarge = [](const Shared<Shape> &shape) { return shape->pointCount() > limits::pointsPerShape; };
        if (rounded.shapes.size() > limits::shapes || std::ranges::any_of(rounded.shapes, isTooLarge))
            return tr("That would take more points or shapes than a project can hold.");
        project = std::move(rounded);
        return QString();
    };
    SliderDialog dialog(&m_canvas, m_document, tr("Round Corners"), m_level.place(),
                        {{tr("Radius"), {1, limits::size, 1, 200}, 30}}, apply);
    execBesideTheLevel(dialog);
}

void WallCommands::addTo(QMenu &menu)
{
    const Selection walls = wallsAmong(m_canvas.tool().selection(), config());
    const Selection closed = closedWallsAmong(walls, config());
    const auto addCombination = [&](Combination how, const QString &iconName, const QString &text,
                                    const QString &help) {
        QAction *action = menu.addAction(icon(iconName), text, [=, this] {
            edit(text, [&](Project &project) { return combineWalls(project, m_level, config(), closed, how); });
        });
        action->setEnabled(closed.size() > 1);
        action->setStatusTip(help);
    };
    addCombination(Combination::Unite, "unite", tr("Unite"), tr("Makes one wall of the selected closed walls."));
    addCombination(Combination::Subtract, "subtract", tr("Subtract"),
                   tr("Cuts the other selected walls out of the one that was placed first."));
    addCombination(Combination::Intersect, "intersect", tr("Intersect"),
                   tr("Keeps only what all the selected walls cover."));
    menu.addSeparator();
    menu.addAction(icon("round"), tr("Round Corners…"), [this] { round(); })->setEnabled(!walls.empty());
    const auto smooth = [this, walls] {
        edit(tr("Smooth"), [&](Project &project) {
            smoothWalls(project, config(), walls);
            return WallEdit{walls};
        });
    };
    menu.addAction(icon("smooth"), tr("Smooth"), smooth)->setEnabled(!walls.empty());
    const Selection tracks = tracksAmong(walls, config(), m_document.project());
    const auto reverse = [this, tracks] {
        edit(tr("Reverse the Track"), [&](Project &project) {
            reverseTracks(project, config(), tracks);
            return WallEdit{tracks};
        });
    };
    menu.addAction(tr("Reverse the Track"), reverse)->setEnabled(!tracks.empty());
}

} // namespace sw
