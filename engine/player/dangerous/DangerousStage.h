#pragma once

#include "engine/player/dangerous/FlightScreens.h"
#include "engine/render/space/Debris.h"

namespace sw {

/// Dangerous: feeds a voyage with input, and passes its events on to the debris, the messages and the sound.
class DangerousStage : public Stage
{
public:
    explicit DangerousStage(Context &context) : Stage(context), m_voyage(settings()) {}

    const Voyage &voyage() const { return m_voyage; }

    void setCourse(SystemId destination, bool jump);

    // For F3.
    void setFixedAxes(bool on) { m_orders.fixedAxes = on; }
    void setStarsWrap(bool on);
    void chooseVertex(std::size_t vertex);

    void refresh() override;
    void tick() override;
    void restart() override;
    bool needsPlayer() const override { return m_voyage.craft.speed != 0; }
    void releaseSounds() override { m_context.mixer.release(Sound::Engine); }
    bool hasMenu() const override { return runState() == RunState::Paused && !m_context.view.inspecting; }
    void press(MenuKey key) override;
    bool act(Action action) override;
    bool aimsWithMouse() const override { return m_context.preferences.mouseAim; }
    void pointAt(Vec point) override;
    void mouseButton(MouseButton button, bool down, Vec point) override;
    void wheel(double notches) override;
    void pointerLeft() override { m_context.controls[0].aim.reset(); }
    Layouts layouts() const override { return {Layout::Dangerous}; }
    std::vector<TouchButton> touchButtons() const override;
    Field field() const override;
    void paint(Frame &frame, double time) const override;

private:
    const Settings &settings() const { return m_context.project().settings; }
    SpaceInput takeInput();
    void pick(Vec point);

    Voyage m_voyage;
    SpaceInput m_orders; ///< What did not come through the controls.
    int m_wheelTicks = 0; ///< Of throttle still to give. Below 0 it slows.
    bool m_draggingToSteer = false;

    SpaceBodyId m_picked = SpaceBodyId::None;
    std::size_t m_vertex = 0;
    std::optional<Vec3> m_starsLeftAt;

    Debris m_debris;
    FlightScreens m_screens;
    Menu m_menu;
};

} // namespace sw
