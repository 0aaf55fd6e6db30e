#pragma once

#include "editor/pipeline/JourneyView.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/render/space/Overlay.h"

#include <QSpinBox>
#include <QTabBar>
#include <QTimer>

class QCheckBox;

namespace sw {

/// The panel that F3 opens in Dangerous. It shows one vertex on its way to a pixel, the ship's quaternion, and how much
/// work the frame took.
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
    /// Turns the lessons off, because nothing but this panel shows that they are on.
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *) override { scaleLines(); }

private:
    QCheckBox *makeSwitch(const QString &text, const QString &help, bool Lessons::*member);
    void setLarge(bool large);
    void scaleLines();
    void takeTurn();
    void showLines(const PipelineSample &sample);

    std::optional<PipelineSample> m_sample;
    QTimer m_turns;
    int m_turnsLeft = 0;
    bool m_isTablesTurn = false;
    Lessons m_lessons;
    std::vector<std::pair<QCheckBox *, bool Lessons::*>> m_switches;
    QComboBox *m_picture = comboBox(tr("Picture"));
    QToolButton *m_large = toggleButton({}, tr("Large"));
    QTabBar *m_steps = new QTabBar; ///< Chooses the step that is shown large.
    int m_usualHeight = 0; ///< The dock's height before it was enlarged.
    JourneyView *m_journey = new JourneyView;
    QLabel *m_body = lineLabel(theme::text);
    QSpinBox *m_vertex = new QSpinBox;
    QLabel *m_attitude = lineLabel(theme::text);
    QLabel *m_counts = lineLabel(theme::text);
};

} // namespace sw
