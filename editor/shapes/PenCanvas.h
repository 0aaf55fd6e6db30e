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

    /// What only the panel knows about a drawing.
    struct Owner {
        /// Does to a project what the panel does on `drawn`.
        std::function<void(Project &, const std::vector<Path> &)> add;
        /// Returns a function that turns the editor back to what is being drawn on now.
        std::function<std::function<void()>()> bookmark;
    };

    using HandleCanvas::HandleCanvas;
    ~PenCanvas() override;

    void setOwner(Owner owner) { m_owner = std::move(owner); }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// The button chooses the mode, and is down while it lasts. Returns the button.
    QToolButton *addModeButton(Mode mode, QToolButton *button);

    /// Drops a path that is half drawn.
    void dropDrawing();
    /// The same at the user's wish, so that Undo brings the pen's corners back.
    void discardDrawing();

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
    std::vector<Path> pathsSoFar() const;
    void takeBackACorner();
    void publishDraft();

    Owner m_owner;
    Mode m_mode = Mode::Select;
    QButtonGroup m_modeButtons;
    Pen m_pen;
    std::optional<Vec> m_nextCorner;
};

} // namespace sw
