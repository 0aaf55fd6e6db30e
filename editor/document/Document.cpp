#include "editor/document/Document.h"

#include <utility>

namespace sw {
namespace {

/// Raises `used` if the next revision would otherwise give out an id that this revision has already used. Returns
/// whether it did so.
template <class Id>
bool keepUsed(Id &used, Id unused, Id unusedInNext)
{
    if (unused <= unusedInNext)
        return false;
    used = static_cast<Id>(static_cast<std::uint32_t>(unused) - 1);
    return true;
}

/// Returns `next`, or a copy of it that records the ids used by `previous`, so that no id is given out twice.
ProjectPointer rememberingIds(ProjectPointer next, const Project &previous)
{
    UsedIds used = next->usedIds;
    bool isRaised = keepUsed(used.shape, previous.unusedShapeId(), next->unusedShapeId());
    isRaised |= keepUsed(used.level, previous.unusedLevelId(), next->unusedLevelId());
    isRaised |= keepUsed(used.kind, previous.unusedKindId(), next->unusedKindId());
    isRaised |= keepUsed(used.counter, previous.unusedCounterId(), next->unusedCounterId());
    isRaised |= keepUsed(used.rule, previous.unusedRuleId(), next->unusedRuleId());
    if (!isRaised)
        return next;
    auto copy = std::make_shared<Project>(*next);
    copy->usedIds = used;
    return copy;
}

} // namespace

Document::Document(Project project)
{
    open(std::move(project));
}

void Document::open(Project project)
{
    Q_EMIT aboutToChange();
    m_beforeGesture.reset();
    m_discardedDraft = {};
    m_original = m_project = std::make_shared<const Project>(std::move(project));
    m_history.clear();
    Q_EMIT opened();
    Q_EMIT changed();
}

void Document::publish(ProjectPointer project)
{
    if (project == m_project)
        return;
    m_project = rememberingIds(std::move(project), *m_project);
    Q_EMIT changed();
}

void Document::push(const QString &text, const Place &place, ProjectPointer before, ProjectPointer after)
{
    if (*before == *after)
        return;
    m_discardedDraft = {};
    publish(after);
    m_history.push({text, place, std::move(before), std::move(after)});
}

void Document::edit(const QString &text, const Place &place, const Change &change)
{
    Q_EMIT aboutToChange();
    cancelGesture();
    auto next = std::make_shared<Project>(*m_project);
    change(*next);
    push(text, place, m_project, std::move(next));
}

void Document::setDraft(std::optional<Draft> draft)
{
    const bool hadDraft = std::exchange(m_draft, std::move(draft)).has_value();
    if (hadDraft || m_draft)
        Q_EMIT shownChanged();
    Q_EMIT draftChanged();
}

// This function and `undo` work on a copy of the draft, because the callback that they run replaces m_draft.
void Document::finishDraft()
{
    if (const std::optional<Draft> draft = m_draft)
        draft->finish();
}

Project Document::projectWithDraft() const
{
    Project project = *m_project;
    if (m_draft)
        m_draft->addTo(project);
    return project;
}

ProjectPointer Document::shownProject() const
{
    return m_draft ? std::make_shared<const Project>(projectWithDraft()) : m_project;
}

void Document::setDiscardedDraft(std::function<void()> bringBack)
{
    m_discardedDraft = std::move(bringBack);
    Q_EMIT draftChanged();
}

void Document::undo()
{
    Q_EMIT aboutToChange();
    if (const std::optional<Draft> draft = m_draft) {
        draft->takeBack();
        return;
    }
    if (cancelGesture())
        return;
    if (m_discardedDraft)
        std::exchange(m_discardedDraft, {})();
    else if (m_history.canUndo())
        takeStep(-1);
}

void Document::redo()
{
    Q_EMIT aboutToChange();
    if (!m_draft && !cancelGesture() && m_history.canRedo())
        takeStep(1);
}

void Document::takeStep(int by)
{
    const UndoHistory::Step step = by < 0 ? m_history.toUndo() : m_history.toRedo();
    m_discardedDraft = {};
    publish(by < 0 ? step.before : step.after);
    m_history.move(by);
    Q_EMIT revealed(step.place);
}

bool Document::cancelGesture()
{
    if (!isInGesture())
        return false;
    publish(std::exchange(m_beforeGesture, nullptr));
    Q_EMIT draftChanged();
    return true;
}

Gesture::Gesture(Document &document, QString text, const Place &place)
    : m_document(document), m_text(std::move(text)), m_place(place)
{
    document.cancelGesture();
    document.m_beforeGesture = document.m_project;
    m_number = ++document.m_gesturesBegun;
}

Gesture::~Gesture()
{
    if (isLive())
        m_document.cancelGesture();
}

void Gesture::update(const Change &change)
{
    if (!isLive())
        return;
    auto next = std::make_shared<Project>(*m_document.m_beforeGesture);
    change(*next);
    if (*next != m_document.project())
        m_document.publish(std::move(next));
}

void Gesture::commit()
{
    if (!isLive())
        return;
    m_document.push(m_text, m_place, std::exchange(m_document.m_beforeGesture, nullptr), m_document.m_project);
    Q_EMIT m_document.draftChanged();
}

} // namespace sw
