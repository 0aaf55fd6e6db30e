#include "editor/drawing/PenCanvas.h"

#include "editor/drawing/SketchPainting.h"
#include "editor/widgets/Widgets.h"
#include "engine/qt/QtGeometry.h"

#include <QKeyEvent>

namespace sw {
namespace {

Sketch::Tool toolOf(PenCanvas::Mode mode)
{
    switch (mode) {
    case PenCanvas::Mode::Freehand:
        return Sketch::Tool::Freehand;
    case PenCanvas::Mode::Ellipse:
        return Sketch::Tool::Ellipse;
    case PenCanvas::Mode::Rectangle:
        return Sketch::Tool::Rectangle;
    case PenCanvas::Mode::Polygon:
        return Sketch::Tool::Polygon;
    default:
        return Sketch::Tool::Pen;
    }
}

} // namespace

PenCanvas::~PenCanvas()
{
    document().setDiscardedDraft({}); // The function that restores the draft may refer to this canvas.
}

void PenCanvas::setMode(Mode mode)
{
    tool().cancel();
    dropDrawing();
    m_mode = mode;
    m_keysPoint = m_keysPoint && isDrawing();
    m_polygonOptions->setVisible(mode == Mode::Polygon);
    setRestingCursor(mode == Mode::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    if (mode != Mode::Select) {
        setFocus();
        showHint();
    }
    if (QAbstractButton *button = m_modeButtons.button(static_cast<int>(mode)))
        button->setChecked(true);
    Q_EMIT modeChanged();
}

QToolButton *PenCanvas::addModeButton(Mode mode, QToolButton *button)
{
    button->setCheckable(true);
    button->setChecked(mode == m_mode);
    m_modeButtons.addButton(button, static_cast<int>(mode));
    connect(button, &QToolButton::clicked, this, [this, mode] {
        document().finishDraft();
        if (mode == Mode::Select)
            Q_EMIT drawingAbandoned();
        else
            setMode(mode);
    });
    return button;
}

QBoxLayout *PenCanvas::makeToolButtons(QWidget *panel)
{
    QBoxLayout *buttons = row({}, noMargins);
    buttons->setSpacing(0);
    const auto add = [&](Mode mode, const QString &iconName, const QString &name, Qt::Key key) {
        QToolButton *button = addModeButton(mode, toolButton(iconName, name));
        giveKey(*button, key, panel);
        buttons->addWidget(button);
    };
    add(Mode::Select, "select", tr("Select"), Qt::Key_S);
    add(Mode::Pen, "pen", tr("Pen"), Qt::Key_B);
    add(Mode::Freehand, "freehand", tr("Freehand"), Qt::Key_P);
    add(Mode::Ellipse, "ellipse", tr("Ellipse"), Qt::Key_E);
    add(Mode::Rectangle, "rectangle", tr("Rectangle"), Qt::Key_R);
    add(Mode::Polygon, "star", tr("Polygon or Star"), Qt::Key_G);
    return buttons;
}

void PenCanvas::dropDrawing()
{
    // If this canvas has no drawing, leave the document's draft alone: it may belong to another canvas.
    if (!std::exchange(m_sketch, Sketch()).isEmpty())
        publishDraft();
    update();
}

void PenCanvas::discardDrawing()
{
    if (m_mode == Mode::Pen && !m_sketch.isEmpty()) {
        m_sketch.release(rules());
        document().setDiscardedDraft([this, sketch = m_sketch, start = m_start, turnBack = m_owner.bookmark()] {
            turnBack();
            setMode(Mode::Pen);
            m_sketch = sketch;
            m_start = start;
            publishDraft();
        });
    }
    dropDrawing();
}

std::vector<Path> PenCanvas::pathsSoFar() const
{
    // Two corners are more likely a slip than a line worth keeping.
    if (m_mode == Mode::Pen && m_sketch.pen().points().size() < 3)
        return {};
    return m_sketch.paths(closesOutlines(), rules());
}

void PenCanvas::takeBack()
{
    m_sketch.takeBack();
    publishDraft();
}

void PenCanvas::publishDraft()
{
    const auto addTo = [this](Project &project) {
        if (const std::vector<Path> paths = pathsSoFar(); !paths.empty())
            m_owner.add(project, paths);
    };
    const Document::Draft draft{[this] { takeBack(); }, [this] { finish(pathsSoFar()); }, addTo};
    document().setDraft(m_sketch.isEmpty() ? std::nullopt : std::optional(draft));
    update();
}

void PenCanvas::finish(const std::vector<Path> &paths)
{
    dropDrawing();
    if (!paths.empty())
        Q_EMIT drawn(paths);
}

Sketch::Pointer PenCanvas::pointerAt(Vec pixel, Qt::KeyboardModifiers modifiers) const
{
    return {tool().viewport.toModel(pixel), tool().pointAt(pixel, modifiers), 1 / tool().viewport.scale.x,
            modifiers.testFlag(Qt::ShiftModifier), modifiers.testFlag(Qt::AltModifier)};
}

void PenCanvas::pressPointer()
{
    if (m_sketch.isEmpty()) {
        document().finishDraft();
        m_sketch = Sketch(toolOf(m_mode), m_polygonOptions->polygonStyle());
        m_start = drawingArea().nearestTo(m_pointer.snapped);
    }
    m_sketch.press(m_pointer, rules());
    publishDraft();
}

void PenCanvas::movePointer(const Sketch::Pointer &pointer)
{
    m_pointer = pointer;
    if (m_sketch.isHeld()) {
        m_sketch.drag(pointer, rules());
        publishDraft();
    }
    update();
}

void PenCanvas::releasePointer()
{
    if (m_sketch.release(rules()))
        finish(m_sketch.paths(true, rules()));
    update();
}

void PenCanvas::stepPointer(Vec arrow, Qt::KeyboardModifiers modifiers)
{
    const bool isShown = std::exchange(m_keysPoint, true) || underMouse() || !m_sketch.isEmpty();
    const Vec from = isShown ? m_pointer.snapped : tool().viewport.toModel(pixelBox().centre());
    const Vec to = drawingArea().nearestTo(from + tool().nudgeFor(arrow, modifiers));
    Sketch::Pointer pointer = pointerAt(tool().viewport.toPixels(to), modifiers & Qt::ControlModifier);
    pointer.exact = pointer.snapped;
    // Keys are exact, so shrink the distances that forgive an unsteady mouse. One step must count as a drag, and must
    // not snap to a point nearby.
    pointer.pixel = tool().nudgeFor({1, 0}, modifiers & Qt::ControlModifier).x / 10;
    movePointer(pointer);
    showHint();
}

void PenCanvas::leftPress(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    m_modeAtPress = m_mode;
    m_click = pixel;
    if (isDrawing()) {
        m_pointer = pointerAt(pixel, modifiers);
        pressPointer();
    } else if (m_mode == Mode::Select) {
        document().finishDraft();
        HandleCanvas::leftPress(pixel, modifiers);
    }
}

void PenCanvas::leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held)
{
    m_keysPoint = false;
    if (m_click && length(pixel - *m_click) >= HandleTool::dragThreshold)
        m_click.reset();
    if (isDrawing())
        movePointer(pointerAt(pixel, modifiers));
    else if (m_mode == Mode::Select)
        HandleCanvas::leftMove(pixel, modifiers, held);
}

void PenCanvas::leftRelease()
{
    const std::optional<Vec> click = std::exchange(m_click, std::nullopt);
    if (drawsFigures() && click && !tool().handles().empty()) {
        // A click without a drag draws no figure, so the user meant to select what is under the mouse.
        dropDrawing();
        Q_EMIT drawingAbandoned();
        tool().select({});
        tool().selectAt(*click);
    } else if (isDrawing()) {
        releasePointer();
    } else {
        HandleCanvas::leftRelease();
    }
}

void PenCanvas::leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    // Ignore the second click if the first one ended the drawing tool, because both were meant for that tool.
    if (m_mode == Mode::Select && m_modeAtPress != m_mode)
        return;
    if (m_mode == Mode::Select)
        HandleCanvas::leftDoubleClick(pixel, modifiers);
    else if (m_mode != Mode::Pen)
        leftPress(pixel, modifiers);
    else if (m_sketch.pen().points().size() > 1)
        finish(m_sketch.paths(closesOutlines(), rules()));
}

void PenCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const std::optional<Vec> arrow = arrowOf(key);
    // When the mouse is outside the canvas, Space cannot be meant for panning, so it draws.
    if (key == Qt::Key_Space && isDrawing() && !m_keysPoint && !underMouse())
        stepPointer({0, 0}, {});
    if (m_mode == Mode::Select || key == Qt::Key_Home || (key == Qt::Key_Space && !m_keysPoint)) {
        HandleCanvas::keyPressEvent(event);
    } else if (arrow && isDrawing()) {
        stepPointer(*arrow, event->modifiers());
    } else if (key == Qt::Key_Space && !event->isAutoRepeat()) {
        // Only the pen stays pressed while Space is held. The other tools start with one tap and end with the next.
        if (m_sketch.isHeld())
            releasePointer();
        else
            pressPointer();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish(m_sketch.paths(closesOutlines() != event->modifiers().testFlag(Qt::ShiftModifier), rules()));
    } else if ((key == Qt::Key_Backspace || key == Qt::Key_Delete) && !m_sketch.isEmpty()) {
        takeBack();
    } else if (key == Qt::Key_Delete && drawsFigures()) {
        tool().removeSelection();
    } else if (key == Qt::Key_Escape && m_sketch.isEmpty()) {
        Q_EMIT drawingAbandoned();
    } else if (key == Qt::Key_Escape) {
        discardDrawing();
    }
}

void PenCanvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat() && m_keysPoint && m_mode == Mode::Pen)
        releasePointer();
    HandleCanvas::keyReleaseEvent(event);
}

void PenCanvas::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_mode == Mode::Select) {
        HandleCanvas::contextMenuEvent(event);
        return;
    }
    // Open no menu while the left button is held, because the menu would swallow the button's release.
    if (m_sketch.isHeld()) {
        takeBack();
        return;
    }
    QMenu menu(this);
    if (m_mode == Mode::Pen) {
        const bool isALine = m_sketch.pen().points().size() > 1;
        menu.addAction(tr("Finish as an Open Line"), [this] { finish(m_sketch.paths(false, rules())); })
            ->setEnabled(isALine);
        menu.addAction(tr("Close the Outline"), [this] { finish(m_sketch.paths(true, rules())); })->setEnabled(isALine);
        menu.addAction(tr("Take Back a Corner"), [this] { takeBack(); })->setEnabled(!m_sketch.isEmpty());
    }
    menu.addAction(tr("Stop Drawing"), [this] {
        discardDrawing();
        Q_EMIT drawingAbandoned();
    });
    menu.exec(event->globalPos());
    update();
}

QString PenCanvas::hintAt(Vec pixel) const
{
    if (!isDrawing())
        return HandleCanvas::hintAt(pixel);
    if (m_keysPoint && m_mode == Mode::Pen)
        return tr("Arrows move, Space places a corner, and arrows with Space held bend it. Enter ends the path.");
    if (m_keysPoint)
        return tr("Arrows move. Space starts the figure, and Space again ends it.");
    if (m_mode == Mode::Freehand)
        return tr("Hold the button and draw. End near the start to close the outline.");
    if (m_mode == Mode::Polygon)
        return tr("Drag from the centre to a corner. Shift keeps it upright. A click or Esc goes back to Select.");
    if (m_mode != Mode::Pen)
        return tr(
            "Drag from corner to corner. Shift makes a circle or a square, and Alt starts at the centre. A click or Esc goes back to Select.");
    if (!closesOutlines())
        return tr(
            "Click for a corner, drag for a curve. A double-click or Enter ends the line, and its start closes it.");
    if (symmetry().mirror)
        return tr(
            "Start on the centre line, go down one side, and end on the line. Click for a corner, drag for a curve.");
    return tr("Click for a corner, drag for a curve. The first corner, Enter or a double-click closes the outline.");
}

void PenCanvas::paintDrawing(QPainter &painter) const
{
    if (!isDrawing())
        return;
    // Preview the corner that a click with the pen would add.
    Sketch shown = m_sketch;
    if (m_mode == Mode::Pen && !shown.isHeld() && (underMouse() || m_keysPoint))
        shown.press(m_pointer, rules());
    paintSketch(painter, shown, rules(), tool().viewport);
    if (m_keysPoint)
        paintCross(painter, tool().viewport.toPixels(m_pointer.snapped));
}

} // namespace sw
