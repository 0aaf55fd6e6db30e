#include "editor/kinds/KindEntries.h"

#include "editor/kinds/Topics.h"
#include "editor/shapes/ShapePainting.h"
#include "engine/arcade/Placement.h"
#include "engine/render/WorldDrawing.h"

#include <QMenu>

namespace sw {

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

ThumbnailList::Entry entryOf(Kind kind, const GameConfig &gameConfig)
{
    const LevelConfig &config = gameConfig.forLevel(LevelId::None);
    const Body body = bodyFrom(usualBodyOf(kind, gameConfig, LevelId::None), 0, config);
    return {titleOf(gameConfig.project(), kind), pictureOf(config.figureOf(body).shape, inkOf(body, config))};
}

void addTemplates(QMenu &menu, const std::vector<Template> &templates,
                  const std::function<void(const Template &)> &choose)
{
    for (const Template &each : templates) {
        QAction *action = menu.addAction(each.title, [choose, each] { choose(each); });
        action->setStatusTip(each.help);
        if (each.picture)
            action->setIcon(each.picture(menu.devicePixelRatio()));
    }
}

} // namespace sw
