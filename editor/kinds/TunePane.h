#pragma once

#include "editor/document/Document.h"
#include "engine/math/Random.h"

#include <QWidget>

class QButtonGroup;
class QMenu;
class QToolButton;

namespace sw {

class NoteLane;

/// Shows the notes of one of the project's tunes, with buttons that play it, roll it and mute its voices. Changes are
/// heard while the tune plays. Playing stops when the pane is hidden.
class TunePane : public QWidget
{
    Q_OBJECT

public:
    explicit TunePane(Document &document);

    void showTune(const Tune &tune);
    /// Plays from the section that is shown, unless the tune is playing already.
    void play();
    void stop();
    bool isPlaying() const { return m_isPlaying; }
    /// Call this once per frame, with the step that is being heard.
    void follow(std::optional<int> step);

Q_SIGNALS:
    /// Asks for a tune to be played, or for playing to stop if `tune` is null. Without `fromStep`, the tune carries on
    /// as a game's music would.
    void auditionRequested(const Tune *tune, std::optional<int> fromStep);

protected:
    void hideEvent(QHideEvent *) override { stop(); }

private:
    struct VoiceRow {
        QToolButton *mute;
        NoteLane *lane;
    };

    QLayout *makeSectionButtons();
    QLayout *makeVoiceRows();
    void fillPlacesMenu(QMenu &menu);
    void change(const QString &text, const std::function<void(Tune &)> &edit);
    void setPlaying(bool playing);
    void showSection(int section, std::optional<int> playing = {});
    Place place() const { return {.panel = Place::Panel::Kinds, .topic = TuneName{m_tune.name}}; }

    Document &m_document;
    Tune m_tune;
    Random m_random;
    bool m_isPlaying = false;
    QToolButton *m_play;
    QButtonGroup *m_sections;
    std::vector<VoiceRow> m_rows; ///< Indexed by voice.
};

} // namespace sw
