#pragma once

#include "engine/audio/music/Note.h"

#include <QWidget>

#include <optional>

namespace sw {

/// One section of one voice of a tune, as a piano roll: time goes to the right, and pitch up.
class NoteLane : public QWidget
{
    Q_OBJECT

public:
    explicit NoteLane(const QString &name);

    const music::Notes &notes() const { return m_notes; }
    void showNotes(music::Notes notes, bool isMuted);
    /// `playing` is the step that is being heard.
    void showSection(int section, std::optional<int> playing);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    music::Notes m_notes;
    bool m_isMuted = false;
    int m_section = 0;
    std::optional<int> m_playing;
};

} // namespace sw
