#include "editor/shapes/PenCanvas.h"

#include "editor/shapes/ShapePainting.h"
#include "editor/shapes/Vertices.h"
#include "editor/widgets/Theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace sw {

PenCanvas::~PenCanvas()
{
    document().setDiscardedDraft({}); // It may refer to this canvas.
}

void PenCanvas::setMode(Mode mode)
{
    tool().cancel();
    dropDrawing();
    m_mode = mode;
    if (mode != Mode::Select)
        setFocus();
    if (QAbstractButton *button = m_modeButtons.button(static_cast<int>(mode)))
        button->setChecked(true);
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

void PenCanvas::dropDrawing()
{
    const bool wasDrawing = !m_pen.isEmpty();
    m_pen.clear();
    m_nextCorner.reset();
    // Otherwise the document's draft may be another canvas's.
    if (wasDrawing)
        publishDraft();
    update();
}

void PenCanvas::discardDrawing()
{
    if (m_mode == Mode::Pen && !m_pen.isEmpty()) {
        document().setDiscardedDraft([this, pen = m_pen, turnBack = m_owner.bookmark()] {
            turnBack();
            setMode(Mode::Pen);
            m_pen = pen;
            publishDraft();
        });
    }
    dropDrawing();
}

std::vector<Path> PenCanvas::pathsSoFar() const
{
    if (m_mode == Mode::Freehand)
        return m_pen.tracedPaths(1 / tool().viewport.scale.x, mirrors());
    // Two corners are more likely a slip than a line worth keeping.
    return m_pen.points().size() > 2 ? m_pen.paths(closesOutlines(), mirrors()) : std::vector<Path>();
}

void PenCanvas::takeBackACorner()
{
    m_pen.takeBack();
    publishDraft();
}

void PenCanvas::publishDraft()
{
    const auto takeBack = [this] {
        if (m_mode == Mode::Pen)
            takeBackACorner();
        else
            dropDrawing();
    };
    const auto addTo = [this](Project &project) {
        if (const std::vector<Path> paths = pathsSoFar(); !paths.empty())
            m_owner.add(project, paths);
    };
    const Document::Draft draft{takeBack, [this] { finish(pathsSoFar()); }, addTo};
    document().setDraft(m_pen.isEmpty() ? std::nullopt : std::optional(draft));
    update();
}

void PenCanvas::finish(const std::vector<Path> &paths)
{
    dropDrawing();
    if (!paths.empty())
        Q_EMIT drawn(paths);
}

void PenCanvas::leftPress(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    if (m_pen.isEmpty())
        document().finishDraft();
    if (m_mode == Mode::Select)
        HandleCanvas::leftPress(pixel, modifiers);
    else if (m_mode == Mode::Freehand)
        m_pen.trace(drawingArea().nearestTo(tool().viewport.toModel(pixel)));
    else if (m_pen.addCorner(drawingArea().nearestTo(tool().pointAt(pixel, modifiers)),
                             HandleTool::grabDistance / tool().viewport.scale.x, mirrors()))
        finish(m_pen.paths(true, mirrors()));
    publishDraft();
}

void PenCanvas::leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held)
{
    if (m_mode == Mode::Select)
        HandleCanvas::leftMove(pixel, modifiers, held);
    else if (m_mode == Mode::Pen)
        m_nextCorner = drawingArea().nearestTo(tool().pointAt(pixel, modifiers));
    else if (held && !m_pen.isEmpty())
        m_pen.trace(drawingArea().nearestTo(tool().viewport.toModel(pixel)));
}

void PenCanvas::leftRelease()
{
    if (m_mode == Mode::Select)
        HandleCanvas::leftRelease();
    else if (m_mode == Mode::Freehand)
        finish(pathsSoFar());
}

void PenCanvas::leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    if (m_mode == Mode::Select)
        HandleCanvas::leftDoubleClick(pixel, modifiers);
    else if (m_mode == Mode::Freehand)
        leftPress(pixel, modifiers);
    else if (m_pen.points().size() > 1)
        finish(m_pen.paths(closesOutlines(), mirrors()));
}

void PenCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_mode == Mode::Select || key == Qt::Key_Space || key == Qt::Key_Home) {
        HandleCanvas::keyPressEvent(event);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish(m_pen.paths(closesOutlines() != event->modifiers().testFlag(Qt::ShiftModifier), mirrors()));
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        takeBackACorner();
    } else if (key == Qt::Key_Escape && m_pen.isEmpty()) {
        Q_EMIT drawingAbandoned();
    } else if (key == Qt::Key_Escape) {
        discardDrawing();
    }
}

void PenCanvas::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_mode == Mode::Select) {
        HandleCanvas::contextMenuEvent(event);
        return;
    }
    QMenu menu(this);
    menu.addAction(tr("Finish as an Open Line"), [this] { finish(m_pen.paths(false, mirrors())); })
        ->setEnabled(m_pen.points().size() > 1);
    menu.addAction(tr("Close the Outline"), [this] { finish(m_pen.paths(true, mirrors())); })
        ->setEnabled(m_pen.points().size() > 1);
    menu.addAction(tr("Take Back a Corner"), [this] { takeBackACorner(); })->setEnabled(!m_pen.isEmpty());
    menu.addAction(tr("Stop Drawing"), [this] {
        discardDrawing();
        Q_EMIT drawingAbandoned();
    });
    menu.exec(event->globalPos());
    update();
}

QString PenCanvas::hintAt(Vec pixel) const
{
    if (m_mode == Mode::Select)
        return HandleCanvas::hintAt(pixel);
    if (m_mode == Mode::Freehand)
        return tr("Hold the button and draw. End near the start to close the outline.");
    if (!closesOutlines())
        return tr("Click each corner. A double-click or Enter ends the line, and its first corner closes it.");
    if (mirrors())
        return tr(
            "Start on the centre line, click down one side, and end on the centre line. Right-click for an open line.");
    return tr(
        "Click each corner. The first corner, Enter or a double-click closes the outline. Right-click for an open line.");
}

void PenCanvas::paintDrawing(QPainter &painter) const
{
    Path stroke{m_pen.points(), false};
    if (m_mode == Mode::Pen && m_nextCorner && underMouse())
        stroke.points.push_back(*m_nextCorner);
    Path image = stroke;
    std::ranges::transform(image.points, image.points.begin(), mirrored);
    const std::array strokes{stroke, image};
    paintPaths(painter, std::span(strokes).first(mirrors() ? 2 : 1),
               {{tool().viewport.scale.x, 0}, tool().viewport.origin}, {theme::accent.rgba()}, 1.8);
    painter.setBrush(theme::canvas);
    for (std::size_t i = 0; m_mode == Mode::Pen && i < stroke.points.size(); ++i)
        painter.drawEllipse(toPixels(stroke.points[i]), i == 0 ? 5.5 : 3, i == 0 ? 5.5 : 3);
}

} // namespace sw
