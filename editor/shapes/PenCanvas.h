#pragma once

#include "editor/handles/HandleCanvas.h"
#include "editor/shapes/Pen.h"

#include <QButtonGroup>
#include <QToolButton>

namespace sw {

/// A canvas with the pen and freehand tools beside the shared gestures.
class PenCanvas : public HandleCanvas
{
    Q_OBJECT

public:
    enum class Mode { Select, Pen, Freehand };

    using HandleCanvas::HandleCanvas;

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// The button chooses the mode, and is down while it lasts. Returns the button.
    QToolButton *addModeButton(Mode mode, QToolButton *button);

    /// Drops a path that is half drawn. Returns whether there was one.
    bool dropDrawing();

Q_SIGNALS:
    void drawn(const std::vector<Path> &paths);

    /// Select was chosen, or Esc was pressed with a drawing tool that had nothing to drop.
    void drawingAbandoned();

protected:
    virtual Box drawingArea() const = 0;
    virtual bool mirrors() const { return false; }
    /// Whether Enter and a double-click close the path, or leave it a line.
    virtual bool closesOutlines() const { return true; }
    const std::vector<Vec> &points() const { return m_pen.points(); }
    void paintDrawing(QPainter &painter) const;

    void leftPress(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    void leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held) override;
    void leftRelease() override;
    void leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    QString hintAt(Vec pixel) const override;
    bool showsHandles() const override { return m_mode == Mode::Select; }

    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void finish(const std::vector<Path> &paths);
    void takeBackACorner();
    void publishDraft();

    Mode m_mode = Mode::Select;
    QButtonGroup m_modeButtons;
    Pen m_pen;
    std::optional<Vec> m_nextCorner;
};

} // namespace sw
