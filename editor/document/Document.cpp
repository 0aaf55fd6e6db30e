#include "editor/document/Document.h"

#include <utility>

namespace sw {

/// The only undo command: it swaps one project for another.
class Document::Swap : public QUndoCommand
{
public:
    Swap(Document &document, const QString &text, const Place &place, ProjectPointer before, ProjectPointer after)
        : QUndoCommand(text),
          m_document(document),
          m_place(place),
          m_before(std::move(before)),
          m_after(std::move(after))
    {
    }

    void undo() override
    {
        m_document.publish(m_before);
        m_wasUndone = true;
        Q_EMIT m_document.revealed(m_place);
    }

    void redo() override
    {
        m_document.publish(m_after);
        if (m_wasUndone)
            Q_EMIT m_document.revealed(m_place);
    }

private:
    Document &m_document;
    Place m_place;
    ProjectPointer m_before;
    ProjectPointer m_after;
    bool m_wasUndone = false;
};

Document::Document(Project project)
{
    open(std::move(project));
}

// The stack clears itself as it goes, and its listeners would find this half destroyed.
Document::~Document()
{
    m_history.disconnect();
}

void Document::open(Project project)
{
    m_beforeGesture.reset();
    m_original = m_project = std::make_shared<const Project>(std::move(project));
    m_rulebook = std::make_unique<const Rulebook>(m_project);
    m_history.clear();
    Q_EMIT opened();
    Q_EMIT changed();
}

void Document::publish(ProjectPointer project)
{
    if (project == m_project)
        return;
    m_project = std::move(project);
    m_rulebook = std::make_unique<const Rulebook>(m_project, m_rulebook.get());
    Q_EMIT changed();
}

void Document::push(const QString &text, const Place &place, ProjectPointer before, ProjectPointer after)
{
    if (*before != *after)
        m_history.push(new Swap(*this, text, place, std::move(before), std::move(after)));
}

void Document::edit(const QString &text, const Place &place, const Change &change)
{
    cancelGesture();
    auto next = std::make_shared<Project>(*m_project);
    change(*next);
    push(text, place, m_project, std::move(next));
}

void Document::setDraft(std::optional<Draft> draft)
{
    m_draft = std::move(draft);
    Q_EMIT draftChanged();
}

// Both work on a copy, since what they call replaces the draft.
void Document::finishDraft()
{
    if (const std::optional<Draft> draft = m_draft)
        draft->finish();
}

void Document::undo()
{
    if (const std::optional<Draft> draft = m_draft)
        draft->takeBack();
    else if (!cancelGesture())
        m_history.undo();
}

void Document::redo()
{
    if (!cancelGesture())
        m_history.redo();
}

bool Document::cancelGesture()
{
    if (!isInGesture())
        return false;
    publish(std::exchange(m_beforeGesture, nullptr));
    return true;
}

void Document::setModified(bool modified)
{
    if (modified)
        m_history.resetClean();
    else
        m_history.setClean();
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
    if (isLive())
        m_document.push(m_text, m_place, std::exchange(m_document.m_beforeGesture, nullptr), m_document.m_project);
}

} // namespace sw
