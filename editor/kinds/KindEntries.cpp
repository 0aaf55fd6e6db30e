#include "editor/kinds/KindEntries.h"

#include "editor/kinds/Topics.h"
#include "editor/shapes/ShapePainting.h"
#include "engine/arcade/Placement.h"
#include "engine/render/WorldDrawing.h"

#include <QMenu>

namespace sw {

ThumbnailList::Entry entryOf(Kind kind, const GameConfig &gameConfig)
{
    const LevelConfig &config = gameConfig.forLevel(LevelId::None);
    const Body body = bodyFrom({.kind = kind}, 0, config);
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
