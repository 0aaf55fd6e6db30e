// Shows the game, keeping the field's proportions, and passes it the keys and the mouse.
#pragma once

#include "engine/arcade/BodyDetails.h"

#include <QGraphicsView>

namespace sw {

class Player;
class PlayerHost;

class GameCanvas : public QGraphicsView
{
    Q_OBJECT

public:
    explicit GameCanvas(PlayerHost &host);
    ~GameCanvas() override;

    QSize minimumSizeHint() const override { return {320, 240}; }

    /// Draws a ring round the body while the game is paused.
    void markBody(BodyId body);

Q_SIGNALS:
    /// The user has clicked a body in a paused game of Asteroids.
    void bodyClicked(BodyId body);

protected:
    bool event(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void followPlayer();
    void followFocus();
    bool isAlone() const;
    bool isForTheGame(const QKeyEvent &event) const;
    Vec fieldPointOf(const QMouseEvent &event) const;
    bool showsPausedBodies() const;
    void paintMark(QPainter &painter) const;
    void pickBody(const QMouseEvent &event);
    void passButton(const QMouseEvent &event, bool down);

    PlayerHost &m_host;
    Player &m_player;
    QGraphicsRectItem *m_item;
    BodyId m_marked = BodyId::None;
    bool m_focusCameByClick = false;
};

} // namespace sw
