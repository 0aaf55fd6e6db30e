#include "editor/kinds/NoteLane.h"

#include "editor/widgets/Theme.h"

#include <QPainter>

#include <algorithm>

namespace sw {

NoteLane::NoteLane(const QString &name)
{
    setAccessibleName(name);
    setMinimumHeight(54);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void NoteLane::showNotes(music::Notes notes, bool isMuted)
{
    m_notes = std::move(notes);
    m_isMuted = isMuted;
    update();
}

void NoteLane::showSection(int section, std::optional<int> playing)
{
    if (section == m_section && playing == m_playing)
        return;
    m_section = section;
    m_playing = playing;
    update();
}

void NoteLane::paintEvent(QPaintEvent *)
{
    using namespace music;
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    const int firstStep = m_section * stepsPerSection;
    const auto xOf = [&](int step) { return (step - firstStep) * width() / stepsPerSection; };
    for (int bar = 1; bar < barsPerSection; ++bar)
        painter.fillRect(xOf(firstStep + bar * stepsPerBar), 0, 1, height(), theme::grid(1));
    if (m_notes.empty())
        return;

    // Scale by the range of pitches in the whole tune, so that a note has the same height in every section.
    constexpr int thickness = 3;
    constexpr int margin = 4;
    const auto [lowest, highest] = std::ranges::minmax(m_notes, {}, &Note::pitch);
    const int compass = std::max(highest.pitch - lowest.pitch, 1);
    for (const Note &note : m_notes) {
        if (note.step / stepsPerSection != m_section)
            continue;
        const bool isSounding = m_playing >= note.step && m_playing < note.end();
        QColor colour = isSounding ? theme::text : theme::accent;
        if (m_isMuted)
            colour = theme::withAlpha(theme::faint, 90);
        const int top = margin + (highest.pitch - note.pitch) * (height() - 2 * margin - thickness) / compass;
        painter.fillRect(xOf(note.step), top, std::max(xOf(note.end()) - xOf(note.step) - 1, 1), thickness, colour);
    }
    if (m_playing)
        painter.fillRect(xOf(*m_playing), 0, 1, height(), theme::number);
}

} // namespace sw
