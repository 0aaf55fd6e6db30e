// The open project and its one undo history. Every edit publishes a new immutable project, which the game and the
// panels pick up through `changed`.
#pragma once

#include "editor/document/Place.h"
#include "editor/document/UndoHistory.h"
#include "engine/content/Project.h"

#include <QObject>

#include <functional>

namespace sw {

using Change = std::function<void(Project &)>;

class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(Project project = {});

    const Project &project() const { return *m_project; }
    const ProjectPointer &projectPointer() const { return m_project; }

    /// The project as it was opened.
    const Project &original() const { return *m_original; }

    /// Replaces the project and forgets the history.
    void open(Project project);

    /// Applies a change as one undo step. It adds no step if nothing changed.
    void edit(const QString &text, const Place &place, const Change &change);

    /// Work that is under way and not yet in the project, such as a half-drawn path.
    struct Draft {
        std::function<void()> takeBack;
        std::function<void()> finish;
        Change addTo; ///< Does to a copy of the project what `finish` would do to the document.
    };
    void setDraft(std::optional<Draft> draft);
    bool hasDraft() const { return m_draft.has_value(); }
    void finishDraft();
    Project projectWithDraft() const;
    /// What the game plays: the project, with the draft if there is one.
    ProjectPointer shownProject() const;
    /// Sets a function that brings back a draft that the user has discarded. Undo calls it, until the project next
    /// changes.
    void setDiscardedDraft(std::function<void()> bringBack);
    /// Whether Undo would act on a draft, and not on the history.
    bool undoesADraft() const { return m_draft || m_discardedDraft; }

    /// During a gesture, Undo and Redo only cancel the gesture. While there is a draft, Undo takes it back step by step
    /// and Redo does nothing.
    void undo();
    void redo();

    /// Returns whether there was a gesture.
    bool cancelGesture();
    bool isInGesture() const { return m_beforeGesture != nullptr; }

    const UndoHistory &history() const { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    void setModified(bool modified) { m_history.setClean(!modified); }
    /// The document counts as modified while its file is missing or holds something else.
    void setFileDiffers(bool differs) { m_history.setFileDiffers(differs); }

Q_SIGNALS:
    /// Emitted before an edit, an undo or a redo, and before another project is opened, but not before the updates of a
    /// gesture. Receivers must drop whatever they prepared from the current project.
    void aboutToChange();
    void opened();
    void changed();
    /// The draft has changed, or a gesture has ended. Both affect Undo, which takes back a draft or a gesture before it
    /// takes a step in the history.
    void draftChanged();
    /// The draft has changed what the game shows.
    void shownChanged();
    void revealed(const Place &place);

private:
    friend class Gesture;

    void publish(ProjectPointer project);
    void push(const QString &text, const Place &place, ProjectPointer before, ProjectPointer after);
    void takeStep(int by);

    ProjectPointer m_project;
    ProjectPointer m_original;
    UndoHistory m_history;
    ProjectPointer m_beforeGesture;
    int m_gesturesBegun = 0;
    std::optional<Draft> m_draft;
    std::function<void()> m_discardedDraft;
};

/// A drag, or any other edit that is shown while it is under way and ends as one undo step. The gesture is cancelled if
/// it is destroyed before `commit`, or if any other edit is made.
class Gesture
{
public:
    Gesture(Document &document, QString text, const Place &place);
    ~Gesture();
    Q_DISABLE_COPY_MOVE(Gesture)

    bool isLive() const { return m_document.isInGesture() && m_document.m_gesturesBegun == m_number; }

    /// Applies a change to the project as it was at the gesture's start, so that errors never add up.
    void update(const Change &change);
    void commit();

private:
    Document &m_document;
    QString m_text;
    Place m_place;
    int m_number = 0;
};

} // namespace sw
