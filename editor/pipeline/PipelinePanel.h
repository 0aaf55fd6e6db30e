#pragma once

#include "engine/render/space/Overlay.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace sw {

class JourneyView;

/// F3 in Dangerous: one vertex on its way to a pixel, the ship's quaternion, and the frame's work.
class PipelinePanel : public QWidget
{
    Q_OBJECT

public:
    PipelinePanel();

    void showSample(const PipelineSample &sample);

Q_SIGNALS:
    void vertexChosen(std::size_t vertex);
    void lessonsChanged(const Lessons &lessons);

protected:
    /// The lessons end with the panel, which alone says that they are on.
    void hideEvent(QHideEvent *event) override;

private:
    QCheckBox *makeSwitch(const QString &text, const QString &help, bool Lessons::*member);
    void takeTurn();
    void showLines(const PipelineSample &sample);

    std::optional<PipelineSample> m_sample;
    QTimer m_turns;
    int m_turnsLeft = 0;
    bool m_isTablesTurn = false;
    Lessons m_lessons;
    std::vector<std::pair<QCheckBox *, bool Lessons::*>> m_switches;
    QComboBox *m_picture;
    JourneyView *m_journey;
    QLabel *m_body;
    QSpinBox *m_vertex;
    QLabel *m_attitude;
    QLabel *m_counts;
};

} // namespace sw
