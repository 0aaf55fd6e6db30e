#pragma once

#include "app/play/Session.h"
#include "app/play/Stage.h"
#include "app/screens/Screens.h"
#include "app/timeline/Ghosts.h"
#include "editor/collision/BufferImage.h"
#include "engine/audio/Soundscape.h"
#include "engine/qt/QtPainting.h"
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
    const Ghosts &ghosts() const { return m_ghosts; }

    /// What the canvas shows of the collision view while that is open.
    struct Microscope {
        BodyId red = BodyId::None;
        BodyId green = BodyId::None;
        const BufferColours *colours = &brightColours;
        bool wholeField = false;

        bool operator==(const Microscope &) const = default;
    };
    void setMicroscope(const Microscope &microscope);

    void tick() override;
    void restart() override { m_session.startGame(m_session.world().progress.level); }
    bool isPaused() const override { return m_session.isPaused(); }
    void setPaused(bool paused) override { m_session.setPaused(paused); }
    void stepAside() override { m_screens.stepAside(); }
    bool needsPlayer() const override { return m_session.isFlownByHand(); }
    double speed() const override { return m_session.speed(); }
    void hush() override { m_soundscape.releaseSustained(); }
    bool hasMenu() const override { return m_screens.hasMenu(); }
    void press(MenuKey key) override { m_screens.press(key); }
    bool type(const QString &text) override { return m_screens.type(text); }
    bool aimsWithMouse() const override;
    void pointAt(Vec point) override;
    void mouseButton(Qt::MouseButton button, bool down, Vec point) override;
    Vec extentIn(Vec) const override { return m_session.config().field().extent; }
    void paint(QPainter &painter, const Circumstances &circumstances, double time) override;

Q_SIGNALS:
    /// The field was clicked while paused under the collision view.
    void picked(Vec point);

private:
    void follow(const Events &events);
    void drawCounts();

    Cabinet &m_cabinet;
    Session m_session;
    Screens m_screens;
    Effects m_effects;
    Soundscape m_soundscape;
    Drawing m_drawing;
    Display m_display;
    FrameBuffer m_frame;
    QElapsedTimer m_sincePaint;
    Ghosts m_ghosts;
    Microscope m_microscope;
    bool m_studying = false;
};

} // namespace sw
