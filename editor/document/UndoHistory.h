// The steps that Undo and Redo go through, and which of them the file holds. QUndoStack can bound only the number of
// its steps, and one step may take a few kilobytes or a hundred megabytes.
#pragma once

#include "editor/document/Place.h"
#include "engine/content/Project.h"

#include <QObject>
#include <QString>

#include <cstddef>
#include <deque>
#include <optional>

namespace sw {

class UndoHistory : public QObject
{
    Q_OBJECT

public:
    /// Bytes, beside those of the newest revision. The oldest steps go first, and the newest always stays.
    static constexpr std::size_t usualBudget = std::size_t{128} << 20;

    struct Step {
        QString text;
        Place place;
        ProjectPointer before;
        ProjectPointer after;
        std::size_t bytes = 0; ///< `push` works it out.
    };

    explicit UndoHistory(std::size_t budget = usualBudget) : m_budget(budget) {}

    void clear();
    /// Forgets the steps that were undone.
    void push(Step step);
    /// Goes one step back or forth.
    void move(int by);

    /// How many steps can be undone.
    int index() const { return m_index; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index < std::ssize(m_steps); }
    const Step &toUndo() const { return m_steps.at(m_index - 1); }
    const Step &toRedo() const { return m_steps.at(m_index); }
    std::size_t bytes() const { return m_bytes; }

    /// Whether this is another revision than the one that was last loaded or saved.
    bool hasEdits() const { return m_savedIndex != m_index; }
    bool isClean() const { return !hasEdits() && !m_fileDiffers; }
    /// Says that the file holds this revision, or else none of them.
    void setClean(bool clean);
    /// While the file is missing or holds something else, no revision is clean.
    void setFileDiffers(bool differs);

Q_SIGNALS:
    void indexChanged();
    void cleanChanged(bool clean);

private:
    void announceClean();

    std::deque<Step> m_steps;
    int m_index = 0;
    std::optional<int> m_savedIndex = 0; ///< Negative once that revision has been dropped.
    bool m_fileDiffers = false;
    bool m_announcedClean = true;
    std::size_t m_budget;
    std::size_t m_bytes = 0;
};

} // namespace sw
