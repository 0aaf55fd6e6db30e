#pragma once

#include "app/play/Stage.h"
#include "app/screens/FlightScreens.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/Display.h"
#include "engine/render/space/Overlay.h"

namespace sw {

/// Dangerous: a voyage with its view, dashboard and sound.
class DangerousStage : public Stage
{
    Q_OBJECT

public:
    explicit DangerousStage(Cabinet &cabinet);

    const Voyage &voyage() const { return m_voyage; }

    void setCourse(SystemId destination, bool jump);

    // For F3.
    void setFixedAxes(bool on) { m_orders.fixedAxes = on; }
    void setStarsWrap(bool on);
    void chooseVertex(std::size_t vertex);

    void tick() override;
    void restart() override;
    bool isPaused() const override { return m_paused; }
    void setPaused(bool paused) override;
    void stepAside() override { m_stepping = true; }
    bool needsPlayer() const override { return m_voyage.craft.speed != 0; }
    void hush() override { m_cabinet.mixer.release(Sound::Engine); }
    bool hasMenu() const override { return m_paused && !m_stepping && !m_studying; }
    void press(MenuKey key) override;
    bool act(Action action) override;
    bool aimsWithMouse() const override { return m_cabinet.preferences.mouseAim; }
    void pointAt(Vec point) override;
    void mouseButton(Qt::MouseButton button, bool down, Vec point) override;
    void wheel(double notches) override;
    void pointerLeft() override { m_cabinet.controls.aim.reset(); }
    Vec extentIn(Vec room) const override;
    void paint(QPainter &painter, const Circumstances &circumstances, double time) override;

Q_SIGNALS:
    void restarted();
    void chartToggled();
    /// With each frame, while F3 is open.
    void studied(const PipelineSample &sample);

private:
    const Settings &settings() const { return m_cabinet.document.project().settings; }
    SpaceInput takeInput();
    void sample(const SpaceView::Options &options, Page &page);

    Cabinet &m_cabinet;
    Voyage m_voyage;
    SpaceInput m_orders; ///< What did not come through the controls.
    int m_wheelTicks = 0; ///< Of throttle still to give. Below 0 it slows.
    bool m_draggingToSteer = false;
    bool m_paused = false;
    bool m_stepping = false;

    bool m_studying = false;
    SpaceBodyId m_picked = SpaceBodyId::None;
    std::size_t m_vertex = 0;
    std::optional<Vec3> m_starsLeftAt;

    Debris m_debris;
    SpaceView m_view;
    FlightScreens m_screens;
    Drawing m_drawing;
    Display m_display;
    FrameBuffer m_frame;
};

} // namespace sw
