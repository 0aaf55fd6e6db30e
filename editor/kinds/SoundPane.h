#pragma once

#include "editor/document/Document.h"
#include "engine/audio/Voice.h"

#include <QWidget>

namespace sw {

/// The sound's samples over its whole length, as the highest and the lowest in each column of pixels.
void paintWaveform(QPainter &painter, const QRectF &area, const Patch &patch);

/// The waveform of one of the project's sounds, and the buttons that roll it anew and play it.
class SoundPane : public QWidget
{
    Q_OBJECT

public:
    explicit SoundPane(Document &document);

    void showSound(const std::string &name);
    void play();

Q_SIGNALS:
    void playRequested(const Patch &patch);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Document &m_document;
    std::string m_name;
    Patch m_patch;
    QWidget *m_plot; ///< An empty widget that reserves the space for the waveform.
};

} // namespace sw
