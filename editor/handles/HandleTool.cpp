#include "editor/handles/HandleTool.h"

#include "editor/document/ConfigOf.h"

#include <utility>

namespace sw {
namespace {

constexpr double longNudge = 5;

constexpr std::size_t mostEarlierSelections = 32;

/// A press within this many logical pixels of an edge grabs the edge. It is less than the distance for a handle, to
/// leave room to click inside small paths.
constexpr double edgeDistance = 5;

/// The next handle at the same position, so that repeated clicks cycle through handles that lie on top of each other.
std::size_t nextInTheSpot(const std::vector<Vec> &handles, std::size_t handle)
{
    std::size_t next = handle;
    do
        next = (next + 1) % handles.size();
    while (handles[next] != handles[handle]);
    return next;
}

} // namespace

HandleTool::HandleTool(Document &document, const HandleModel &model) : m_document(document), m_model(model)
{
    connect(&document, &Document::changed, this, &HandleTool::followDocument);
    followDocument();
}

void HandleTool::followDocument()
{
    if (m_gesture && !m_gesture->isLive())
        m_state = State::Idle;
    const std::size_t count = m_handles.size();
    m_handles = m_model.handles(configOf(m_document));
    m_states = m_model.handleStates(configOf(m_document));
    // Once handles have been added or removed, the selected indices would refer to different handles.
    const std::weak_ptr<const Project> before = std::exchange(m_followed, m_document.projectPointer());
    if (m_handles.size() != count) {
        rememberSelection(before);
        recallSelection();
        if (m_state != State::Gripping || m_grip.type != Grip::Type::Edge)
            m_state = State::Idle;
    }
    std::erase_if(m_selection, [this](std::size_t handle) { return stateOf(handle) == HandleState::Locked; });
    Q_EMIT changed();
}

void HandleTool::rememberSelection(const std::weak_ptr<const Project> &project)
{
    std::erase_if(m_earlier, [left = project.lock()](const EarlierSelection &each) {
        return each.project.expired() || each.project.lock() == left;
    });
    if (m_earlier.size() >= mostEarlierSelections)
        m_earlier.erase(m_earlier.begin());
    // A model's handles can change while the project stays the same. The old selection then no longer fits that
    // project, so it is not kept.
    if (project.lock() != m_document.projectPointer())
        m_earlier.push_back({project, m_selection, m_selectsObjects});
}

void HandleTool::recallSelection()
{
    m_selection.clear();
    for (const EarlierSelection &each : m_earlier) {
        if (each.project.lock() != m_document.projectPointer())
            continue;
        m_selection = {each.selection.begin(), each.selection.lower_bound(m_handles.size())};
        m_selectsObjects = each.selectsObjects;
    }
}

void HandleTool::reset()
{
    // The model may already show something else, so clear the selection before any signal can report it again.
    m_selection.clear();
    m_selectionAtPress.clear();
    m_earlier.clear();
    cancel();
    followDocument();
}

std::vector<Grip> HandleTool::grips() const
{
    return m_model.grips(configOf(m_document), m_selection, viewport);
}

std::optional<Box> HandleTool::selectionBox() const
{
    return m_state == State::Boxing && m_dragged ? std::optional(Box::between(viewport.toPixels(m_pressed), m_pixel))
                                                 : std::nullopt;
}

void HandleTool::select(Selection selection)
{
    selection.erase(selection.lower_bound(m_handles.size()), selection.end());
    std::erase_if(selection, [this](std::size_t handle) { return stateOf(handle) == HandleState::Locked; });
    if (!std::exchange(m_selectsObjects, false) && selection == m_selection)
        return;
    m_selection = std::move(selection);
    Q_EMIT changed();
}

void HandleTool::selectObjects(Selection selection)
{
    select(std::move(selection));
    m_selectsObjects = true;
    Q_EMIT changed();
}

void HandleTool::selectAt(Vec pixel)
{
    if (const std::optional<std::size_t> handle = handleAt(pixel)) {
        if (!m_selection.contains(*handle))
            select({*handle});
    } else if (const Selection object = objectAt(pixel);
               std::ranges::none_of(object, [this](std::size_t i) { return m_selection.contains(i); }) &&
               !object.empty()) {
        selectObjects(object);
    }
}

void HandleTool::setSnapping(bool snaps)
{
    m_snaps = snaps;
    Q_EMIT changed();
}

void HandleTool::selectAll()
{
    cancel();
    Selection all;
    for (std::size_t i = 0; i < m_handles.size(); ++i)
        all.insert(all.end(), i);
    select(std::move(all));
}

Vec HandleTool::stepFor(Qt::KeyboardModifiers modifiers) const
{
    if (isSnapping(modifiers))
        return m_model.gridStep(viewport);
    const auto finest = [](double scale) { return std::pow(10, std::floor(std::log10(1 / std::abs(scale)))); };
    return {finest(viewport.scale.x), finest(viewport.scale.y)};
}

Vec HandleTool::pointAt(Vec pixel, Qt::KeyboardModifiers modifiers) const
{
    return roundTo(viewport.toModel(pixel), stepFor(modifiers));
}

std::optional<std::size_t> HandleTool::handleAt(Vec pixel) const
{
    std::optional<std::size_t> nearest;
    double least = grabDistance;
    for (std::size_t i = 0; i < m_handles.size(); ++i) {
        if (stateOf(i) == HandleState::Locked)
            continue;
        // Among handles at the same position, prefer a selected one.
        const double distance = length(viewport.toPixels(m_handles[i]) - pixel);
        // A curve's vertices lie close together, so they are grabbed from a shorter distance. That leaves room to click
        // a corner or the inside of the path.
        if (stateOf(i) == HandleState::OnCurve && distance > edgeDistance)
            continue;
        if (distance < least || (distance == least && m_selection.contains(i))) {
            least = distance;
            nearest = i;
        }
    }
    if (nearest && m_selection.contains(*nearest))
        return nearest;
    // Use the body that is drawn under the pixel if no handle is near, or if its handle lies on the nearest one.
    const std::optional<std::size_t> covering =
        m_model.handleCovering(configOf(m_document), viewport.toModel(pixel), 0.6 * grabDistance / viewport.scale.x);
    return !nearest || (covering && m_handles[*covering] == m_handles[*nearest]) ? covering : nearest;
}

std::optional<Grip> HandleTool::gripAt(Vec pixel) const
{
    const std::optional<std::size_t> handle = handleAt(pixel);
    double least = std::min(handle ? length(viewport.toPixels(m_handles[*handle]) - pixel) : infinity, grabDistance);
    std::optional<Grip> nearest;
    for (const Grip &grip : grips()) {
        if (const double distance = length(viewport.toPixels(grip.position) - pixel); distance < least) {
            least = distance;
            nearest = grip;
        }
    }
    return nearest;
}

std::optional<Grip> HandleTool::edgeAt(Vec pixel) const
{
    if (const std::optional<std::size_t> handle = handleAt(pixel)) {
        const bool isOnItsDot = length(viewport.toPixels(m_handles[*handle]) - pixel) <= grabDistance;
        const bool isChosen = m_selection.contains(*handle) && !m_selectsObjects;
        if (isOnItsDot && (stateOf(*handle) == HandleState::Plain || isChosen))
            return {};
    }
    return m_model.edgeAt(configOf(m_document), m_selection, viewport.toModel(pixel), edgeDistance / viewport.scale.x);
}

bool HandleTool::isDeepInside(Vec pixel) const
{
    return !objectAt(pixel).empty() &&
           !m_model.edgeAt(configOf(m_document), {}, viewport.toModel(pixel), grabDistance / viewport.scale.x);
}

Selection HandleTool::objectAt(Vec pixel) const
{
    return m_model.objectAt(configOf(m_document), viewport.toModel(pixel), edgeDistance / viewport.scale.x);
}

QString HandleTool::hintAt(Vec pixel) const
{
    if (m_state == State::Boxing)
        return tr("Release to select what is in the box. Esc cancels.");
    if (m_state == State::Moving)
        return tr("Shift locks an axis, Ctrl inverts snapping, Esc cancels.");
    std::optional<Grip> grip = m_state == State::Gripping ? m_grip : gripAt(pixel);
    if (!grip)
        grip = edgeAt(pixel);
    if (grip) {
        if (grip->type == Grip::Type::Edge)
            return tr("Drag to bend the edge. A double-click inserts a vertex.");
        if (grip->type == Grip::Type::Vertex)
            return tr("Drag to move the vertex. A double-click removes it, and one on an edge adds another.");
        if (grip->type == Grip::Type::Velocity)
            return tr("Drag to set the velocity: the arrow's length is one second's travel. Shift locks an axis.");
        return grip->type == Grip::Type::Turn ? tr("Drag to turn. Ctrl inverts snapping.")
                                              : tr("Drag to resize. Ctrl inverts snapping.");
    }
    if (handleAt(pixel))
        return m_model.texts().overHandle;
    return objectAt(pixel).empty() ? m_model.texts().overNothing : m_model.texts().overObject;
}

void HandleTool::press(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    release();
    m_pressed = viewport.toModel(pixel);
    m_pixel = pixel;
    m_dragged = false;
    const bool toggling = modifiers.testFlag(Qt::ShiftModifier);
    m_selectionAtPress = m_selectionOnClick = toggling ? m_selection : Selection();

    m_clickSelectsObjects = false;
    const std::optional<std::size_t> handle = handleAt(pixel);
    const Selection object = objectAt(pixel);

    if (const std::optional<Grip> grip = gripAt(pixel)) {
        m_selectionOnClick = m_selection;
        m_clickSelectsObjects = m_selectsObjects;
        pressGrip(*grip);
    } else if (const std::optional<Grip> edge = edgeAt(pixel); edge && !toggling) {
        // A first click on a curve selects its object, and the next one the vertex there.
        if (handle && (object.empty() || object == m_selection))
            m_selectionOnClick = {*handle};
        else
            noteClickOn(object, false);
        pressGrip(*edge);
    } else if (handle) {
        pressHandle(*handle, toggling);
    } else {
        noteClickOn(object, toggling);
        m_state = State::Boxing;
        if (!object.empty() && !toggling)
            pressObject(object);
    }
}

void HandleTool::pressGrip(const Grip &grip)
{
    m_state = State::Gripping;
    m_grip = grip;
    const std::array texts{tr("Turn"), tr("Resize"), tr("Set Velocity"), tr("Move Vertex"), tr("Bend Edge")};
    m_gesture = std::make_unique<Gesture>(m_document, texts[static_cast<std::size_t>(grip.type)], m_model.place());
}

void HandleTool::pressHandle(std::size_t handle, bool toggling)
{
    if (m_selectsObjects) {
        select({});
        m_selectionOnClick.clear();
    }
    m_state = State::Moving;
    m_lead = handle;
    m_leadAtPress = m_handles[handle];
    if (m_selectionOnClick.erase(handle) == 0)
        m_selectionOnClick.insert(handle);
    if (!toggling && m_selection == m_selectionOnClick)
        m_selectionOnClick = {nextInTheSpot(m_handles, handle)};
    // A press on a selected handle keeps the selection until the release, so that the whole selection can be dragged.
    if (!m_selection.contains(handle))
        select(m_selectionOnClick);
    m_gesture = std::make_unique<Gesture>(m_document, m_model.texts().move, m_model.place());
}

void HandleTool::pressObject(const Selection &object)
{
    selectObjects(std::ranges::includes(m_selection, object) ? m_selection : object);
    m_state = State::Moving;
    m_lead = *std::ranges::min_element(object, {}, [this](std::size_t i) { return length(m_handles[i] - m_pressed); });
    m_leadAtPress = m_handles[m_lead];
    m_gesture = std::make_unique<Gesture>(m_document, m_model.texts().move, m_model.place());
}

void HandleTool::noteClickOn(const Selection &object, bool toggling)
{
    m_clickSelectsObjects = !object.empty();
    if (toggling && std::ranges::includes(m_selection, object))
        std::erase_if(m_selectionOnClick, [&object](std::size_t handle) { return object.contains(handle); });
    else
        m_selectionOnClick.insert(object.begin(), object.end());
}

void HandleTool::drag(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    m_pixel = pixel;
    m_dragged = m_dragged || length(pixel - viewport.toPixels(m_pressed)) >= dragThreshold;
    if (!m_dragged)
        return;
    if (m_state == State::Boxing) {
        dragBox();
    } else if (m_state == State::Moving) {
        dragHandles(modifiers);
    } else if (m_state == State::Gripping) {
        const GripDrag drag{m_grip, m_grip.position + viewport.toModel(pixel) - m_pressed, isSnapping(modifiers),
                            modifiers.testFlag(Qt::ShiftModifier), stepFor(modifiers)};
        m_gesture->update([&](Project &project) { m_model.dragGrip(project, m_selection, drag); });
    }
}

void HandleTool::dragBox()
{
    const Box box = *selectionBox();
    m_selection = m_selectionAtPress;
    m_selectsObjects = false;
    for (std::size_t i = 0; i < m_handles.size(); ++i) {
        if (stateOf(i) != HandleState::Locked && box.contains(viewport.toPixels(m_handles[i])))
            m_selection.insert(i);
    }
    Q_EMIT changed();
}

void HandleTool::dragHandles(Qt::KeyboardModifiers modifiers)
{
    const Vec pixels = m_pixel - viewport.toPixels(m_pressed);
    Vec delta = pointAt(viewport.toPixels(m_leadAtPress) + pixels, modifiers) - m_leadAtPress;
    // An object moves by whole grid steps, because there is no single held handle to snap to the grid.
    if (m_selectsObjects)
        delta = roundTo(pixels / viewport.scale, stepFor(modifiers));
    if (modifiers.testFlag(Qt::ShiftModifier))
        delta[std::abs(pixels.x) > std::abs(pixels.y) ? 1 : 0] = 0;
    m_gesture->update([&](Project &project) { m_model.move(project, m_selection, m_lead, delta); });
}

void HandleTool::release()
{
    const State state = std::exchange(m_state, State::Idle);
    if (const auto gesture = std::move(m_gesture))
        gesture->commit();
    if (state == State::Gripping && m_grip.type == Grip::Type::Edge && m_dragged) {
        if (Selection bent = m_model.objectOf(configOf(m_document), m_grip); !bent.empty())
            selectObjects(std::move(bent));
    }
    const bool wasAClick = state != State::Idle && state != State::Nudging && !m_dragged;
    if (wasAClick && m_clickSelectsObjects)
        selectObjects(m_selectionOnClick);
    else if (wasAClick)
        select(m_selectionOnClick);
    Q_EMIT changed();
}

bool HandleTool::cancel()
{
    const State state = std::exchange(m_state, State::Idle);
    m_gesture = nullptr;
    if (state == State::Boxing)
        select(m_selectionAtPress);
    Q_EMIT changed();
    return state != State::Idle;
}

void HandleTool::insertAt(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    cancel();
    std::optional<std::size_t> added;
    m_document.edit(m_model.texts().insert, m_model.place(),
                    [&](Project &project) { added = m_model.insert(project, pointAt(pixel, modifiers)); });
    if (added)
        select({*added});
    else
        Q_EMIT refused(tr("Nothing can be inserted there."));
}

void HandleTool::removeSelection()
{
    if (cancel() || m_selection.empty())
        return;
    QString reason;
    m_document.edit(m_model.texts().remove, m_model.place(),
                    [&](Project &project) { reason = m_model.remove(project, m_selection); });
    if (!reason.isEmpty())
        Q_EMIT refused(reason);
}

void HandleTool::nudge(Vec steps, Qt::KeyboardModifiers modifiers)
{
    if (m_selection.empty() || (m_state != State::Idle && m_state != State::Nudging))
        return;
    if (m_state == State::Idle || !m_gesture->isLive()) {
        m_gesture = std::make_unique<Gesture>(m_document, m_model.texts().move, m_model.place());
        m_state = State::Nudging;
        m_nudged = {0, 0};
    }
    m_nudged += nudgeFor(steps, modifiers);
    m_gesture->update([&](Project &project) { m_model.move(project, m_selection, *m_selection.begin(), m_nudged); });
}

Vec HandleTool::nudgeFor(Vec steps, Qt::KeyboardModifiers modifiers) const
{
    const Vec upright(std::copysign(1, viewport.scale.x), std::copysign(1, viewport.scale.y));
    return steps * upright * stepFor(modifiers) * (modifiers.testFlag(Qt::ShiftModifier) ? longNudge : 1);
}

void HandleTool::moveTo(Vec position)
{
    cancel();
    if (m_selection.empty())
        return;
    const std::size_t lead = *m_selection.begin();
    const Vec delta = position - m_handles[lead];
    m_document.edit(m_model.texts().move, m_model.place(),
                    [&](Project &project) { m_model.move(project, m_selection, lead, delta); });
}

} // namespace sw
