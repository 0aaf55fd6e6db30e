#pragma once

#include "editor/drawing/PolygonOptions.h"
#include "editor/drawing/Sketch.h"
#include "editor/handles/HandleCanvas.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace sw {

/// A HandleCanvas that also has the drawing tools. It feeds the mouse and the keys to a Sketch.
class PenCanvas : public HandleCanvas
{
    Q_OBJECT

public:
    /// In `Custom` the canvas leaves the left button to its subclass, which has a tool of its own.
    enum class Mode { Select, Pen, Freehand, Ellipse, Rectangle, Polygon, Custom };

    /// Callbacks from the panel that owns the canvas, which alone knows where a drawing belongs in the project.
    struct Owner {
        /// Adds the paths to a project, as the panel does on `drawn`. The game uses it to show a drawing that is under
        /// way.
        std::function<void(Project &, const std::vector<Path> &)> add;
        /// Returns a function that makes the editor show the shape or level that is open now.
        std::function<std::function<void()>()> bookmark;
    };

    using HandleCanvas::HandleCanvas;
    ~PenCanvas() override;

    void setOwner(Owner owner) { m_owner = std::move(owner); }

    Mode mode() const { return m_mode; }
    /// Whether the tool is one that stays chosen after it has drawn a figure. The pen does not, because its outline is
    /// usually bent or adjusted next.
    bool drawsFigures() const
    {
        return m_mode == Mode::Ellipse || m_mode == Mode::Rectangle || m_mode == Mode::Polygon;
    }
    void setMode(Mode mode);
    /// Makes `button` choose `mode`, and stay down while that mode is chosen. Returns the button.
    QToolButton *addModeButton(Mode mode, QToolButton *button);
    /// A row with a button for each mode but `Custom`. Their keys work while the focus is within `panel`.
    QBoxLayout *makeToolButtons(QWidget *panel);

    /// Drops a path that is half drawn.
    void dropDrawing();
    /// Like `dropDrawing`, for when the user asks for it. Undo can then bring the pen's corners back.
    void discardDrawing();

Q_SIGNALS:
    void modeChanged();
    void drawn(const std::vector<Path> &paths);

    /// The user chose Select or Stop Drawing, clicked with a figure tool, or pressed Esc with nothing drawn.
    void drawingAbandoned();

protected:
    virtual Box drawingArea() const = 0;
    /// How far the edges of a drawn curve may stray from it, in model units.
    virtual double curveTolerance() const { return 0.5; }
    virtual Symmetry symmetry() const { return {}; }
    /// Whether Enter and a double-click close the path, or leave it a line.
    virtual bool closesOutlines() const { return true; }
    /// Where the drawing that is under way began.
    std::optional<Vec> drawingStart() const { return m_sketch.isEmpty() ? std::nullopt : std::optional(m_start); }
    void paintDrawing(QPainter &painter) const;

    void leftPress(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    void leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held) override;
    void leftRelease() override;
    void leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    QString hintAt(Vec pixel) const override;
    bool showsHandles() const override { return m_mode == Mode::Select; }

    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    bool isDrawing() const { return m_mode != Mode::Select && m_mode != Mode::Custom; }
    DrawingRules rules() const { return {drawingArea(), curveTolerance(), symmetry()}; }
    Sketch::Pointer pointerAt(Vec pixel, Qt::KeyboardModifiers modifiers) const;
    void pressPointer();
    void movePointer(const Sketch::Pointer &pointer);
    void releasePointer();
    void stepPointer(Vec arrow, Qt::KeyboardModifiers modifiers);
    void finish(const std::vector<Path> &paths);
    std::vector<Path> pathsSoFar() const;
    void takeBack();
    void publishDraft();

    Owner m_owner;
    Mode m_mode = Mode::Select;
    std::optional<Vec> m_click; ///< The pixel of a press that has not become a drag.
    Mode m_modeAtPress = Mode::Select;
    QButtonGroup m_modeButtons;
    PolygonOptions *m_polygonOptions = new PolygonOptions(this);
    Sketch m_sketch;
    Vec m_start{0, 0};
    Sketch::Pointer m_pointer;
    bool m_keysPoint = false; ///< True if the arrow keys moved the pointer last. Space then draws instead of panning.
};

} // namespace sw
