#pragma once

#include "engine/render/space/Overlay.h"

#include <QWidget>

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

    void showStudy(const Study &study);

Q_SIGNALS:
    void vertexChosen(std::size_t vertex);
    void fixedAxesSwitched(bool on);
    void wrappingSwitched(bool on);

private:
    JourneyView *m_journey;
    QLabel *m_thing;
    QSpinBox *m_vertex;
    QLabel *m_attitude;
    QLabel *m_counts;
};

} // namespace sw
