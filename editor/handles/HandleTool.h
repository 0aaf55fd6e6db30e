// The gestures that the shape, curve and level canvases share: select, box, drag, nudge, insert and delete.
// It takes logical pixels, and needs no widget.
#pragma once

#include "editor/document/Document.h"
#include "editor/handles/HandleModel.h"

namespace sw {

class HandleTool : public QObject
{
    Q_OBJECT

public:
    /// A press within this many logical pixels of a handle grabs the handle.
    static constexpr double grabDistance = 9;
    /// A press that moves less than this many logical pixels is a click.
    static constexpr double dragThreshold = 3;

    HandleTool(Document &document, const HandleModel &model);

    Viewport viewport;

    /// Whether handles snap to the grid. Holding Ctrl inverts this.
    bool snaps() const { return m_snaps; }
    void setSnapping(bool snaps);

    const std::vector<Vec> &handles() const { return m_handles; }
    std::vector<Grip> grips() const;
    const Selection &selection() const { return m_selection; }
    std::optional<Box> selectionBox() const; ///< In pixels. There is a box only while the user drags one out.

    void select(Selection selection);
    void selectAll();
    /// Selects whole objects. A drag from inside an object moves them all, but a drag of one handle still moves only
    /// that handle.
    void selectObjects(Selection selection);
    /// Selects the handle or the object at a pixel, unless it is in the selection already.
    void selectAt(Vec pixel);
    bool selectsObjects() const { return m_selectsObjects && !m_selection.empty(); }
    HandleState stateOf(std::size_t handle) const { return m_states.empty() ? HandleState::Plain : m_states[handle]; }

    /// Call this when the model has switched to another shape, curve or level.
    void reset();

    /// Call it when the model's handles have changed and the project has not.
    void followDocument();

    void press(Vec pixel, Qt::KeyboardModifiers modifiers);
    void drag(Vec pixel, Qt::KeyboardModifiers modifiers);
    void release();
    void insertAt(Vec pixel, Qt::KeyboardModifiers modifiers);
    void removeSelection();

    /// Moves the selection by grid steps, in the screen's directions. Nudges are one gesture until `release`.
    void nudge(Vec steps, Qt::KeyboardModifiers modifiers);

    /// How far `nudge` would move the selection, in model units.
    Vec nudgeFor(Vec steps, Qt::KeyboardModifiers modifiers) const;

    /// Puts the selection's first handle at a typed position.
    void moveTo(Vec position);

    /// Returns whether there was a gesture to cancel.
    bool cancel();

    /// The model's point under a pixel. It is rounded to the grid when snapping, and otherwise to the precision of a
    /// pixel.
    Vec pointAt(Vec pixel, Qt::KeyboardModifiers modifiers) const;
    std::optional<std::size_t> handleAt(Vec pixel) const;
    std::optional<Grip> gripAt(Vec pixel) const;
    /// The edge that a drag from `pixel` would bend, unless a grip would take the press.
    std::optional<Grip> edgeAt(Vec pixel) const;
    /// Whether a pixel is in an object, and well away from every edge.
    bool isDeepInside(Vec pixel) const;
    bool isIdle() const { return m_state == State::Idle; }
    Vec gridStep() const { return m_model.gridStep(viewport); }

    /// A hint for the status bar that says what the mouse would do at `pixel`.
    QString hintAt(Vec pixel) const;

Q_SIGNALS:
    /// The handles, the selection or the selection box have changed.
    void changed();
    void refused(const QString &reason);

private:
    enum class State { Idle, Boxing, Moving, Gripping, Nudging };

    /// What was selected in a project before handles were added or removed. Undo and redo bring it back.
    struct EarlierSelection {
        std::weak_ptr<const Project> project;
        Selection selection;
        bool selectsObjects = false;
    };

    bool isSnapping(Qt::KeyboardModifiers modifiers) const
    {
        return m_snaps != modifiers.testFlag(Qt::ControlModifier);
    }
    Vec stepFor(Qt::KeyboardModifiers modifiers) const;
    Selection objectAt(Vec pixel) const;
    void rememberSelection(const std::weak_ptr<const Project> &project);
    void recallSelection();
    void pressGrip(const Grip &grip);
    void pressHandle(std::size_t handle, bool toggling);
    void pressObject(const Selection &object);
    void noteClickOn(const Selection &object, bool toggling);
    void dragBox();
    void dragHandles(Qt::KeyboardModifiers modifiers);

    Document &m_document;
    const HandleModel &m_model;
    std::vector<Vec> m_handles;
    std::vector<HandleState> m_states;
    Selection m_selection;
    bool m_selectsObjects = false;
    bool m_snaps = true;
    std::weak_ptr<const Project> m_followed; ///< The project from which m_handles were read.
    std::vector<EarlierSelection> m_earlier;

    State m_state = State::Idle;
    std::unique_ptr<Gesture> m_gesture;
    Vec m_pressed{0, 0}; ///< Where the press was, in model coordinates so that zooming during a drag does no harm.
    Vec m_pixel{0, 0};
    bool m_dragged = false;
    Selection m_selectionAtPress; ///< The selection that a selection box adds to.
    Selection m_selectionOnClick; ///< What is selected if the press ends with no drag.
    bool m_clickSelectsObjects = false;
    std::size_t m_lead = 0;
    Vec m_leadAtPress{0, 0};
    Grip m_grip{};
    Vec m_nudged{0, 0};
};

} // namespace sw
