// The widget behind the shape, curve and level canvases. It feeds the mouse and the keys to a HandleTool, zooms and
// pans, and draws the handles over whatever its subclass draws.
#pragma once

#include "editor/handles/HandleTool.h"

#include <QWidget>

class QMenu;

namespace sw {

class HandleCanvas : public QWidget
{
    Q_OBJECT

public:
    HandleCanvas(Document &document, const HandleModel &model);

    HandleTool &tool() { return m_tool; }
    const HandleTool &tool() const { return m_tool; }

    /// Shows everything, and goes on doing so until the user zooms or pans.
    void fit();

    QSize minimumSizeHint() const override { return {160, 130}; }

Q_SIGNALS:
    /// A panel adds its own entries here. `point` is in the model's coordinates.
    void menuOpening(QMenu &menu, Vec point);

protected:
    /// What the left button does. A subclass with other tools takes these over.
    virtual void leftPress(Vec pixel, Qt::KeyboardModifiers modifiers) { m_tool.press(pixel, modifiers); }
    virtual void leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held);
    virtual void leftRelease() { m_tool.release(); }
    virtual void leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers);
    virtual QString hintAt(Vec pixel) const { return m_tool.hintAt(pixel); }
    virtual bool showsHandles() const { return true; }
    /// False for a handle that needs no dot, because the object itself serves as the handle.
    virtual bool showsDot(std::size_t) const { return true; }

    virtual Viewport fittedViewport() const = 0;
    /// What Zoom to Fit does.
    virtual void showAll() { fit(); }
    virtual Vec zoomFactors(double factor, Qt::KeyboardModifiers) const { return {factor, factor}; }
    virtual void paintModel(QPainter &painter) = 0;

    Document &document() const { return m_document; }
    Box pixelBox() const { return {{0, 0}, {width(), height()}}; }
    QPointF toPixels(Vec point) const;
    std::optional<std::size_t> hoveredHandle() const { return m_tool.handleAt(m_mouse); }
    /// Paints the grid that the tool snaps to.
    void paintGrid(QPainter &painter, const Box &area) const { paintGrid(painter, area, m_tool.gridStep()); }
    void paintGrid(QPainter &painter, const Box &area, Vec step) const;
    /// Sets the mouse cursor that is shown whenever Space is not held for panning.
    void setRestingCursor(Qt::CursorShape shape);
    void showHint();
    /// Fits the view again, unless the user has zoomed or panned.
    void keepFitted();

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void zoom(Vec pixel, Vec factors);
    void pan(Vec pixels);
    void paintGridLines(QPainter &painter, const Box &visible, Vec step) const;
    void paintHandles(QPainter &painter) const;
    void paintGrips(QPainter &painter) const;

    Document &m_document;
    HandleTool m_tool;
    Vec m_mouse{-100, -100};
    Qt::CursorShape m_restingCursor = Qt::ArrowCursor;
    bool m_fitted = true;
    bool m_spaceHeld = false;
    bool m_panning = false;
    mutable QPixmap m_grid;
    mutable std::array<Vec, 6> m_gridLook{};
};

} // namespace sw
