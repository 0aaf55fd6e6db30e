#pragma once

#include "app/play/Session.h"
#include "app/play/Stage.h"
#include "app/screens/Screens.h"
#include "engine/audio/Soundscape.h"
#include "engine/render/Display.h"
#include "engine/render/Effects.h"
#include "engine/render/WorldDrawing.h"

#include <QElapsedTimer>

namespace sw {

/// Asteroids: a session with its screens, effects and sound.
class AsteroidsStage : public Stage
{
    Q_OBJECT

public:
    explicit AsteroidsStage(Cabinet &cabinet);

    Session &session() { return m_session; }
    Screens &screens() { return m_screens; }
    Moment moment(double time) const;
    /// The two bodies whose bounding circles are red and green while the collision view is open.
    void setWatched(BodyId red, BodyId green);

    void tick() override;
    void restart() override { m_session.startGame(m_session.world().progress.level); }
    bool isPaused() const override { return m_session.isPaused(); }
    void setPaused(bool paused) override { m_session.setPaused(paused); }
    void stepAside() override { m_screens.stepAside(); }
    bool needsPlayer() const override { return m_session.isFlownByHand(); }
    void hush() override { m_soundscape.hush(); }
    bool hasMenu() const override { return m_screens.hasMenu(); }
    void press(MenuKey key) override { m_screens.press(key); }
    bool type(const QString &text) override { return m_screens.type(text); }
    bool aimsWithMouse() const override;
    void pointAt(Vec point) override;
    void mouseButton(Qt::MouseButton button, bool down, Vec point) override;
    Vec extentIn(Vec) const override { return m_session.rules().field().extent; }
    void paint(QPainter &painter, const Circumstances &circumstances, double time) override;

private:
    void follow(const Events &events);

    Cabinet &m_cabinet;
    Session m_session;
    Screens m_screens;
    Effects m_effects;
    Soundscape m_soundscape;
    Drawing m_drawing;
    Display m_display;
    QElapsedTimer m_sincePaint;
    std::pair<BodyId, BodyId> m_watched{};
};

} // namespace sw
