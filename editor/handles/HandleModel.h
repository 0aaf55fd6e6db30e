// What the shared gestures need to know about a shape, a curve or a level. It holds no widgets, and no project.
#pragma once

#include "editor/document/Place.h"
#include "editor/handles/Viewport.h"
#include "engine/arcade/GameConfig.h"

#include <QString>

#include <set>

namespace sw {

/// Indices of handles.
using Selection = std::set<std::size_t>;

template <class T>
void eraseSelected(std::vector<T> &items, const Selection &selection)
{
    std::vector<T> kept;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!selection.contains(i))
            kept.push_back(std::move(items[i]));
    }
    items = std::move(kept);
}

/// An extra handle on a selection, which turns, resizes or reshapes the selection.
struct Grip {
    enum class Type { Turn, Size, Velocity, Vertex, Edge };

    Type type;
    Vec position;
    double size = 0; ///< The body's size when the drag began, which the grip's position does not tell.
    std::size_t vertex = 0; ///< For an edge, the vertex that it starts at.
    std::size_t object = 0; ///< For an edge, the object that it belongs to.
};

struct GripDrag {
    static constexpr double turnStep = 15; ///< The degrees to which a turn snaps.

    Grip grip; ///< The grip as it was at the press.
    Vec to;
    bool snapping = false;
    bool locked = false; ///< Shift is held.
    Vec step{1, 1}; ///< The grid's step, or the size of a pixel when not snapping.
};

enum class HandleState {
    Plain,
    OnCurve, ///< Shown only when selected. Until then, a drag on the handle bends its curve.
    Locked ///< Not drawn, and cannot be selected.
};

class HandleModel
{
public:
    struct Texts {
        QString move; ///< This and the next two are the names of undo steps.
        QString insert;
        QString remove;
        QString overHandle; ///< This and the next two are hints for the status bar.
        QString overNothing;
        QString overObject = {};
    };

    virtual ~HandleModel() = default;

    virtual Place place() const = 0;
    virtual Texts texts() const = 0;
    virtual std::vector<Vec> handles(const GameConfig &gameConfig) const = 0;
    virtual Vec gridStep(const Viewport &viewport) const = 0;

    /// Moves the selection by `delta`, or as close to that as keeps the project valid. `lead` is the handle that is
    /// held.
    virtual void move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const = 0;

    /// Returns the new handle, if there was room for one.
    virtual std::optional<std::size_t> insert(Project &project, Vec at) const = 0;

    /// Removes the selection. Returns the reason if nothing could be removed.
    virtual QString remove(Project &project, const Selection &selection) const = 0;

    /// The handle of a thing that covers a point, or comes within `reach` of it.
    virtual std::optional<std::size_t> handleCovering(const GameConfig &, Vec, double /*reach*/) const { return {}; }

    /// All the handles of the object at a point, for models whose objects have many handles. A click there selects them
    /// all.
    virtual Selection objectAt(const GameConfig &, Vec, double /*reach*/) const { return {}; }

    /// The state of each handle. An empty list means that all are `Plain`.
    virtual std::vector<HandleState> handleStates(const GameConfig &) const { return {}; }

    /// An edge within `reach` that a drag would bend. `dragGrip` gets the grip, and may add handles.
    virtual std::optional<Grip> edgeAt(const GameConfig &, const Selection &, Vec, double /*reach*/) const
    {
        return {};
    }

    /// The handles to select after `edge` has been bent.
    virtual Selection objectOf(const GameConfig &, const Grip & /*edge*/) const { return {}; }

    virtual std::vector<Grip> grips(const GameConfig &, const Selection &, const Viewport &) const { return {}; }
    virtual void dragGrip(Project &, const Selection &, const GripDrag &) const {}
};

} // namespace sw
