#include "editor/document/UndoHistory.h"

#include "engine/content/Sharing.h"

#include <cassert>
#include <utility>

namespace sw {

void UndoHistory::clear()
{
    m_steps.clear();
    m_bytes = 0;
    m_index = 0;
    setClean(true);
    Q_EMIT indexChanged();
}

void UndoHistory::push(Step step)
{
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;
    if (m_savedIndex > m_index)
        m_savedIndex.reset();
    step.bytes = bytesApart(*step.before, *step.after);
    m_bytes += step.bytes;
    m_steps.push_back(std::move(step));
    for (; m_bytes > m_budget && m_steps.size() > 1; m_steps.pop_front()) {
        m_bytes -= m_steps.front().bytes;
        --m_index;
        if (m_savedIndex)
            --*m_savedIndex;
    }
    move(1);
}

void UndoHistory::move(int by)
{
    m_index += by;
    assert(m_index >= 0 && m_index <= std::ssize(m_steps));
    Q_EMIT indexChanged();
    announceClean();
}

void UndoHistory::setClean(bool clean)
{
    m_savedIndex = clean ? std::optional(m_index) : std::nullopt;
    setFileDiffers(m_fileDiffers && !clean);
}

void UndoHistory::setFileDiffers(bool differs)
{
    m_fileDiffers = differs;
    announceClean();
}

void UndoHistory::announceClean()
{
    if (std::exchange(m_announcedClean, isClean()) != isClean())
        Q_EMIT cleanChanged(isClean());
}

} // namespace sw
