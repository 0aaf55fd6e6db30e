#include "editor/kinds/KindEntries.h"

#include "editor/kinds/Topics.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/widgets/Theme.h"
#include "engine/arcade/Placement.h"
#include "engine/qt/QtText.h"
#include "engine/render/WorldDrawing.h"

#include <QMenu>

namespace sw {
namespace {

/// A capital T, which stands for any text.
Shared<Shape> letterShape()
{
    return Shared(Shape{.paths = {{.points = {{-0.7, -0.5}, {-0.7, -0.8}, {0.7, -0.8}, {0.7, -0.5}}, .closed = false},
                                  {.points = {{0, -0.8}, {0, 0.8}}, .closed = false},
                                  {.points = {{-0.3, 0.8}, {0.3, 0.8}}, .closed = false}}});
}

} // namespace

ShapeId usualShapeOf(Kind builtIn, const Project &project)
{
    return builtIn == Kind::Wall ? (*project.findShape("box"))->id : project.shapesOf(infoOf(builtIn).role).front();
}

PlacedBody usualBodyOf(Kind kind, const GameConfig &gameConfig, LevelId level)
{
    const LevelConfig &config = gameConfig.forLevel(level);
    const Traits &traits = config.traitsOf(kind);
    return {.kind = kind,
            .shape = kind == Kind::Wall && traits.role ? usualShapeOf(kind, gameConfig.project()) : ShapeId::None,
            .velocity = {traits.has(Property::Raid) ? config.number("saucers.speed") : 0, 0}};
}

bool isInvisible(const Shape &shape, const Ink &ink)
{
    return std::ranges::all_of(shape.paths, [&ink](const Path &path) {
        const Colour line = path.width > 0 ? path.colour.value_or(ink.line) : 0;
        return qAlpha(line | (path.enclosesArea() ? path.fill.value_or(ink.fill) : 0)) == 0;
    });
}

ThumbnailList::Entry entryOf(Kind kind, const GameConfig &gameConfig)
{
    const LevelConfig &config = gameConfig.forLevel(LevelId::None);
    const Body body = bodyFrom(usualBodyOf(kind, gameConfig, LevelId::None), 0, config);
    const Shared<Shape> shape = body.has(Property::BodyText) ? letterShape() : config.figureOf(body).shape;
    const Ink ink = inkOf(body, config);
    return {titleOf(gameConfig.project(), kind),
            pictureOf(shape, isInvisible(*shape, ink) ? Ink{theme::faint.rgba()} : ink)};
}

void addTemplates(QMenu &menu, const std::vector<Template> &templates,
                  const std::function<void(const Template &)> &choose)
{
    for (const Template &each : templates) {
        QAction *action = menu.addAction(each.title, [choose, each] { choose(each); });
        action->setStatusTip(each.help);
        if (each.picture)
            action->setIcon(each.picture(20, menu.devicePixelRatio()));
    }
}

void addKindTemplates(QMenu &menu, const std::function<void(const Template &)> &choose)
{
    addTemplates(*menu.addMenu(Text::tr("Player, in Place of the Ship")), playerTemplates(), choose);
    std::vector<Template> enemies;
    std::vector<Template> others;
    std::ranges::partition_copy(kindTemplates(), std::back_inserter(enemies), std::back_inserter(others),
                                &Template::isAnEnemy);
    addTemplates(*menu.addMenu(Text::tr("Enemy", "a submenu of kinds")), enemies, choose);
    addTemplates(*menu.addMenu(Text::tr("Background", "a submenu of kinds")), backgroundTemplates(), choose);
    menu.addSeparator();
    addTemplates(menu, others, choose);
}

} // namespace sw
