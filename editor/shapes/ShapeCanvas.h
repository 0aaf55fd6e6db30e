// The [-1..1] drawing grid, with the pen and freehand tools beside the shared gestures.
#pragma once

#include "editor/handles/HandleCanvas.h"
#include "editor/shapes/Flaws.h"
#include "editor/shapes/Pen.h"
#include "editor/shapes/ShapeHandles.h"

namespace sw {

class ShapeCanvas : public HandleCanvas
{
    Q_OBJECT

public:
    enum class Mode { Select, Pen, Freehand };

    /// A shape shown faintly behind.
    struct Ghost {
        ShapeId id = ShapeId::None;
        Vec offset{0, 0};
    };

    ShapeCanvas(Document &document, const ShapeHandles &model);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    void setGhost(const Ghost &ghost);
    void setFlaws(Flaws flaws);

    /// Drops a path that is half drawn. Returns whether there was one.
    bool dropDrawing();

Q_SIGNALS:
    void drawn(const std::vector<Path> &paths);
    void modeChanged();

    /// Esc was pressed with a drawing tool that had nothing to drop.
    void drawingAbandoned();

protected:
    void leftPress(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    void leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held) override;
    void leftRelease() override;
    void leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    QString hintAt(Vec pixel) const override;
    bool showsHandles() const override { return m_mode == Mode::Select; }
    Viewport fittedViewport() const override;
    void paintModel(QPainter &painter) override;

    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void finish(const std::vector<Path> &paths);
    void takeBackACorner();
    void publishDraft();
    Transform toPixelsTransform(Vec offset = {0, 0}) const;
    void paintFrame(QPainter &painter) const;
    void paintShape(QPainter &painter, const Figure &figure) const;
    void paintNumbers(QPainter &painter, const Shape &shape) const;
    void paintDrawing(QPainter &painter) const;

    const ShapeHandles &m_model;
    Mode m_mode = Mode::Select;
    Pen m_pen;
    std::optional<Vec> m_nextCorner;
    Ghost m_ghost;
    Flaws m_flaws;
};

} // namespace sw
