#include "editor/levels/ShipDrag.h"

#include "editor/document/Edits.h"
#include "editor/levels/Placing.h"
#include "engine/arcade/Placement.h"
#include "engine/content/BuiltInKinds.h"
#include "engine/qt/QtText.h"

namespace sw {

bool ShipDrag::canStartAt(Vec point, double reach, const LevelConfig &config)
{
    return !config.firstControlled() && config.level().bodies.size() < limits::bodiesPerLevel &&
           length(point) <= config.reachOf(newBody(usualKind::player, 0, config)) + reach;
}

ShipDrag::ShipDrag(Document &document, LevelId level, Vec pressed)
    : m_level(level == LevelId::None ? document.project().unusedLevelId() : level),
      m_pressed(pressed),
      m_gesture(document, Text::tr("Move Bodies"), {.panel = Place::Panel::Levels, .level = m_level})
{
}

void ShipDrag::moveTo(Vec position)
{
    m_hasMoved = m_hasMoved || position != Vec(0, 0);
    if (!m_hasMoved)
        return;
    m_gesture.update([&](Project &project) {
        editLevel(project, ensureLevel(project, m_level))
            .bodies.push_back({.kind = usualKind::player, .position = withinLimits(position)});
    });
}

bool ShipDrag::commit()
{
    const bool isPlaced = m_hasMoved && m_gesture.isLive();
    m_gesture.commit();
    return isPlaced;
}

} // namespace sw
