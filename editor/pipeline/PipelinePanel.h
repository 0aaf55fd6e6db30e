#pragma once

#include "engine/render/space/Overlay.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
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
    void fixedAxesSwitched(bool on);
    void wrappingSwitched(bool on);

protected:
    /// The two lessons end with the panel, which alone says that they are on.
    void hideEvent(QHideEvent *event) override;

private:
    void takeTurn();
    void showLines(const PipelineSample &sample);

    std::optional<PipelineSample> m_sample;
    QTimer m_turns;
    int m_turnsLeft = 0;
    bool m_isTablesTurn = false;
    QCheckBox *m_fixed = nullptr;
    QCheckBox *m_wrap = nullptr;
    JourneyView *m_journey;
    QLabel *m_body;
    QSpinBox *m_vertex;
    QLabel *m_attitude;
    QLabel *m_counts;
};

} // namespace sw
