#include "editor/levels/LevelCanvas.h"

#include "editor/document/ConfigOf.h"
#include "editor/widgets/Widgets.h"

#include <QKeyEvent>

namespace sw {

LevelCanvas::LevelCanvas(Document &document, const LevelHandles &model) : PenCanvas(document, model), m_model(model)
{
    setAccessibleName(tr("Level canvas"));
}

void LevelCanvas::setOverlaps(Selection bodies, const QString &notice)
{
    m_overlapping = std::move(bodies);
    m_notice = notice;
    setAccessibleDescription(notice);
    update();
}

Box LevelCanvas::drawingArea() const
{
    const Box field = config().field().box();
    const std::optional<Vec> start = drawingStart();
    return start ? field.intersected(Box::between(*start, *start).grown(limits::size)) : field;
}

bool LevelCanvas::showsDot(std::size_t index) const
{
    // Dragging a selected wall's edge bends it, so a thin wall needs a dot by which it can be moved.
    const bool isTheSelectedWall = tool().selection() == Selection{index} && isAWall(index, config());
    return index >= m_needsNoDot.size() || !m_needsNoDot[index] || isTheSelectedWall;
}

const LevelConfig &LevelCanvas::config() const
{
    return configOf(document()).forLevel(m_model.id);
}

bool LevelCanvas::isOnTheDimShip(Vec pixel) const
{
    return mode() == Mode::Select && !tool().gripAt(pixel) && !tool().handleAt(pixel) &&
           ShipDrag::canStartAt(tool().viewport.toModel(pixel), HandleTool::dragThreshold / tool().viewport.scale.x,
                                config());
}

void LevelCanvas::leftPress(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    if (isOnTheDimShip(pixel)) {
        document().finishDraft();
        m_shipDrag.emplace(document(), m_model.id, tool().viewport.toModel(pixel));
        return;
    }
    if (mode() != paintMode) {
        PenCanvas::leftPress(pixel, modifiers);
        return;
    }
    document().finishDraft();
    m_stroke.reset();
    m_stroke.emplace(document(), m_model, tool().pointAt(pixel, modifiers), laysTiles(modifiers));
}

void LevelCanvas::leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held)
{
    m_brush = tool().pointAt(pixel, modifiers);
    if (mode() == paintMode && laysTiles(modifiers))
        m_brush = tilesAt(m_brush, m_model.stampFor(document().project()), config()).nearestTo(m_brush);
    const Viewport &viewport = tool().viewport;
    if (m_shipDrag)
        m_shipDrag->moveTo(tool().pointAt(viewport.toPixels(m_shipDrag->placeFor(viewport.toModel(pixel))), modifiers));
    else if (m_stroke)
        m_stroke->moveTo(viewport.toModel(pixel), modifiers.testFlag(Qt::ShiftModifier));
    else
        PenCanvas::leftMove(pixel, modifiers, held);
}

void LevelCanvas::leftRelease()
{
    if (m_shipDrag) {
        const bool isPlaced = m_shipDrag->commit();
        m_shipDrag.reset();
        tool().select(isPlaced ? Selection{tool().handles().size() - 1} : Selection());
        return;
    }
    if (!m_stroke) {
        PenCanvas::leftRelease();
        return;
    }
    m_stroke->commit();
    if (m_stroke->isFull())
        tell(this, tr("A level holds up to %L1 bodies.").arg(limits::bodiesPerLevel));
    m_stroke.reset();
}

void LevelCanvas::leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    const std::optional<Grip> grip = showsHandles() ? tool().gripAt(pixel) : std::nullopt;
    const std::optional<Grip> edge =
        m_model.edgeAt(configOf(document()), tool().selection(), tool().viewport.toModel(pixel),
                       HandleTool::grabDistance / tool().viewport.scale.x);
    if (grip && grip->type == Grip::Type::Vertex)
        document().edit(tr("Delete Vertex"), m_model.place(), m_model.removeVertex(tool().selection(), *grip));
    else if (edge && showsHandles())
        document().edit(tr("Insert Vertex"), m_model.place(), m_model.insertVertex(tool().selection(), *edge));
    else
        PenCanvas::leftDoubleClick(pixel, modifiers);
}

QString LevelCanvas::hintAt(Vec pixel) const
{
    if (isOnTheDimShip(pixel))
        return tr("The game starts the ship here. Drag it to start somewhere else.");
    if (mode() != paintMode)
        return PenCanvas::hintAt(pixel);
    return tr("Drag to lay bodies; the palette chooses their kind. Shift keeps to a line, and Ctrl inverts snapping.");
}

void LevelCanvas::keyPressEvent(QKeyEvent *event)
{
    if ((m_stroke || m_shipDrag) && event->key() == Qt::Key_Escape) {
        m_stroke.reset();
        m_shipDrag.reset();
    } else {
        PenCanvas::keyPressEvent(event);
    }
}

/// Ends the drag, because the widget that takes the focus may receive the button's release too.
void LevelCanvas::focusOutEvent(QFocusEvent *event)
{
    if (m_stroke || m_shipDrag)
        leftRelease();
    PenCanvas::focusOutEvent(event);
}

Viewport LevelCanvas::fittedViewport() const
{
    Box all = config().field().box();
    for (const Vec body : tool().handles())
        all.add(body);
    return Viewport::fitting(all, pixelBox().grown(-8));
}

void LevelCanvas::setDeaths(DeathMap deaths)
{
    m_deaths = std::move(deaths);
    update();
}

void LevelCanvas::setPreview(LevelPreview preview)
{
    m_preview = std::move(preview);
    update();
}

} // namespace sw
